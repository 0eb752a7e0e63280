//! Helpers for the formats that are lines of text.

/// Control characters count as white space, since old editors leave some at the end of a file.
pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}')
}

/// Whether a line is a comment, or the fence around a block of code in a message.
pub fn is_remark(line: &str) -> bool {
    let is_number = line.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_numeric));
    ["#", "//", "```", "~~~"].iter().any(|start| line.starts_with(start)) && !is_number
}

/// The lines that are not blank, trimmed, each with its number.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(trimmed)).filter(|(_, line)| !line.is_empty())
}

/// The same without remarks.
pub fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    filled_lines(text).filter(|(_, line)| !is_remark(line))
}

/// Splits at a comma, and at what an editor or a spreadsheet may put in its place.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;，".contains(c)).filter(|word| !word.is_empty())
}

/// Enough of the offending text to find it by.
pub fn excerpt(text: &str) -> String {
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    text.chars().take_while(|&c| c != '\n').take(24).map(printable).collect()
}
