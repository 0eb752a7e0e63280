//! A node of a tree as the number, list or object that a field should hold.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::iter::{from_fn, successors};

use super::tree::{Node, Sort, Tree};
use crate::read::text::{self, Spot};
use crate::read::{Expected, ReadError};

/// Finds the place in the file of an offset into a tree's text.
pub type Locate<'a> = &'a dyn Fn(usize) -> Spot;

#[derive(Clone, Copy)]
pub struct Value<'a> {
    tree: &'a Tree<'a>,
    locate: Locate<'a>,
    index: usize,
    /// The named field that it is or lies in, for messages.
    field: &'static str,
}

impl<'a> Value<'a> {
    pub fn new(tree: &'a Tree, index: usize, locate: Locate<'a>) -> Self {
        Self { tree, locate, index, field: "" }
    }

    /// The same value, as messages should call it.
    pub fn called(self, field: &'static str) -> Self {
        Self { field, ..self }
    }

    pub fn sort(self) -> Sort {
        self.node().sort
    }

    pub fn spot(self) -> Spot {
        (self.locate)(self.node().start as usize)
    }

    pub fn text(self) -> Option<Cow<'a, str>> {
        self.tree.text(self.node())
    }

    pub fn items(self) -> Result<impl Iterator<Item = Self> + Clone, ReadError> {
        self.must_be(Sort::List, Expected::List)?;
        Ok(self.children())
    }

    /// An object's keys and values; none of anything else.
    pub fn entries(self) -> impl Iterator<Item = (Self, Self)> {
        let mut children = self.children().take_while(move |_| self.sort() == Sort::Object);
        from_fn(move || children.next().zip(children.next()))
    }

    pub fn has(self, name: &str) -> bool {
        self.entries().any(|(key, _)| key.says(name))
    }

    /// A field that is `null` counts as left out.
    pub fn optional(self, name: &'static str) -> Result<Option<Self>, ReadError> {
        self.must_be(Sort::Object, Expected::Object)?;
        let mut named = self.entries().filter(|(key, _)| key.says(name));
        let Some((_, value)) = named.next() else { return Ok(None) };
        if let Some((key, _)) = named.next() {
            return Err(key.spot().repeated(name));
        }
        Ok((value.sort() != Sort::Null).then_some(value.called(name)))
    }

    pub fn required(self, name: &'static str) -> Result<Self, ReadError> {
        self.optional(name)?.ok_or_else(|| self.spot().missing(name))
    }

    /// An optional field, as `read` understands it.
    pub fn get<T>(
        self,
        name: &'static str,
        read: impl FnOnce(Self) -> Result<T, ReadError>,
    ) -> Result<Option<T>, ReadError> {
        self.optional(name)?.map(read).transpose()
    }

    /// An object whose keys are numbers.
    pub fn numbered<K: Ord, T>(
        self,
        read_key: impl Fn(Self) -> Result<K, ReadError>,
        read_value: impl Fn(Self) -> Result<T, ReadError>,
    ) -> Result<BTreeMap<K, T>, ReadError> {
        self.must_be(Sort::Object, Expected::Object)?;
        let mut numbered = BTreeMap::new();
        for (key, value) in self.entries() {
            if numbered.insert(read_key(key)?, read_value(value)?).is_some() {
                return Err(key.spot().repeated(&key.text().unwrap_or_default()));
            }
        }
        Ok(numbered)
    }

    /// A whole number, in quotes or not.
    pub fn number(self) -> Option<i128> {
        text::whole_number(&self.text()?)
    }

    pub fn whole(self) -> Result<i64, ReadError> {
        let number = self.number().and_then(|number| number.try_into().ok());
        number.ok_or_else(|| self.not(Expected::WholeNumber))
    }

    pub fn coordinate(self) -> Result<i32, ReadError> {
        self.number().map(text::coordinate).ok_or_else(|| self.not(Expected::WholeNumber))
    }

    pub fn count(self) -> Result<usize, ReadError> {
        self.number().and_then(text::count).ok_or_else(|| self.not(Expected::Count))
    }

    pub fn flag(self) -> Result<bool, ReadError> {
        match self.text().as_deref() {
            Some("true" | "True" | "1") => Ok(true),
            Some("false" | "False" | "0") => Ok(false),
            _ => Err(self.not(Expected::TrueOrFalse)),
        }
    }

    fn node(self) -> Node {
        self.tree.nodes[self.index]
    }

    fn children(self) -> impl Iterator<Item = Self> + Clone {
        let within = move |index: usize| (index < self.node().next as usize).then_some(index);
        let after = move |&index: &usize| within(self.tree.nodes[index].next as usize);
        successors(within(self.index + 1), after).map(move |index| Self { index, ..self })
    }

    fn says(self, word: &str) -> bool {
        self.text().is_some_and(|text| text == word)
    }

    fn must_be(self, sort: Sort, expected: Expected) -> Result<(), ReadError> {
        if self.sort() == sort { Ok(()) } else { Err(self.not(expected)) }
    }

    fn not(self, expected: Expected) -> ReadError {
        self.spot().bad_value(self.field, expected)
    }
}
