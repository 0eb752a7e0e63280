//! One value read by the JSON library, with its errors as [`ReadError`]s.

use jsonc_parser::ParseOptions;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use serde::de::{DeserializeOwned, IgnoredAny};

use super::tokens::{Comments, Tokens};
use crate::read::text::{Location, excerpt};
use crate::read::{Expected, ReadError};

/// Python's words for JSON's, which are as long, so that every offset stays true.
const PYTHON_WORDS: [(&str, &str); 3] = [("None", "null"), ("True", "true"), ("False", "false")];

/// A part of a text that holds one value.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    /// Its offset in the whole text, which is what `location` takes.
    pub start: usize,
    pub location: &'a dyn Fn(usize) -> Location,
}

impl Source<'_> {
    pub fn location(self) -> Location {
        (self.location)(self.start)
    }

    pub fn parse<T: DeserializeOwned>(self) -> Result<T, ReadError> {
        deserialize(self.text).map_err(|error| self.explain(&error))
    }

    pub fn try_parse<T: DeserializeOwned>(self) -> Option<T> {
        deserialize(self.text).ok()
    }

    /// The fault of a value that is never closed: a syntax error, or the end of the file.
    pub fn unclosed(self) -> ReadError {
        let end = self.text.trim_end().len();
        // The library reports the end of the text as a custom error. After a cut there may be a
        // Markdown fence or words, but no closing brace.
        let is_syntax_error = |error: &ParseError| {
            let range = error.range();
            let is_before_end = range.end < end && self.text[range.start..].contains('}');
            is_before_end && !matches!(error.kind(), ParseErrorKind::Custom(_))
        };
        match deserialize::<IgnoredAny>(self.text).err().filter(is_syntax_error) {
            Some(error) => self.explain(&error),
            None => ReadError::CutShort { line: (self.location)(self.start + end).line },
        }
    }

    /// serde reports a wrong field only as text, and the UI needs it as data to translate it.
    fn explain(self, error: &ParseError) -> ReadError {
        let offset = error.range().start;
        let location = (self.location)(self.start + offset);
        let ParseErrorKind::Custom(message) = error.kind() else {
            return location.bad_json(&error.kind().to_string().to_lowercase());
        };
        let named = |fault| message.strip_prefix(fault).map(|field: &str| field.trim_matches('`'));
        if let Some(field) = named("missing field ") {
            return location.missing(field);
        }
        if let Some(field) = named("duplicate field ") {
            return location.repeated(field);
        }
        let expected = message.rsplit_once("expected ").and_then(|(_, words)| expected(words));
        match expected {
            Some(expected) => location.bad_value(last_key(&self.text[..offset]), expected),
            None => location.bad_json(&excerpt(message).to_lowercase()),
        }
    }
}

fn deserialize<T: DeserializeOwned>(text: &str) -> Result<T, ParseError> {
    // Without its comma, `[1 2]` could as well be a broken 12.
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    jsonc_parser::parse_to_serde_value(&without_python_words(text), &options)
}

fn without_python_words(text: &str) -> String {
    let mut json = text.to_owned();
    if PYTHON_WORDS.iter().any(|(python, _)| text.contains(python)) {
        let mut tokens = Tokens::new(text, Comments::Skipped);
        while let Some(range) = tokens.next(true) {
            if let Some((_, word)) =
                PYTHON_WORDS.iter().find(|words| words.0 == &text[range.clone()])
            {
                json.replace_range(range, word);
            }
        }
    }
    json
}

/// From the words of serde's own visitors, or those in `scalars`.
fn expected(words: &str) -> Option<Expected> {
    let ours = [Expected::WholeNumber, Expected::Count, Expected::TrueOrFalse, Expected::Object];
    match words {
        _ if words.starts_with("struct") => Some(Expected::Object),
        _ if words.starts_with("a sequence") || words.starts_with("a tuple") => {
            Some(Expected::List)
        }
        _ => ours.into_iter().find(|expected| expected.wording() == words),
    }
}

fn last_key(text: &str) -> &str {
    let before_colon = text.rsplit_once(':').map_or("", |(before, _)| before);
    let mut words = before_colon.rsplit(|c: char| !c.is_alphanumeric() && c != '_');
    words.find(|word| !word.is_empty()).unwrap_or_default()
}
