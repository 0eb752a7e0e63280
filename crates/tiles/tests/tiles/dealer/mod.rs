//! The dealer and the simulated players.

mod boards;
mod careful;
mod effect;
mod fixed;
mod grades;
mod judge;
mod orders;
mod plain;
mod planted;
mod reviews;
mod shuffles;
mod twists;

use sheepfold_tiles::dealer::{Dealt, Order, deal};
use sheepfold_tiles::{BoardFile, Difficulty, Layout, Place, Position};

/// Layers of `across` × `down` tiles, every other one moved by half a tile.
fn block(across: i32, down: i32, layers: i32) -> Layout {
    let place = |at: i32| {
        let (z, cell) = (at / (across * down), at % (across * down));
        Place::new(cell % across * 8 + z % 2 * 4, cell / across * 8 + z % 2 * 4, z)
    };
    Layout::blank((0..across * down * layers).map(place).collect()).unwrap()
}

fn edited(layout: Layout, edit: impl FnOnce(&mut BoardFile)) -> Layout {
    let mut file = BoardFile::from(layout);
    edit(&mut file);
    file.try_into().unwrap()
}

/// A deal, once its line is seen to win.
fn dealt(layout: &Layout, difficulty: Difficulty, kinds: Option<usize>, seed: u64) -> Dealt {
    let dealt = deal(layout, &Order { difficulty, kinds, seed }).unwrap();
    assert_eq!(dealt.deal.shape(), layout.shape());
    match dealt.deal.solution() {
        Some(line) => assert!(Position::new(&dealt.deal).is_won_by(line)),
        None => assert_eq!(difficulty, Difficulty::Wild),
    }
    dealt
}
