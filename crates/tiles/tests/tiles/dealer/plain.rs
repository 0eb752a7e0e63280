use sheepfold_tiles::players::{plain_picks, plain_win_rate};
use sheepfold_tiles::{Difficulty, Position, Status, TileId};

use super::{block, dealt};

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

/// Checks a game against the rule, and says whether it was won.
fn follow(mut position: Position, seed: u64) -> bool {
    for (made, id) in plain_picks(&position, seed).into_iter().enumerate() {
        let best = position.pickable().map(|id| worth(&position, id)).fold(0.0, f64::max);
        assert!(worth(&position, id) + 8.0 > best, "pick {made} of game {seed}");
        position.pick(id).unwrap();
    }
    assert_ne!(position.status(), Status::Playing);
    position.status() == Status::Won
}

#[test]
fn the_plain_player_follows_its_rule_to_the_end() {
    for difficulty in [Difficulty::Easy, Difficulty::Medium] {
        let position = Position::new(&dealt(&block(3, 3, 14), difficulty, None, 1).deal);
        for seed in 0..20 {
            assert_eq!(follow(position.clone(), seed), plain_win_rate(&position, 1, seed) == 1.0);
        }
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
