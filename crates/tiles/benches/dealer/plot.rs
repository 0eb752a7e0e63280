//! Draws each grade's win rate against how far the player looks.

use sheepfold_tiles::Difficulty;

const LEFT: f64 = 64.0;
const TOP: f64 = 44.0;
const WIDTH: f64 = 480.0;
const HEIGHT: f64 = 260.0;
const DEPTHS: [&str; 5] = ["free tiles only", "1 triple ahead", "2 ahead", "3 ahead", "4 ahead"];
/// Each grade's colour and dashes.
const STYLES: [(&str, &str); 4] =
    [("#2e8b57", "2 3"), ("#1f6fb2", "7 3"), ("#c55a11", "none"), ("#8b1a4f", "9 3 2 3")];

/// `rates` has each grade's win rate at each depth.
pub fn svg(rates: [[f64; 5]; 4]) -> String {
    let x = |depth: usize| LEFT + WIDTH * depth as f64 / 4.0;
    let y = |rate: f64| TOP + HEIGHT * (1.0 - rate);
    let (width, height) = (LEFT + WIDTH + 36.0, TOP + HEIGHT + 30.0);
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="11">"#
        ),
        "<title>Win rates on the campaign's deals of each grade, by how far the player looks</title>"
            .into(),
        r#"<rect width="100%" height="100%" fill="white"/>"#.into(),
    ];
    for rate in [0.0, 0.25, 0.5, 0.75, 1.0] {
        lines.push(rule(format!("M{LEFT} {:.1}h{WIDTH}", y(rate))));
        lines.push(label(LEFT - 6.0, y(rate) + 4.0, "end", &format!("{:.0}%", 100.0 * rate)));
    }
    for (depth, name) in DEPTHS.into_iter().enumerate() {
        lines.push(rule(format!("M{:.1} {TOP}v{HEIGHT}", x(depth))));
        lines.push(label(x(depth), TOP + HEIGHT + 18.0, "middle", name));
    }
    for (band, (rates, (colour, dashes))) in rates.into_iter().zip(STYLES).enumerate() {
        let point = |(depth, rate)| format!("{:.1} {:.1}", x(depth), y(rate));
        let points = Vec::from_iter(rates.into_iter().enumerate().map(point)).join(" ");
        let key = x(band);
        lines.push(format!(r#"<path d="M{key} 18h30M{points}" fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"/>"#));
        lines.push(label(key + 36.0, 22.0, "start", Difficulty::BANDS[band].name()));
    }
    lines.push("</svg>\n".into());
    lines.join("\n")
}

fn rule(path: String) -> String {
    format!(r#"<path d="{path}" stroke="gainsboro"/>"#)
}

fn label(x: f64, y: f64, anchor: &str, text: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{text}</text>"#)
}
