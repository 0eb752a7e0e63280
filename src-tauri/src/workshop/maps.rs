//! The maps of the file or text last opened.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::Serialize;
use sheepfold_tiles::Difficulty;
use sheepfold_tiles::levels::FaceSet;
use sheepfold_tiles::limits::MAX_INPUT_BYTES;
use sheepfold_tiles::read::{self, BoardFormat, ReadError};
use tauri::{Runtime, Window};
use ts_rs::TS;

use super::design::Size;
use super::{Design, LevelName, Workshop, WorkshopError};
use crate::error::{Error, Result};
use crate::files;
use crate::state::lock;

/// A board as it was read.
#[derive(Clone)]
pub struct Map {
    pub design: Design,
    pub format: BoardFormat,
    /// It came with moves that do not win.
    pub solution_ignored: bool,
}

/// One of a file's maps, which may be broken while the others are not.
pub type Entry = std::result::Result<Map, (LevelName, ReadError)>;

#[derive(Debug, Serialize, TS)]
pub struct MapCard {
    pub name: LevelName,
    pub size: Option<Size>,
    pub problem: Option<ReadError>,
}

impl Workshop {
    /// `None` if the player chose no file.
    pub fn open_file<R: Runtime>(&self, window: &Window<R>) -> Result<Option<Vec<MapCard>>> {
        let picked = files::pick(window, MAX_INPUT_BYTES)?;
        picked.map(|file| self.read(&file.bytes, file.name.as_deref().map(Path::new))).transpose()
    }

    pub fn open_dropped(&self) -> Result<Vec<MapCard>> {
        // Opening a pipe would wait for ever.
        let path = lock(&self.dropped).take().filter(|path| path.is_file());
        let path = path.ok_or(Error::CannotReadFile)?;
        let mut bytes = Vec::new();
        let read = |file: File| file.take(MAX_INPUT_BYTES as u64).read_to_end(&mut bytes);
        File::open(&path).and_then(read).map_err(|_| Error::CannotReadFile)?;
        self.read(&bytes, Some(&path))
    }

    /// Bytes that hold no board leave the maps as they were.
    pub fn read(&self, bytes: &[u8], file: Option<&Path>) -> Result<Vec<MapCard>> {
        let found = read::boards(bytes).map_err(|cause| WorkshopError::BadMap { cause })?;
        let file_name = file.and_then(Path::file_stem).unwrap_or_default().to_string_lossy();
        let entries: Vec<_> = found.into_iter().map(|map| entry(map, &file_name)).collect();
        if let [Err((_, cause))] = entries.as_slice() {
            return Err(WorkshopError::BadMap { cause: cause.clone() }.into());
        }
        let cards = entries.iter().map(card).collect();
        *lock(&self.maps) = entries;
        Ok(cards)
    }

    pub fn map(&self, index: usize) -> Result<Map> {
        let entry = lock(&self.maps).get(index).cloned().ok_or(WorkshopError::NoBoardOpen)?;
        entry.map_err(|(_, cause)| WorkshopError::BadMap { cause }.into())
    }
}

fn entry(found: read::ParsedBoard, file_name: &str) -> Entry {
    let read::ParsedBoard { name, format, board, solution_ignored, preferences } = found;
    let name = LevelName::cut(name.as_deref().unwrap_or(file_name));
    let board = board.map_err(|cause| (name.clone(), cause))?;
    let fitting_faces = match format {
        BoardFormat::Kmahjongg | BoardFormat::Gnome => FaceSet::Mahjong,
        BoardFormat::Sheepfold | BoardFormat::Code | BoardFormat::SheepASheep => FaceSet::Farm,
    };
    let design = Design {
        name,
        board,
        kinds: preferences.kinds,
        difficulty: preferences.difficulty.unwrap_or(Difficulty::Medium),
        faces: preferences.faces.unwrap_or(fitting_faces),
    };
    Ok(Map { design, format, solution_ignored })
}

fn card(entry: &Entry) -> MapCard {
    match entry {
        Ok(Map { design, .. }) => {
            MapCard { name: design.name.clone(), size: Some(design.size()), problem: None }
        }
        Err((name, cause)) => {
            MapCard { name: name.clone(), size: None, problem: Some(cause.clone()) }
        }
    }
}
