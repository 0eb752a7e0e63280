//! The board that a command is given, in any format.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use sheepfold_gomoku::record;
use sheepfold_tiles::read::{self, BoardFormat, ReadError};
use sheepfold_tiles::{BoardError, BoardFile, Deal};

use crate::input;

#[derive(Args)]
pub struct Source {
    /// A deal, share code, Sheep a Sheep map or mahjong layout; `-` is standard input.
    file: PathBuf,
    /// Which board, of a file that holds several: its name, or its number from 1.
    #[arg(long)]
    name: Option<String>,
}

pub struct Opened {
    pub name: Option<String>,
    pub format: BoardFormat,
    pub board: BoardFile,
}

impl Source {
    pub fn open(&self) -> Result<Opened> {
        open(&self.file, self.name.as_deref(), Ok)
    }

    pub fn deal(&self) -> Result<Deal> {
        open(&self.file, self.name.as_deref(), |opened| {
            Deal::try_from(opened.board).map_err(|error| match error {
                BoardError::Undealt { .. } => anyhow!("{error}; `tiles deal --layout` deals it"),
                _ => error.into(),
            })
        })
    }
}

/// Reads a board and hands it to `then`, whose errors also get the file's name in front.
pub fn open<T>(
    file: &Path,
    name: Option<&str>,
    then: impl FnOnce(Opened) -> Result<T>,
) -> Result<T> {
    input::load(file, |bytes| {
        // The games and levels within it would pass for boards.
        ensure!(
            !sheepfold_app::api::is_progress(bytes),
            "it is saved progress, not a board; import it in the app's settings"
        );
        let found = read::named(bytes, name).map_err(|error| match error {
            ReadError::SeveralBoards { .. } => {
                anyhow!("{error}; choose one with --name, by its name or its number from 1")
            }
            ReadError::UnknownFormat { .. } if record::read(bytes).is_ok() => {
                anyhow!("it seems to be a Gomoku record, not a board; `gomoku show` reads it")
            }
            _ => error.into(),
        })?;
        let board = found.board?;
        if found.solution_ignored {
            eprintln!("note: the map's `operations` do not win it, so they are ignored");
        }
        then(Opened { name: found.name, format: found.format, board })
    })
}
