//! What a file seems to be, for telling someone why it was not read.

use std::fmt;

use infer::MatcherType;
use serde::Serialize;
use ts_rs::TS;

/// The start of a file is enough to tell text from binary data.
const HEAD_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FileKind {
    Picture,
    Sound,
    Video,
    Archive,
    Document,
    Program,
    /// No known format. UTF-16 without a byte order mark also looks like this.
    Binary,
    WebPage,
    Xml,
    Json,
    Text,
}

/// Displays as the end of "it seems to be …", such as "a picture (jpg)".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct FileType {
    pub kind: FileKind,
    /// The usual extension of a known binary format.
    pub extension: Option<&'static str>,
}

impl FileType {
    pub fn of(bytes: &[u8]) -> Self {
        let head = crate::decode(&bytes[..bytes.len().min(HEAD_BYTES)], None);
        let is_control = |c: char| c.is_ascii_control() && !c.is_whitespace();
        // Control characters that only pad the end do not make a file binary.
        let binary = head.trim_end_matches(|c: char| c.is_ascii_control()).contains(is_control);
        let plain = |kind| Self { kind, extension: None };
        match infer::get(bytes).map(|known| (known.matcher_type(), known.extension())) {
            Some((_, "html")) => plain(FileKind::WebPage),
            Some((_, "xml")) => plain(FileKind::Xml),
            Some((_, extension @ ("pdf" | "rtf"))) => {
                Self { kind: FileKind::Document, extension: Some(extension) }
            }
            // Some signatures are as short as "BM", which a text may start with too.
            Some((group, extension)) if binary => {
                Self { kind: kind_of(group), extension: Some(extension) }
            }
            _ if binary => plain(FileKind::Binary),
            _ if head.trim_start().starts_with('{') => plain(FileKind::Json),
            _ => plain(FileKind::Text),
        }
    }

    /// Whether a reader of text formats has anything to look for in it.
    pub fn is_text(self) -> bool {
        matches!(self.kind, FileKind::WebPage | FileKind::Xml | FileKind::Json | FileKind::Text)
    }
}

fn kind_of(group: MatcherType) -> FileKind {
    match group {
        MatcherType::Image => FileKind::Picture,
        MatcherType::Audio => FileKind::Sound,
        MatcherType::Video => FileKind::Video,
        MatcherType::Archive => FileKind::Archive,
        MatcherType::Doc | MatcherType::Book => FileKind::Document,
        MatcherType::App => FileKind::Program,
        MatcherType::Font | MatcherType::Text | MatcherType::Custom => FileKind::Binary,
    }
}

impl fmt::Display for FileType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self.kind {
            FileKind::Picture => "a picture",
            FileKind::Sound => "a sound",
            FileKind::Video => "a video",
            FileKind::Archive => "an archive",
            FileKind::Document => "a document",
            FileKind::Program => "a program",
            FileKind::Binary => "binary data, or UTF-16 text without a byte order mark",
            FileKind::WebPage => "a web page",
            FileKind::Xml => "XML of another kind",
            FileKind::Json => "JSON of another kind",
            FileKind::Text => "plain text",
        })?;
        self.extension.map_or(Ok(()), |extension| write!(f, " ({extension})"))
    }
}
