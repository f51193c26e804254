//! Files with no `main`, and files that do not compile.

use super::{counts, recorded, request};

/// Each is `file`, a source that leans on LeetCode's imports, and the call to suggest.
const SOLUTIONS: [(&str, &str, &str); 4] = [
    (
        "a.py",
        "class Solution:\n    def down(self, n, seen): return seen + [n] if n == 0 else self.down(n - 1, seen)\n\
         \x20   def solve(self, n: int) -> List[int]: return self.down(n, list(deque([TreeNode(7).val])))",
        "Solution().solve(4)",
    ),
    (
        "a.rs",
        "impl Solution {\n fn down(n: i32) -> Vec<i32> { if n == 0 { vec![7, n] } else { Self::down(n - 1) } }\n\
         pub fn solve(n: i32) -> Vec<i32> { Self::down(n) } }",
        "Solution::solve(4)",
    ),
    (
        "a.java",
        "class Solution {\n List<Integer> down(int n) { return n == 0 ? List.of(new TreeNode(7).val, n) : down(n - 1); }\n\
         public List<Integer> solve(int n) { return down(n); } }",
        "new Solution().solve(4)",
    ),
    (
        "a.cpp",
        "class Solution {\n vector<int> down(int n) { if (n == 0) return {TreeNode(7).val, n}; return down(n - 1); }\n\
         public: vector<int> solve(int n) { return down(n); } };",
        "Solution().solve(4)",
    ),
];

#[test]
fn a_class_with_no_main_is_told_what_to_call_and_then_runs() {
    for (file, source, call) in SOLUTIONS {
        let Some(mut request) = request(file, source) else {
            continue;
        };
        let refusal = recorded(&request).unwrap_err();
        assert!(refusal.ends_with("--args \"n = 4\""), "{refusal}");

        request.call = Some("solve(4)".to_owned());
        let it = recorded(&request).unwrap();
        assert_eq!(it.call.as_deref(), Some(call));
        assert_eq!(it.show(it.result.unwrap()), "[7, 0]", "{file}");
        assert_eq!((counts(&it, "down"), &it.output[..]), ((5, 5), ""));
    }
}

#[test]
fn a_wrong_call_is_not_blamed_on_the_file() {
    for (file, source, call) in &SOLUTIONS[..2] {
        let Some(mut request) = request(file, source) else {
            continue;
        };
        request.call = Some("salve(4)".to_owned());
        let refusal = recorded(&request).unwrap_err();
        assert!(
            refusal.starts_with("the call `salve(4)` does not work: "),
            "{refusal}"
        );
        assert!(
            refusal.contains(call) && !refusal.contains("queens"),
            "{refusal}"
        );
    }
}

#[test]
fn a_compile_error_is_on_the_readers_own_line() {
    let broken = [
        (
            "mine.py",
            "def f():\n    return 1 1\nf()\n",
            "\"mine.py\", line 2",
        ),
        (
            "mine.rs",
            "fn main() {\n    let a: u8 = b;\n}\n",
            "mine.rs:2:17",
        ),
        (
            "Mine.java",
            "public class Mine { public static void main(String[] a) {\n  int a = b;\n} }",
            "Mine.java:2: error",
        ),
        ("mine.c", "int main() {\n    int a = b;\n}\n", "mine.c:2:13"),
    ];
    for (file, source, place) in broken {
        let Some(request) = request(file, source) else {
            continue;
        };
        let refusal = recorded(&request).unwrap_err();
        assert!(refusal.contains(place), "{refusal}");
        assert!(
            refusal.contains(source.lines().nth(1).unwrap().trim()),
            "{refusal}"
        );
        assert!(!refusal.to_lowercase().contains("probes"), "{refusal}");
    }
}

/// Any JDK runs it for us, though by itself it needs Java 25.
#[test]
fn a_java_file_with_no_class_and_an_instance_main_is_stepped() {
    let source = "List<Integer> path = new ArrayList<>();\nclass Leaf { int value = 7; }\n\
        int down(int n) {\n    this.path.add(n);\n    return n == 0 ? new Leaf().value : down(n - 1);\n}\n\
        void main() { System.out.print(down(1) + 1 / (path.size() - 2)); } // The end.";
    let Some(request) = request("Down.java", source) else {
        return;
    };
    let it = recorded(&request).unwrap();
    assert_eq!(super::history(&it, "down", "path"), ["[]", "[1]", "[1, 0]"]);
    assert_eq!((it.ending.id(), it.ending.line()), ("crash", Some(7)));
}

#[test]
fn a_comprehension_leaves_a_variable_of_the_same_name_alone() {
    let source = "def f(c):
    for c in range(2):
        if len({c for c in (7, 8)}) == 2:
            n = [abs(c) +
                 1 for c in (5, 6)]
    c = [c for c in (3, 4)]
    return c
f(9)
";
    let Some(request) = request("names.py", source) else {
        return;
    };
    let seen = crate::history(&recorded(&request).unwrap(), "f", "c");
    assert_eq!(seen, ["9", "0", "1", "[3, 4]"]);
}
