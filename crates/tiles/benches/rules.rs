//! What a pick costs on the 240-tile board.

use divan::Bencher;
use sheepfold_tiles::{Game, Move, ToolCounts, levels};

fn main() {
    divan::main();
}

fn largest_classic() -> Game {
    let dealt = levels::find("hanzi-6").and_then(|level| level.deal(1).ok());
    Game::new(&dealt.expect("hanzi-6 can be dealt").deal, ToolCounts::STANDARD)
}

/// Divide by 240 for one pick.
#[divan::bench]
fn all_240_picks(bencher: Bencher) {
    let fresh = largest_classic();
    let solution = fresh.dealt_line().expect("the deal has a solution");
    bencher.counter(solution.len()).with_inputs(|| fresh.clone()).bench_refs(|game| {
        for &id in solution {
            game.apply(Move::Pick(id)).expect("the solution is legal");
        }
    });
}

#[divan::bench]
fn view_of_the_full_board(bencher: Bencher) {
    let game = largest_classic();
    bencher.bench(|| game.view());
}
