//! A program's text is read the same way, however it is written.

use queens_code::language::{CPP, JAVA, Language, PYTHON, RUST};
use std::fs;
use std::path::Path;

#[test]
fn comments_are_told_from_strings_and_from_code() {
    #[rustfmt::skip]
    let samples: [(&Language, &str, &str); 5] = [
        (&RUST, "fn a() { b(\"//\", '\"'); /* x /* 皇 */ x */ } // x", "fna(){b(\"//\",'\"');}"),
        (&PYTHON, "def a():\n    '''x'''\n    return '#' # x", "defa():return'#'"),
        (&JAVA, "class A { /** x */ String a = \"/*\"; } // */", "classA{Stringa=\"/*\";}"),
        (&CPP, "#define N 8 // x\n#define S \"//\" /* x */\n", "#defineN8#defineS\"//\""),
        (&CPP, "int a( { // x\n", "inta({"),
    ];
    for (language, text, code) in samples {
        let source = language.syntax.read(text);
        assert_eq!(source.code().split_whitespace().collect::<String>(), code);
        assert_eq!([source.code().len(), source.bare().len()], [text.len(); 2]);
        assert!(!source.bare().contains('/'), "{}", source.bare());
    }
}

#[test]
fn a_line_that_is_wholly_comment_goes_and_a_blank_one_stays() {
    let text = "#include <a>\r\n// b\r\n\r\n/* c\r\n\r\n d */\r\nint e; // f";
    let lines = CPP.syntax.without_comments(text);
    assert_eq!(lines, ["#include <a>", "", "int e; // f"]);
}

#[test]
fn a_python_span_ends_where_its_indentation_does() {
    let source = "def f(n):\n    \"\"\"Says\n    why.\"\"\"\n    if n:\n        # no\n        a()\n\n    else:\n        b()\n    c()\n\n\ndef g():\n    pass";
    let cut = |anchor| PYTHON.syntax.cut(source, anchor).unwrap();
    assert_eq!(cut("def f > if n"), "if n:\n    a()\n\nelse:\n    b()");
    assert!(cut("def f").ends_with("b()\n    c()"));
    assert_eq!(cut("def g"), "def g():\n    pass");
}

#[test]
fn an_anchor_may_leave_out_modifiers() {
    let source =
        "class A {\n    /** Why. */\n    private static void f() {\n        g();\n    }\n}";
    let span = JAVA.syntax.cut(source, "void f").unwrap();
    assert_eq!(span, "private static void f() {\n    g();\n}");
}

#[test]
fn recursion_is_told_from_loops() {
    #[rustfmt::skip]
    let recursive: [(&Language, &str); 13] = [
        (&RUST, "fn a() { b() } fn b() { a() }"),
        (&RUST, "fn a(n: u8) -> String { format!(\"{}\", a(n - 1)) }"),
        (&RUST, "fn a(t: &T) -> u8 { t.children.iter().map(a).sum() }"),
        (&RUST, "fn try(n: u8) { try(n - 1) }"),
        (&PYTHON, "def a():\n  def b():\n    b()"),
        (&PYTHON, "a = lambda n: n and a(n - 1)"),
        (&PYTHON, "def a(t):\n  return max(map(a, t))"),
        (&JAVA, "class A { void a() { this.a(); } }"),
        (&JAVA, "class A { static int a(T t) { return t.stream().mapToInt(A::a).sum(); } }"),
        (&CPP, "void a() { function<void()> go = [&] { go(); }; }"),
        (&CPP, "void a() { function<void()> go; go = [&] { go(); }; }"),
        (&CPP, "int a() { auto go = [&](auto&& self, int n) -> int { return self(self, n - 1); }; return go(go, 4); }"),
        (&CPP, "struct A { int operator()(int n) { return (*this)(n - 1); } };"),
    ];
    #[rustfmt::skip]
    let looping: [(&Language, &str); 6] = [
        (&RUST, "fn a() { b() /* a() */ } fn b() {\n// a()\nprintln!(\"b()\") }"),
        (&RUST, "fn count() -> u8 { let mut count = 0; count += 1; count }"),
        (&PYTHON, "def a():\n  '''a()'''\n  def b():\n    pass  # a()\n  b()\na()"),
        (&JAVA, "class A { void a() { b(); } void b() {} }"),
        (&CPP, "void b(); void a() { b(); } void b() {}"),
        (&CPP, "int a() { auto b = [](int n) { return n; }; return b(1); }"),
    ];
    for (samples, lacks) in [(&recursive[..], false), (&looping, true)] {
        for (language, text) in samples {
            assert_eq!(language.outline(text).lacks_recursion(), lacks, "{text}");
        }
    }
}

