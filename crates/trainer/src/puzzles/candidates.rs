//! Quick tests that pick the positions of a game that are worth a proof.

use std::ops::Range;

use sheepfold_gomoku::engine::{Engine, Limits, solve};
use sheepfold_gomoku::puzzle::Theme;
use sheepfold_gomoku::{Action, Color, Game, Rule, Size};

use super::NEVER;
use super::first_moves::{DECIDED, lead};
use crate::games::Move;

/// Fewer stones hide nothing, and more are tiring to read.
pub const STONES: Range<usize> = 12..51;

/// The positions that may hold a puzzle of `theme` with a `win_in` of `least` or more, the earliest
/// first. For forbidden points the game is read under renju, as far as black's moves are legal.
pub fn of(theme: Theme, moves: &[Move], least: usize) -> impl Iterator<Item = Game> {
    let rule = if theme == Theme::Forbidden { Rule::Renju } else { Rule::Freestyle };
    let mut game = Game::new(rule, Size::STANDARD);
    let positions = moves.iter().take(STONES.end - 1).map_while(move |played| {
        game.play(played.point).ok()?;
        game.outcome().is_none().then(|| game.clone())
    });
    positions.skip(STONES.start - 1).filter(move |game| {
        let lead_after = |plies: usize| moves.get(game.moves().len() + plies)?.logit();
        let wins_after = |plies| lead_after(plies).is_some_and(|lead| lead > DECIDED);
        match theme {
            Theme::Fours => wins_after(0) && may_win(game, least, 500) && is_urgent(game),
            Theme::Threes => {
                (wins_after(0) || wins_after(2)) && is_urgent(game) && may_win(game, least, 30_000)
            }
            Theme::Forbidden => wins_on_a_forbidden_point(game, least) && is_urgent(game),
            Theme::Defence => {
                lead_after(0).is_some_and(|lead| lead.abs() < 2.0) && has_one_defence(game, least)
            }
        }
    })
}

fn may_win(game: &Game, least: usize, nodes: u64) -> bool {
    solve(game.board(), nodes, NEVER).is_some_and(|win| win.length() >= least)
}

fn passed(game: &Game) -> Option<Game> {
    let mut game = game.clone();
    game.apply(Action::Pass).ok().map(|()| game)
}

/// Whether an idle move would throw the lead away, though there is no four to answer.
fn is_urgent(game: &Game) -> bool {
    passed(game).is_some_and(|game| {
        solve(game.board(), 2, NEVER).is_none_or(|win| win.length() > 1) && lead(&game, 300) >= 0.0
    })
}

fn wins_on_a_forbidden_point(game: &Game, least: usize) -> bool {
    if game.to_move() != Color::White {
        return false;
    }
    let nodes = if game.board().forbidden_points().is_empty() { 150 } else { 3_000 };
    let Some(win) = solve(game.board(), nodes, NEVER).filter(|win| win.length() >= least) else {
        return false;
    };
    let [before @ .., _, five] = &win.line[..] else { return false };
    let mut end = game.clone();
    before.iter().all(|&point| end.play(point).is_ok()) && end.board().foul(*five).is_some()
}

fn has_one_defence(game: &Game, least: usize) -> bool {
    const LIMITS: Limits = Limits::nodes(1_200);
    passed(game).is_some_and(|game| may_win(&game, least, 200))
        && matches!(
            &Engine::for_limits(LIMITS).analyse(game.board(), 2, LIMITS, NEVER)[..],
            [best, second] if best.score.logit() > -2.0 && second.score.logit() < -4.0
        )
}
