//! Where two wordings stand side by side, the first is GCC's and the second Clang's.

use crate::patterns::{FULL_WIDTH, Kind, OUT_OF_RANGE, Patterns, rule};

#[rustfmt::skip]
pub static PATTERNS: Patterns = Patterns {
    crashes: &[
        r"^\s+what\(\):\s+(?P<message>.+)",
        r"(?P<message>terminate called .*|terminating (?:with|due to) uncaught exception.*)",
        r"(?P<message>\b[Aa]ssertion [`'].*' failed|\bassertion .* failed: .*)",
        // MinGW's `assert`, and a Mac's.
        r"\b(?P<message>Assertion failed: .*?), (?:function \w+, )?file .*, line \d+",
        // The debug mode of GCC's library wraps its lines.
        r"^Error: (?P<message>(?:attempt to|function requires|elements in) (?s:.*?)\.)$",
        r":\d+:\d+: runtime error: (?P<message>.+)",
        r"ERROR: (?P<message>AddressSanitizer: [\w-]+)",
        r"(?P<message>stack smashing detected|(?:double )?free(?:\(\): invalid| or corruption).*|\bmalloc\(\): .*)",
        r"(?P<message>[Ss]egmentation fault|段错误|[Ff]loating point exception|浮点数例外|\bBus error)",
    ],
    report_line: r"\(core dumped\)|核心已转储|^Aborted$|^Abort trap|^\s+#\d+ 0x[0-9a-f]+ in ",
    frame: r"(?P<file>[^\s:]+\.(?:cpp|cc|cxx|c)):(?P<line>\d+)",
    is_innermost_first: true,
    kinds: &[
        (r"__n \(which is (?P<index>\d+)\) >= this->size\(\) \(which is (?P<length>\d+)\)", OUT_OF_RANGE),
        (r"index (?P<index>-?\d+) out of bounds for type '[^\[]*\[(?P<length>\d+)\]", OUT_OF_RANGE),
        (r"out-of-bounds index (?P<index>-?\d+), but container only holds (?P<length>\d+)", OUT_OF_RANGE),
        (r"__(?:n|pos) <=? (?:this->)?size\(\)|index out of bounds|out_of_range|::at: |-buffer-(?:over|under)flow", OUT_OF_RANGE),
        ("^signed integer overflow", Kind::Overflow),
        ("stack-overflow", Kind::StackOverflow),
        ("bad_alloc", Kind::OutOfMemory),
        ("(?i)(?:^|logic_error: )(?:not (?:written|implemented)|todo)", Kind::Unwritten),
        (r"(?i)segmentation fault|SEGV|段错误|bus error|stack smashing|free(?:\(\)| or)", Kind::BadMemory),
    ],
    diagnostic: Some(r"^(?P<file>\S.*?):(?P<line>\d+):\d+: (?:fatal )?(?P<level>error|warning): "),
    errors: &[
        rule("full-width", r"\A.*: error: ").on(FULL_WIDTH),
        rule("semicolon", r"\A.*: expected (?:',' or )?';' (?:before|after|at end of)").on(r"^(?:[^;{}]*[\w)\]+-]|\s*\}|[^;]*;)\s*(?://.*)?$"),
        rule("unclosed", r"\A.*: expected '\}'(?: at end of input)?$"),
        rule("extra-brace", r"\A.*: (?:expected declaration before '\}' token|extraneous closing brace)"),
        rule("cpp.std", r"\A.*error: (?:use of undeclared identifier |no template named |unknown type name |no (?:member|template|type) named )?'(?P<a>vector|string|cout|cin|endl|set|map|pair)'(?: was not declared| does not name a| is not a member of 'std'| has not been declared| in namespace 'std'|;|$)"),
        rule("cpp.bool", r"\A.*error: (?:'boolean' (?:does not name a type|was not declared)|(?:unknown type name|use of undeclared identifier) 'boolean')"),
        rule("cpp.undeclared", r"\A.*error: '(?P<a>\w+)' was not declared in this scope"),
        rule("cpp.undeclared", r"\A.*error: use of undeclared identifier '(?P<a>\w+)'"),
        rule("cpp.undeclared", r"\A.*error: '(?P<a>\w+)' undeclared"),
        rule("cpp.clash", r"\A.*error: reference to '(?P<a>\w+)' is ambiguous(?s:.*)std::"),
        rule("cpp.abs", r"\A.*error: call (?:of overloaded 'abs\(.*\)'|to 'abs') is ambiguous"),
        rule("cpp.size", r"\A.*error: (?:.*vector<.* has no member named 'length'|no member named 'length' in '.*vector<)"),
        rule("cpp.size", r"\A.*error: (?:invalid use of member (?:function|'.*::size\(\))|cannot convert .*::size' from type|reference to non-static member function must be called)").on(r"\.size\s*[^\s(]"),
        rule("cpp.const", r"\A.*error: (?:assignment of read-only location|cannot assign to return value because function 'operator\[\]' returns a const value)"),
        rule("assignment", r"\A.*error: (?:lvalue required as left operand of assignment|expression is not assignable)").on(r"\b(?:if|while)\s*\(.*[^=!<>]=[^=]"),
        rule("cpp.subscript", r"\A.*error: (?:invalid types '.*\[.*\]' for array subscript|subscripted value is not an array)"),
        rule("arguments", r"\A.*error: (?:too (?:few|many) arguments to function|no matching function for call to '\w+'\r?\n.*\r?\n.*\r?\n.*not viable: requires (?:\d+|single) argument)"),
        rule("declared-twice", r"\A.*error: (?:redeclaration|redefinition) of '(?:[^'(]* )?(?P<a>\w+)'"),
        rule("void", r"\A.*error: (?:void value not ignored|return-statement with a value, in function returning 'void'|void function '\w+' should not return a value|invalid operands .*'void')"),
        rule("divide-by-zero", r"\A(?:[Ff]loating point exception|浮点数例外|division by zero)"),
    ],
    warnings: &[
        rule("warning.no-return", r"\A.*\[-Wreturn-type\]"),
        rule("uninitialised", r"\A.*warning: (?:variable )?'(?P<a>\w+)' (?:is|may be) (?:used )?uninitialized"),
        rule("assignment", r"\A.*warning: (?:suggest parentheses around assignment|using the result of an assignment as a condition)"),
        rule("warning.precedence", r"\A.*warning: (?:suggest parentheses around comparison in operand of|[&|^] has lower precedence than)"),
        rule("warning.never-read", r"\A.*warning: (?:variable|parameter) '(?P<a>\w+)' set but not used"),
        rule("warning.unused", r"\A.*warning: unused variable '(?P<a>\w+)'"),
        rule("warning.no-effect", r"\A.*\[-Wunused-(?:value|comparison)\]"),
        rule("warning.itself", r"\A.*warning: self-comparison always evaluates"),
        rule("warning.braces", r"\A.*\[-W(?:misleading-indentation|empty-body)\]"),
        rule("warning.always-recurs", r"\A.*\[-Winfinite-recursion\]"),
    ],
};
