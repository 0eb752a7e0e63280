//! Deals with twists: they are proved, graded and shuffled like any other.

use sheepfold_tiles::Difficulty::{Easy, Medium, Wild};
use sheepfold_tiles::dealer::{shuffle, with_twists};
use sheepfold_tiles::hint::{Advice, HintPlan, advise};
use sheepfold_tiles::players::{CarefulPlayer, plain_picks};
use sheepfold_tiles::solver::NEVER;
use sheepfold_tiles::{Game, Layout, Move, Place, Position, Status, ToolCounts, TwistKind, levels};

use super::effect::changes_play;
use super::{block, dealt};

#[test]
fn every_mix_is_placed_and_dealt_fairly() {
    let bare = levels::find("river-4").unwrap().layout(0);
    for mix in 1..1_u64 << TwistKind::ALL.len() {
        let chosen = (0..).zip(TwistKind::ALL).filter(|(bit, _)| mix >> bit & 1 == 1);
        let wanted = Vec::from_iter(chosen.map(|(_, twist)| twist));
        let dealt = dealt(&with_twists(&bare, &wanted, mix), Medium, None, mix);
        assert_eq!(dealt.deal.twist_kinds(), wanted);
        assert!(dealt.grade.fair, "{wanted:?}");
    }
}

#[test]
fn a_board_with_no_room_for_a_twist_is_dealt_without_it() {
    let layout = with_twists(&block(1, 1, 3), &TwistKind::ALL, 1);
    assert_eq!(dealt(&layout, Easy, None, 1).deal.twist_kinds(), [TwistKind::SmallTray]);
    // A vine needs a neighbour, which no tile of these towers has.
    let towers = (0..36).map(|at| Place::new(at % 6 * 16, 0, at / 6)).collect();
    let layout =
        with_twists(&Layout::blank(towers).unwrap(), &[TwistKind::Ice, TwistKind::Vine], 1);
    assert_eq!(dealt(&layout, Easy, None, 1).deal.twist_kinds(), [TwistKind::Ice]);
}

#[test]
fn the_twist_of_a_lesson_changes_what_a_careful_player_does() {
    for level in levels::all().filter(|level| level.lesson.is_some()) {
        for &twist in &level.twists {
            let deals = (0..4).map(|seed| level.deal(seed).unwrap().deal);
            assert!(deals.filter(|deal| changes_play(deal, twist)).count() >= 3, "{}", level.id);
        }
    }
}

#[test]
fn the_rules_accept_the_players_games_and_agree_on_who_won() {
    let bare = levels::find("river-4").unwrap().layout(0);
    for seed in 0..40 {
        let layout = with_twists(&bare, &TwistKind::ALL[..4], seed);
        let order = if seed % 4 == 0 { Easy } else { Wild };
        let start = Position::new(&dealt(&layout, order, Some(6), seed).deal);
        let (playout, careful) = CarefulPlayer::FOUR_AHEAD.play(&start, seed);
        assert_eq!(start.is_won_by(&careful), playout.won, "seed {seed}");
        for picks in [careful, plain_picks(&start, seed)] {
            let mut position = start.clone();
            assert!(picks.iter().all(|&id| position.pick(id).is_ok()), "seed {seed}");
            assert_ne!(position.status(), Status::Playing, "seed {seed}");
        }
    }
}

#[test]
fn hints_win_through_shuffles_that_move_no_twist_and_no_key() {
    let level = levels::find("stars-7").unwrap();
    let mut shuffles = 0;
    for seed in 0..3 {
        let mut game = Game::new(&level.deal(seed).unwrap().deal, ToolCounts::UNLIMITED);
        for triple in 0.. {
            if triple % 8 == 1 && game.position().tiles_left() > 30 {
                let before = game.position().clone();
                let shuffled = shuffle(&before, Easy, seed, NEVER).expect("a win is left");
                game.apply(Move::Shuffle(shuffled)).unwrap();
                let (after, keys) = (game.position(), before.key_kinds());
                for id in before.board() {
                    assert_eq!(after.hold(id), before.hold(id));
                    assert!(!keys.contains(&before.kind(id)) || after.kind(id) == before.kind(id));
                }
                shuffles += 1;
            }
            let Advice::Pick { line } = advise(&game, None, NEVER) else { break };
            for id in HintPlan::of(game.position(), &line).unwrap().picks {
                game.apply(Move::Pick(id)).unwrap();
            }
        }
        assert_eq!(game.status(), Status::Won, "seed {seed}");
    }
    assert!(shuffles >= 9);
}
