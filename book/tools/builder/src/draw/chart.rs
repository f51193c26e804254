//! A bar chart that fits a phone.

use super::{PHONE, Svg};

pub struct Bar {
    pub name: String,
    pub value: f64,
    /// The value as it is printed at the bar's end.
    pub shown: String,
    pub tone: &'static str,
}

#[derive(Clone, Copy)]
pub enum Scale {
    Linear,
    /// From 1, with a tick at each power of ten.
    Log,
}

/// Horizontal bars, with `names` pixels on their left for their names.
pub fn bars(bars: &[Bar], scale: Scale, names: f64) -> Svg {
    const ROW: f64 = 24.0;
    let size = |value: f64| match scale {
        Scale::Linear => value,
        Scale::Log => value.max(1.0).log10(),
    };
    let widest = bars
        .iter()
        .map(|bar| bar.shown.chars().count())
        .max()
        .unwrap_or(0);
    let largest = bars
        .iter()
        .map(|bar| size(bar.value))
        .fold(f64::MIN_POSITIVE, f64::max);
    let unit = (PHONE - names - 8.0 - 7.0 * widest as f64) / largest;
    let bottom = bars.len() as f64 * ROW;
    let mut svg = Svg::new(PHONE, bottom);
    if let Scale::Log = scale {
        svg.height += 22.0;
        for power in (0..=largest as usize).step_by((30.0 / unit).ceil() as usize) {
            let x = names + power as f64 * unit;
            svg.line("thin faint", &[(x, bottom), (x, bottom + 5.0)]);
            svg.text("small faint", (x, bottom + 14.0), power_of_ten(power));
        }
        svg.line(
            "thin faint",
            &[(names, bottom), (names + largest * unit, bottom)],
        );
    }
    for (at, bar) in bars.iter().enumerate() {
        let (y, length) = ((at as f64 + 0.5) * ROW, (size(bar.value) * unit).max(1.5));
        svg.text("small end", (names - 6.0, y), &bar.name);
        svg.rect(
            &format!("solid {}", bar.tone),
            (names, y - 7.0),
            (length, 14.0),
        );
        svg.text("small start", (names + length + 5.0, y), &bar.shown);
    }
    svg
}

fn power_of_ten(power: usize) -> String {
    if power <= 2 {
        return 10usize.pow(power as u32).to_string();
    }
    let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
    format!(
        "10{}",
        power
            .to_string()
            .bytes()
            .filter_map(raised)
            .collect::<String>()
    )
}
