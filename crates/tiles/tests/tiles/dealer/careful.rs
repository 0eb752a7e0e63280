//! The careful players.

use std::sync::Arc;

use sheepfold_tiles::players::{CarefulPlayer, Taste};
use sheepfold_tiles::{Deal, Difficulty, Kind, Place, Position, Shape, Status, TileId, levels};

use super::{block, dealt};

fn panel() -> impl Iterator<Item = CarefulPlayer> + Clone {
    Taste::PANEL.into_iter().zip(1..).map(|(taste, depth)| CarefulPlayer { depth, taste })
}

/// Rows of fanned tiles, each listed from its top tile down. Ids run along the rows.
fn fans(tray: usize, blind: bool, rows: &[&[i64]]) -> Position {
    let row = |(row, kinds): (i32, &&[i64])| {
        (0..kinds.len() as i32).map(move |at| Place { x: 4 * at, y: 20 * row, z: -at, blind })
    };
    let shape = Shape::new((0..).zip(rows).flat_map(row).collect()).unwrap();
    Position::new(&Deal::new(Arc::new(shape), tray, rows.concat()).unwrap())
}

/// Positions from games on a board with blind stacks; some with held tiles or more slots.
fn positions() -> Vec<Position> {
    let layout = levels::find("river-4").unwrap().layout(0);
    let mut positions = Vec::new();
    for seed in 0..12 {
        let mut position = Position::new(&dealt(&layout, Difficulty::Wild, Some(12), seed).deal);
        for (made, id) in CarefulPlayer::ONE_AHEAD.play(&position, seed).1.into_iter().enumerate() {
            if made % 7 == 2 {
                let mut with_tool = position.clone();
                let used = if seed % 2 == 0 { with_tool.move_out() } else { with_tool.add_slots() };
                positions.extend(used.map(|()| with_tool).into_iter().chain([position.clone()]));
            }
            position.pick(id).unwrap();
        }
    }
    positions
}

#[test]
fn changing_every_unseen_face_changes_no_choice() {
    let mut changed_all = 0;
    for (position, seed) in positions().into_iter().zip(0..) {
        let mut unseen = Vec::from_iter(position.board().filter(|&id| !position.is_readable(id)));
        // Sorted by kind and turned by half, no tile keeps its face unless one kind is most of them.
        unseen.sort_by_key(|&id| position.kind(id));
        let face = |id: TileId| match unseen.iter().position(|&other| other == id) {
            Some(at) => position.kind(unseen[(at + unseen.len() / 2) % unseen.len()]),
            None => position.kind(id),
        };
        let mut other = position.clone();
        if other.set_faces(&Vec::from_iter(position.board().map(face))).is_err() {
            continue;
        }
        changed_all += usize::from(unseen.iter().all(|&id| other.kind(id) != position.kind(id)));
        for player in panel() {
            assert_eq!(player.plans(&other, seed), player.plans(&position, seed));
            assert_eq!(player.guess(&other, seed), player.guess(&position, seed));
        }
    }
    assert!(changed_all > 50, "{changed_all}");
}

#[test]
fn plans_use_tiles_in_sight_and_clear_their_triples() {
    let mut with_held = 0;
    for position in positions() {
        for plan in panel().flat_map(|player| player.plans(&position, 1)) {
            let mut after = position.clone();
            for triple in &plan.triples {
                let before = after.kind_counts()[triple.kind.index()];
                for &id in &triple.picks {
                    with_held += usize::from(position.held().contains(&id));
                    assert!(position.is_readable(id) || position.held().contains(&id));
                    after.pick(id).unwrap();
                }
                assert!(after.kind_counts()[triple.kind.index()] < before);
            }
            assert_eq!(after.slots() - after.tray().len(), plan.room);
            assert!(plan.room > 0);
        }
    }
    assert!(with_held > 0);
}

#[test]
fn games_follow_the_rules_and_guess_only_without_a_plan() {
    let start = Position::new(&dealt(&block(3, 3, 8), Difficulty::Wild, Some(12), 3).deal);
    for (player, seed) in panel().cycle().zip(0..24) {
        let (playout, picks) = player.play(&start, seed);
        let mut position = start.clone();
        for (made, &id) in picks.iter().enumerate() {
            if playout.first_guess == Some(made) {
                assert!(position.pickable().any(|free| free == id));
                let ready = |kind: Kind| {
                    let tiles = position.pickable().chain(position.tray().iter().copied());
                    tiles.filter(|&id| position.kind(id) == kind).count() >= 3
                };
                let has_room = position.tray().len() + 3 <= position.slots();
                assert!(!has_room || !(0..12).map(Kind).any(ready));
            }
            position.pick(id).unwrap();
        }
        assert_eq!(position.status(), if playout.won { Status::Won } else { Status::Lost });
        assert_eq!((player.plans(&position, 0), player.guess(&position, 0)), (vec![], None));
    }
}

#[test]
fn half_covered_tiles_are_read_but_blind_ones_are_guessed() {
    let rows: [&[i64]; 2] = [&[1, 1, 1, 2, 2, 3], &[2, 3, 3, 4, 4, 4]];
    let games = |blind| CarefulPlayer::ONE_AHEAD.games(&fans(3, blind, &rows), 40, 1);
    assert!(games(false).iter().all(|game| game.won && game.guesses == 0));
    assert!(games(true).iter().all(|game| game.first_guess == Some(0)));
    assert!(games(true).iter().any(|game| !game.won));
}

#[test]
fn looking_further_avoids_a_cheap_triple_that_blocks_the_tray() {
    // The 1s leave one tile behind. The 2s leave two and need every slot, but then the 3s clear.
    let position = fans(5, false, &[&[5, 1, 1, 1], &[2, 2, 3, 5], &[3, 3, 2, 5]]);
    let outcome = |depth| {
        let player = CarefulPlayer { depth, taste: Taste::STANDARD };
        let takes_the_ones = player.plans(&position, 1)[0].triples[0].kind == Kind(1);
        (takes_the_ones, player.win_rate(&position, 20, 1))
    };
    assert_eq!([outcome(1), outcome(2)], [(true, 0.0), (false, 1.0)]);
}
