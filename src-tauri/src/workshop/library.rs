//! My levels on disk, each in a file of its own. Nothing is read until a level is wanted.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use super::cards::{Card, Listing, Trouble};
use super::{Design, Level, LevelId, LevelName, WorkshopError};
use crate::error::Result;
use crate::state::lock;
use crate::storage::{Folder, Recovery, SafeFile, Unsaved};

pub const MAX_LEVELS: usize = 1000;

pub struct Library(Mutex<Files>);

struct Files {
    folder: Folder,
    /// Kept from one listing to the next, so that it reads only the files that have changed.
    cards: BTreeMap<LevelId, Card>,
    troubles: BTreeMap<LevelId, Trouble>,
    /// Deleted in this run of the app, for Undo.
    deleted: BTreeMap<LevelId, Level>,
}

impl Library {
    pub fn new(folder: Folder) -> Self {
        let (cards, troubles, deleted) = Default::default();
        Self(Mutex::new(Files { folder, cards, troubles, deleted }))
    }

    pub fn get(&self, id: LevelId) -> Result<Level> {
        Ok(lock(&self.0).find(id)?.1)
    }

    /// Every level that can be read.
    pub fn all(&self) -> Vec<Level> {
        let files = &mut *lock(&self.0);
        files.ids().into_iter().filter_map(|id| files.open(id).1).collect()
    }

    pub fn listing(&self) -> Listing {
        let files = &mut *lock(&self.0);
        let mut levels: Vec<_> = files.ids().into_iter().filter_map(|id| files.card(id)).collect();
        levels.sort_by_key(|card| Reverse(card.changed));
        Listing { levels, troubles: files.troubles.values().copied().collect() }
    }

    pub fn add(&self, design: Design) -> Result<LevelId> {
        design.check()?;
        let level = Level::new(design);
        lock(&self.0).add(&level).map(|()| level.id)
    }

    pub fn duplicate(&self, id: LevelId, name: LevelName) -> Result<LevelId> {
        self.add(Design { name, ..self.get(id)?.design })
    }

    pub fn update(&self, id: LevelId, design: Design) -> Result<()> {
        design.check()?;
        self.change(id, |level| level.redesign(design))
    }

    pub(super) fn change(&self, id: LevelId, change: impl FnOnce(&mut Level)) -> Result<()> {
        let files = &mut *lock(&self.0);
        let (file, mut level) = files.find(id)?;
        change(&mut level);
        files.write(file, &level)
    }

    pub fn delete(&self, id: LevelId) -> Result<()> {
        let files = &mut *lock(&self.0);
        let (file, level) = files.find(id)?;
        files.remove(file, id)?;
        files.deleted.insert(id, level);
        Ok(())
    }

    pub fn undelete(&self, id: LevelId) -> Result<()> {
        let files = &mut *lock(&self.0);
        let level = files.deleted.get(&id).ok_or(WorkshopError::NoSuchLevel)?.clone();
        files.add(&level)?;
        files.deleted.remove(&id);
        Ok(())
    }

    /// Writes these before it removes the others, so that a failure removes nothing.
    pub fn replace_all(&self, levels: Vec<Level>) -> Result<()> {
        let files = &mut *lock(&self.0);
        let mut others = files.ids();
        for level in &levels {
            // Putting levels back after a full disk must need no more room than it has to.
            let as_json = |level: &Level| serde_json::to_value(level).ok();
            if files.open(level.id).1.is_none_or(|stored| as_json(&stored) != as_json(level)) {
                files.put(level)?;
            }
            others.remove(&level.id);
        }
        for id in others {
            if let Ok((file, _)) = files.find(id) {
                files.remove(file, id)?;
            }
        }
        files.deleted.clear();
        Ok(())
    }
}

impl Files {
    /// A level that has only its backup left counts too.
    fn ids(&self) -> BTreeSet<LevelId> {
        let id = |name: String| match name.split_once('.')? {
            (id, "json" | "backup.json") => LevelId::parse(id),
            _ => None,
        };
        self.folder.file_names().filter_map(id).collect()
    }

    fn card(&mut self, id: LevelId) -> Option<Card> {
        if !self.cards.contains_key(&id) {
            let level = self.open(id).1?;
            self.cards.insert(id, Card::of(&level));
        }
        self.cards.get(&id).cloned()
    }

    fn open(&mut self, id: LevelId) -> (SafeFile<Level>, Option<Level>) {
        let (file, level) = self.folder.file::<Level>(&id.to_string());
        let trouble = match (file.unsaved(), file.recovery()) {
            (Some(Unsaved::NewerVersion), _) => Some(Trouble::Newer),
            (Some(Unsaved::CannotRead), _) => Some(Trouble::Unreadable),
            (_, Some(Recovery::StartedAfresh)) => Some(Trouble::SetAside),
            (_, recovery) => recovery.map(|_| Trouble::LoadedBackup),
        };
        if let Some(trouble) = trouble {
            self.troubles.insert(id, trouble);
            self.cards.remove(&id);
        }
        // The backup of a file that must not be replaced is not the level as it now is.
        let level =
            level.filter(|_| !matches!(trouble, Some(Trouble::Newer | Trouble::Unreadable)));
        // The file's name decides, in case it is a copy of another.
        (file, level.map(|level| Level { id, ..level }))
    }

    fn find(&mut self, id: LevelId) -> Result<(SafeFile<Level>, Level)> {
        let (file, level) = self.open(id);
        Ok((file, level.ok_or(WorkshopError::NoSuchLevel)?))
    }

    fn add(&mut self, level: &Level) -> Result<()> {
        if self.ids().len() >= MAX_LEVELS {
            return Err(WorkshopError::TooManyLevels { limit: MAX_LEVELS }.into());
        }
        self.put(level)
    }

    fn put(&mut self, level: &Level) -> Result<()> {
        let (file, _) = self.open(level.id);
        self.write(file, level)
    }

    fn write(&mut self, mut file: SafeFile<Level>, level: &Level) -> Result<()> {
        file.save(level);
        self.changed(&file, level.id)
    }

    fn remove(&mut self, mut file: SafeFile<Level>, id: LevelId) -> Result<()> {
        file.remove();
        self.changed(&file, id)
    }

    fn changed(&mut self, file: &SafeFile<Level>, id: LevelId) -> Result<()> {
        self.cards.remove(&id);
        file.unsaved().map_or(Ok(()), |why| Err(WorkshopError::LevelNotSaved { why }.into()))
    }
}
