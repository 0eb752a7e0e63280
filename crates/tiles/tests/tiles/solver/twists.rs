//! Small boards with every mix of twists, against brute force.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;
use sheepfold_tiles::solver::{Budget, Verdict, solve, solve_with_tools};
use sheepfold_tiles::{Deal, Game, Move, Place, Status, ToolCounts, Twist, Twists, code};

use super::boards::{can_be_won, dice, shuffled, wander};

const MIXES: u64 = 32;
const BOARDS: u64 = 200 * MIXES;

/// The low bits of `mix` choose ice, vines, ropes, locks and a tray of six.
fn twisted_deal(mix: u64, dice: &mut Pcg64) -> Deal {
    let has = |bit: u64| mix >> bit & 1 == 1;
    let (triples, columns) = (dice.random_range(4..=7), dice.random_range(2..=3));
    // Rows of tiles that touch, so that vines have neighbours.
    let mut places = Vec::new();
    for z in 0..3 * triples {
        let (x, y) = (4 * dice.random_range(0..3), 4 * dice.random_range(0..3));
        places.extend((0..dice.random_range(1..=columns)).map(|at| Place::new(x + 8 * at, y, z)));
    }
    places.truncate(3 * triples as usize);
    let tray = if has(4) { 6 } else { *[4, 5, 7, 8, 9].choose(dice).unwrap() };
    let kinds = dice.random_range(triples / 2 + 1..=triples) as usize;
    let deal = shuffled(places, kinds, tray, dice);

    let shape = Arc::clone(deal.shape());
    let mut bare = Vec::from_iter(shape.ids());
    bare.shuffle(dice);
    // Twists near the bottom leave more boards that can be won.
    if dice.random() {
        bare.sort_by_key(|id| id.0 / 8);
    }
    let mut twists = vec![None; bare.len()];
    let is_key = |&kind: &i64| deal.numbers().iter().filter(|&&it| it == kind).count() == 3;
    let keys = Vec::from_iter((0..kinds as i64).filter(is_key));
    for round in 0..*[1, 1, 2, 3].choose(dice).unwrap() {
        let mut put = |twist, fits: &dyn Fn(_) -> bool| {
            let at = bare.iter().position(|&id| fits(id))?;
            twists[bare.remove(at).index()] = Some(twist);
            (bare.len() >= 2).then_some(())
        };
        let mut one_of_each = || {
            if has(2) {
                put(Twist::Rope(round), &|_| true);
                put(Twist::Rope(round), &|_| true)?;
            }
            if has(1) {
                put(Twist::Vine, &|id| shape.beside(id).next().is_some())?;
            }
            if has(0) {
                put(Twist::Ice(dice.random_range(1..=triples as u16 / 2 + 1)), &|_| true)?;
            }
            if has(3) {
                put(Twist::Lock(*keys.choose(dice)?), &|_| true)?;
            }
            Some(())
        };
        if one_of_each().is_none() {
            break;
        }
    }
    deal.with_twists(Twists::new(twists).unwrap()).unwrap()
}

#[test]
fn the_verdict_equals_brute_force() {
    let (mut wins, mut lost_to_twists) = ([0; MIXES as usize], 0);
    for seed in 0..BOARDS {
        let dice = &mut dice(seed);
        let deal = twisted_deal(seed % MIXES, dice);
        for moves in [0, dice.random_range(1..9)] {
            let game = wander(&deal, moves, dice);
            let position = game.position();
            match solve(position, &Budget::about_ms(1_000)) {
                Verdict::Winnable(line) => {
                    assert!(position.is_won_by(&line), "seed {seed}");
                    wins[(seed % MIXES) as usize] += 1;
                }
                Verdict::Unwinnable => {
                    assert!(!can_be_won(position), "seed {seed}");
                    let bare = deal.clone().with_twists(Twists::default()).unwrap();
                    lost_to_twists +=
                        usize::from(moves == 0 && can_be_won(wander(&bare, 0, dice).position()));
                }
                Verdict::Undecided => panic!("seed {seed} is undecided"),
            }
        }
    }
    assert!(wins.iter().all(|&wins| wins >= 5), "{wins:?}");
    assert!(lost_to_twists >= 500, "{lost_to_twists}");
}

#[test]
fn undo_saves_files_and_codes_round_trip() {
    for seed in 0..BOARDS / 2 {
        let dice = &mut dice(seed);
        let deal = twisted_deal(seed % MIXES, dice);
        assert_eq!(code::decode(&code::encode(&deal)).as_ref(), Ok(&deal), "seed {seed}");
        let file = serde_json::to_string(&deal).unwrap();
        assert_eq!(serde_json::from_str::<Deal>(&file).unwrap(), deal, "seed {seed}");

        let game = wander(&deal, dice.random_range(0..16), dice);
        let save = serde_json::to_string(&game).unwrap();
        assert_eq!(serde_json::from_str::<Game>(&save).unwrap(), game, "seed {seed}");
        for id in game.position().pickable().filter(|_| game.status() == Status::Playing) {
            let mut undone = game.clone();
            undone.apply(Move::Pick(id)).unwrap();
            if undone.status() != Status::Won {
                undone.apply(Move::Undo).unwrap();
                assert_eq!(undone.position(), game.position(), "seed {seed}");
            }
        }
    }
}

#[test]
fn wins_with_tools_replay_one_move_at_a_time() {
    let mut found = 0;
    for seed in 0..BOARDS / 8 {
        let game = Game::new(&twisted_deal(seed % MIXES, &mut dice(seed)), ToolCounts::STANDARD);
        for solution in solve_with_tools(game.position(), &Budget::about_ms(20)) {
            let mut played = game.clone();
            solution.moves.iter().for_each(|next| drop(played.apply(next.clone()).unwrap()));
            assert_eq!(
                (played.status(), played.moves()),
                (Status::Won, &solution.moves[..]),
                "seed {seed}"
            );
            found += 1;
        }
    }
    assert!(found >= 100, "{found}");
}
