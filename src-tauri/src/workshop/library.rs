//! My levels on disk, each in a file of its own. Nothing is read until a level is wanted.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use serde::Serialize;
use ts_rs::TS;

use super::{Design, Level, LevelId, WorkshopError};
use crate::error::Result;
use crate::state::lock;
use crate::storage::{Folder, Recovery, SafeFile, Unsaved};

/// What was wrong with a level's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LevelTrouble")]
pub enum Trouble {
    LoadedBackup,
    /// It and its backup were damaged, and are set aside.
    SetAside,
    Newer,
    Unreadable,
}

pub struct Library(Mutex<Files>);

struct Files {
    folder: Folder,
    troubles: BTreeMap<LevelId, Trouble>,
}

impl Library {
    pub fn new(folder: Folder) -> Self {
        Self(Mutex::new(Files { folder, troubles: BTreeMap::new() }))
    }

    pub fn get(&self, id: LevelId) -> Result<Level> {
        Ok(lock(&self.0).find(id)?.1)
    }

    /// Every level that can be read.
    pub fn all(&self) -> Vec<Level> {
        let files = &mut *lock(&self.0);
        files.ids().into_iter().filter_map(|id| files.open(id).1).collect()
    }

    pub fn add(&self, design: Design) -> Result<LevelId> {
        design.check()?;
        let level = Level::new(design);
        lock(&self.0).put(&level).map(|()| level.id)
    }

    pub fn update(&self, id: LevelId, design: Design) -> Result<()> {
        design.check()?;
        self.change(id, |level| level.redesign(design))
    }

    pub(super) fn change<T>(&self, id: LevelId, change: impl FnOnce(&mut Level) -> T) -> Result<T> {
        let files = &mut *lock(&self.0);
        let (mut file, mut level) = files.find(id)?;
        let reply = change(&mut level);
        file.save(&level);
        written(&file).map(|()| reply)
    }

    /// Writes these before it removes the others, so that a failure removes nothing.
    pub fn replace_all(&self, levels: Vec<Level>) -> Result<()> {
        let files = &mut *lock(&self.0);
        let mut others = files.ids();
        for level in &levels {
            files.put(level)?;
            others.remove(&level.id);
        }
        for id in others {
            if let (mut file, Some(_)) = files.open(id) {
                file.remove();
                written(&file)?;
            }
        }
        Ok(())
    }
}

impl Files {
    /// A level that has only its backup left counts too.
    fn ids(&self) -> BTreeSet<LevelId> {
        self.folder
            .file_names()
            .filter_map(|name| LevelId::parse(name.split('.').next()?))
            .collect()
    }

    fn open(&mut self, id: LevelId) -> (SafeFile<Level>, Option<Level>) {
        let (file, level) = self.folder.file::<Level>(&id.to_string());
        let trouble = match (file.unsaved(), file.recovery()) {
            (Some(Unsaved::NewerVersion), _) => Some(Trouble::Newer),
            (Some(Unsaved::CannotRead), _) => Some(Trouble::Unreadable),
            (_, Some(Recovery::StartedAfresh)) => Some(Trouble::SetAside),
            (_, recovery) => recovery.map(|_| Trouble::LoadedBackup),
        };
        self.troubles.extend(trouble.map(|trouble| (id, trouble)));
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

    fn put(&mut self, level: &Level) -> Result<()> {
        let (mut file, _) = self.open(level.id);
        file.save(level);
        written(&file)
    }
}

fn written(file: &SafeFile<Level>) -> Result<()> {
    file.unsaved().map_or(Ok(()), |why| Err(WorkshopError::LevelNotSaved { why }.into()))
}
