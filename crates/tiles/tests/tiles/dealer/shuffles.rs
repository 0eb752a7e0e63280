use std::collections::BTreeSet;

use sheepfold_tiles::Difficulty::{self, Easy, Fiendish, Hard, Wild};
use sheepfold_tiles::dealer::shuffle;
use sheepfold_tiles::players::{CarefulPlayer, plain_picks, plain_win_rate};
use sheepfold_tiles::solver::{Budget, NEVER, Verdict, solve};
use sheepfold_tiles::{Kind, Position, Status, levels};

use super::{block, dealt, edited};

/// The position after a shuffle, once the rules accept its faces and its line wins.
fn shuffled(position: &Position, band: Difficulty, seed: u64) -> Option<Position> {
    let shuffled = shuffle(position, band, seed, NEVER)?;
    let mut after = position.clone();
    after.set_faces(&shuffled.faces).unwrap();
    assert!(after.is_won_by(&shuffled.line));
    Some(after)
}

/// Where the plain player stood this many picks before its game ended.
fn before_the_end(mut position: Position, picks_left: usize, seed: u64) -> Position {
    let picks = plain_picks(&position, seed);
    for &id in &picks[..picks.len().saturating_sub(picks_left)] {
        position.pick(id).unwrap();
    }
    position
}

fn can_finish_a_triple(position: &Position) -> bool {
    let has_pair =
        position.tray().windows(2).any(|two| position.kind(two[0]) == position.kind(two[1]));
    has_pair || position.tray().len() + 2 <= position.slots()
}

fn arrangements(faces: &[Kind]) -> BTreeSet<Vec<Kind>> {
    faces.iter().fold(BTreeSet::from([Vec::new()]), |shorter, face| {
        let longer = |faces: &Vec<Kind>| {
            let with_face_at = |at| [&faces[..at], &[*face], &faces[at..]].concat();
            (0..=faces.len()).map(with_face_at).collect::<Vec<_>>()
        };
        shorter.iter().flat_map(longer).collect()
    })
}

#[test]
fn a_shuffle_is_fair_and_no_harder_than_its_band() {
    let layout = levels::find("harbour-5").unwrap().layout(0);
    let start = Position::new(&dealt(&layout, Wild, Some(20), 1).deal);
    for band in Difficulty::ALL {
        let after = shuffled(&start, band, 1).unwrap();
        let careful = CarefulPlayer::ONE_AHEAD.win_rate(&after, 60, 1);
        let least = match band {
            Hard | Fiendish => 0.0,
            _ => 0.9,
        };
        assert!(careful >= least, "{band:?}: {careful}");
        assert!(CarefulPlayer::FOUR_AHEAD.win_rate(&after, 20, 1) >= 0.85, "{band:?}");
        let plain = plain_win_rate(&after, 200, 1);
        assert_eq!(plain > 0.5, band == Easy, "{band:?}: {plain}");
    }
}

#[test]
fn a_shuffle_rescues_any_tray_that_has_room_for_a_triple() {
    let mut refused = 0;
    for seed in 0..32 {
        let start = Position::new(&dealt(&block(3, 2, 14), Wild, Some(20), seed).deal);
        let mut position = before_the_end(start, 1, seed);
        match seed % 4 {
            1 => position.move_out().unwrap(),
            2 => position.add_slots().unwrap(),
            _ => {}
        }
        let position = before_the_end(position, 1 + seed as usize / 16, seed);
        let after = shuffled(&position, Fiendish, seed);
        assert_eq!(after.is_some(), can_finish_a_triple(&position), "game {seed}");
        refused += usize::from(after.is_none());
    }
    assert!(refused < 8);
}

#[test]
fn six_different_tiles_in_the_tray_are_past_help() {
    let mut position = Position::new(&dealt(&block(6, 3, 1), Easy, Some(6), 1).deal);
    for kind in (0..6).map(Kind) {
        let id = position.pickable().find(|&id| position.kind(id) == kind).unwrap();
        position.pick(id).unwrap();
    }
    assert!(shuffled(&position, Easy, 1).is_none());
    position.move_out().unwrap();
    assert!(shuffled(&position, Easy, 1).is_some());
}

#[test]
fn the_last_tiles_are_shuffled_whenever_any_other_faces_can_win() {
    for seed in 0..120_u64 {
        let columns = 1 + (seed % 2) as i32;
        let layout =
            edited(block(columns, 1, 12 / columns), |file| file.tray = 3 + seed as usize % 5);
        let mut position = Position::new(&dealt(&layout, Easy, Some(4), seed).deal);
        position = before_the_end(position, 2 + seed as usize / 30, seed);
        assert_eq!(position.status(), Status::Playing);
        let faces: Vec<Kind> = position.board().map(|id| position.kind(id)).collect();
        let possible = arrangements(&faces).iter().any(|faces| {
            let mut after = position.clone();
            after.set_faces(faces).is_ok()
                && matches!(solve(&after, &Budget::about_ms(10)), Verdict::Winnable(_))
        });
        assert_eq!(shuffled(&position, Easy, seed).is_some(), possible, "game {seed}");
    }
}

#[test]
fn a_shuffle_is_repeatable_and_can_be_stopped() {
    let position = Position::new(&dealt(&block(3, 2, 9), Wild, None, 1).deal);
    assert_eq!(shuffle(&position, Easy, 5, NEVER), shuffle(&position, Easy, 5, NEVER));
    assert_eq!(shuffle(&position, Easy, 5, &|| true), None);
}
