//! C that is no C++.

use super::{counts, history, recorded, request, returns, same_as_written};
use queens_recorder::Detail;

#[test]
fn ordinary_c_is_followed_line_by_line() {
    let Some(mut request) = request("ordinary.c", include_str!("programs/ordinary.c")) else {
        return;
    };
    request.input = b"ab 2\n".to_vec();
    let it = recorded(&request).unwrap();
    assert_eq!((it.detail, &it.output[..]), (Detail::Lines, "ab 4 7 1\n"));
    same_as_written(&request, &it);
    assert_eq!(counts(&it, "try"), (9, 4));
    assert_eq!(
        history(&it, "try", "grid").last().unwrap(),
        "[[1, 1], [1, 1]]"
    );
    assert_eq!(returns(&it, "push"), ["node(class: 7, next: null)"]);
    assert_eq!(returns(&it, "none"), ["null"]);
    assert!(!history(&it, "push", "new").is_empty());
}

#[test]
fn the_rest_of_c_shows_its_calls_and_returns() {
    let source = "#include <stdio.h>\nenum turn { LEFT, RIGHT };\n\
        int sum(int* a, int n) { enum turn next = 1; return n ? a[0] + sum(a + next, n - 1) : 0; }\n\
        int main() { printf(\"%d\", sum((int[]){1, 2}, 2)); }";
    let Some(request) = request("rest.c", source) else {
        return;
    };
    let it = recorded(&request).unwrap();
    assert_eq!((it.detail, &it.output[..]), (Detail::Calls, "3"));
    assert_eq!(returns(&it, "sum"), ["0", "2", "3"]);
    assert_eq!(history(&it, "sum", "n")[..3], ["2", "1", "0"]);
}
