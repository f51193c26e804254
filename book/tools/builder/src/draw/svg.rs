//! Shapes and text, in pixels.

use html_escape::encode_text;
use queens_boards::drawing::QUEEN;

pub type Point = (f64, f64);

#[derive(Clone)]
pub struct Svg {
    pub width: f64,
    pub height: f64,
    body: String,
}

impl Svg {
    pub fn new(width: f64, height: f64) -> Svg {
        Svg {
            width,
            height,
            body: String::new(),
        }
    }

    /// The elements, without the `<svg>` round them.
    pub fn body(&self) -> &str {
        &self.body
    }

    pub fn rect(&mut self, class: &str, (x, y): Point, (width, height): Point) {
        let [x, y, width, height] = [x, y, width, height].map(short);
        self.body += &format!(
            r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
        );
    }

    pub fn circle(&mut self, class: &str, (x, y): Point, radius: f64) {
        let [x, y, radius] = [x, y, radius].map(short);
        self.body += &format!(r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius}"/>"#);
    }

    pub fn path(&mut self, class: &str, data: &str) {
        self.body += &format!(r#"<path class="{class}" d="{data}"/>"#);
    }

    /// A stroke through the points.
    pub fn line(&mut self, class: &str, points: &[Point]) {
        let points: Vec<_> = points
            .iter()
            .map(|&(x, y)| format!("{} {}", short(x), short(y)))
            .collect();
        self.path(
            &format!("stroke {class}"),
            &format!("M{}", points.join(" ")),
        );
    }

    /// A stroke through the points, with a head at the last.
    pub fn arrow(&mut self, class: &str, points: &[Point]) {
        self.line(class, points);
        if let [.., from, tip] = *points {
            let angle = (from.1 - tip.1).atan2(from.0 - tip.0);
            let barb = |turn: f64| {
                (
                    tip.0 + 7.0 * (angle + turn).cos(),
                    tip.1 + 7.0 * (angle + turn).sin(),
                )
            };
            self.line(&class.replace("dashed", ""), &[barb(0.5), tip, barb(-0.5)]);
        }
    }

    /// One line of 14 px text, whose middle is at the height `y`.
    pub fn text(&mut self, class: &str, (x, y): Point, text: impl ToString) {
        let (x, y, text) = (short(x), short(y), text.to_string());
        self.body += &format!(
            r#"<text class="{class}" x="{x}" y="{y}">{}</text>"#,
            encode_text(&text)
        );
    }

    /// A queen that fills a square of side `size`, centred on the point.
    pub fn queen(&mut self, tone: &str, (x, y): Point, size: f64) {
        let (x, y, scale) = (
            short(x - size / 2.0),
            short(y - size / 2.0),
            short(size) / 100.0,
        );
        self.body += &format!(
            r#"<path class="solid {tone}" transform="translate({x} {y}) scale({scale:.3})" d="{QUEEN}"/>"#
        );
    }

    /// A ✕ that reaches `reach` each way from the point.
    pub fn cross(&mut self, class: &str, (x, y): Point, reach: f64) {
        self.line(class, &[(x - reach, y - reach), (x + reach, y + reach)]);
        self.line(class, &[(x - reach, y + reach), (x + reach, y - reach)]);
    }

    /// Puts another drawing with its top left corner at the point.
    pub fn place(&mut self, (x, y): Point, other: &Svg) {
        self.body += &format!(
            r#"<g transform="translate({} {})">{}</g>"#,
            short(x),
            short(y),
            other.body
        );
    }

    /// This drawing with another under it, their right edges in line.
    pub fn above(&self, other: &Svg, gap: f64) -> Svg {
        let mut both = Svg::new(
            self.width.max(other.width),
            self.height + gap + other.height,
        );
        both.place((both.width - self.width, 0.0), self);
        both.place((both.width - other.width, self.height + gap), other);
        both
    }
}

fn short(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}
