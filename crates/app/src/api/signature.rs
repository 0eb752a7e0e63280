//! A command's signature, and the types in it, as TypeScript.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

pub struct Signature {
    name: &'static str,
    docs: &'static [&'static str],
    arguments: Vec<String>,
    reply: String,
    pub types: Declarations,
}

impl Signature {
    pub fn new<Reply: TS + 'static>(name: &'static str, docs: &'static [&'static str]) -> Self {
        let mut types = Declarations::default();
        let reply = types.add::<Reply>();
        Self { name, docs, arguments: Vec::new(), reply, types }
    }

    pub fn argument<T: TS + 'static>(mut self, name: &str) -> Self {
        let optional = if T::IS_OPTION { "?" } else { "" };
        self.arguments.push(format!("{}{optional}: {}", camel_case(name), self.types.add::<T>()));
        self
    }

    /// Its entry in the `Commands` interface.
    pub fn typescript(&self) -> String {
        let Self { name, docs, arguments, reply, .. } = self;
        let docs =
            if docs.is_empty() { String::new() } else { format!("  /**{} */\n", docs.concat()) };
        let args = match arguments.join("; ") {
            none if none.is_empty() => "Record<string, never>".into(),
            fields => format!("{{ {fields} }}"),
        };
        format!("{docs}  {name}: {{ args: {args}; reply: {reply} }};\n")
    }
}

/// The declarations of the types added and of all that they mention, by name.
#[derive(Default)]
pub struct Declarations {
    seen: HashSet<TypeId>,
    pub by_name: BTreeMap<String, String>,
}

impl Declarations {
    /// Returns how TypeScript spells the type.
    pub fn add<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&config())
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if self.seen.insert(TypeId::of::<T>()) {
            if T::output_path().is_some() {
                self.by_name.insert(T::ident(&config()), T::decl(&config()));
            }
            T::visit_dependencies(self);
            T::visit_generics(self);
        }
    }
}

/// JSON has no `bigint`.
fn config() -> Config {
    Config::new().with_large_int("number")
}

pub fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| {
        let (initial, rest) = word.split_at(word.len().min(1));
        name + &initial.to_uppercase() + rest
    })
}
