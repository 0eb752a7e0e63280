//! `game`, where given, must be the id of the Gomoku game in play.

use sheepfold_gomoku::review::Step;
use sheepfold_gomoku::{Opponent, Point};
use tauri::{Runtime, Window, command};

use super::{App, off_thread};
use crate::error::Result;
use crate::gomoku::play::{self, Hint};
use crate::gomoku::puzzles::{self, PuzzleView};
use crate::gomoku::review::{self, Review, ReviewId, Subject};
use crate::gomoku::shelf::{self, Format, ShelfPage};
use crate::gomoku::{GameId, GameView, Setup, files};
use crate::state::Saved;

type Game = Option<GameId>;
type Turn = Result<Saved<GameView>>;

#[command]
pub async fn gomoku_new_game(app: App<'_>, setup: Setup, seed: Option<u64>) -> Turn {
    off_thread(app, move |app| play::new_game(app, setup, seed)).await
}

#[command]
pub async fn gomoku_current(app: App<'_>) -> Result<GameView> {
    off_thread(app, play::current).await
}

#[command]
pub async fn gomoku_resume(app: App<'_>) -> Turn {
    off_thread(app, play::resume).await
}

#[command]
pub async fn gomoku_pause(app: App<'_>) -> Result<()> {
    off_thread(app, |app| {
        play::pause(app);
        Ok(())
    })
    .await
}

#[command]
pub async fn gomoku_place(app: App<'_>, game: Game, point: Point) -> Turn {
    off_thread(app, move |app| play::place(app, game, point)).await
}

#[command]
pub async fn gomoku_think(app: App<'_>, game: Game) -> Turn {
    off_thread(app, move |app| play::think(app, game)).await
}

#[command]
pub async fn gomoku_undo(app: App<'_>, game: Game) -> Turn {
    off_thread(app, move |app| play::undo(app, game)).await
}

#[command]
pub async fn gomoku_redo(app: App<'_>, game: Game) -> Turn {
    off_thread(app, move |app| play::redo(app, game)).await
}

#[command]
pub async fn gomoku_resign(app: App<'_>, game: Game) -> Turn {
    off_thread(app, move |app| play::resign(app, game)).await
}

#[command]
pub async fn gomoku_hint(app: App<'_>, game: Game) -> Result<Saved<Hint>> {
    off_thread(app, move |app| play::hint(app, game)).await
}

#[command]
pub async fn gomoku_start_puzzle(app: App<'_>, id: String) -> Result<PuzzleView> {
    off_thread(app, |app| puzzles::start(app, id)).await
}

#[command]
pub async fn gomoku_try_move(app: App<'_>, point: Point) -> Result<Saved<PuzzleView>> {
    off_thread(app, move |app| puzzles::try_move(app, point)).await
}

#[command]
pub async fn gomoku_puzzle_hint(app: App<'_>) -> Result<Hint> {
    off_thread(app, puzzles::hint).await
}

#[command]
pub async fn gomoku_open_review(app: App<'_>, of: Subject) -> Result<Review> {
    off_thread(app, |app| review::open(app, of)).await
}

#[command]
pub async fn gomoku_analyse(app: App<'_>, review: ReviewId) -> Result<Option<Step>> {
    off_thread(app, move |app| Ok(review::analyse(app, review))).await
}

#[command]
pub async fn gomoku_close_review(app: App<'_>, review: ReviewId) -> Result<()> {
    off_thread(app, move |app| {
        review::close(app, review);
        Ok(())
    })
    .await
}

#[command]
pub async fn gomoku_play_on(
    app: App<'_>,
    of: Subject,
    moves: usize,
    opponent: Option<Opponent>,
) -> Turn {
    off_thread(app, move |app| review::play_on(app, of, moves, opponent)).await
}

#[command]
pub async fn gomoku_read_text(app: App<'_>, text: String) -> Result<ShelfPage> {
    off_thread(app, move |app| shelf::open(app, text.as_bytes())).await
}

#[command]
pub async fn gomoku_list_games(app: App<'_>, page: usize) -> Result<ShelfPage> {
    off_thread(app, move |app| Ok(shelf::page(app, page))).await
}

#[command]
pub async fn gomoku_write_text(app: App<'_>, of: Subject, format: Format) -> Result<String> {
    off_thread(app, move |app| shelf::write(app, of, format)).await
}

#[command]
pub async fn gomoku_open_file<R: Runtime>(
    app: App<'_>,
    window: Window<R>,
) -> Result<Option<ShelfPage>> {
    off_thread(app, move |app| files::open(app, &window)).await
}

#[command]
pub async fn gomoku_save_file<R: Runtime>(
    app: App<'_>,
    window: Window<R>,
    of: Subject,
    format: Format,
) -> Result<bool> {
    off_thread(app, move |app| files::save(app, &window, of, format)).await
}
