//! Reads JSON as far as it goes, for a file that is cut short or garbled part-way.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

/// Everything before the first error, with each open list and object closed.
pub fn read(bytes: &[u8]) -> Value {
    let mut value = Value::Null;
    let _ends_at_the_damage =
        Fill(&mut value).deserialize(&mut serde_json::Deserializer::from_slice(bytes));
    value
}

/// Builds in place, so that an error leaves what was read before it.
struct Fill<'a>(&'a mut Value);

impl Fill<'_> {
    fn set<E>(self, value: impl Into<Value>) -> Result<(), E> {
        *self.0 = value.into();
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Fill<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Fill<'_> {
    type Value = ();

    fn expecting(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str("any JSON")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.set(())
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.set(value)
    }

    fn visit_i64<E>(self, value: i64) -> Result<(), E> {
        self.set(value)
    }

    fn visit_u64<E>(self, value: u64) -> Result<(), E> {
        self.set(value)
    }

    fn visit_f64<E>(self, value: f64) -> Result<(), E> {
        self.set(value)
    }

    fn visit_str<E>(self, value: &str) -> Result<(), E> {
        self.set(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut from: A) -> Result<(), A::Error> {
        let mut items = Vec::new();
        let end = loop {
            let mut item = Value::Null;
            match from.next_element_seed(Fill(&mut item)) {
                Ok(Some(())) => items.push(item),
                end => break end.map(drop),
            }
        };
        *self.0 = items.into();
        end
    }

    fn visit_map<A: MapAccess<'de>>(self, mut from: A) -> Result<(), A::Error> {
        *self.0 = Value::Object(Default::default());
        while let Some(key) = from.next_key::<String>()? {
            let mut field = Value::Null;
            let read = from.next_value_seed(Fill(&mut field));
            if read.is_ok() || !field.is_null() {
                self.0[key] = field;
            }
            read?;
        }
        Ok(())
    }
}
