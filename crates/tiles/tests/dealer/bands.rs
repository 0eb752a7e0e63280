//! Quick versions of the benchmark's figures.

use sheepfold_tiles::dealer::grade;
use sheepfold_tiles::players::{plain_games, plain_win_rate, planning_win_rate};
use sheepfold_tiles::{Deal, Difficulty, Layout, Position, levels};

use crate::boards::{deep_levels, real_layouts};
use crate::{block, dealt};

fn assert_fair(layouts: &[Layout]) {
    let mut planner_rates = Vec::new();
    for band in Difficulty::BANDS {
        let (mut in_band, mut late_losses, mut losses, mut planner_rate) = (0, 0, 0, 0.0);
        for (layout, seed) in layouts.iter().zip(0..) {
            let position = Position::new(&dealt(layout, band, None, seed).deal);
            let games = plain_games(&position, 1_000, !seed);
            let lost: Vec<usize> =
                games.iter().filter(|game| !game.won).map(|game| game.picks).collect();
            let rate = 1.0 - lost.len() as f64 / 1_000.0;
            in_band += usize::from(Difficulty::of_win_rate(rate) == band && rate >= 0.01);
            losses += lost.len();
            late_losses +=
                lost.iter().filter(|&&picks| 4 * picks > 3 * position.tiles_left()).count();
            if band != Difficulty::Easy && position.pickable().count() <= 26 {
                let early = games.iter().filter(|game| game.first_stall < 30).count();
                assert!(early > 500, "{band:?} deal {seed} is dull");
            }
            planner_rate += planning_win_rate(&position, 8, seed);
        }
        assert!(in_band + 1 >= layouts.len(), "{in_band} of {} are {band:?}", layouts.len());
        assert!(band == Difficulty::Easy || 3 * late_losses < losses, "{band:?} is lost late");
        planner_rates.push(planner_rate);
    }
    // So few deals tell only the ends apart; the benchmark ranks all four.
    assert!(planner_rates[0] > planner_rates[3], "{planner_rates:?}");
}

#[test]
fn deep_levels_meet_every_band() {
    let layouts: Vec<_> = deep_levels().map(|level| level.layout(0)).collect();
    assert_fair(&layouts[layouts.len() - 8..]);
}

#[test]
fn real_boards_meet_every_band() {
    let layouts: Vec<_> = real_layouts().into_iter().step_by(2).collect();
    if !layouts.is_empty() {
        assert_fair(&layouts);
    }
}

#[test]
fn the_classics_meet_their_bands() {
    for level in levels::classics() {
        assert_eq!(level.deal(1).unwrap().difficulty, level.difficulty, "{}", level.id);
    }
}

#[test]
fn a_band_out_of_reach_is_labelled_as_measured() {
    let flat = dealt(&block(6, 6, 1), Difficulty::Fiendish, Some(12), 1);
    assert_eq!((flat.difficulty, flat.plain_win_rate), (Difficulty::Easy, 1.0));
}

#[test]
fn a_grade_is_the_dealers_however_tiles_and_kinds_are_numbered() {
    let dealt = dealt(&block(3, 3, 12), Difficulty::Medium, None, 1);
    let mut file = sheepfold_tiles::BoardFile::from(dealt.deal.clone());
    file.solution = None;
    file.tiles.reverse();
    file.tiles.iter_mut().for_each(|tile| tile.kind = tile.kind.map(|kind| 500 - kind));
    let renumbered = grade(&Deal::try_from(file).unwrap());
    assert_eq!(renumbered.difficulty, dealt.difficulty);
    assert_eq!(renumbered.plain_win_rate, dealt.plain_win_rate);
    let afresh = plain_win_rate(&Position::new(&dealt.deal), 2_000, 9);
    assert!((afresh - dealt.plain_win_rate).abs() < 0.05);
}
