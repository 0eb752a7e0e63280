//! SGF's brackets: finds the properties on the main line of each game.
//!
//! It keeps line numbers for error messages and does not recurse, which is why it is not a
//! library's parser.

use super::{RecordError, error};

const MAX_NESTING: usize = 1_000;

pub struct Property {
    pub name: String,
    pub values: Vec<String>,
    pub line: usize,
}

/// The properties of one node.
pub type Node = Vec<Property>;

/// Where the first game starts, if this is SGF. Mail and web pages put text before it.
pub fn start(text: &str) -> Option<usize> {
    text.match_indices('(')
        .map(|(at, _)| at)
        .find(|&at| text[at + 1..].trim_start().starts_with(';'))
}

/// Yields each game's main line: the first variation at every fork.
pub struct MainLines<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> MainLines<'a> {
    pub fn new(text: &'a str, start: usize) -> Self {
        let mut reader = Self { rest: text, line: 1 };
        reader.advance(start);
        reader
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }

    fn peek(&mut self) -> Option<char> {
        self.advance(self.rest.len() - self.rest.trim_start().len());
        self.rest.chars().next()
    }

    fn unreadable(&self) -> RecordError {
        RecordError::Syntax { line: self.line, text: error::excerpt(self.rest) }
    }

    fn game(&mut self) -> Result<Vec<Node>, RecordError> {
        let mut nodes: Vec<Node> = Vec::new();
        let mut opened_on = Vec::new();
        let mut on_main_line = true;
        loop {
            match self.peek() {
                Some('(') if opened_on.len() + 1 == MAX_NESTING => {
                    return Err(RecordError::TooDeep { line: self.line, limit: MAX_NESTING });
                }
                Some('(') => opened_on.push(self.line),
                Some(')') => {
                    opened_on.pop();
                    on_main_line = false;
                }
                Some(';') if nodes.last().is_none_or(|node| !node.is_empty()) => {
                    nodes.push(Node::new())
                }
                Some(';') => {}
                Some(_) => {
                    let property = self.property()?;
                    if let Some(node) = nodes.last_mut().filter(|_| on_main_line) {
                        node.push(property);
                    }
                    continue;
                }
                None => {
                    return Err(RecordError::Unclosed {
                        line: opened_on.pop().unwrap_or(self.line),
                    });
                }
            }
            self.advance(1);
            if opened_on.is_empty() {
                return Ok(nodes);
            }
        }
    }

    fn property(&mut self) -> Result<Property, RecordError> {
        let line = self.line;
        let length = self.rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        if length == 0 || !self.rest[length..].trim_start().starts_with('[') {
            return Err(self.unreadable());
        }
        // Old files spell names out, as in `SiZe`; only the capitals count, if there are any.
        let word = self.advance(length);
        let capitals = word.replace(char::is_lowercase, "");
        let name = if capitals.is_empty() { word.to_uppercase() } else { capitals };
        let mut values = Vec::new();
        while self.peek() == Some('[') {
            values.push(self.value()?);
        }
        Ok(Property { name, values, line })
    }

    fn value(&mut self) -> Result<String, RecordError> {
        let mut value = String::new();
        let mut chars = self.rest.char_indices().skip(1);
        while let Some((at, c)) = chars.next() {
            match c {
                ']' => {
                    self.advance(at + 1);
                    return Ok(value);
                }
                // An escaped line break is only there to wrap the file.
                '\\' => value.extend(
                    chars.next().map(|(_, escaped)| escaped).filter(|&escaped| escaped != '\n'),
                ),
                _ => value.push(c),
            }
        }
        Err(RecordError::Unclosed { line: self.line })
    }
}

impl Iterator for MainLines<'_> {
    type Item = Result<Vec<Node>, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        // Words between games are ignored, but moves there mean that a bracket closed too early.
        if matches!(self.peek()?, ';' | ')') {
            return Some(Err(self.unreadable()));
        }
        self.advance(start(self.rest)?);
        Some(self.game())
    }
}
