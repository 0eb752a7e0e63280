//! GNOME Mahjongg's `.map`: XML in which each `<map>` is built of blocks of tiles.

use std::borrow::Cow;

use quick_xml::errors::{Error, IllFormedError};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::text::{self, LineIndex, Location};
use super::{BoardFormat, Collection, Expected, ParsedBoard, ReadError};
use crate::limits::MAX_NESTING;
use crate::{BoardFile, Place, TILE_SIZE, check_tile_count};

pub fn read(text: &str, boards: &mut Collection) -> Result<(), ReadError> {
    let lines = LineIndex::new(text);
    let mut from = 0;
    while let Some(start) = next_root(text, from) {
        from = read_root(text, start, &lines, boards)?;
    }
    Ok(())
}

/// Where the next `<mahjongg>` or `<map>` starts. What lies around one need not be XML.
fn next_root(text: &str, mut from: usize) -> Option<usize> {
    loop {
        let start = from + text[from..].find('<')?;
        let tag = &text[start + 1..];
        let is_named = |name| {
            let ends_name = |next: char| next == '>' || next.is_whitespace();
            tag.strip_prefix(name).is_some_and(|rest: &str| rest.starts_with(ends_name))
        };
        let rest = if tag.starts_with("!--") {
            tag.split_once("-->")?.1
        } else if is_named("mahjongg") || is_named("map") {
            // A tag with words after it is part of a sentence, not of a file.
            let rest = tag.split_once('>').map_or("", |(_, rest)| rest.trim_start());
            if rest.is_empty() || rest.starts_with('<') {
                return Some(start);
            }
            rest
        } else {
            tag
        };
        from = text.len() - rest.len();
    }
}

/// Reads the maps of the element at `start`, and returns where it ends.
fn read_root(
    text: &str,
    start: usize,
    lines: &LineIndex,
    boards: &mut Collection,
) -> Result<usize, ReadError> {
    let mut reader = Reader::from_str(&text[start..]);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    // For each open element, the layer of the tiles within it that name none.
    let mut layers = Vec::new();
    let mut map: Option<Map> = None;
    loop {
        let at = start + reader.buffer_position() as usize;
        match reader.read_event() {
            Ok(Event::Start(tag)) => {
                if layers.len() == MAX_NESTING {
                    let line = lines.location(at).line;
                    return Err(ReadError::TooDeep { line, limit: MAX_NESTING });
                }
                let element = Element { tag, at, lines };
                let mut layer = layers.last().copied().unwrap_or(0);
                match (element.tag.name().as_ref(), &mut map) {
                    ("map", None) => map = Some(Map::named(&element)),
                    ("map", Some(_)) => {
                        return skip_broken(map, lines.location(at), boards).map(|()| at);
                    }
                    (_, Some(map)) => map.add(&element, &mut layer),
                    (_, None) => {}
                }
                layers.push(layer);
            }
            Ok(Event::End(tag)) => {
                if let Some(map) = map.take_if(|_| tag.name().as_ref() == "map") {
                    boards.add(map.finish())?;
                }
                layers.pop();
                if layers.is_empty() {
                    return Ok(start + reader.buffer_position() as usize);
                }
            }
            Ok(Event::Eof) | Err(Error::IllFormed(IllFormedError::MissingEndTag(_))) => break,
            Ok(_) => {}
            Err(Error::Syntax(_)) if !text[at..].contains("</map>") => break,
            Err(_) => {
                skip_broken(map, lines.location(at), boards)?;
                return Ok(text.ceil_char_boundary(at + 1));
            }
        }
    }
    Err(ReadError::CutShort { line: lines.last_line() })
}

/// Broken XML within a map spoils only that map.
fn skip_broken(map: Option<Map>, at: Location, boards: &mut Collection) -> Result<(), ReadError> {
    let map = map.ok_or_else(|| broken(at))?;
    boards.add(Map { blocks: Err(broken(at)), ..map }.finish())
}

fn broken(Location { line, column }: Location) -> ReadError {
    ReadError::BadXml { line, column }
}

/// A map is kept as blocks until it ends, so that its tiles are counted before any is made.
struct Map {
    name: Option<String>,
    blocks: Result<Vec<Block>, ReadError>,
    has_z: bool,
    /// The first element that may give its layer under another name than `z`.
    doubtful: Option<Location>,
}

impl Map {
    fn named(element: &Element) -> Self {
        // Older files mark the name for translation with an underscore.
        let names = ["name", "_name", "scorename"].into_iter();
        let name = names.filter_map(|name| element.attribute(name).transpose()).next().transpose();
        let (name, blocks) = match name {
            Ok(name) => (name.map(Cow::into_owned), Ok(Vec::new())),
            Err(fault) => (None, Err(fault)),
        };
        Self { name, blocks, has_z: false, doubtful: None }
    }

