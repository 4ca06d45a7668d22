//! The heavy tail as an SVG picture: for each time, the share of puzzles that take at least that long.
//!
//! Both axes are logarithmic. Times that cluster fall off a cliff there, and a heavy tail is a long, straight slope.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;

use super::sample::{SECONDS_PER_TICK, Sample};
use crate::words::{self, plural};

const WIDTH: f64 = 760.0;
const HEIGHT: f64 = 470.0;
const LEFT: f64 = 110.0;
const RIGHT: f64 = WIDTH - 40.0;
const TOP: f64 = 80.0;
const BOTTOM: f64 = HEIGHT - 60.0;

/// Told apart by lightness as well as hue.
const COLOURS: [&str; 2] = ["#d95f02", "#1b4f9c"];

/// A logarithmic axis over whole powers of ten.
struct Axis {
    powers: RangeInclusive<i32>,
    from: f64,
    to: f64,
}

impl Axis {
    fn new(least: f64, most: f64, from: f64, to: f64) -> Self {
        let last = most.log10().ceil() as i32;
        Self { powers: (least.log10().floor() as i32).min(last - 1)..=last, from, to }
    }

    fn place(&self, value: f64) -> f64 {
        let (first, last) = (f64::from(*self.powers.start()), f64::from(*self.powers.end()));
        self.from + (self.to - self.from) * (value.log10() - first) / (last - first)
    }

    /// The value and the place of each power of ten.
    fn ticks(&self) -> impl Iterator<Item = (f64, f64)> {
        self.powers.clone().map(|power| 10_f64.powi(power)).map(|value| (value, self.place(value)))
    }
}

/// `curves` are samples of the same size, each with its name. `setup` has only names that the program itself knows.
pub fn tail(curves: &[(&str, &Sample); 2], setup: &str, gave_up: u64) -> Result<String, fmt::Error> {
    let seconds = |ticks: u64| ticks.max(1) as f64 * SECONDS_PER_TICK;
    let times = || curves.iter().flat_map(|(_, sample)| sample.values()).map(|(ticks, _)| seconds(ticks));
    let count = curves[0].1.count();
    let x = Axis::new(times().fold(f64::MAX, f64::min), times().fold(0.0, f64::max), LEFT, RIGHT);
    let y = Axis::new(1.0 / count as f64, 1.0, BOTTOM, TOP);

    let mut svg = String::new();
    let style = r##"font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#333""##;
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" {style}>"#
    )?;
    writeln!(svg, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
    let title = format!("Time to a first solution, over {}", plural(count, "solve"));
    writeln!(svg, r#"<text x="{LEFT}" y="32" font-size="18" font-weight="bold">{title}</text>"#)?;
    let cut_short = if gave_up > 0 { format!("; {gave_up} cut short by the time limit") } else { String::new() };
    writeln!(svg, r##"<text x="{LEFT}" y="54" fill="#666">Textbook solver with {setup}{cut_short}</text>"##)?;

    for (value, x) in x.ticks() {
        writeln!(svg, r##"<path d="M{x:.1} {TOP}V{BOTTOM}" stroke="#e2e2e2"/>"##)?;
        let label = words::seconds(value).replace(".00", "").replace(".0 ", " ");
        writeln!(svg, r#"<text x="{x:.1}" y="{}" text-anchor="middle">{label}</text>"#, BOTTOM + 20.0)?;
    }
    for (share, y) in y.ticks() {
        writeln!(svg, r##"<path d="M{LEFT} {y:.1}H{RIGHT}" stroke="#e2e2e2"/>"##)?;
        let label =
            if share < 0.5 { format!("1 in {}", words::rounded(share.recip().round())) } else { "all".to_owned() };
        writeln!(svg, r#"<text x="{}" y="{:.1}" text-anchor="end">{label}</text>"#, LEFT - 8.0, y + 4.0)?;
    }
    let caption = "share of the solves (up) that take at least this long (across)";
    writeln!(
        svg,
        r##"<text x="{}" y="{}" text-anchor="middle" fill="#666">{caption}</text>"##,
        (LEFT + RIGHT) / 2.0,
        HEIGHT - 14.0
    )?;

    for (row, ((name, sample), colour)) in (0..).zip(curves.iter().zip(COLOURS)) {
        let (mut points, mut at_least) = (Vec::new(), count);
        for (ticks, occurrences) in sample.values() {
            points.push(format!("{:.0},{:.0}", x.place(seconds(ticks)), y.place(at_least as f64 / count as f64)));
            at_least -= occurrences;
        }
        points.dedup();
        let stroke = format!(r#"stroke="{colour}" stroke-width="2.5" stroke-linejoin="round" fill="none""#);
        writeln!(svg, r#"<polyline points="{}" {stroke}/>"#, points.join(" "))?;
        let slowest = sample.statistics(SECONDS_PER_TICK).max;
        writeln!(
            svg,
            r#"<circle cx="{:.0}" cy="{:.0}" r="4" fill="{colour}"/>"#,
            x.place(slowest),
            y.place(1.0 / count as f64)
        )?;

        let (left, line) = (RIGHT - 250.0, TOP + 22.0 + 22.0 * f64::from(row));
        writeln!(svg, r#"<path d="M{left} {line}h24" {stroke}/>"#)?;
        writeln!(
            svg,
            r#"<text x="{}" y="{}">{name}, at worst {}</text>"#,
            left + 32.0,
            line + 4.0,
            words::seconds(slowest)
        )?;
    }
    Ok(svg + "</svg>\n")
}
