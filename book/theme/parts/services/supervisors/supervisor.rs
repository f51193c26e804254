//! Compiles one Rust program as the local engine would, and runs a batch of jobs, inside one
//! request to the playground. `../batch.js` describes the plan and the reply.

use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

/// The playground has no standard input, so the plan is written here.
const PLAN: &str = "";

const HEAD: usize = 4 << 20;
const TAIL: usize = 2000;
const RESERVE: usize = 1000;
const DIGITS: usize = 92;

/// The start and the end of a stream.
#[derive(Clone, Default)]
struct Kept {
    head: Vec<u8>,
    tail: Vec<u8>,
    length: usize,
}

struct Ran {
    end: &'static str,
    status: i32,
    time: usize,
    streams: [Kept; 2],
}

fn main() {
    let fields: Vec<&str> = PLAN.split('\0').collect();
    let number = |field: &str| field.parse::<usize>().unwrap();
    // The playground's clock was running before this file was written and compiled.
    let written = fs::metadata(file!()).and_then(|it| it.modified());
    let deadline =
        written.unwrap_or(SystemTime::now()) + Duration::from_millis(number(fields[0]) as u64);
    let mut room = number(fields[1]);
    let (file, source) = (fields[2], fields[3]);
    fs::create_dir_all("queens").unwrap();
    std::env::set_current_dir("queens").unwrap();
    fs::write(file, source).unwrap();

    let mut errors = None;
    for dialect in fields[6].lines() {
        let mut rustc = Command::new("rustc");
        rustc.args(fields[5].replace("{dialect}", dialect).lines());
        let compiled = run(rustc, "", [usize::MAX; 3], deadline);
        match (compiled.end, compiled.status) {
            ("exited", 0) => errors = Some((false, compiled)),
            ("exited", 1) => {
                errors.get_or_insert((true, compiled));
                continue;
            }
            _ => return println!("queens-end late 0 0"),
        }
        break;
    }
    let (is_rejected, compiled) = errors.unwrap();
    let said = written_out(&compiled.streams[1], room / 2);
    room -= said.len();
    eprintln!("queens-compiler {said}");
    if is_rejected {
        return println!("queens-end rejected 0 0");
    }

    let (jobs, mut too_long) = (fields[9..].chunks(4), usize::MAX);
    for (after, job) in (0..jobs.len()).rev().zip(jobs) {
        let limits = [job[0], job[1], job[2]].map(number);
        if limits[0] >= too_long {
            break;
        }
        let mut program = Command::new("./program");
        program.args(fields[7].lines()).env("RUST_BACKTRACE", "0");
        let ran = run(program, job[3], limits, deadline);
        let share = room - RESERVE * after;
        let stderr = written_out(&ran.streams[1], share / 2);
        let stdout = written_out(&ran.streams[0], share - stderr.len());
        room -= stdout.len() + stderr.len();
        eprintln!("queens-stream {stderr}");
        println!("queens-stream {stdout}");
        println!("queens-end {} {} {}", ran.end, ran.status, ran.time);
        match ran.end {
            "exited" | "signalled" => {}
            "late" => break,
            _ => too_long = limits[0],
        }
    }
}

fn run(mut command: Command, input: &str, limits: [usize; 3], deadline: SystemTime) -> Ran {
    let [most_time, most_memory, most_output] = limits;
    fs::write("input", input).unwrap();
    command.stdin(fs::File::open("input").unwrap());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let streams = [
        keep(child.stdout.take().unwrap()),
        keep(child.stderr.take().unwrap()),
    ];
    let is_flood = || (streams.iter()).any(|it| it.lock().unwrap().length > most_output);
    let (mut time, mut last_work) = (0, Instant::now());
    let (end, status) = loop {
        thread::sleep(Duration::from_millis(4));
        let (now, memory) = usage(child.id());
        if now > time {
            (time, last_work) = (now, Instant::now());
        }
        match child.try_wait().unwrap().map(|it| (it.code(), it.signal())) {
            Some((Some(status), _)) => break ("exited", status),
            // Only the system's own guard on memory sends this.
            Some((_, Some(9))) => break ("out-of-memory", 0),
            Some((_, signal)) => break ("signalled", signal.unwrap_or(0)),
            None if is_flood() => break ("flood", 0),
            None if memory > most_memory => break ("out-of-memory", 0),
            None if time > most_time => break ("out-of-time", 0),
            None if last_work.elapsed().as_secs() >= 5 => break ("idle", 0),
            None if SystemTime::now() > deadline => break ("late", 0),
            None => {}
        }
    };
    let _ = child.kill();
    let _ = child.wait();
    // Whatever it started may hold the pipes open.
    let patience = deadline + Duration::from_millis(300);
    while streams.iter().any(|it| Arc::strong_count(it) > 1) && SystemTime::now() < patience {
        thread::sleep(Duration::from_millis(1));
    }
    Ran {
        end: if is_flood() { "flood" } else { end },
        status,
        time,
        streams: streams.map(|it| it.lock().unwrap().clone()),
    }
}

/// Milliseconds of processor time, and bytes in use.
fn usage(process: u32) -> (usize, usize) {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let fields: Vec<&str> = stat.rsplit_once(") ").unwrap().1.split(' ').collect();
    let [user, system, pages] = [11, 12, 21].map(|at| fields[at].parse::<usize>().unwrap());
    ((user + system) * 10, pages * 4096)
}

fn keep(mut pipe: impl Read + Send + 'static) -> Arc<Mutex<Kept>> {
    let kept = Arc::new(Mutex::new(Kept::default()));
    let shared = Arc::clone(&kept);
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            let mut kept = shared.lock().unwrap();
            if kept.length < HEAD {
                kept.head.extend_from_slice(&buffer[..length]);
            }
            kept.length += length;
            kept.tail.extend_from_slice(&buffer[..length]);
            let surplus = kept.tail.len().saturating_sub(TAIL);
            kept.tail.drain(..surplus);
        }
    });
    kept
}

/// The head, the gap and the tail, in at most `room` characters.
fn written_out(kept: &Kept, room: usize) -> String {
    let ending = kept.tail.len().min(room / 4);
    let (tail, _) = packed(&kept.tail[kept.tail.len() - ending..], room);
    let head = &kept.head[..kept.head.len().min(kept.length - ending)];
    let (head, taken) = packed(head, room - tail.len() - 16);
    format!("{head} {} {tail}", kept.length - ending - taken)
}

/// As many of the bytes as fit, and how many that is.
fn packed(bytes: &[u8], room: usize) -> (String, usize) {
    let mut longer = vec![0u16; DIGITS * DIGITS * 256];
    let (mut text, mut at, mut codes) = (String::new(), 0, 256);
    while at < bytes.len() && text.len() + 2 <= room {
        let mut code = bytes[at] as usize;
        at += 1;
        while at < bytes.len() {
            let next = &mut longer[code * 256 + bytes[at] as usize];
            if *next == 0 {
                if codes < DIGITS * DIGITS {
                    *next = codes as u16;
                    codes += 1;
                }
                break;
            }
            (code, at) = (*next as usize, at + 1);
        }
        text.push((b'#' + (code / DIGITS) as u8) as char);
        text.push((b'#' + (code % DIGITS) as u8) as char);
    }
    (text, at)
}
