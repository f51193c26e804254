//! A solution on one line.

use std::io::{self, Write};

/// `1 3 0 2`
pub fn array(out: &mut impl Write, columns: &[usize]) -> io::Result<()> {
    numbers(out, columns, " ")?;
    writeln!(out)
}

/// `[1, 3, 0, 2]`, with no line end.
pub fn json(out: &mut impl Write, columns: &[usize]) -> io::Result<()> {
    write!(out, "[")?;
    numbers(out, columns, ", ")?;
    write!(out, "]")
}

/// `1Q2/3Q/Q3/2Q1`: the field of a FEN record that places the pieces.
pub fn fen(out: &mut impl Write, columns: &[usize]) -> io::Result<()> {
    for (row, &col) in columns.iter().enumerate() {
        if row > 0 {
            out.write_all(b"/")?;
        }
        gap(out, col)?;
        out.write_all(b"Q")?;
        gap(out, columns.len() - 1 - col)?;
    }
    writeln!(out)
}

fn gap(out: &mut impl Write, squares: usize) -> io::Result<()> {
    match squares {
        0 => Ok(()),
        _ => write!(out, "{squares}"),
    }
}

fn numbers(out: &mut impl Write, columns: &[usize], between: &str) -> io::Result<()> {
    for (row, col) in columns.iter().enumerate() {
        if row > 0 {
            out.write_all(between.as_bytes())?;
        }
        write!(out, "{col}")?;
    }
    Ok(())
}
