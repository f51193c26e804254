//! `cargo book`: the book's chores.

use anyhow::{Context, Result, ensure};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command};
use queens_book::edition::Edition;
use queens_book::speed::bench::{self, Outside};
use queens_book::{directives, runs, site};
use queens_words::{Catalogue, Lang, msg};
use std::io;
use std::process::ExitCode;

fn main() -> ExitCode {
    // Compiled in, so that a broken catalogue can still be reported.
    let mut words = Catalogue::default();
    let added = words.add(Lang::of_process().pick(
        include_str!("../../../words/en/chores.toml"),
        include_str!("../../../words/zh/chores.toml"),
    ));
    added.expect("the catalogues are tested");
    let matches = match command().try_get_matches() {
        Ok(matches) => matches,
        Err(error) => return explain(&error, &words),
    };
    let Err(error) = run(&matches, &words) else {
        return ExitCode::SUCCESS;
    };
    let error = format!("{error:#}");
    eprintln!("{}", words.say(&msg!("chore.failed", error = error)));
    ExitCode::FAILURE
}

fn command() -> Command {
    let option = |name: &'static str| Arg::new(name).long(name).allow_negative_numbers(true);
    let port = option("port").value_parser(clap::value_parser!(u16));
    let address = |name| {
        option(name).value_parser(|url: &str| {
            let rest = url.strip_prefix("https://").or(url.strip_prefix("http://"));
            // A name and password before the host would be published on every page.
            let host = rest.and_then(|rest| rest.split('/').next());
            ensure!(host.is_some_and(|host| !host.is_empty() && !host.contains('@')));
            Ok(url.to_owned())
        })
    };
    let built = Arg::new("built").long("built").action(ArgAction::SetTrue);
    let branch = option("branch").default_value("main");
    let build = [
        address("url"),
        address("repository"),
        branch,
        address("playground").default_value(site::settings::PLAYGROUND),
        address("compiler-explorer").default_value(site::settings::COMPILER_EXPLORER),
        Arg::new("complete")
            .long("complete")
            .action(ArgAction::SetTrue),
    ];
    let lang = option("lang").value_parser(["zh", "en"]).ignore_case(true);
    let rounds = option("rounds")
        .value_parser(clap::value_parser!(u16).range(1..))
        .default_value("9");
    let outside = option("outside")
        .value_names(["NAME", "N", "COMMAND"])
        .action(ArgAction::Append);
    Command::new("cargo book")
        .subcommand_required(true)
        .arg(lang.global(true))
        .subcommand(Command::new("serve").args([port.default_value("3000"), built]))
        .subcommand(Command::new("build").args(build))
        .subcommand(Command::new("bench").args([rounds, outside]))
        .subcommand(Command::new("record").arg(Arg::new("page")))
        .subcommand(Command::new("preprocess").arg(Arg::new("query").num_args(0..)))
}

/// clap speaks only English, so the help is ours, and so is what comes before it.
fn explain(error: &clap::Error, words: &Catalogue) -> ExitCode {
    let help = words.say(&msg!("chore.help"));
    if matches!(
        error.kind(),
        ErrorKind::DisplayHelp | ErrorKind::MissingSubcommand
    ) {
        print!("{help}");
        return ExitCode::SUCCESS;
    }
    let fact = |kind| error.get(kind).map(ToString::to_string);
    let name = fact(ContextKind::InvalidArg).or(fact(ContextKind::InvalidSubcommand));
    let (name, value) = (name.unwrap_or_default(), fact(ContextKind::InvalidValue));
    let key = match value.as_deref() {
        None => "chore.unknown",
        Some("") => "chore.no-value",
        Some(_) => "chore.bad-value",
    };
    let cause = words.say(&msg!(key, name = name, value = value.unwrap_or_default()));
    eprint!("{cause}\n\n{help}");
    ExitCode::from(2)
}

fn run(matches: &ArgMatches, words: &Catalogue) -> Result<()> {
    let (chore, arguments) = matches.subcommand().expect("clap requires a chore");
    let text = |name| arguments.get_one::<String>(name).map(String::as_str);
    match chore {
        "serve" => {
            let port = *arguments.get_one("port").expect("it has a default");
            match arguments.get_flag("built") {
                true => site::serve::run_built(port, words),
                false => site::serve::run(port, words),
            }
        }
        "bench" => benchmark(arguments, words),
        "record" => runs::record(text("page")),
        // A stock mdbook first asks `supports html`, and success means yes.
        "preprocess" if arguments.contains_id("query") => Ok(()),
        "preprocess" => preprocess(),
        _ => build(arguments, words),
    }
}

fn build(arguments: &ArgMatches, words: &Catalogue) -> Result<()> {
    let text = |name| arguments.get_one::<String>(name).map(String::as_str);
    let setting = |name| text(name).expect("it has a default");
    let is_complete = arguments.get_flag("complete");
    let addresses = site::Addresses::new(text("url"), text("repository"), setting("branch"));
    let settings = site::Settings {
        playground: setting("playground").to_owned(),
        compiler_explorer: setting("compiler-explorer").to_owned(),
        extras: match is_complete {
            true => site::Extras::build(words)?,
            false => site::Extras::default(),
        },
    };
    let folder = site::folder();
    site::Builder::new(addresses, settings)
        .build()?
        .write(&folder)?;
    let page = folder.join("index.html");
    println!("{}", words.say(&msg!("chore.built", page = page.display())));
    let note = match is_complete {
        true => msg!("chore.complete"),
        false => msg!("chore.incomplete"),
    };
    println!("{}", words.say(&note));
    Ok(())
}

fn benchmark(arguments: &ArgMatches, words: &Catalogue) -> Result<()> {
    let given: Vec<&String> = arguments.get_many("outside").unwrap_or_default().collect();
    let (triples, _) = given.as_chunks();
    let outside: Vec<_> = triples
        .iter()
        .map(|[name, n, command]| Outside { name, n, command })
        .collect();
    let rounds: u16 = *arguments.get_one("rounds").expect("it has a default");
    bench::run(rounds.into(), &outside, words)
}

/// The preprocessor protocol of a stock `mdbook`.
fn preprocess() -> Result<()> {
    let (context, mut book) = mdbook_preprocessor::parse_input(io::stdin().lock())?;
    let lang = context
        .config
        .book
        .language
        .as_deref()
        .and_then(Lang::parse);
    let edition = Edition::load(lang.context("book.toml names no language of ours")?)?;
    let pages = (book.chapters()).map(|chapter| directives::expand(&edition.page(chapter)));
    let mut expanded = pages.collect::<Result<Vec<_>>>()?.into_iter();
    book.for_each_chapter_mut(|chapter| chapter.content = expanded.next().unwrap_or_default());
    Ok(serde_json::to_writer(io::stdout().lock(), &book)?)
}