#[test]
fn the_function_that_the_others_serve_is_suggested() {
    #[rustfmt::skip]
    let samples: [(&Language, &str, &str); 7] = [
        (&RUST, "impl Solution { fn go(a: &[u8]) {} fn all(n: i32) { Self::go(&[]) } }", "Solution::all(4)"),
        (&PYTHON, "import os\nN = 8\nclass S:\n  def __init__(self): pass\n  def all(self, n, k=1):\n    def go(): go()", "S().all(4)"),
        (&JAVA, "class S { S() {} int all(int n, int[] a) { return 0; } }", "new S().all(4, …)"),
        (&JAVA, "class A { static class B { static void all() {} } }", "A.B.all()"),
        (&CPP, "// main()\nnamespace chess { vector<int>& all(int n) {} }", "chess::all(4)"),
        (&CPP, "class S { public: S() {} int all(int n); }; int S::all(int n) { return 0; }", "S().all(4)"),
        (&CPP, "int* all(void) { return 0; }", "all()"),
    ];
    for (language, text, call) in samples {
        let outline = language.outline(text);
        assert_eq!(outline.suggestion().as_deref(), Some(call));
        assert_eq!(
            outline.completed("all()"),
            call.replace("4, …", "").replace('4', "")
        );
        assert!(!outline.has_main, "{text}");
    }
    assert!(PYTHON.outline("def a(): pass\nprint(a())").has_main);
}

#[test]
fn only_code_reads_input() {
    #[rustfmt::skip]
    let samples: [(&Language, &str, bool); 16] = [
        (&RUST, "fn main() { std::io::stdin().lines(); }", true),
        (&RUST, "// stdin\nfn main() { println!(\"stdin\"); }", false),
        (&PYTHON, "n = int(input())", true),
        (&PYTHON, "ask = input\nask()", true),
        (&PYTHON, "print(f'{input()}')", true),
        (&PYTHON, "n = open(0).read()", true),
        (&PYTHON, "n = open('/dev/stdin').read()", true),
        (&PYTHON, "def a(input, open):  # input()\n  return input[open]", false),
        (&JAVA, "class A { Scanner s = new Scanner(System.in); }", true),
        (&JAVA, "import static java.lang.System.*; class A { Scanner s = new Scanner(in); }", true),
        (&JAVA, "// A queen in each row.\nclass A { String in = \"System.in\"; }", false),
        (&CPP, "int main() { int n; std::cin >> n; }", true),
        (&CPP, "int main() { std::cin.get(); }", true),
        (&CPP, "#define next getchar()\nint main() { next; }", true),
        (&CPP, "int main() { char a[9]; read(0, a, 9); }", true),
        (&CPP, "// To read it.\nint main() { int read = 0; cin.tie(0); puts(\"cin >>\"); }", false),
    ];
    for (language, text, reads) in samples {
        assert_eq!(language.reads_input(text), reads, "{text}");
    }
}

/// Run gives them none, and would say so.
#[test]
fn no_example_of_the_book_reads_input() {
    for language in queens_code::language::ALL {
        let file = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../../..")
            .join(language.examples.file);
        let paths = fs::read_dir(file.parent().unwrap())
            .unwrap()
            .map(|it| it.unwrap().path());
        let paths = Vec::from_iter(paths.filter(|it| it.extension() == file.extension()));
        assert!(paths.len() > 5, "{language:?}");
        for path in paths {
            assert!(
                !language.reads_input(&fs::read_to_string(&path).unwrap()),
                "{path:?}"
            );
        }
    }
}
