use sheepfold_tiles::players::{plain_games, plain_picks, plain_win_rate, planning_win_rate};
use sheepfold_tiles::{BoardFile, Deal, Difficulty, FileTile, Position, Status, TileId};

use crate::{block, dealt};

/// The plain player's rule, written out slowly and without its random amount below 8.
fn worth(position: &Position, id: TileId) -> f64 {
    let alike = |other: &TileId| position.kind(*other) == position.kind(id);
    let held = position.tray().iter().copied().filter(alike).count();
    let showing = position.pickable().filter(alike).count();
    let beneath = if position.is_on_board(id) { position.shape().below(id).len() } else { 0 };
    let ready = held + showing >= 3 && position.tray().len() + 3 - held <= position.slots();
    let rank = if ready { 10_000 + 1_000 * held } else { 300 * held + 100 * showing };
    rank as f64 + 3.0 * (beneath as f64).sqrt()
}

/// Checks a game against the rule, and returns it as (won, picks, first stall).
fn follow(mut position: Position, seed: u64) -> (bool, usize, usize) {
    let (picks, mut stalls) = (plain_picks(&position, seed), Vec::new());
    for (made, &id) in picks.iter().enumerate() {
        let best = position.pickable().map(|id| worth(&position, id)).fold(0.0, f64::max);
        assert!(worth(&position, id) + 8.0 > best, "pick {made} of game {seed}");
        stalls.extend((best < 10_000.0).then_some(made));
        position.pick(id).unwrap();
    }
    assert_ne!(position.status(), Status::Playing);
    (position.status() == Status::Won, picks.len(), *stalls.first().unwrap_or(&picks.len()))
}

#[test]
fn the_plain_player_follows_its_rule_to_the_end() {
    let position = Position::new(&dealt(&block(3, 3, 14), Difficulty::Medium, None, 1).deal);
    for seed in 0..40 {
        let game = plain_games(&position, 1, seed)[0];
        assert_eq!(follow(position.clone(), seed), (game.won, game.picks, game.first_stall));
    }
}

#[test]
fn the_plain_player_uses_the_holding_row_and_extra_slots() {
    for seed in 0..20 {
        let mut position =
            Position::new(&dealt(&block(3, 2, 9), Difficulty::Wild, Some(12), seed).deal);
        for id in position.pickable().take(4).collect::<Vec<_>>() {
            position.pick(id).unwrap();
        }
        position.move_out().unwrap();
        position.add_slots().unwrap();
        follow(position, seed);
    }
}

/// Two fanned piles, and a tray of three that allows no wrong pick. The right pile to start on is
/// the one whose top three tiles are alike.
fn fork(blind: bool) -> Position {
    let mut tiles = Vec::new();
    for (y, kinds) in [(0, [1, 1, 1, 2, 2, 3]), (20, [2, 3, 3, 4, 4, 4])] {
        let tile = |(depth, kind): (i32, i64)| FileTile {
            x: 4 * depth,
            y,
            z: -depth,
            kind: Some(kind),
            blind,
        };
        tiles.extend((0..).zip(kinds).map(tile));
    }
    let file = BoardFile { tray: 3, tiles, pool: [].into(), solution: None };
    Position::new(&Deal::try_from(file).unwrap())
}

#[test]
fn the_planning_player_reads_half_covered_tiles_but_not_blind_ones() {
    assert_eq!(planning_win_rate(&fork(false), 50, 1), 1.0);
    assert!(planning_win_rate(&fork(true), 50, 1) < 0.8);
    assert!(plain_win_rate(&fork(false), 50, 1) < 0.8);
}
