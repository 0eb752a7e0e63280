//! The maps of the file or text last opened.

use std::path::Path;

use serde::Serialize;
use sheepfold_gomoku::record;
use sheepfold_tiles::Difficulty;
use sheepfold_tiles::levels::FaceSet;
use sheepfold_tiles::read::{self, BoardFormat, ReadError};
use ts_rs::TS;

use super::error::{Result, WorkshopError};
use crate::library::{Design, LevelName, MapSize};

/// A board as it was read.
#[derive(Clone)]
pub struct Map {
    pub design: Design,
    pub format: BoardFormat,
    /// It came with moves that do not win.
    pub solution_ignored: bool,
}

/// One of a file's maps, which may be broken while the others are not.
type Entry = std::result::Result<Map, (LevelName, ReadError)>;

#[derive(Debug, Serialize, TS)]
pub struct MapCard {
    pub name: LevelName,
    pub size: Option<MapSize>,
    pub problem: Option<ReadError>,
}

#[derive(Default)]
pub struct OpenedMaps(Vec<Entry>);

impl OpenedMaps {
    /// `file` names the maps that have no name of their own.
    pub fn read(bytes: &[u8], file: Option<&Path>) -> Result<Self> {
        let file_name = file.and_then(Path::file_stem).unwrap_or_default().to_string_lossy();
        let boards = read::boards(bytes).map_err(|cause| match cause {
            ReadError::UnknownFormat { .. } if record::read(bytes).is_ok() => {
                WorkshopError::RecordNotMap
            }
            cause => cause.into(),
        })?;
        let entries: Vec<_> = boards.into_iter().map(|map| entry(map, &file_name)).collect();
        match entries.as_slice() {
            [Err((_, cause))] => Err(cause.clone().into()),
            _ => Ok(Self(entries)),
        }
    }

    pub fn cards(&self) -> Vec<MapCard> {
        self.0.iter().map(card).collect()
    }

    pub fn get(&self, index: usize) -> Result<Map> {
        let entry = self.0.get(index).cloned().ok_or(WorkshopError::NoBoardOpen)?;
        entry.map_err(|(_, cause)| cause.into())
    }
}

fn entry(parsed: read::ParsedBoard, file_name: &str) -> Entry {
    let read::ParsedBoard { name, format, board, solution_ignored, preferences } = parsed;
    let name = LevelName::truncated(name.as_deref().unwrap_or(file_name));
    let board = board.map_err(|cause| (name.clone(), cause))?;
    let fitting_faces = if format.is_mahjong() { FaceSet::Mahjong } else { FaceSet::Farm };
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
