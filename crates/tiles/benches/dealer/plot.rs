//! Draws both players' win rates across the campaign.

const LEFT: f64 = 48.0;
const TOP: f64 = 40.0;
const WIDTH: f64 = 900.0;
const HEIGHT: f64 = 280.0;
/// Each player's name, colour and dashes.
const PLAYERS: [(&str, &str, &str); 2] =
    [("plain player", "#1f6fb2", "none"), ("planning player", "#c55a11", "5 2")];
/// The edges of the bands, and of the plot.
const RULED_RATES: [f64; 5] = [0.0, 0.05, 0.25, 0.6, 1.0];

pub struct Chapter<'a> {
    pub name: &'a str,
    /// For each level, each player's win rate.
    pub rates: Vec<[f64; 2]>,
}

pub fn svg(chapters: &[Chapter]) -> String {
    let rates: Vec<[f64; 2]> = chapters.iter().flat_map(|chapter| chapter.rates.clone()).collect();
    let x = |level: f64| LEFT + WIDTH * level / rates.len() as f64;
    let y = |rate: f64| TOP + HEIGHT * (1.0 - rate);
    let (width, height) = (LEFT + WIDTH + 12.0, TOP + HEIGHT + 30.0);
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="11">"#
        ),
        "<title>Win rates of two simulated players on each level of the campaign</title>".into(),
        r#"<rect width="100%" height="100%" fill="white"/>"#.into(),
    ];
    for rate in RULED_RATES {
        lines.push(rule(format!("M{LEFT} {:.1}h{WIDTH}", y(rate))));
        lines.push(label(LEFT - 6.0, y(rate) + 4.0, "end", &format!("{:.0}%", 100.0 * rate)));
    }
    let mut first = 0.0;
    for chapter in chapters {
        let levels = chapter.rates.len() as f64;
        lines.push(rule(format!("M{:.1} {TOP}v{HEIGHT}", x(first))));
        lines.push(label(x(first + levels / 2.0), TOP + HEIGHT + 18.0, "middle", chapter.name));
        first += levels;
    }
    for (player, (name, colour, dashes)) in PLAYERS.into_iter().enumerate() {
        let point = |(level, rates): (usize, &[f64; 2])| {
            format!("{:.1} {:.1}", x(level as f64 + 0.5), y(rates[player]))
        };
        let points: Vec<String> = rates.iter().enumerate().map(point).collect();
        let (points, key) = (points.join(" "), LEFT + 130.0 * player as f64);
        lines.push(format!(r#"<path d="M{key} 18h24M{points}" fill="none" stroke="{colour}" stroke-width="1.8" stroke-dasharray="{dashes}"/>"#));
        lines.push(label(key + 30.0, 22.0, "start", name));
    }
    lines.push("</svg>\n".into());
    lines.join("\n")
}

fn rule(path: String) -> String {
    format!(r#"<path d="{path}" stroke="gainsboro"/>"#)
}

fn label(x: f64, y: f64, anchor: &str, text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{text}</text>"#)
}
