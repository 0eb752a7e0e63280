//! The layouts of Mah: a `.mah` file or the game's `boards.json`. Units are half tiles.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, IntoDeserializer, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::parse::Source;
use super::scalars::{Count, Int, label};
use crate::read::{BoardFormat, Expected, ParsedBoard, ReadError};
use crate::{BoardFile, Place, TILE_SIZE, check_tile_count};

/// Read apart from the map, so that a faulty board still has its name.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Details {
    name: Value,
}

#[derive(Deserialize)]
struct Board {
    /// Each layer's `z` and rows.
    map: Vec<Pair<Vec<Row>>>,
}

/// A `y`, and a lone `x` or a list of cells.
type Row = Pair<NumberOr<Vec<Cell>>>;
/// An `x`, or `[x, count]` for tiles side by side.
type Cell = NumberOr<Pair<Count>>;

/// The last field refuses a third item, which the JSON library would skip.
#[derive(Deserialize)]
#[serde(expecting = "a tuple")]
struct Pair<T>(Int, T, #[serde(default)] NoMore);

#[derive(Default)]
struct NoMore;

impl<'de> Deserialize<'de> for NoMore {
    fn deserialize<D: Deserializer<'de>>(_: D) -> Result<Self, D::Error> {
        Err(de::Error::custom("a pair has more than two items"))
    }
}

enum NumberOr<T> {
    Number(Int),
    List(T),
}

pub fn read(source: Source) -> ParsedBoard {
    let Details { name } = source.try_parse().unwrap_or_default();
    ParsedBoard::new(BoardFormat::Mah, label(&name).as_deref(), board(source))
}

fn board(source: Source) -> Result<BoardFile, ReadError> {
    let Board { map } = source.parse()?;
    let units = |halves: Int| halves.coordinate().saturating_mul(TILE_SIZE / 2);
    let mut runs = Vec::new();
    for Pair(z, rows, _) in map {
        for Pair(y, cells, _) in rows {
            let cells = match cells {
                NumberOr::Number(x) => vec![NumberOr::Number(x)],
                NumberOr::List(cells) => cells,
            };
            for cell in cells {
                let (x, count) = match cell {
                    NumberOr::Number(x) => (x, 1),
                    NumberOr::List(Pair(x, Count(count), _)) => (x, count),
                };
                runs.push((Place::new(units(x), units(y), z.coordinate()), count));
            }
        }
    }
    check_tile_count(runs.iter().map(|&(_, count)| count).fold(0, usize::saturating_add))?;
    let tiles = |(first, count): (Place, usize)| {
        (0..count as i32).map(move |n| Place { x: first.x.saturating_add(n * TILE_SIZE), ..first })
    };
    Ok(BoardFile::blank(runs.into_iter().flat_map(tiles)))
}

/// Written out, since serde's `untagged` loses the place and the cause of a fault.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for NumberOr<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(NumberOrVisitor(PhantomData))
    }
}

struct NumberOrVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for NumberOrVisitor<T> {
    type Value = NumberOr<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(Expected::WholeNumber.wording())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self::Value, E> {
        Ok(NumberOr::Number(Int(number)))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Self::Value, E> {
        Int::deserialize(number.into_deserializer()).map(NumberOr::Number)
    }

    fn visit_str<E: de::Error>(self, number: &str) -> Result<Self::Value, E> {
        Int::deserialize(number.into_deserializer()).map(NumberOr::Number)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
        T::deserialize(SeqAccessDeserializer::new(items)).map(NumberOr::List)
    }
}
