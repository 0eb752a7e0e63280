use std::collections::BTreeMap;

use serde::Serialize;
use sheepfold_gomoku::swap2::{Choice, Role, Step};
use sheepfold_gomoku::{Action, Color, Foul, Game, NoWin, Opponent, Outcome, Point, Size, Stop};
use ts_rs::TS;

use super::session::GomokuSession;
use super::setup::GomokuSetup;
use crate::game::GameId;

/// What a board shows.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GomokuPosition {
    pub size: Size,
    /// The points played, in order.
    pub moves: Vec<Point>,
    /// What stands on the board: set-up stones, and then the others in the order played.
    pub stones: Vec<Stone>,
    /// The number of moves so far. A pass is one, and a set-up is not.
    pub step: usize,
    pub last_action: Option<ActionKind>,
    pub to_move: Color,
    /// Empty unless black is to move under renju.
    pub forbidden: Vec<Point>,
    /// Why each of those points is forbidden, in the same order.
    pub fouls: Vec<Foul>,
    pub outcome: Option<Outcome>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "GomokuStone")]
pub struct Stone {
    pub point: Point,
    pub color: Color,
    /// The step at which it was played; `None` if it was set up.
    pub number: Option<usize>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GomokuActionKind")]
pub enum ActionKind {
    Play,
    Pass,
    Edit,
}

impl From<&Action> for ActionKind {
    fn from(action: &Action) -> Self {
        match action {
            Action::Play(_) => Self::Play,
            Action::Pass => Self::Pass,
            Action::Edit(_) => Self::Edit,
        }
    }
}

fn stones(game: &Game) -> Vec<Stone> {
    let (mut numbers, mut number) = (BTreeMap::new(), 0);
    for action in game.actions() {
        number += usize::from(!matches!(action, Action::Edit(_)));
        match action {
            Action::Play(point) => _ = numbers.insert(*point, number),
            Action::Edit(edit) => numbers.retain(|point, _| !edit.points.contains_key(point)),
            Action::Pass => {}
        }
    }
    let stone = |(point, color)| Stone { point, color, number: numbers.get(&point).copied() };
    let mut stones: Vec<Stone> = game.board().stones().map(stone).collect();
    stones.sort_by_key(|stone| stone.number);
    stones
}

impl GomokuPosition {
    pub fn of(game: &Game) -> Self {
        let restricted = game.outcome().is_none() && game.rule().restricts(game.to_move());
        let forbidden = if restricted { game.board().forbidden_points() } else { Vec::new() };
        Self {
            size: game.size(),
            moves: game.moves().to_vec(),
            stones: stones(game),
            step: game.move_count(),
            last_action: game.actions().last().map(ActionKind::from),
            to_move: game.to_move(),
            fouls: forbidden.iter().filter_map(|&point| game.board().foul(point)).collect(),
            forbidden,
            outcome: game.outcome().cloned(),
        }
    }
}

/// The game in progress.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GomokuView {
    pub game: GameId,
    pub setup: GomokuSetup,
    pub position: GomokuPosition,
    pub computer_to_move: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub ranked: bool,
    pub aided: bool,
    /// The colour of the player whose turn it is, which in a Swap2 opening need not be the next stone's.
    pub to_act: Color,
    pub swap2: Option<Swap2View>,
    pub clock: Option<ClockView>,
    /// A row that either side's last move made, and that looks like a win but is none.
    pub no_win: Option<(Color, NoWin)>,
}

#[derive(Debug, Serialize, TS)]
pub struct Swap2View {
    /// `None` once the colours are settled.
    pub step: Option<Step>,
    /// Who takes a colour, or has taken one.
    pub picker: Role,
    /// How many stones the picker chooses from.
    pub stones: usize,
}

/// The milliseconds left.
#[derive(Debug, Serialize, TS)]
pub struct ClockView {
    pub black: u32,
    pub white: u32,
    /// The time of the player to act runs while the game is on screen.
    pub running: bool,
}

fn no_win(game: &Game) -> Option<(Color, NoWin)> {
    let explain = |&point| game.board().stone(point).zip(game.board().no_win(point));
    game.moves().iter().rev().take(2).find_map(explain)
}

impl GomokuView {
    pub fn of(session: &GomokuSession) -> Self {
        let (ranked, aided) = session.ranked_and_aided();
        let times = session.millis_left(Color::Black).zip(session.millis_left(Color::White));
        Self {
            game: session.id,
            setup: session.setup(),
            position: GomokuPosition::of(&session.game),
            computer_to_move: session.computer_to_move().is_some(),
            can_undo: session.can_undo(),
            can_redo: session.can_redo(),
            ranked,
            aided,
            to_act: session.to_act(),
            swap2: session.swap2().map(|swap2| Swap2View {
                step: session.swap2_step(),
                picker: swap2.picker(),
                stones: swap2.stones(),
            }),
            clock: times.map(|(black, white)| ClockView {
                black,
                white,
                running: session.is_clock_running(),
            }),
            no_win: no_win(&session.game),
        }
    }
}

/// Advice in a game: a point, or in a Swap2 opening perhaps a choice.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GomokuGameHint")]
pub enum GameHint {
    Point(Point),
    Choice(Choice),
}

impl GameHint {
    /// `None` if the game is over.
    pub fn of(session: &GomokuSession, stop: Stop) -> Option<Self> {
        let Some(step) = session.swap2_step() else {
            return sheepfold_gomoku::hint(&session.game, stop).map(Self::Point);
        };
        let turn = Opponent::Master.swap2_turn(&session.game, step, session.seed.into(), stop);
        turn.choice.map(Self::Choice).or(turn.stones.first().copied().map(Self::Point))
    }
}
