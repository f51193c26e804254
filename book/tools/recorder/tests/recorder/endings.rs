//! Runs that do not simply finish. The four programs have the same lines, and their input chooses.

use super::{counts, history, request};
use queens_engine::Local;
use queens_recorder::{Ending, Event, record};
use std::time::Duration;

const LIMIT: usize = 5000;

fn endings(file: &str, source: &str, crash: &str) {
    let Some(mut request) = request(file, source) else {
        return;
    };
    let mut engine = Local::for_test();
    request.limit = LIMIT;
    let mut run = |how: &str, seconds| {
        (request.input, request.time) = (how.into(), Duration::from_secs_f64(seconds));
        record(&mut engine, &request).unwrap()
    };

    let crashed = run("1", 10.0);
    assert!(
        matches!(&crashed.ending, Ending::Crash { line: Some(3), message } if message.contains(crash)),
        "{:?}",
        crashed.ending
    );
    assert_eq!(crashed.run().next_back().unwrap().event, Event::Line(3));
    assert_eq!(
        (&crashed.output[..], counts(&crashed, "down")),
        ("start", (3, 3))
    );

    let exited = run("2", 10.0);
    assert_eq!(counts(&exited, "down"), (3, 3));
    assert_eq!(exited.run().next_back().unwrap().event, Event::Line(4));
    assert_eq!(
        (&exited.output[..], exited.ending),
        ("start", Ending::Finished { status: 3 })
    );

    let deep = run("3", 10.0);
    assert_eq!(deep.ending, Ending::EndlessRecursion { line: Some(5) });
    assert_eq!(
        history(&deep, "down", "n")[..5],
        ["2", "1", "0", "-1", "-2"]
    );
    assert!(deep.is_cut && deep.order.len() < 1000 && counts(&deep, "down").1 > 900);

    let spun = run("4", 1.5);
    assert_eq!(spun.ending, Ending::Stopped { line: Some(7) });
    assert_eq!(history(&spun, "spin", "n")[..3], ["1", "-1", "-3"]);
    assert!(spun.is_cut && spun.order.len() < 1000 && spun.output == "start");

    let long = run("5", 10.0);
    assert_eq!((long.is_cut, long.order.len()), (true, LIMIT));
    assert_eq!(
        (&long.output[..], counts(&long, "fib")),
        ("start 6765\n", (21891, 20))
    );
    assert_eq!(serde_json::json!(long.to_json())["rest"], " 6765\n");

    // A program that is only slow is not called endless.
    assert_eq!(run("6", 1.5).ending, Ending::Stopped { line: None });
}

#[test]
fn python() {
    endings(
        "endings.py",
        include_str!("programs/endings.py"),
        "IndexError",
    );
}

#[test]
fn rust() {
    endings(
        "endings.rs",
        include_str!("programs/endings.rs"),
        "index out of bounds",
    );
}

#[test]
fn java() {
    endings(
        "Endings.java",
        include_str!("programs/Endings.java"),
        "ArrayIndexOutOfBounds",
    );
}

/// It also takes the liberties that C allows and C++ does not.
#[test]
fn c() {
    endings(
        "endings.c",
        include_str!("programs/endings.c"),
        "Segmentation fault",
    );
}
