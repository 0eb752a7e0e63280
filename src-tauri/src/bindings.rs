//! The TypeScript types of everything that crosses to the UI. A test keeps `ui/src/ipc/bindings.ts`
//! equal to them.

use std::any::TypeId;
use std::collections::{BTreeSet, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

use crate::tiles::{advice, catalogue, review};
use crate::{gomoku, workshop};

const HEADER: &str = "// Generated from the Rust types by scripts/bindings. Do not edit.\n";

pub fn typescript() -> String {
    let mut types = Declarations::default();
    types.visit::<crate::error::Error>();
    types.visit::<crate::overview::Overview>();
    types.visit::<crate::storage::Unsaved>();
    types.visit::<crate::tiles::Turn>();
    types.visit::<crate::transfer::Backup>();
    types.visit::<crate::transfer::Comparison>();
    types.visit::<advice::HintedTurn>();
    types.visit::<catalogue::Picture>();
    types.visit::<catalogue::Pictured>();
    types.visit::<review::Frame>();
    types.visit::<review::Review>();
    types.visit::<crate::editor::EditorView>();
    types.visit::<crate::editor::Measure>();
    types.visit::<crate::editor::Saving>();
    types.visit::<crate::editor::Start>();
    types.visit::<sheepfold_tiles::sketch::Edit>();
    types.visit::<workshop::Listing>();
    types.visit::<workshop::MapCard>();
    types.visit::<workshop::opened::BoardView>();
    types.visit::<workshop::opened::Choice>();
    types.visit::<gomoku::play::Hint>();
    types.visit::<gomoku::puzzles::PuzzleView>();
    types.visit::<gomoku::review::Review>();
    types.visit::<gomoku::review::Subject>();
    types.visit::<gomoku::shelf::Format>();
    types.visit::<gomoku::shelf::ShelfPage>();
    types.visit::<sheepfold_gomoku::review::Step>();
    types.found.iter().fold(HEADER.into(), |file, found| format!("{file}\nexport {found}\n"))
}

/// Collects the declarations of the types visited and of all that they mention.
#[derive(Default)]
struct Declarations {
    seen: HashSet<TypeId>,
    found: BTreeSet<String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_named = T::output_path().is_some();
        if is_named && self.seen.insert(TypeId::of::<T>()) {
            self.found.insert(T::decl(&Config::new()));
            T::visit_dependencies(self);
        }
    }
}
