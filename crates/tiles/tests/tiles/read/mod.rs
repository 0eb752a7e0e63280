//! The readers: each format, files as people save them, and files that must be refused.

mod deepen;
mod limits;
mod mahjong;
mod own;
mod properties;
mod saved;
mod shared_data;
mod sheep;
mod unknown;

use sheepfold_tiles::read::{self, ReadError};
use sheepfold_tiles::{BoardFile, Deal, code};

const DEAL: &str = include_str!("samples/deal.json");
const MAP: &str = include_str!("samples/map.json");
const KMAHJONGG: &str = include_str!("samples/bridge.layout");
const GNOME: &str = include_str!("samples/hills.map");
const KYODAI: &str = include_str!("samples/steps.lay");
const MAH: &str = include_str!("samples/yard.mah");

/// A file in each format.
fn samples() -> [String; 7] {
    let code = code::encode(&Deal::try_from(board(DEAL)).unwrap());
    [DEAL, MAP, KMAHJONGG, GNOME, KYODAI, MAH, &code].map(str::to_owned)
}

#[track_caller]
fn board(text: &str) -> BoardFile {
    read::board(text.as_bytes()).unwrap()
}

#[track_caller]
fn refusal(text: &str) -> ReadError {
    read::board(text.as_bytes()).expect_err("a bad file")
}

fn places(board: &BoardFile) -> Vec<[i32; 3]> {
    board.tiles.iter().map(|tile| [tile.x, tile.y, tile.z]).collect()
}
