use serde::Serialize;
use sheepfold_text::FileType;
use ts_rs::TS;

use super::text::{Location, excerpt};
use crate::BoardError;
use crate::code::CodeError;

/// Why bytes gave no board. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ReadError {
    #[error("too large: a file must be under {} MiB", limit >> 20)]
    TooLarge { limit: usize },
    #[error("there is nothing to read: it is empty")]
    Empty,
    #[error(
        "no board was found: it seems to be {seems}, and Sheepfold reads Sheep a Sheep maps, \
         mahjong layouts (KMahjongg, GNOME, Kyodai, Mah), share codes and JSON with a list of \
         \"tiles\""
    )]
    UnknownFormat { seems: FileType },
    #[error("line {line}: the file is cut short: it ends in the middle of a board")]
    CutShort { line: usize },
    #[error("line {line}: the nesting is deeper than the limit of {limit} levels")]
    TooDeep { line: usize, limit: usize },
    #[error("line {line}, column {column}: the JSON is broken: {cause}")]
    BadJson { line: usize, column: usize, cause: String },
    #[error("line {line}, column {column}: the XML is broken")]
    BadXml { line: usize, column: usize },
    #[error("line {line}, column {column}: missing field `{field}`")]
    MissingField { line: usize, column: usize, field: String },
    #[error("line {line}, column {column}: `{field}` is given twice, and either could be meant")]
    RepeatedField { line: usize, column: usize, field: String },
    #[error("line {line}, column {column}: expected {} in `{field}`", expected.wording())]
    BadValue { line: usize, column: usize, field: String, expected: Expected },
    #[error(
        "the tile at {x}, {y} has `layerNum` {layer} but is listed under layer {listed}, and \
         either could be meant"
    )]
    LayerConflict { x: i32, y: i32, layer: i32, listed: i32 },
    #[error("line {line}, column {column}: the range of tiles ends before it starts")]
    EmptyRange { line: usize, column: usize },
    #[error("KMahjongg layouts of version {version} are not known; 1.0 and 1.1 are")]
    UnknownVersion { version: String },
    #[error("line {line}: the grid is {cells} cells across; the limit is {limit}")]
    GridTooLarge { line: usize, cells: usize, limit: usize },
    #[error("line {line}: the row has {cells} cells, but the layout is {width} wide")]
    BadRow { line: usize, cells: usize, width: usize },
    #[error("line {line}, column {column}: a cell must be a dot or a digit from 1 to 4")]
    BadCell { line: usize, column: usize },
    #[error("line {line}: the layout has more than the {rows} rows that its size gives")]
    ExtraRows { line: usize, rows: usize },
    #[error("line {line}, column {column}: a cell of a Kyodai layout must be 0 or 1")]
    BadKyodaiCell { line: usize, column: usize },
    #[error(
        "line {line}: the layout {}: it has {cells} cells, and Kyodai's grid has {expected}",
        if cells < expected { "is cut short" } else { "is too long" }
    )]
    WrongCellCount { line: usize, cells: usize, expected: usize },
    #[error("the file holds {} boards, and any could be meant: {}", names.len(), listed(names))]
    SeveralBoards { names: Vec<String> },
    #[error("the file has no board named {name:?}; it holds {}", listed(names))]
    NoSuchBoard { name: String, names: Vec<String> },
    #[error("the file holds more than the limit of {limit} boards")]
    TooManyBoards { limit: usize },
    #[error("{error}")]
    BadCode { error: CodeError },
    #[error("{error}")]
    BadBoard { error: BoardError },
}

/// What a field should have held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Expected {
    WholeNumber,
    Count,
    HalfSteps,
    TrueOrFalse,
    List,
    Object,
}

impl Expected {
    pub(super) fn wording(self) -> &'static str {
        match self {
            Self::WholeNumber => "a whole number",
            Self::Count => "a whole number from 0 up",
            Self::HalfSteps => "a whole number or a half, such as 3.5,",
            Self::TrueOrFalse => "true or false",
            Self::List => "a list",
            Self::Object => "an object",
        }
    }
}

fn listed(names: &[String]) -> String {
    Vec::from_iter(names.iter().map(|name| format!("{name:?}"))).join(", ")
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        Self::BadBoard { error }
    }
}

/// The faults that every format can have.
impl Location {
    pub fn missing(self, field: &str) -> ReadError {
        ReadError::MissingField { line: self.line, column: self.column, field: excerpt(field) }
    }

    pub fn repeated(self, field: &str) -> ReadError {
        ReadError::RepeatedField { line: self.line, column: self.column, field: excerpt(field) }
    }

    pub fn bad_json(self, cause: &str) -> ReadError {
        ReadError::BadJson { line: self.line, column: self.column, cause: cause.to_owned() }
    }

    pub fn bad_value(self, field: &str, expected: Expected) -> ReadError {
        let Self { line, column } = self;
        ReadError::BadValue { line, column, field: excerpt(field), expected }
    }
}
