//! What can be wrong with a record. Games, lines and moves count from 1.

use serde::Serialize;
use sheepfold_text::FileType;
use thiserror::Error;
use ts_rs::TS;

use crate::{Color, MoveError, Rule, Size, SizeError};

/// Why a file, or one game in it, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum RecordError {
    #[error("there is no game in it")]
    Empty,
    #[error(
        "it seems to be {seems}, but a Gomoku record is SGF, .psq, .rec, RenLib .lib, .pos or a \
         list of moves such as h8 i9"
    )]
    Unrecognised { seems: FileType },
    #[error("too large: a record must be under {limit_mib} MiB")]
    TooLarge { limit_mib: usize },
    #[error("more than {limit} games")]
    TooManyGames { limit: usize },
    #[error("more than {limit} set-up stones and moves in variations")]
    TooManyStones { limit: usize },
    #[error("a game has more than {limit} moves")]
    TooLong { limit: usize },
    #[error("line {line}: variations are nested {limit} deep")]
    TooDeep { line: usize, limit: usize },
    #[error("line {line}: cannot read {text:?}")]
    Syntax { line: usize, text: String },
    #[error("line {line}: the bracket opened here is never closed")]
    Unclosed { line: usize },
    #[error("line {line}: GM[{text}] is a record of another game")]
    OtherGame { line: usize, text: String },
    #[error("line {line}: cannot use the size {text:?}: {SizeError} and is square")]
    BadSize { line: usize, text: String },
    #[error("line {line}: the set-up stone {text:?} is not on the board")]
    BadSetup { line: usize, text: String },
    #[error("line {line}: {text:?} is not pairs of small whole numbers, such as 0,0, 1,-1")]
    BadOffsets { line: usize, text: String },
    #[error("line {line}, move {number}: {text:?} is not a point on the board")]
    BadMove { line: usize, number: usize, text: String },
    #[error("line {line}, move {number}: it is {expected}'s turn")]
    OutOfTurn { line: usize, number: usize, expected: Color },
    #[error("line {line}, move {number}: {reason}")]
    IllegalMove { line: usize, number: usize, reason: MoveError },
    /// As `IllegalMove`, in a format that has no lines of text.
    #[error("move {number}: {reason}")]
    IllegalBinaryMove { number: usize, reason: MoveError },
    #[error("the RenLib library is cut short or damaged at byte {offset}")]
    DamagedLibrary { offset: usize },
}

impl RecordError {
    /// Whether the whole file is past a limit, so that no other game of it is read.
    pub(super) fn is_fatal(&self) -> bool {
        matches!(self, Self::TooManyGames { .. } | Self::TooManyStones { .. })
    }
}

/// Something that was left out or assumed in a file that did open.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
#[ts(rename = "RecordNote")]
pub enum Note {
    #[error("game {game} was left out: {cause}")]
    SkippedGame { game: usize, cause: RecordError },
    #[error("a variation of game {game} was cut short: {cause}")]
    CutVariation { game: usize, cause: RecordError },
    #[error("line {line} has no move and was passed over: {text:?}")]
    SkippedLine { line: usize, text: String },
    #[error("the rule {name:?} is not known, so {rule} was used")]
    UnknownRule { name: String, rule: Rule },
    #[error("game {game}: the result {text:?} is not understood")]
    UnknownResult { game: usize, text: String },
    #[error("game {game}: the result {text:?} disagrees with the moves, which were followed")]
    WrongResult { game: usize, text: String },
    #[error("no size is given and the moves do not fit 15x15, so {size}x{size} was used")]
    AssumedSize { size: Size },
    #[error("the numbers were read as offsets from the centre, although none is negative")]
    AssumedOffsets,
    #[error("the lines were read as separate games, because they are not one: {cause}")]
    SeparateGames { cause: RecordError },
    #[error("and {count} more")]
    More { count: usize },
}
