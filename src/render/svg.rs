//! A scene as SVG.

use std::fmt::{self, Write};

use quick_xml::escape::escape;

use super::scene::{Anchor, Colour, Label, Scene, Shape, Stroke};

impl Scene {
    /// The scene as an SVG document, a unit being a pixel. Text stays text, in whichever font the viewer has.
    pub fn to_svg(&self) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg).expect("a string takes any text");
        svg
    }

    fn write_svg(&self, svg: &mut String) -> fmt::Result {
        let [width, height] = self.size.map(Number);
        write!(
            svg,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}""#
        )?;
        writeln!(
            svg,
            r#" font-family="'Noto Sans', Helvetica, Arial, sans-serif" fill="none" stroke-linecap="square">"#
        )?;
        self.title.iter().try_for_each(|title| writeln!(svg, "<title>{}</title>", plain(title)))?;
        writeln!(svg, r##"<rect width="100%" height="100%" fill="#fff"/>"##)?;
        for shape in &self.shapes {
            match shape {
                Shape::Path { points, is_closed, fill, stroke } => {
                    let points: Vec<String> =
                        points.iter().map(|&[x, y]| format!("{} {}", Number(x), Number(y))).collect();
                    write!(svg, r#"<path d="M{}{}""#, points.join("L"), if *is_closed { "Z" } else { "" })?;
                    paint(svg, *fill, *stroke)?;
                }
                &Shape::Circle { centre: [x, y], radius, fill, stroke } => {
                    write!(svg, r#"<circle cx="{}" cy="{}" r="{}""#, Number(x), Number(y), Number(radius))?;
                    paint(svg, fill, stroke)?;
                }
                Shape::Text(Label { text, at: [x, y], anchor, size, is_bold, colour }) => {
                    write!(
                        svg,
                        r#"<text x="{}" y="{}" font-size="{}" fill="{colour}""#,
                        Number(*x),
                        Number(*y),
                        Number(*size)
                    )?;
                    *svg += match anchor {
                        Anchor::Start => "",
                        Anchor::Middle => r#" text-anchor="middle""#,
                        Anchor::End => r#" text-anchor="end""#,
                    };
                    writeln!(svg, "{}>{}</text>", if *is_bold { r#" font-weight="bold""# } else { "" }, plain(text))?;
                }
            }
        }
        writeln!(svg, "</svg>")
    }
}

fn paint(svg: &mut String, fill: Option<Colour>, stroke: Option<Stroke>) -> fmt::Result {
    fill.iter().try_for_each(|fill| write!(svg, r#" fill="{fill}""#))?;
    if let Some(Stroke { colour, width, dash, is_round }) = stroke {
        write!(svg, r#" stroke="{colour}" stroke-width="{}""#, Number(width))?;
        if is_round {
            *svg += r#" stroke-linecap="round" stroke-linejoin="round""#;
        } else if dash > 0.0 {
            *svg += r#" stroke-linecap="butt""#;
        }
        if dash > 0.0 {
            write!(svg, r#" stroke-dasharray="{}""#, Number(dash))?;
        }
    }
    writeln!(svg, "/>")
}

/// Text that means nothing to XML, and has no character that XML forbids.
fn plain(text: &str) -> String {
    escape(text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")).into_owned()
}

/// To two decimals at most.
#[derive(Clone, Copy)]
struct Number(f32);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.0 * 100.0).round() / 100.0 + 0.0)
    }
}

impl fmt::Display for Colour {
    /// As `#rrggbb`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}