    fn add(&mut self, element: &Element, layer: &mut i32) {
        let Ok(blocks) = &mut self.blocks else { return };
        self.has_z |= matches!(element.attribute("z"), Ok(Some(_)));
        if self.doubtful.is_none() && element.may_hide_layer() {
            self.doubtful = Some(element.location());
        }
        match element.block(layer) {
            Ok(block) => blocks.extend(block),
            Err(fault) => self.blocks = Err(fault),
        }
    }

    fn finish(self) -> ParsedBoard {
        let board = self.blocks.and_then(|blocks| {
            if let Some(location) = self.doubtful.filter(|_| !self.has_z) {
                return Err(location.missing("z"));
            }
            check_tile_count(blocks.iter().map(Block::tile_count).fold(0, usize::saturating_add))?;
            Ok(BoardFile::blank(blocks.iter().flat_map(Block::places)))
        });
        ParsedBoard::new(BoardFormat::Gnome, self.name.as_deref(), board)
    }
}

struct Block {
    across: Run,
    down: Run,
    z: i32,
}

/// Tiles side by side.
#[derive(Clone, Copy)]
struct Run {
    first: i32,
    tiles: usize,
}

impl Run {
    fn coordinates(self) -> impl Iterator<Item = i32> {
        (0..self.tiles as i32).map(move |tile| self.first.saturating_add(tile * TILE_SIZE))
    }
}

impl Block {
    fn tile_count(&self) -> usize {
        self.across.tiles.saturating_mul(self.down.tiles)
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        let row = move |y| self.across.coordinates().map(move |x| Place::new(x, y, self.z));
        self.down.coordinates().flat_map(row)
    }
}

struct Element<'a> {
    tag: BytesStart<'a>,
    at: usize,
    lines: &'a LineIndex<'a>,
}

impl Element<'_> {
    /// The element's tiles, if it is one that has any. A `z` of its own replaces `layer`.
    fn block(&self, layer: &mut i32) -> Result<Option<Block>, ReadError> {
        let (x, y, across, down) = (["x"; 2], ["y"; 2], ["left", "right"], ["top", "bottom"]);
        let ends = match self.tag.name().as_ref() {
            "tile" => Some((x, y)),
            "row" => Some((across, y)),
            "column" => Some((x, down)),
            "block" => Some((across, down)),
            "layer" => None,
            _ => return Ok(None),
        };
        if let Some(z) = self.attribute("z")? {
            let bad = || self.location().bad_value("z", Expected::WholeNumber);
            *layer = text::coordinate(text::whole_number(&z).ok_or_else(bad)?);
        }
        let Some((across, down)) = ends else { return Ok(None) };
        Ok(Some(Block { across: self.run(across)?, down: self.run(down)?, z: *layer }))
    }

    /// Whether it is a layer, or tiles with an attribute that the format does not have.
    fn may_hide_layer(&self) -> bool {
        let is_known = |key: &str| ["x", "y", "left", "right", "top", "bottom"].contains(&key);
        let mut attributes = self.tag.attributes();
        let mut attributes = attributes.with_checks(false).map_while(Result::ok);
        match self.tag.name().as_ref() {
            "tile" | "row" | "column" | "block" => attributes.any(|a| !is_known(a.key.as_ref())),
            name => name == "layer",
        }
    }

    /// From one attribute to another, both included.
    fn run(&self, [first, last]: [&str; 2]) -> Result<Run, ReadError> {
        let (first, last) = (self.tiles(first)?, self.tiles(last)?);
        if last < first {
            let Location { line, column } = self.location();
            return Err(ReadError::EmptyRange { line, column });
        }
        // Casts from floats saturate, so what is past a limit stays past it.
        let tiles = (last - first + 1.0) as usize;
        Ok(Run { first: (first * f64::from(TILE_SIZE)) as i32, tiles })
    }

    /// A coordinate, in tiles.
    fn tiles(&self, name: &str) -> Result<f64, ReadError> {
        let value = self.attribute(name)?.ok_or_else(|| self.location().missing(name))?;
        let tiles = value.trim().parse().ok().filter(|tiles: &f64| (2.0 * tiles).fract() == 0.0);
        tiles.ok_or_else(|| self.location().bad_value(name, Expected::HalfSteps))
    }

    fn attribute(&self, name: &str) -> Result<Option<Cow<'_, str>>, ReadError> {
        let mut value = None;
        for attribute in self.tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(|_| broken(self.location()))?;
            if attribute.key.as_ref() == name {
                // A bare `&` in a name is kept as it stands.
                let text = attribute.normalized_value(XmlVersion::Implicit1_0);
                if value.replace(text.unwrap_or(attribute.value)).is_some() {
                    return Err(self.location().repeated(name));
                }
            }
        }
        Ok(value)
    }

    fn location(&self) -> Location {
        self.lines.location(self.at)
    }
}
