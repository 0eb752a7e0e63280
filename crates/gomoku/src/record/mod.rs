//! Game records: reading `.psq`, `.rec`, SGF and move strings, and writing all but `.rec`.
//!
//! ```
//! use sheepfold_gomoku::record;
//!
//! let records = record::read(b"1. H8 2. I9")?;
//! assert_eq!(records[0].to_move_string(), "h8i9");
//! assert!(records[0].to_sgf().contains(";B[hh];W[ig]"));
//! # Ok::<(), record::RecordError>(())
//! ```

mod error;
mod move_string;
mod piskvork;
mod sgf;
mod sgf_syntax;

use std::collections::BTreeMap;

pub use error::RecordError;

use crate::{Game, Point, Rule};

/// A record of this size or more is refused.
pub const LIMIT_MIB: usize = 8;
const MAX_GAMES: usize = 50_000;

/// A game with what its file says about it. Names and comments are plain text from a stranger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub black: Option<String>,
    pub white: Option<String>,
    /// By the number of moves played: 0 is a comment on the whole game.
    pub comments: BTreeMap<usize, String>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { game, black: None, white: None, comments: BTreeMap::new() }
    }
}

impl Record {
    pub fn to_sgf(&self) -> String {
        sgf::write(self)
    }

    /// The format has no place for comments or a resignation.
    pub fn to_psq(&self) -> String {
        piskvork::write_psq(self)
    }

    /// The moves alone, as in `h8i9`.
    pub fn to_move_string(&self) -> String {
        self.game.moves().iter().map(Point::to_string).collect()
    }

    /// Adds the move found as `text` on `line`. It is `None` if it lies off the board.
    fn push(&mut self, point: Option<Point>, text: &str, line: usize) -> Result<(), RecordError> {
        let number = self.game.moves().len() + 1;
        let point = point.ok_or_else(|| RecordError::BadMove {
            line,
            number,
            text: error::excerpt(text),
        })?;
        self.game.play_or_forfeit(point).map_err(|reason| RecordError::IllegalMove {
            line,
            number,
            reason,
        })
    }
}

/// Reads the main line of every game in a file or in pasted text, and at least one.
/// The format is told from the content.
pub fn read(bytes: &[u8]) -> Result<Vec<Record>, RecordError> {
    if bytes.len() >= LIMIT_MIB << 20 {
        return Err(RecordError::TooLarge { limit_mib: LIMIT_MIB });
    }
    // SGF's own CA property is wrong too often to be of use. A byte order mark overrides this.
    let encoding =
        if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::GBK };
    let text = encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    // DOS editors end a file with Ctrl-Z.
    let text = text.trim_end_matches(['\u{1a}', '\0']);

    let records = if piskvork::is_psq(text) {
        vec![piskvork::read_psq(text)?]
    } else if let Some(start) = sgf_syntax::start(text) {
        collect(sgf_syntax::MainLines::new(text, start).map(|line| sgf::read(&line?)))?
    } else if piskvork::is_rec(text) {
        vec![piskvork::read_rec(text)?]
    } else {
        collect(filled_lines(text).map(|(line, text)| move_string::read(text, line)))?
    };
    if records.is_empty() { Err(RecordError::Empty) } else { Ok(records) }
}

fn collect(
    records: impl Iterator<Item = Result<Record, RecordError>>,
) -> Result<Vec<Record>, RecordError> {
    let records = records.take(MAX_GAMES + 1).collect::<Result<Vec<_>, _>>()?;
    if records.len() > MAX_GAMES {
        Err(RecordError::TooManyGames { limit: MAX_GAMES })
    } else {
        Ok(records)
    }
}

/// The lines that are not blank, trimmed, each with its number.
fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// The rule behind a Gomocup number or a name such as `Renju` or `Standard15`.
fn rule_named(name: &str) -> Rule {
    let name = name.trim().to_lowercase();
    match name.parse() {
        Ok(code) => Rule::from_code(code),
        Err(_) if name == "rif" || name.contains("连珠") => Rule::Renju,
        Err(_) => Rule::ALL.into_iter().find(|rule| name.contains(rule.name())).unwrap_or_default(),
    }
}

/// What both formats write for a player who is not known.
const UNKNOWN_PLAYER: &str = "?";

fn player_named(name: &str) -> Option<String> {
    Some(name.trim()).filter(|&name| !name.is_empty() && name != UNKNOWN_PLAYER).map(str::to_owned)
}
