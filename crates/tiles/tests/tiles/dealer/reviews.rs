use sheepfold_tiles::review::{Cause, Chance, Harm, Luck, Review, TurningPoint, review};
use sheepfold_tiles::solver::NEVER;
use sheepfold_tiles::{Deal, Difficulty, Game, Move, TileId, ToolCounts, levels};

use super::planted;

fn deals(difficulty: Difficulty) -> impl Iterator<Item = Deal> {
    let levels = levels::campaign().iter().flat_map(|chapter| &chapter.levels);
    levels.filter(move |it| it.difficulty == difficulty).map(|it| it.deal(1).unwrap().deal)
}

/// Whatever the verdict, its line must win, and a better plan must be what it is said to be.
fn checked_turning_point(game: &Game) -> TurningPoint {
    let Review { chances, turning } = review(game, NEVER);
    let turning = turning.unwrap();
    assert!(chances.is_sorted_by(|one, next| one.moves < next.moves));
    assert_eq!(chances.last(), Some(&Chance { moves: game.moves().len(), percent: 0 }));
    let before = game.after(turning.moves).position().clone();
    assert!(before.is_won_by(&turning.line));
    if let (Cause::BadLuck { .. }, Move::Pick(blamed)) =
        (turning.cause, &game.moves()[turning.moves])
    {
        let rest = Vec::from_iter(turning.line.iter().copied().filter(|id| id != blamed));
        assert!(!game.after(turning.moves + 1).position().is_won_by(&rest), "a harmless pick");
    }
    if let Cause::Mistake(better) = turning.cause {
        let (plan, mut after) = (&turning.line[..better.picks], before.clone());
        assert!(plan.iter().all(|&id| before.is_readable(id)));
        assert!(plan.iter().all(|&id| after.pick(id).is_ok()));
        assert_eq!(after.tray().len(), better.leaves);
        assert_eq!(before.tiles_left() - after.tiles_left(), 3 * better.triples);
    }
    turning
}

fn mistakes(games: impl Iterator<Item = Game>) -> usize {
    let causes = Vec::from_iter(games.take(10).map(|game| checked_turning_point(&game).cause));
    assert_eq!(causes.len(), 10);
    causes.iter().filter(|cause| matches!(cause, Cause::Mistake(_))).count()
}

#[test]
fn stray_picks_are_a_mistake_and_hidden_faces_are_bad_luck() {
    let medium = || deals(Difficulty::Medium).zip(0..);
    let blunders = medium().filter_map(|(deal, seed)| planted::blunder(&deal, seed));
    assert!(mistakes(blunders.map(|(game, _)| game)) >= 9);
    assert!(mistakes(medium().filter_map(|(it, seed)| planted::unknowable_loss(&it, seed))) <= 1);
}

#[test]
fn falling_into_a_trap_that_shows_is_a_mistake() {
    let losses = deals(Difficulty::Fiendish)
        .flat_map(|deal| (0..3).filter_map(move |seed| planted::hasty_loss(&deal, seed)));
    assert!(mistakes(losses) >= 7);
}

/// Exact piles side by side, each from the top down, and a tray of three.
fn piles(piles: &[&[i64]]) -> Game {
    let tiles = (0..).zip(piles).flat_map(|(pile, kinds)| {
        (0..).zip(*kinds).map(move |(depth, kind)| {
            serde_json::json!({ "x": 8 * pile, "y": 0, "z": 9 - depth, "kind": kind })
        })
    });
    let file = serde_json::json!({ "tray": 3, "tiles": Vec::from_iter(tiles) });
    Game::new(&serde_json::from_value(file).unwrap(), ToolCounts::STANDARD)
}

fn after_taking_from(mut game: Game, piles: &[i32]) -> Game {
    for pile in piles {
        let position = game.position();
        let on_top = |id: &TileId| position.shape().place(*id).x == 8 * pile;
        let id = position.pickable().find(on_top).unwrap();
        game.apply(Move::Pick(id)).unwrap();
    }
    game
}

#[test]
fn the_verdict_names_the_move_and_what_it_led_to() {
    let passed_over = after_taking_from(piles(&[&[1, 2], &[1, 2], &[1], &[2]]), &[0, 1, 3]);
    let TurningPoint { moves, cause, .. } = checked_turning_point(&passed_over);
    assert_eq!(moves, 2);
    assert!(matches!(cause, Cause::Mistake(it) if it.harm == Harm::LostAtOnce && it.picks == 1));

    // Nothing tells these piles apart, and only the first has its triple on top.
    let blind = || piles(&[&[1, 1, 1, 2, 2], &[2, 3, 3, 3]]);
    let TurningPoint { moves, cause, .. } =
        checked_turning_point(&after_taking_from(blind(), &[1, 1, 1]));
    assert_eq!((moves, cause), (0, Cause::BadLuck { luck: Luck::Guess }));
}
