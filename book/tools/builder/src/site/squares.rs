//! Keeps a square such as `(0, 0)`, or a small board's array, on one line.
//!
//! A no-break space would do, but it would be copied with the text.

use regex::Regex;
use std::sync::LazyLock;

pub fn unbroken(html: &str) -> String {
    static SQUARE: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"[(\[]-?[0-9a-z]{1,3}(?:,[ \n]-?[0-9a-z]{1,3}){1,3}[)\]]";
        Regex::new(pattern).expect("a valid pattern")
    });
    let mut done = String::with_capacity(html.len());
    // A drawing's text never wraps, and scripts/wrap.js sees to listings.
    let mut in_prose = true;
    for piece in html.split_inclusive('>') {
        let (text, tag) = piece.split_at(piece.find('<').unwrap_or(piece.len()));
        match in_prose && text.contains(['(', '[']) {
            true => done += &SQUARE.replace_all(text, r#"<span class="unbroken">$0</span>"#),
            false => done += text,
        }
        done += tag;
        if tag.starts_with("<pre") || tag.starts_with("<svg") {
            in_prose = false;
        } else if tag == "</pre>" || tag == "</svg>" {
            in_prose = true;
        }
    }
    done
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_squares_in_prose_are_marked() {
        let untouched =
            r#"<pre>f(0, 0)</pre><svg aria-label="(0, 0)">(0, 0)</svg><p>(yes, really)</p>"#;
        assert_eq!(
            unbroken(&format!(
                "{untouched}<p>At (0, -1), <code>[1, 3]</code></p>"
            )),
            format!(
                r#"{untouched}<p>At <span class="unbroken">(0, -1)</span>, <code><span class="unbroken">[1, 3]</span></code></p>"#
            )
        );
    }
}
