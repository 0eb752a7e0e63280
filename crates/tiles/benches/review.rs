//! The figures of docs/coach.md: how review judges losses whose cause is known.

#[expect(dead_code, reason = "only its outsider is wanted here")]
#[path = "../tests/tiles/dealer/judge.rs"]
mod judge;
#[path = "../tests/tiles/dealer/planted.rs"]
mod planted;

use std::error::Error;
use std::time::Duration;

use cpu_time::ThreadTime;
use sheepfold_tiles::review::{self, Cause, TurningPoint};
use sheepfold_tiles::solver::NEVER;
use sheepfold_tiles::{Deal, Difficulty, Game, levels};

const GAMES: usize = 200;

fn main() -> Result<(), Box<dyn Error>> {
    let levels = levels::campaign().iter().flat_map(|chapter| &chapter.levels);
    let dealt = levels.filter(|it| it.difficulty != Difficulty::Easy).map(|it| it.deal(1));
    let dealt = dealt.collect::<Result<Vec<_>, _>>()?;
    let deals = |least: Difficulty| {
        let graded = dealt.iter().filter(move |it| it.grade.fair && it.grade.difficulty >= least);
        graded.map(|it| -> &Deal { &it.deal }).cycle().zip(0..)
    };
    let blunders = deals(Difficulty::Medium).filter_map(|(it, seed)| planted::blunder(it, seed));
    let (games, strays): (Vec<_>, Vec<_>) = blunders.take(GAMES).unzip();
    let found = judge("blunders", games.into_iter());
    let located = found.iter().zip(strays).filter(|(turning, strays)| {
        turning.as_ref().is_some_and(|turning| strays.contains(&turning.moves))
    });
    println!("blunders: {} turning points are one of the stray picks", located.count());
    let unlucky = |(deal, seed)| planted::unknowable_loss(deal, seed);
    judge("unknowable losses", deals(Difficulty::Medium).filter_map(unlucky));
    let hasty = |(deal, seed)| planted::hasty_loss(deal, seed);
    judge("hasty losses", deals(Difficulty::Hard).filter_map(hasty));
    Ok(())
}

fn judge(title: &str, games: impl Iterator<Item = Game>) -> Vec<Option<TurningPoint>> {
    let timed = |game: Game| {
        let clock = ThreadTime::now();
        (review::review(&game, NEVER).turning, clock.elapsed())
    };
    let (found, mut times): (Vec<_>, Vec<Duration>) = games.take(GAMES).map(timed).unzip();
    let causes = Vec::from_iter(found.iter().flatten().map(|turning| turning.cause));
    let mistakes = causes.iter().filter(|cause| matches!(cause, Cause::Mistake(_))).count();
    times.sort_unstable();
    println!(
        "{title}: of {GAMES}, {mistakes} mistakes and {} bad luck; median {} ms, p95 {} ms",
        causes.len() - mistakes,
        times[GAMES / 2].as_millis(),
        times[GAMES * 95 / 100 - 1].as_millis(),
    );
    found
}
