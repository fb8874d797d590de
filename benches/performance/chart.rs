//! A bar chart of times, as SVG.

use std::time::Duration;

use crate::measure::shown;

const LEFT: f64 = 150.0;
const DECADE: f64 = 80.0;
const ROW: usize = 28;
const TICKS: [&str; 6] = ["0.1 ms", "1 ms", "10 ms", "100 ms", "1 s", "10 s"];

pub(crate) fn of(title: &str, bars: &[(String, Duration)]) -> String {
    let bottom = 44 + bars.len() * ROW;
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 680 {}" font-family="sans-serif" font-size="14">"#,
            bottom + 30
        ),
        format!(
            r#"<rect width="100%" height="100%" fill="white"/><text x="12" y="24" font-weight="bold">{title}</text>"#
        ),
    ];
    for (place, tick) in TICKS.iter().enumerate() {
        let x = LEFT + DECADE * place as f64;
        parts.push(format!(
            r#"<path d="M{x} 38V{bottom}" stroke="gainsboro"/><text x="{x}" y="{}" text-anchor="middle">{tick}</text>"#,
            bottom + 18
        ));
    }
    for (place, (label, time)) in bars.iter().enumerate() {
        let (y, width) = (44 + place * ROW, (DECADE * (time.as_secs_f64().log10() + 4.0)).max(1.0).round());
        let colour = if label.starts_with("Roundcall") { "teal" } else { "darkgray" };
        parts.push(format!(r#"<rect x="{LEFT}" y="{y}" width="{width}" height="20" fill="{colour}"/>"#));
        parts.push(format!(
            r#"<text x="12" y="{0}">{label}</text><text x="{1}" y="{0}">{2}</text>"#,
            y + 15,
            LEFT + width + 6.0,
            shown(*time)
        ));
    }
    parts.join("\n") + "\n</svg>\n"
}
