use sheepfold_tiles::review::last_winnable;
use sheepfold_tiles::solver::NEVER;

use super::boards::{can_be_won, dice, small_deal, wander};

#[test]
fn the_turning_point_equals_brute_force() {
    let (mut turned, mut revived) = (0, 0);
    for seed in 0..500 {
        let dice = &mut dice(seed);
        let game = wander(&small_deal(dice), 25, dice);
        let winnable: Vec<bool> = (0..=game.moves().len())
            .map(|moves| can_be_won(game.after(moves).position()))
            .collect();
        let turning = last_winnable(&game, NEVER);
        assert_eq!(
            turning.as_ref().map(|turning| turning.moves),
            winnable.iter().rposition(|&won| won),
            "seed {seed}"
        );
        if let Some(turning) = turning {
            assert!(
                turning.proved && game.after(turning.moves).position().is_won_by(&turning.line),
                "seed {seed}"
            );
            turned += usize::from(turning.moves < game.moves().len());
            revived += usize::from(winnable[..turning.moves].contains(&false));
        }
    }
    assert!(turned > 50 && revived > 50, "{turned} turned, {revived} revived");
}

#[test]
fn a_stopped_review_claims_nothing() {
    let game = wander(&super::boards::stack(&[0, 0, 0], 7), 0, &mut dice(0));
    assert!(last_winnable(&game, NEVER).is_some());
    assert_eq!(last_winnable(&game, &|| true), None);
}
