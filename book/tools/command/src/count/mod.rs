//! `queens count`: the number of solutions, by any method of the book.

mod checkpoint;
mod estimate;
mod method;
mod progress;
mod threads;

use crate::number::whole_number;
use crate::outcome::{Answer, Failure, Outcome};
use checkpoint::Checkpoint;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};
use method::Method;
use progress::Progress;
use queens::fastest::{Counter, Kernel, MAX_N};
use queens::parallel::shard;
use queens_boards::reader::narrow;
use std::io::{self, Write};
use std::path::PathBuf;

const MOST_THREADS: usize = 4096;

pub fn command() -> Command {
    let option =
        |name: &'static str, value: &'static str| Arg::new(name).long(name).value_name(value);
    Command::new("count")
        .about(say!("count.about"))
        .after_help(say!("count.examples"))
        .arg(
            Arg::new("n")
                .value_name("N")
                .required(true)
                .value_parser(whole_number(0..=MAX_N))
                .help(say!("count.n", limit = MAX_N)),
        )
        .arg(
            option("method", "M")
                .value_parser(one_of(Method::ALL, Method::name))
                .default_value(Method::Fastest.name())
                .help(say!("count.method")),
        )
        .arg(
            option("threads", "T")
                .value_parser(whole_number(1..=MOST_THREADS))
                .help(say!("count.threads")),
        )
        .arg(
            option("shard", "I/K")
                .value_parser(parse_shard)
                .help(say!("count.shard")),
        )
        .arg(
            option("kernel", "KERNEL")
                .value_parser(one_of(Kernel::ALL, Kernel::name))
                .help(say!("count.kernel")),
        )
        .arg(
            option("checkpoint", "FILE")
                .value_parser(value_parser!(PathBuf))
                .value_hint(ValueHint::FilePath)
                .help(say!("count.checkpoint")),
        )
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&one| name(one))).map(move |given| {
        let found = all.iter().find(|&&one| name(one) == given);
        *found.expect("clap allows only these names")
    })
}

fn parse_shard(text: &str) -> Result<(usize, usize), String> {
    let text: String = text.chars().map(narrow).collect();
    let (part, parts) = text
        .split_once('/')
        .ok_or_else(|| say!("count.not-a-shard"))?;
    let parts = whole_number(1..=u32::MAX as usize)(parts)
        .map_err(|cause| say!("count.bad-parts", cause = cause))?;
    let part =
        whole_number(1..=parts)(part).map_err(|cause| say!("count.bad-part", cause = cause))?;
    Ok((part, parts))
}

pub fn run(arguments: &ArgMatches) -> Outcome {
    let n: usize = *arguments.get_one("n").expect("clap requires N");
    let method: Method = *arguments.get_one("method").expect("it has a default");
    let kernel = choose_kernel(method, arguments.get_one("kernel").copied())?;
    let (part, parts) = arguments.get_one("shard").copied().unwrap_or((1, 1));
    progress::watch_for_ctrl_c();

    let all = method.jobs(n);
    let whole = method::effort(&all);
    let jobs = shard(all, part, parts);
    let effort = method::effort(&jobs);

    let count = format!("{n} --method {} --shard {part}/{parts}", method.name());
    let path = arguments.get_one::<PathBuf>("checkpoint");
    let (checkpoint, done) = path
        .map(|path| Checkpoint::open(path, &count, jobs.len()))
        .transpose()?
        .unzip();
    let done = done.unwrap_or_default();
    let saved: u64 = done.values().sum();
    let jobs = jobs.into_iter().enumerate();
    let jobs: Vec<_> = jobs.filter(|(at, _)| !done.contains_key(at)).collect();
    let left: f64 = jobs.iter().map(|(_, job)| job.effort()).sum();

    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = arguments.get_one("threads").copied();
    let threads = threads.unwrap_or(if method.uses_every_core() { cores } else { 1 });
    let threads = threads.min(jobs.len()).max(1);

    let expected = estimate::seconds(method, kernel, n)
        .filter(|_| !jobs.is_empty())
        .map(|alone| alone * left / whole / threads.min(cores) as f64);
    if let Some(warning) = expected.and_then(|seconds| estimate::warning(method, seconds)) {
        crate::terminal::remark(&warning);
    }

    let progress = Progress::start(effort, left, expected, checkpoint.is_some());
    let total = saved + threads::count(&jobs, kernel, threads, progress, checkpoint)?;
    writeln!(io::stdout(), "{total}")?;
    Ok(Answer::Yes)
}

fn choose_kernel(method: Method, asked: Option<Kernel>) -> Result<Kernel, Failure> {
    let best = Counter::new().kernel();
    match asked {
        None => Ok(best),
        Some(_) if method != Method::Fastest => Err(Failure::Refused(say!(
            "count.idle-kernel",
            method = method.name()
        ))),
        Some(kernel) if Counter::with_kernel(kernel).is_some() => Ok(kernel),
        Some(kernel) => Err(Failure::Refused(say!(
            "count.no-kernel",
            kernel = kernel.name(),
            best = best.name()
        ))),
    }
}
