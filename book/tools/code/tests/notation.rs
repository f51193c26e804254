//! Reading LeetCode's notation, and finding the function that it is for.

use queens_code::language::{CPP, JAVA, Language, PYTHON, RUST};
use queens_code::value::notation::{Likeness, compare, read};
use queens_words::Lang;
use serde_json::{Value, json};

#[test]
fn an_input_reads_alike_however_it_was_pasted() {
    for text in [
        "a = [1,null,-2], s = \"x\"",
        "[1,null,-2]\r\n\"x\"\r\n",
        "Input: a = [1, None, -2,], s = 'x'\nOutput: 3\nExplanation: so it is.",
        "输入：a = ［1，null，-2］，s = “x”\n输出：3",
        "a =\n[1,null,-2]\ns =\n\"x\"",
    ] {
        let values: Value = read(text).unwrap().into_iter().map(|it| it.value).collect();
        assert_eq!(values, json!([[1, null, -2], "x"]), "{text}");
    }
}

#[test]
fn results_are_compared_by_their_values() {
    for (got, expected, likeness) in [
        (
            "[1,null,2]",
            "Output: [1, None, 2, null]\n",
            Some(Likeness::Same),
        ),
        ("2.00000", "2", Some(Likeness::Same)),
        ("[]", "null", Some(Likeness::Same)),
        ("[[1,2],[3]]", "[[3],[2,1]]", Some(Likeness::Reordered)),
        ("[1]", "[1,1]", Some(Likeness::Different)),
        ("1000000001", "1000000000", Some(Likeness::Different)),
        ("\"1\"", "1", Some(Likeness::Different)),
        ("[1,…]", "[1]", None),
        ("1", "1 2", None),
    ] {
        assert_eq!(compare(got, expected), likeness, "{got} {expected}");
    }
}

#[test]
fn the_example_is_made_from_the_signature_and_is_accepted() {
    #[rustfmt::skip]
    let samples: [(&Language, &str, &str); 5] = [
        (&PYTHON, "def f(grid, k, memo=None): return len(grid[0]) + k", "grid = [[1,2,3],[4,5,6],[7,8,9]], k = 2"),
        (&PYTHON, "def f(l): return g(l)\ndef g(a): return a.next", "l = [1,2,3]"),
        (&JAVA, "class Solution { private int go(int a) {} int f(TreeNode root, String s) {} }", "root = [3,9,20,null,null,15,7], s = \"abc\""),
        (&CPP, "typedef long long ll; int* f(char* s, int sSize, ll maxSize, int* returnSize) {}", "s = [\"a\",\"b\",\"c\"], maxSize = 2"),
        (&RUST, "fn f(at: (u8, bool), x: &[f64]) {} fn main() { f() }", "at = [1,true], x = [1.5,2.5,3.5]"),
    ];
    for (language, text, example) in samples {
        assert_eq!(language.example_input(text).as_deref(), Some(example));
        assert!(language.call_with(text, None, example).is_ok(), "{text}");
    }
}

#[test]
fn a_node_of_another_kind_is_not_passed_as_a_list() {
    for text in [
        "def f(root: 'Node'): pass",
        "def f(root): return len(root.children)",
    ] {
        let refusal = PYTHON.call_with(text, None, "[1]").err().unwrap();
        assert_eq!(refusal.key(), Some("args.unknown-type"), "{text}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let one = "class Solution { int f(TreeNode root, int k) { return go(k); } int go(int k) { return 0; } }";
    let deep = format!("[{}1], 1", "1,null,".repeat(100));
    let long = format!("[{}], 1", "1,".repeat(3000));
    for (text, input, cause) in [
        (one, "[1,2", "a closing `]` is missing"),
        (
            one,
            "[1 2], 1",
            "a comma or a `]` is missing before `2], 1`",
        ),
        (one, "[1], abc", "`abc` is no value"),
        (
            one,
            "3",
            "`f(root, k)` needs one value for each parameter, and the input has 1",
        ),
        (
            one,
            "[1], [2]",
            "in `k`, `[2]` stands where there should be a whole number",
        ),
        (one, "[1], 2147483648", "does not fit the type `int`"),
        (one, "[1,null,null,2], 1", "nothing leads to it"),
        (one, "k = 1, k = 2", "`k` is given twice"),
        (one, &deep, "more than 100 nodes"),
        (one, &long, "more than 3,000 values"),
        (one, &"[".repeat(100_000), "cannot be read"),
        (
            "class A { int f(Map<Integer, Integer> m) {} }",
            "1",
            "`m` of `f` has the type `Map<Integer,Integer>`",
        ),
        (
            "class A { int f(int n) {} int g(int n) {} }",
            "1",
            "suits both `f` and `g`",
        ),
        ("class A {}", "1", "no function"),
    ] {
        let refusal = JAVA.call_with(text, None, input).err().unwrap();
        let said = Lang::En.words().say(&refusal);
        assert!(said.contains(cause), "{said}");
    }
    assert_eq!(JAVA.call_with(one, Some("go"), "3").unwrap().shown, "go(3)");
}
