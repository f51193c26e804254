//! A row of things that are on or off: flags, or the bits of a mask.

use super::Svg;

/// A box `cell` pixels wide for each `(is_on, number)`. Those that are on stand
/// out by weight and outline as well as by tone.
pub fn slots(items: impl Iterator<Item = (bool, usize)>, tone: &str, cell: f64) -> Svg {
    let height = cell.min(28.0);
    let mut svg = Svg::new(0.0, height);
    for (is_on, number) in items {
        let (corner, size) = ((svg.width + 1.5, 1.5), (cell - 3.0, height - 3.0));
        if is_on {
            svg.rect(&format!("tint {tone}"), corner, size);
            svg.rect(&format!("stroke {tone}"), corner, size);
        } else {
            svg.rect("stroke thin dashed faint", corner, size);
        }
        let class = if is_on {
            "small mono bold"
        } else {
            "small mono faint"
        };
        svg.text(class, (svg.width + cell / 2.0, height / 2.0), number);
        svg.width += cell;
    }
    svg
}
