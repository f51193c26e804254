//! Solutions as a picture that needs no font and no other file.

use std::io::{self, Write};

/// One unit is one square. The chequering is a pattern, so the file grows with
/// the queens and not with the squares.
const DEFINITIONS: &str = r##"<defs>
<pattern id="squares" width="2" height="2" patternUnits="userSpaceOnUse"><path d="M0 0h2v2H0z" fill="#f3ead7"/><path d="M1 0h1v1H1zM0 1h1v1H0z" fill="#c9b48f"/></pattern>
<path id="queen" d="M.24 .7L.12 .26L.35 .48L.5 .14L.65 .48L.88 .26L.76 .7zM.24 .76h.52v.1H.24z" fill="#22252b"/>
</defs>"##;

const SQUARE_PIXELS: usize = 40;
const MOST_PIXELS: usize = 1200;

/// Boards of one size, in reading order on a nearly square sheet. No boards, no picture.
pub fn sheet(out: &mut impl Write, boards: &[Vec<usize>]) -> io::Result<()> {
    let Some(n) = boards.first().map(Vec::len) else {
        return Ok(());
    };
    let across = (boards.len() - 1).isqrt() + 1;
    let down = boards.len().div_ceil(across);
    // One square's width lies between neighbours.
    let [wide, high] = [across, down].map(|boards| (boards * (n + 1) - 1).max(1));
    let width = (wide * SQUARE_PIXELS).min(MOST_PIXELS);
    let height = width * high / wide;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {wide} {high}" width="{width}" height="{height}" role="img">"#
    )?;
    let title = say!("format.title", n = n, count = boards.len());
    writeln!(out, "<title>{title}</title>\n{DEFINITIONS}")?;
    for (index, columns) in boards.iter().enumerate() {
        let (x, y) = (index % across * (n + 1), index / across * (n + 1));
        writeln!(out, r#"<g transform="translate({x} {y})">"#)?;
        writeln!(
            out,
            r#"<rect width="{n}" height="{n}" fill="url(#squares)"/>"#
        )?;
        for (row, col) in columns.iter().enumerate() {
            writeln!(out, r##"<use href="#queen" x="{col}" y="{row}"/>"##)?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}
