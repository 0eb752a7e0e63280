//! Finds the objects that are boards by their keys, wherever they stand: in a script, a chat
//! message, a list or a server's reply. It only matches brackets, so a syntax error in one board
//! does not hide the others.

use std::ops::Range;

use super::sheep;
use super::tokens::{Comments, Tokens};
use crate::limits::{MAX_BOARDS, MAX_NESTING};
use crate::sort::CompactSort;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Sheepfold,
    SheepMap,
    /// A map's `levelData` on its own.
    SheepLayers,
    Mah,
    /// A string that holds an object.
    QuotedJson,
}

pub struct Span {
    pub range: Range<usize>,
    pub content: Content,
    /// How many tiles it lists one by one.
    pub tiles: usize,
}

/// How a text ends, with the offset of the bracket at fault.
pub enum Ending {
    Complete,
    TooDeep(usize),
    /// Within a board, or within data that holds boards.
    InBoards(usize),
    InOtherData(usize),
}

/// The boards of a text, in order.
pub fn boards(text: &str, comments: Comments) -> (Vec<Span>, Ending) {
    let mut scan = Scan { text, open: Vec::new(), spans: Vec::new() };
    let mut tokens = Tokens::new(text, comments);
    let mut previous = "";
    while let Some(range) = tokens.next(scan.open.last().is_some_and(|open| open.in_object)) {
        let token = &text[range.clone()];
        match token {
            "{" | "[" if scan.open.len() == MAX_NESTING => {
                return (Vec::new(), Ending::TooDeep(range.start));
            }
            "{" | "[" => scan.enter(range.start, token == "{"),
            "}" | "]" => scan.leave(range.end, token == "}"),
            _ => scan.note(range, ["{", ","].contains(&previous)),
        }
        previous = token;
    }
    let ending = scan.ending();
    scan.spans.compact_sort_by_key(|span| span.range.start);
    (scan.spans, ending)
}

/// An object or a list that is not yet closed.
#[derive(Default)]
struct Open<'a> {
    start: usize,
    is_object: bool,
    /// It is an object, or lies within one.
    in_object: bool,
    /// It lies within a board, so it is not one itself.
    in_board: bool,
    content: Option<Content>,
    /// An object's latest key.
    key: &'a str,
    /// A list's items, or the items of the lists of tiles in an object.
    items: usize,
    /// Every object in a Mah list is a board, even one too damaged to look like it.
    lists_mah: bool,
    other_objects: Vec<Range<usize>>,
}

struct Scan<'a> {
    text: &'a str,
    open: Vec<Open<'a>>,
    spans: Vec<Span>,
}

impl<'a> Scan<'a> {
    fn enter(&mut self, start: usize, is_object: bool) {
        let mut inner = Open { start, is_object, in_object: is_object, ..Open::default() };
        if let Some(outer) = self.open.last() {
            inner.in_object |= outer.in_object;
            inner.in_board = outer.in_board || outer.content.is_some();
            inner.lists_mah = outer.lists_mah && outer.key == "boards";
        }
        self.open.push(inner);
    }

    /// A `}` also ends the lists left open within its object. A bracket that closes nothing is
    /// left for the parser to report.
    fn leave(&mut self, end: usize, is_object: bool) {
        while self.open.pop_if(|open| is_object && !open.is_object && open.in_object).is_some() {}
        let Some(closed) = self.open.pop_if(|open| open.is_object == is_object) else { return };
        let range = closed.start..end;
        if let Some(outer) = self.open.last_mut() {
            if !outer.is_object {
                outer.items += 1;
                outer.lists_mah |= closed.content == Some(Content::Mah);
                let is_other = is_object && closed.content.is_none() && !closed.in_board;
                if is_other && outer.other_objects.len() <= MAX_BOARDS {
                    outer.other_objects.push(range.clone());
                }
            } else if ["tiles", sheep::LAYERS].contains(&outer.key) || is_number(outer.key) {
                outer.items += closed.items;
            }
        }
        if let Some(content) = closed.content {
            // What came before the board's own key is part of it.
            while self.spans.pop_if(|span| span.range.start > range.start).is_some() {}
            self.spans.push(Span { range, content, tiles: closed.items });
        } else if closed.lists_mah {
            let board = |range| Span { range, content: Content::Mah, tiles: 0 };
            self.spans.extend(closed.other_objects.into_iter().map(board));
        }
    }

    /// Takes note of a key, or of a string that may hold a board.
    fn note(&mut self, range: Range<usize>, starts_entry: bool) {
        let (token, after) = (&self.text[range.clone()], &self.text[range.end..]);
        let word = token.trim_matches(['"', '\'']);
        let top = self.open.last();
        if word.len() < token.len() && word.trim_start().starts_with('{') && word.contains(':') {
            if !top.is_some_and(|open| open.in_board || open.content.is_some()) {
                self.spans.push(Span { range, content: Content::QuotedJson, tiles: 0 });
            }
        } else if top.is_some_and(|open| open.is_object) && word.ends_with(char::is_alphanumeric) {
            // Curly quotes and a missing colon still show a board, whose fault is then reported.
            let value = after.trim_start_matches(['"', '”', '’', ' ']).strip_prefix([':', '：']);
            if value.is_some() || starts_entry && word.len() < token.len() {
                self.note_key(word, value.unwrap_or(after));
            }
        }
    }

    fn note_key(&mut self, key: &'a str, value: &str) {
        let [outer @ .., object] = &mut self.open[..] else { return };
        object.key = key;
        if object.in_board {
            return;
        }
        match (key, outer) {
            (sheep::LAYERS, _) => object.content = Some(Content::SheepMap),
            ("tiles", _) => _ = object.content.get_or_insert(Content::Sheepfold),
            ("map", _) if starts_mah_map(value) => _ = object.content.get_or_insert(Content::Mah),
            ("mah", _) => object.lists_mah = true,
            ("rolNum" | "colNum" | "rowNum" | "layerNum", [.., layers, list])
                if !list.is_object && is_number(layers.key) =>
            {
                layers.content = Some(Content::SheepLayers);
                (list.in_board, object.in_board) = (true, true);
            }
            _ => {}
        }
    }

    /// A bracket in prose is often never closed, so only one that data follows counts.
    fn ending(&self) -> Ending {
        let starts_data = |open: &&Open| {
            let inside = self.text[open.start + 1..].trim_start();
            inside.is_empty() || inside.starts_with(['"', '\'', '{'])
        };
        let board = self.open.iter().find(|open| open.content.is_some());
        let last_board = self.spans.last().map(|span| span.range.start);
        match (board, self.open.iter().find(starts_data)) {
            (Some(board), _) => Ending::InBoards(board.start),
            (None, Some(data)) if last_board > Some(data.start) => Ending::InBoards(data.start),
            (None, Some(data)) => Ending::InOtherData(data.start),
            (None, None) => Ending::Complete,
        }
    }
}

fn is_number(key: &str) -> bool {
    key.parse::<i64>().is_ok()
}

/// Whether a value starts like `[[0, [`.
fn starts_mah_map(value: &str) -> bool {
    value.chars().take(256).filter(|c| "[]{},".contains(*c)).take(4).eq("[[,[".chars())
}
