//! JSON, JSON5 or a Python dictionary as a flat list of nodes that know where they stood.
//!
//! `jsonc_parser` reads the tokens. Its own trees will not do: they must end with the text, and
//! they recurse, so they stop short of [`MAX_NESTING`].

use std::borrow::Cow;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use crate::limits::MAX_NESTING;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    /// Its children are keys and values in turn.
    Object,
    List,
    Quoted,
    /// A number, `true`, `false`, or a key without quotes.
    Bare,
    Null,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub sort: Sort,
    /// The bytes of its first token. A text is far shorter than `u32::MAX`.
    pub start: u32,
    end: u32,
    /// The index of the first node after it and all that it holds.
    pub next: u32,
}

pub enum Fault {
    TooDeep,
    Syntax(Cow<'static, str>),
}

pub struct Tree<'a> {
    text: &'a str,
    /// In the order of the text. After a fault, those that came before it.
    pub nodes: Vec<Node>,
    /// The bytes of the last token that was read.
    pub last: (usize, usize),
}

/// What may come next within an object or a list.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Due {
    Key,
    Colon,
    Value,
    Comma,
}

impl<'a> Tree<'a> {
    /// Reads the one value that starts the text, and nothing after it.
    pub fn parse(text: &'a str) -> (Self, Option<Fault>) {
        let mut tokens = Tokens::from(text, 0);
        let mut tree = Self { text, nodes: Vec::new(), last: (0, 0) };
        let fault = tree.fill(&mut tokens).err();
        tree.last = tokens.last;
        (tree, fault)
    }

    fn fill(&mut self, tokens: &mut Tokens) -> Result<(), Fault> {
        let (mut open, mut due) = (Vec::<usize>::new(), Due::Value);
        loop {
            let token = tokens.scan(due)?;
            let within = open.last().map(|&at| self.nodes[at].sort);
            let mut add = |sort| {
                let (start, end) = (tokens.last.0 as u32, tokens.last.1 as u32);
                self.nodes.push(Node { sort, start, end, next: self.nodes.len() as u32 + 1 });
            };
            due = match (token.ok_or_else(|| due.unmet())?, due, within) {
                (Token::CommentLine(_) | Token::CommentBlock(_), ..) => continue,
                (Token::Colon, Due::Colon, _) => Due::Value,
                (Token::Comma, Due::Comma, Some(Sort::Object)) => Due::Key,
                (Token::Comma, Due::Comma, _) => Due::Value,
                (Token::CloseBrace, Due::Key | Due::Comma, Some(Sort::Object))
                | (Token::CloseBracket, Due::Value | Due::Comma, Some(Sort::List)) => {
                    let next = self.nodes.len() as u32;
                    open.pop().into_iter().for_each(|at| self.nodes[at].next = next);
                    Due::Comma
                }
                (Token::String(_), Due::Key, _) => {
                    add(Sort::Quoted);
                    Due::Colon
                }
                (Token::Word(_) | Token::Number(_), Due::Key, _) => {
                    add(Sort::Bare);
                    Due::Colon
                }
                (token, Due::Value, _) => {
                    let sort = sort_of_value(&token).ok_or_else(|| due.unmet())?;
                    add(sort);
                    if let Sort::Object | Sort::List = sort {
                        open.push(self.nodes.len() - 1);
                    }
                    match sort {
                        Sort::Object => Due::Key,
                        Sort::List => Due::Value,
                        _ => Due::Comma,
                    }
                }
                _ => return Err(due.unmet()),
            };
            match open.len() {
                0 => return Ok(()),
                depth if depth > MAX_NESTING => return Err(Fault::TooDeep),
                _ => {}
            }
        }
    }

    /// What a string, a number or a word says.
    pub fn text(&self, node: Node) -> Option<Cow<'a, str>> {
        let token = &self.text[node.start as usize..node.end as usize];
        match node.sort {
            Sort::Bare => Some(token.into()),
            Sort::Quoted if !token.contains('\\') => Some(token[1..token.len() - 1].into()),
            Sort::Quoted => match Scanner::new(token, &ScannerOptions::default()).scan() {
                Ok(Some(Token::String(text))) => Some(text),
                _ => None,
            },
            Sort::Object | Sort::List | Sort::Null => None,
        }
    }
}

/// Values of Python and JavaScript that the scanner takes for the start of a key.
const FOREIGN_WORDS: [(&str, Token); 4] = [
    ("None", Token::Null),
    ("undefined", Token::Null),
    ("True", Token::Boolean(true)),
    ("False", Token::Boolean(false)),
];

struct Tokens<'a> {
    text: &'a str,
    /// Where the scanner's own text starts.
    base: usize,
    scanner: Scanner<'a>,
    last: (usize, usize),
}

impl<'a> Tokens<'a> {
    fn from(text: &'a str, base: usize) -> Self {
        let scanner = Scanner::new(&text[base..], &ScannerOptions::default());
        Self { text, base, scanner, last: (base, base) }
    }

    fn scan(&mut self, due: Due) -> Result<Option<Token<'a>>, Fault> {
        let token = self.scanner.scan();
        let start = self.base + self.scanner.token_start();
        self.last = (start, self.base + self.scanner.token_end());
        if due == Due::Value
            && matches!(token, Ok(Some(Token::Word(_))) | Err(_))
            && let Some((word, token)) =
                FOREIGN_WORDS.into_iter().find(|(word, _)| self.text[start..].starts_with(word))
        {
            let end = start + word.len();
            *self = Self { last: (start, end), ..Self::from(self.text, end) };
            return Ok(Some(token));
        }
        token.map_err(|error| Fault::Syntax(error.kind().to_string().to_ascii_lowercase().into()))
    }
}

fn sort_of_value(token: &Token) -> Option<Sort> {
    match token {
        Token::OpenBrace => Some(Sort::Object),
        Token::OpenBracket => Some(Sort::List),
        Token::String(_) => Some(Sort::Quoted),
        Token::Number(_) | Token::Boolean(_) => Some(Sort::Bare),
        Token::Null => Some(Sort::Null),
        _ => None,
    }
}

impl Due {
    fn unmet(self) -> Fault {
        Fault::Syntax(Cow::Borrowed(match self {
            Self::Key => "expected a field's name or `}`",
            Self::Colon => "expected `:`",
            Self::Value => "expected a value",
            Self::Comma => "expected `,` or a closing bracket",
        }))
    }
}
