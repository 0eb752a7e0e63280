//! Values as scripts write them: `4`, `4.0` or `"4"` for a number, and `1` for true.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::read::{Expected, text};

/// A float this large may have lost its last digits.
const EXACT_FLOATS: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Int(pub i64);

#[derive(Clone, Copy)]
pub struct Count(pub usize);

#[derive(Clone, Copy)]
pub struct Flag(pub bool);

impl Int {
    pub fn coordinate(self) -> i32 {
        text::coordinate(self.0.into())
    }
}

impl<'de> Deserialize<'de> for Int {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Scalar(Expected::WholeNumber)).map(Self)
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let count = from.deserialize_any(Scalar(Expected::Count))?;
        Ok(Self(count.try_into().unwrap_or(usize::MAX)))
    }
}

impl<'de> Deserialize<'de> for Flag {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self(from.deserialize_any(Scalar(Expected::TrueOrFalse))? == 1))
    }
}

struct Scalar(Expected);

impl Visitor<'_> for Scalar {
    type Value = i64;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.wording())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<i64, E> {
        match (self.0, number) {
            (Expected::WholeNumber, _) | (Expected::Count, 0..) | (_, 0 | 1) => Ok(number),
            _ => Err(E::invalid_value(Unexpected::Signed(number), &self)),
        }
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<i64, E> {
        match number.fract() == 0.0 && number.abs() < EXACT_FLOATS {
            true => self.visit_i64(number as i64),
            false => Err(E::invalid_value(Unexpected::Float(number), &self)),
        }
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<i64, E> {
        match self.0 {
            Expected::TrueOrFalse => Ok(flag.into()),
            _ => Err(E::invalid_type(Unexpected::Bool(flag), &self)),
        }
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<i64, E> {
        let number = text::whole_number(word).and_then(|number| number.try_into().ok());
        match (number, word.to_ascii_lowercase().parse()) {
            (Some(number), _) => self.visit_i64(number),
            (_, Ok(flag)) => self.visit_bool(flag),
            _ => Err(E::invalid_value(Unexpected::Other("text"), &self)),
        }
    }
}

/// An object whose keys are whole numbers. Unlike serde's own maps, it refuses a repeated key.
pub struct Numbered<T>(pub BTreeMap<i64, T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Numbered<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(NumberedVisitor(PhantomData))
    }
}

struct NumberedVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for NumberedVisitor<T> {
    type Value = Numbered<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(Expected::Object.wording())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Numbered<T>, A::Error> {
        let mut map = BTreeMap::new();
        while let Some((Int(key), value)) = entries.next_entry()? {
            if map.insert(key, value).is_some() {
                return Err(de::Error::custom(format!("duplicate field `{key}`")));
            }
        }
        Ok(Numbered(map))
    }
}

impl Numbered<Count> {
    /// As a board's pool: kind → triples.
    pub fn pool(self) -> BTreeMap<i64, usize> {
        self.0.into_iter().map(|(kind, Count(triples))| (kind, triples)).collect()
    }
}

/// A string or a number as text. A name or an id of any other type is left out.
pub fn label(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}
