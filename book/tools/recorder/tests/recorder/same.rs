//! A program does the same with probes as without, and is blamed only for what it does without them.

use super::{history, recorded, request, returns, same_as_written};
use queens_recorder::Ending;
use std::time::Duration;

#[test]
fn what_a_program_does_to_its_streams_its_stack_and_its_threads() {
    let programs = include_str!("programs/same.txt").replace("\r\n", "\n");
    for program in programs.split("\n== ").skip(1) {
        let (heading, source) = program.split_once('\n').unwrap();
        let (file, expected) = heading.split_once(": ").unwrap();
        let Some(mut request) = request(file, source) else {
            continue;
        };
        request.input = b"3".to_vec();
        let it = recorded(&request).unwrap();
        let line = it.ending.line().map(|line| format!(" {line}"));
        let ending = format!("{}{}", it.ending.id(), line.unwrap_or_default());
        assert_eq!(ending, expected, "{file}: {:?}", it.ending);
        // Some compilers put a trap where C allows a function to end.
        if !request.is_c() {
            same_as_written(&request, &it);
        }
    }
}

#[test]
fn a_result_that_was_never_returned_is_a_fault_where_it_is_used() {
    let source = "int gcd(int a, int b) {\n if (b == 0) return a;\n gcd(b, a % b);\n}\n\
        int passed(void) { return gcd(12, 18); }\nint main(void) {\n passed();\n return passed() != 6;\n}";
    let Some(mut request) = request("gcd.c", source) else {
        return;
    };
    // It is found after the steps have run out, too.
    request.limit = 5;
    let missing = Ending::MissingReturn {
        function: 0,
        line: 4,
        used_on: Some(8),
    };
    assert_eq!(recorded(&request).unwrap().ending, missing);
}

#[test]
fn only_a_loop_that_can_never_end_is_called_endless() {
    let stuck = "items, low, high = [1, 2], 0, 1\nwhile low < high:\n    middle = (low + high) // 2\n    \
        if items[middle] < 2: low = middle\n    else: high = middle\n";
    let line = Some(2);
    for (source, ending) in [
        (stuck, Ending::EndlessLoop { line }),
        (
            "import itertools\nfor _ in itertools.repeat(0, 10**12):\n    pass\n",
            Ending::Stopped { line },
        ),
        (
            "import random\nwhile random.random() > 1e-30:\n    pass\n",
            Ending::Stopped { line },
        ),
        (
            "long = [0] * 200\nwhile long[150] < 10**12:\n    long[150] += 1\n",
            Ending::Stopped { line },
        ),
    ] {
        let Some(mut request) = request("loop.py", source) else {
            return;
        };
        (request.limit, request.time) = (400, Duration::from_millis(700));
        assert_eq!(recorded(&request).unwrap().ending, ending, "{source}");
    }
}

#[test]
fn a_none_that_takes_the_place_of_a_result_is_recorded() {
    let source = "def find(n):\n    if n == 0: return 7\n    find(n - 1)\ndef say(it): print(it)\n\
        rows = [[0]] * 2\nrows[0][0] = 1\nsay(find(1))\n";
    let Some(request) = request("none.py", source) else {
        return;
    };
    let it = recorded(&request).unwrap();
    assert_eq!(returns(&it, "find"), ["7", "None"]);
    assert!(returns(&it, "say").is_empty());
    assert_eq!(
        history(&it, "<module>", "rows"),
        ["[[0], [0]]", "[[1], [1]]"]
    );
}
