//! Lost games whose cause is known, for the review's tests and its benchmark. They are played by
//! a careful player whom the review never runs.

use std::ops::Range;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sheepfold_tiles::players::CarefulPlayer;
use sheepfold_tiles::solver::{Budget, Verdict, solve};
use sheepfold_tiles::{Deal, Game, Move, Position, Status, TileId, ToolCounts};

use super::judge::OUTSIDER;

const PLAYER: CarefulPlayer = CarefulPlayer { depth: 4, taste: OUTSIDER };
const MOST_SWAPS: usize = 40;

/// A win that is broken off by stray picks, each made with a triple in sight, until it is proved
/// lost. Careful play then goes on to the end. The range is the stray picks.
pub fn blunder(deal: &Deal, seed: u64) -> Option<(Game, Range<usize>)> {
    let rng = &mut Pcg64::seed_from_u64(seed);
    let mut game = part_of_a_win(deal, seed, rng)?;
    let first = game.moves().len();
    while solve(game.position(), &Budget::about_ms(20)) != Verdict::Unwinnable {
        let position = game.position();
        let plan = PLAYER.plans(position, seed).into_iter().next()?;
        let is_stray = |&id: &TileId| {
            let mut wanted = plan.triples[0].picks.iter().chain(position.tray());
            wanted.all(|&other| position.kind(other) != position.kind(id))
        };
        let stray = *Vec::from_iter(position.pickable().filter(is_stray)).choose(rng)?;
        game.apply(Move::Pick(stray)).ok()?;
    }
    let strays = first..game.moves().len();
    Some((played_out(game, PLAYER, seed), strays))
}

/// A win that is turned into a loss by swapping faces that had not yet shown. The player plans as
/// well as before, and the deal can still be won by someone who sees through tiles.
pub fn unknowable_loss(deal: &Deal, seed: u64) -> Option<Game> {
    let rng = &mut Pcg64::seed_from_u64(seed);
    let game = part_of_a_win(deal, seed, rng)?;
    let (deal, position) = (game.deal(), game.position());
    let unseen = Vec::from_iter(position.board().filter(|&id| !position.is_readable(id)));
    let mut faces = Vec::from_iter(deal.kinds().iter().map(|kind| kind.index() as i64));
    (0..MOST_SWAPS).find_map(|_| {
        faces.swap(unseen.choose(rng)?.index(), unseen.choose(rng)?.index());
        let swapped = Deal::new(Arc::clone(deal.shape()), deal.tray(), faces.clone()).ok()?;
        let game = played_out(Game::new(&swapped, ToolCounts::STANDARD), PLAYER, seed);
        let solved = || solve(&Position::new(&swapped), &Budget::about_ms(50));
        (game.status() == Status::Lost && matches!(solved(), Verdict::Winnable(_))).then_some(game)
    })
}

/// A loss by a player who takes the nearest triple and looks no further.
pub fn hasty_loss(deal: &Deal, seed: u64) -> Option<Game> {
    let hasty = CarefulPlayer { depth: 1, ..PLAYER };
    let game = played_out(Game::new(deal, ToolCounts::STANDARD), hasty, seed);
    (game.status() == Status::Lost).then_some(game)
}

fn part_of_a_win(deal: &Deal, seed: u64, rng: &mut Pcg64) -> Option<Game> {
    let game = played_out(Game::new(deal, ToolCounts::STANDARD), PLAYER, seed);
    (game.status() == Status::Won).then(|| game.after(rng.random_range(0..game.moves().len())))
}

fn played_out(mut game: Game, player: CarefulPlayer, seed: u64) -> Game {
    if game.status() == Status::Playing {
        for id in player.play(game.position(), seed).1 {
            game.apply(Move::Pick(id)).expect("a careful player keeps to the rules");
        }
    }
    game
}
