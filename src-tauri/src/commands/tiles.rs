//! `game`, where given, must be the id of the game in play.

use sheepfold_tiles::{Move, Refusal};
use tauri::command;

use super::{App, off_thread};
use crate::error::Result;
use crate::state::Saved;
use crate::tiles::advice::{self, HintedTurn};
use crate::tiles::review::{self, Frame, Review};
use crate::tiles::{GameId, Mode, Source, Turn, play};

type Game = Option<GameId>;

#[command]
pub async fn new_game(app: App<'_>, source: Source, seed: Option<u64>) -> Result<Saved<Turn>> {
    off_thread(app, move |app| play::new_game(app, source, seed)).await
}

#[command]
pub fn cancel_deal(app: App<'_>) {
    app.dealing.advance();
}

#[command]
pub async fn current_game(app: App<'_>) -> Result<Option<Saved<Turn>>> {
    off_thread(app, |app| Ok(play::current(app))).await
}

#[command]
pub async fn resume_game(app: App<'_>, mode: Mode) -> Result<Saved<Turn>> {
    off_thread(app, move |app| play::resume(app, mode)).await
}

#[command]
pub async fn restart_game(app: App<'_>, game: Game) -> Result<Saved<Turn>> {
    off_thread(app, move |app| play::restart(app, game)).await
}

#[command]
pub async fn leave_game(app: App<'_>, game: Game) -> Result<Saved<()>> {
    off_thread(app, move |app| play::leave(app, game)).await
}

#[command]
pub async fn set_clock(app: App<'_>, running: bool) -> Result<()> {
    off_thread(app, move |app| {
        play::set_clock(app, running);
        Ok(())
    })
    .await
}

/// `id` is taken as any JSON, so that every id that names no tile gets the same typed error.
#[command]
pub async fn pick(app: App<'_>, id: serde_json::Value, game: Game) -> Result<Saved<Turn>> {
    let id = serde_json::from_value(id).map_err(|_| Refusal::UnknownTile)?;
    make_move(app, game, Move::Pick(id)).await
}

#[command]
pub async fn undo(app: App<'_>, game: Game) -> Result<Saved<Turn>> {
    make_move(app, game, Move::Undo).await
}

#[command]
pub async fn shuffle(app: App<'_>, game: Game) -> Result<Saved<Turn>> {
    off_thread(app, move |app| play::shuffle(app, game)).await
}

#[command]
pub async fn move_out(app: App<'_>, game: Game) -> Result<Saved<Turn>> {
    make_move(app, game, Move::MoveOut).await
}

#[command]
pub async fn more_slots(app: App<'_>, game: Game) -> Result<Saved<Turn>> {
    make_move(app, game, Move::MoreSlots).await
}

#[command]
pub async fn hint(app: App<'_>, game: Game) -> Result<Saved<HintedTurn>> {
    off_thread(app, move |app| advice::hint(app, game)).await
}

#[command]
pub async fn check_lost(app: App<'_>, game: Game) -> Result<bool> {
    off_thread(app, move |app| advice::is_proved_lost(app, game)).await
}

#[command]
pub async fn share_code(app: App<'_>, game: Game) -> Result<String> {
    off_thread(app, move |app| play::share_code(app, game)).await
}

#[command]
pub async fn review_game(app: App<'_>, game: Game) -> Result<Review> {
    off_thread(app, move |app| review::open(app, game)).await
}

#[command]
pub async fn review_played(app: App<'_>, game: Game, step: usize) -> Result<Frame> {
    off_thread(app, move |app| review::played_frame(app, game, step)).await
}

#[command]
pub async fn review_winning(app: App<'_>, game: Game, step: usize) -> Result<Frame> {
    off_thread(app, move |app| review::winning_frame(app, game, step)).await
}

#[command]
pub async fn take_over(app: App<'_>, game: Game, moves: usize) -> Result<Saved<Turn>> {
    off_thread(app, move |app| review::take_over(app, game, moves)).await
}

async fn make_move(app: App<'_>, game: Game, next: Move) -> Result<Saved<Turn>> {
    off_thread(app, move |app| play::make_move(app, game, next)).await
}
