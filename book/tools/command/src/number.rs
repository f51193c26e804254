//! Whole numbers on the command line.

use queens_boards::reader::narrow;
use queens_words::grouped;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A value parser for clap: `.value_parser(whole_number(1..=27_usize))`.
/// It also takes `1,000,000`, `1_000_000` and full-width digits.
pub fn whole_number<T>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, String> + Clone + Send + Sync + 'static
where
    T: FromStr + PartialOrd + Display + Clone + Send + Sync + 'static,
{
    move |text| {
        let (min, max) = (grouped(range.start()), grouped(range.end()));
        let text: String = text.trim().chars().map(narrow).collect();
        let Some(digits) = digits(text.strip_prefix(['-', '+']).unwrap_or(&text)) else {
            return Err(say!("number.not-whole", min = min, max = max));
        };
        match digits.parse::<T>() {
            _ if text.starts_with('-') => Err(say!("number.too-small", min = min)),
            Ok(number) if range.contains(&number) => Ok(number),
            Ok(number) if number < *range.start() => Err(say!("number.too-small", min = min)),
            _ => Err(say!("number.too-big", max = max)),
        }
    }
}

/// The digits of a number whose thousands may be set apart.
fn digits(text: &str) -> Option<String> {
    let groups: Vec<&str> = text.split([',', '_']).collect();
    let digits = groups.concat();
    let well_grouped = !groups[0].is_empty() && groups[1..].iter().all(|group| group.len() == 3);
    (well_grouped && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}
