//! The flags with which `check` and `complete` choose between readings of a board.

use crate::number::whole_number;
use crate::words::tell;
use clap::{Arg, ArgMatches};
use queens_boards::reader::{self, Choices, MAX_SIZE};

/// `FILE`, and the flags that [`given`] looks for.
pub fn args() -> [Arg; 5] {
    let flag = |name, value| {
        let help = say!(format!("reader.flag.{name}"));
        Arg::new(name).long(name).value_name(value).help(help)
    };
    let symbol = |text: &str| reader::symbol(text).map_err(|cause| tell(&cause));
    [
        crate::input::file_arg(),
        flag("size", "N").value_parser(whole_number(1..=MAX_SIZE)),
        flag("base", "0|1").value_parser(whole_number(0..=1_usize)),
        flag("queen", "SYMBOL").value_parser(symbol),
        flag("empty", "SYMBOL").value_parser(symbol),
    ]
}

pub fn given(arguments: &ArgMatches) -> Choices {
    Choices {
        size: arguments.get_one("size").copied(),
        base: arguments.get_one("base").copied(),
        queen: arguments.get_one("queen").copied(),
        empty: arguments.get_one("empty").copied(),
        partial: false,
    }
}
