//! What each operating system does in its own way.

use crate::run::command;
use queens_code::language::PYTHON;
use queens_engine::can_test;
use std::io::{ErrorKind, Read};
use std::net::TcpListener;
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs, thread};

/// It and a child of its own each hold a connection to the test, for as long as they live.
const CONNECTED: &str = r#"
import os, subprocess, sys
code = "import socket, time; held = socket.create_connection(('127.0.0.1', %s)); time.sleep(90)" % os.environ["PORT"]
subprocess.Popen([sys.executable, "-c", code])
exec(code)
"#;

#[test]
fn a_program_and_its_children_end_when_the_command_is_killed() {
    if !can_test(&PYTHON) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), CONNECTED).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let mut queens = command(&["step", "a.py"]);
    queens.env("PORT", listener.local_addr().unwrap().port().to_string());
    queens.envs(["TMPDIR", "TMP"].map(|name| (name, folder.path())));
    queens.current_dir(&folder).stdin(Stdio::null());
    let mut queens = queens.spawn().unwrap();
    let mut connections = Vec::new();
    while connections.len() < 2 {
        assert_eq!(queens.try_wait().unwrap(), None);
        connections.extend(listener.accept().map(|it| it.0));
        thread::sleep(Duration::from_millis(10));
    }
    queens.kill().unwrap();
    queens.wait().unwrap();
    for mut connection in connections {
        connection.set_nonblocking(false).unwrap();
        (connection.set_read_timeout(Some(Duration::from_secs(30)))).unwrap();
        let read = connection.read(&mut [0]).map_err(|error| error.kind());
        assert!(
            matches!(read, Ok(0) | Err(ErrorKind::ConnectionReset)),
            "{read:?}"
        );
    }
}

/// Windows has a `python` that only offers to install one, and fails.
#[test]
fn the_stores_stub_is_not_taken_for_python() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), "print(6 * 7)").unwrap();
    let stubs = folder.path().join("WindowsApps");
    fs::create_dir(&stubs).unwrap();
    for name in ["python", "python3"] {
        // The tests' own program fails too, since it knows neither `--version` nor `-B`.
        let tests = env::current_exe().unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink(tests, stubs.join(name)).unwrap();
        #[cfg(windows)]
        fs::copy(tests, stubs.join(name).with_extension("exe")).unwrap();
    }
    let step = |path| {
        let mut queens = command(&["step", "a.py"]);
        queens.current_dir(&folder).env_remove("PYTHON");
        let output = queens.env("PATH", path).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat());
        (output.status.code(), said.unwrap())
    };
    let (status, said) = step(stubs.as_os_str().to_owned());
    assert!(status == Some(2) && said.contains("python.org"), "{said}");

    if can_test(&PYTHON) {
        let rest = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap()));
        let (status, said) = step(env::join_paths([vec![stubs], rest].concat()).unwrap());
        assert!(status == Some(0) && said.contains("42"), "{said}");
    }
}

#[cfg(unix)]
#[test]
fn a_tool_that_leaves_something_running_is_not_waited_for() {
    use std::os::unix::fs::PermissionsExt;
    if !can_test(&PYTHON) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), "print(6 * 7)").unwrap();
    let python = folder.path().join("WindowsApps/python");
    fs::create_dir(python.parent().unwrap()).unwrap();
    let script =
        "#!/bin/sh\n[ \"$1\" = --version ] && (sleep 600; touch waited) &\nexec python3 \"$@\"\n";
    fs::write(&python, script).unwrap();
    fs::set_permissions(&python, fs::Permissions::from_mode(0o755)).unwrap();
    let mut queens = command(&["step", "a.py"]);
    let output = queens.current_dir(&folder).env("PYTHON", python).output();
    let said = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(said.contains("42"), "{said}");
    assert!(!folder.path().join("waited").exists());
}
