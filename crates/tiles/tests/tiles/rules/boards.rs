//! Small boards, and short ways to play them.

use std::sync::Arc;

use sheepfold_tiles::{Deal, Event, Game, Move, Place, STANDARD_TRAY, Shape, TileId, ToolCounts};

pub fn deal(tiles: impl IntoIterator<Item = (Place, i64)>) -> Deal {
    let (places, kinds) = tiles.into_iter().unzip();
    let shape = Shape::new(places).expect("the places are valid");
    Deal::new(Arc::new(shape), STANDARD_TRAY, kinds).expect("the kinds are valid")
}

/// One row of free tiles; a tile's id is its index in `kinds`.
pub fn row(kinds: &[i64], tools: ToolCounts) -> Game {
    let places = (0..).map(|at| Place::new(8 * at, 0, 1));
    Game::new(&deal(places.zip(kinds.iter().copied())), tools)
}

/// Eight kinds, three times over: tile `n` has kind `n % 8`.
pub fn varied_row(tools: ToolCounts) -> Game {
    row(&(0..24).map(|at| at % 8).collect::<Vec<_>>(), tools)
}

pub fn lost_game(tools: ToolCounts) -> Game {
    let mut game = varied_row(tools);
    pick(&mut game, 0..7);
    game
}

/// Makes the picks and returns the last one's events.
pub fn pick(game: &mut Game, ids: impl IntoIterator<Item = u16>) -> Vec<Event> {
    let mut events = Vec::new();
    for id in ids {
        events = game.apply(Move::Pick(TileId(id))).expect("the pick is legal");
    }
    events
}

pub fn tray(game: &Game) -> Vec<u16> {
    game.position().tray().iter().map(|id| id.0).collect()
}

pub fn free(game: &Game) -> Vec<u16> {
    game.view().board.iter().filter(|tile| tile.free).map(|tile| tile.id.0).collect()
}

#[track_caller]
pub fn assert_refused(game: &mut Game, attempt: Move, why: sheepfold_tiles::Refusal) {
    let before = game.clone();
    assert_eq!(game.apply(attempt), Err(why));
    assert_eq!(*game, before, "a refused move changes nothing");
}
