//! Opening, dealing and judging boards. Each piece of slow work cancels the one before it.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use sheepfold_tiles::dealer::Order;
use sheepfold_tiles::limits::MAX_INPUT_BYTES;
use sheepfold_tiles::{Deal, Difficulty, Game, ToolCounts, code};

use super::app::App;
use super::error::{CommandError, Result};
use super::platform::{ChosenFile, FileContents, cannot_read};
use crate::game::GameError;
use crate::jobs::{CancelToken, lock};
use crate::library::{Design, LevelName};
use crate::scores::DealId;
use crate::tiles::{DealContext, Frame, Origin, WorkshopBoard, deal_design, deal_layout};
use crate::transfer;
use crate::workshop::{
    self, AnalysedDeal, BoardChoice, BoardView, MapCard, OpenedBoard, OpenedMaps, WorkshopError,
};

impl App {
    /// The page is never given a path: it can ask only for the file that was dropped.
    pub fn note_dropped_file(&self, path: PathBuf) {
        self.workshop().dropped = Some(path);
    }

    pub(super) fn workshop_read_text(&self, text: String) -> Result<Vec<MapCard>> {
        self.open_maps(FileContents { name: None, bytes: text.into() })
    }

    pub(super) fn workshop_open_file(&self) -> Result<Option<Vec<MapCard>>> {
        self.platform.read_chosen(|_| MAX_INPUT_BYTES)?.map(|file| self.open_maps(file)).transpose()
    }

    pub(super) fn workshop_open_dropped(&self) -> Result<Vec<MapCard>> {
        // Opening a pipe would wait for ever.
        let path = self.workshop().dropped.take().filter(|path| path.is_file());
        let path = path.ok_or(CommandError::CannotReadFile)?;
        let name = path.file_name().map(|name| name.to_string_lossy().into_owned());
        let read = |file| ChosenFile { name, reader: Box::new(file) }.read(|_| MAX_INPUT_BYTES);
        self.open_maps(File::open(&path).and_then(read).map_err(cannot_read)?)
    }

    pub(super) fn workshop_show(&self, board: BoardChoice) -> Result<BoardView> {
        let workshop = &mut *self.workshop();
        let board = match board {
            BoardChoice::Map(index) => OpenedBoard::of_map(workshop.maps.get(index)?)?,
            BoardChoice::Level(id) => OpenedBoard::of_level(self.library().get(id)?)?,
        };
        self.work.judging.cancel();
        Ok(workshop.board.insert(board).view())
    }

    pub(super) fn workshop_deal(
        &self,
        difficulty: Difficulty,
        seed: Option<u64>,
    ) -> Result<BoardView> {
        let ((layout, kinds), token) = self.begin(|board| {
            // The dealer may need the memory for a search of its own.
            board.drop_search();
            Ok((board.layout_to_deal()?, board.design().kinds))
        })?;
        let order = Order { difficulty, kinds, seed: seed.unwrap_or_else(rand::random) };
        let dealt = deal_layout(&layout, &order, token)?;
        self.finish(token, |board| {
            board.show_deal(AnalysedDeal::of_dealer(dealt), difficulty);
            Ok(())
        })
    }

    pub(super) fn workshop_restore(&self) -> Result<BoardView> {
        self.with_board(|board| {
            self.work.judging.cancel();
            board.restore();
            Ok(board.view())
        })
    }

    pub(super) fn workshop_deepen(&self, on: bool) -> Result<BoardView> {
        self.with_board(|board| {
            self.work.judging.cancel();
            board.set_deepened(on);
            Ok(board.view())
        })
    }

    pub(super) fn workshop_judge(&self, ms: u64) -> Result<BoardView> {
        let ((deal, search), token) =
            self.begin(|board| Ok((deal_shown(board)?, Arc::clone(&board.shown()?.search))))?;
        // A job that still holds this lock has just been cancelled.
        let (finding, deal) = workshop::judge(deal, &mut lock(&search), ms, token)?;
        let view = self.finish(token, |board| {
            let (kept, shown) = (board.kept(), board.shown()?);
            (shown.finding, shown.deal) = (Some(finding), deal);
            if let Some(id) = kept {
                self.library().note_win(id, &shown.deal, shown.difficulty());
            }
            Ok(())
        });
        Ok(self.saved(view?).reply)
    }

    pub(super) fn workshop_find_tools(&self, ms: u64) -> Result<BoardView> {
        let (deal, token) = self.begin(deal_shown)?;
        let found = workshop::find_tools(&deal, ms, token);
        self.finish(token, |board| {
            board.shown()?.tool_solutions = Some(found);
            Ok(())
        })
    }

    pub(super) fn workshop_cancel(&self) -> Result<()> {
        self.work.judging.cancel();
        Ok(())
    }

    pub(super) fn workshop_drop_search(&self) -> Result<()> {
        self.workshop().board.iter_mut().for_each(OpenedBoard::drop_search);
        Ok(())
    }

    pub(super) fn workshop_frame(&self, way: usize, step: usize) -> Result<Frame> {
        let (deal, win) = self.with_board(|board| {
            let shown = board.shown()?;
            let win =
                shown.wins().into_iter().flatten().nth(way).ok_or(GameError::NoWinningLine)?;
            Ok((shown.deal.clone(), win))
        })?;
        let id = DealId::of(&deal);
        self.change(|state| {
            if !state.progress.get().games.is_assisted_everywhere(id) {
                state.progress.get_mut().games.mark_assisted(id, None);
            }
            Ok(())
        })?;
        Ok(Frame::after(Game::new(&deal, ToolCounts::STANDARD), &win.moves, step)?)
    }

    pub(super) fn workshop_keep(&self, name: String) -> Result<BoardView> {
        let name = LevelName::new(&name)?;
        let kept = self.change(|state| {
            self.with_board(|board| {
                let library = &mut *self.library();
                let design = Design { name: name.clone(), ..board.design() };
                let id = library.add(design, Timestamp::now())?;
                board.mark_kept(id, name);
                if let (Ok(shown), Ok(level)) = (board.shown(), library.get(id)) {
                    let games = &mut state.progress.get_mut().games;
                    games.adopt(DealId::of(&shown.deal), &Origin::custom(&level));
                }
                Ok(board.view())
            })
        });
        Ok(kept?.reply)
    }

    /// A code holds a deal, so a blank level is dealt for it.
    pub(super) fn workshop_share_code(&self, of: WorkshopBoard) -> Result<String> {
        let design = self.design_of(of)?;
        let deal = match of {
            WorkshopBoard::Opened => self.with_board(deal_shown)?,
            _ if design.is_fixed() => design.fixed_deal()?,
            _ => {
                let context =
                    DealContext { seed: rand::random(), token: self.work.dealing.restart() };
                deal_design(&design, context)?.deal
            }
        };
        Ok(code::encode_with_faces(&deal, design.faces))
    }

    pub(super) fn workshop_save_file(&self, of: WorkshopBoard) -> Result<bool> {
        let exported = workshop::export(self.design_of(of)?);
        let (name, bytes) = exported.map_err(|_| CommandError::CannotWriteFile)?;
        self.platform.write_chosen(&name, &bytes)
    }

    fn design_of(&self, board: WorkshopBoard) -> Result<Design> {
        match board {
            WorkshopBoard::Level(id) => Ok(self.library().get(id)?.design),
            WorkshopBoard::Opened => self.with_board(|board| Ok(board.design())),
            WorkshopBoard::Test => Ok(self.draft().design()?),
        }
    }

    /// A file that holds no board leaves the maps as they were.
    fn open_maps(&self, FileContents { name, bytes }: FileContents) -> Result<Vec<MapCard>> {
        // The games and levels within saved progress would pass for maps.
        if transfer::is_progress(&bytes) {
            return Err(WorkshopError::ProgressNotMap.into());
        }
        let maps = OpenedMaps::read(&bytes, name.as_deref().map(Path::new))?;
        let cards = maps.cards();
        self.workshop().maps = maps;
        Ok(cards)
    }

    /// Copies what slow work needs, with a token that is cancelled when the board changes.
    fn begin<T>(
        &self,
        copy: impl FnOnce(&mut OpenedBoard) -> Result<T>,
    ) -> Result<(T, CancelToken<'_>)> {
        self.with_board(|board| Ok((copy(board)?, self.work.judging.restart())))
    }

    fn finish(
        &self,
        token: CancelToken,
        note: impl FnOnce(&mut OpenedBoard) -> Result<()>,
    ) -> Result<BoardView> {
        self.with_board(|board| {
            token.check()?;
            note(board)?;
            Ok(board.view())
        })
    }
}

fn deal_shown(board: &mut OpenedBoard) -> Result<Deal> {
    Ok(board.shown()?.deal.clone())
}
