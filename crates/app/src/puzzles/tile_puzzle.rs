//! A tile puzzle: one that was generated, or the turning point of a game that was lost.

use serde::{Deserialize, Serialize};
use sheepfold_tiles::levels::FaceSet;
use sheepfold_tiles::puzzle::{self, Failure, Theme};
use sheepfold_tiles::review::{Cause, TurningPoint};
use sheepfold_tiles::{
    Event, Game, Move, Position, Refusal, Scoring, Status, TileId, ToolCounts, View,
};
use ts_rs::TS;

use super::attempt::{Attempt, Puzzle};
use super::track::Track;
use super::view::AttemptView;
use crate::game::GameError;
use crate::scores::DealId;
use crate::tiles::{Frame, TileSession};

/// A larger board's turning point would take too much of the save.
const MOST_TILES_KEPT: usize = 400;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TilePuzzle {
    game: Game,
    faces: FaceSet,
    task: Task,
    /// Picks that solve it, from its start.
    solution: Vec<TileId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Task {
    ClearBoard {
        rating: u16,
        themes: Vec<Theme>,
    },
    /// From the position after `moves`, do as well as the plan that was in sight: come down to
    /// `tiles_left` before fewer than `unpicked` tiles are left to pick.
    MatchPlan {
        moves: usize,
        tiles_left: usize,
        unpicked: usize,
    },
}

/// What is still to do in a turning point: so many triples, within so many picks.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct PlanGoal {
    triples: usize,
    picks: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct TilePuzzleView {
    attempt: AttemptView,
    view: View,
    events: Vec<Event>,
    faces: FaceSet,
    /// Of the puzzle, which a turning point ends before its game does.
    status: Status,
    /// `None` where the goal is to clear the board.
    goal: Option<PlanGoal>,
}

/// A puzzle's solution, whose frames are fetched one by one.
#[derive(Debug, Serialize, TS)]
pub struct TilePuzzleReview {
    attempt: AttemptView,
    moves: usize,
    /// The solution follows the player's moves up to the one that lost, if one did.
    failure: Option<Failure>,
}

impl TilePuzzle {
    pub fn new(made: puzzle::Puzzle, faces: FaceSet) -> Self {
        Self {
            game: Game::new(&made.deal, ToolCounts::zero()).with_scoring(Scoring::Off),
            faces,
            task: Task::ClearBoard { rating: made.rating, themes: made.themes },
            solution: made.solution,
        }
    }

    /// `None` unless the game was played for the records, and a better plan was in sight.
    pub fn of_turning_point(lost: &TileSession, turning: &TurningPoint) -> Option<Self> {
        let Cause::Mistake(better) = turning.cause else { return None };
        let game = lost.game.after(turning.moves);
        let task = Task::MatchPlan {
            moves: turning.moves,
            tiles_left: game.position().tiles_left() - 3 * better.triples,
            unpicked: unpicked(game.position()) - better.picks,
        };
        let solution = turning.line.get(..better.picks)?.to_vec();
        (lost.origin.sets_records() && game.deal().shape().tile_count() <= MOST_TILES_KEPT)
            .then_some(Self { game, faces: lost.faces, task, solution })
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// The deal of the lost game, if this is its turning point.
    pub fn lost_deal(&self) -> Option<DealId> {
        self.goal().map(|_| DealId::of(self.game.deal()))
    }

    pub fn has_theme(&self, theme: Theme) -> bool {
        matches!(&self.task, Task::ClearBoard { themes, .. } if themes.contains(&theme))
    }

    pub fn status(&self) -> Status {
        match (self.game.status(), self.goal()) {
            (Status::Playing, Some(PlanGoal { triples: 0, .. })) => Status::Won,
            (Status::Playing, Some(PlanGoal { picks: 0, .. })) => Status::Lost,
            (status, _) => status,
        }
    }

    pub fn pick(&mut self, id: TileId) -> Result<Vec<Event>, Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::GameOver);
        }
        self.game.apply(Move::Pick(id))
    }

    /// Finds the pick that lost, if one has, and makes the solution branch off there. It searches,
    /// so it is not to be called under a lock.
    pub fn find_failure(&mut self) -> Option<Failure> {
        let Task::ClearBoard { .. } = self.task else { return None };
        let pick = |made: &Move| if let Move::Pick(id) = made { Some(*id) } else { None };
        let picks = Vec::from_iter(self.game.moves().iter().filter_map(pick));
        let failure = puzzle::explain(self.game.deal(), &picks)?;
        // A line lists both tiles of a rope, and a game only the one that was tapped.
        let (mut position, mut solution) = (Position::new(self.game.deal()), Vec::new());
        for &id in &picks[..failure.pick] {
            solution.push(position.pick(id).ok()?.id);
            solution.extend(position.finish_rope().map(|pulled| pulled.id));
        }
        self.solution = [solution, failure.line.clone()].concat();
        Some(failure)
    }

    /// The solution after `step` moves.
    pub fn frame(&self, step: usize) -> Result<Frame, GameError> {
        let (game, solution) = self.solution_from_start()?;
        let planned = if self.goal().is_some() { solution.len() } else { 0 };
        Frame::of_line(game, solution, planned, step).map_err(|_| GameError::NoWinningLine)
    }

    /// Only an edited save has a solution that cannot be played.
    fn solution_from_start(&self) -> Result<(Game, &[TileId]), GameError> {
        let game = self.restarted().game;
        let is_playable = game.position().allows(&self.solution);
        is_playable.then_some((game, &self.solution[..])).ok_or(GameError::NoWinningLine)
    }

    fn goal(&self) -> Option<PlanGoal> {
        let Task::MatchPlan { tiles_left, unpicked: least, .. } = self.task else { return None };
        Some(PlanGoal {
            triples: self.position().tiles_left().saturating_sub(tiles_left) / 3,
            picks: unpicked(self.position()).saturating_sub(least),
        })
    }
}

fn unpicked(position: &Position) -> usize {
    position.tiles_left() - position.tray().len()
}

impl Puzzle for TilePuzzle {
    fn rating(&self) -> Option<u16> {
        if let Task::ClearBoard { rating, .. } = self.task { Some(rating) } else { None }
    }

    fn restarted(&self) -> Self {
        let moves = if let Task::MatchPlan { moves, .. } = self.task { moves } else { 0 };
        Self { game: self.game.after(moves), ..self.clone() }
    }

    fn is_same(&self, other: &Self) -> bool {
        self.game.deal() == other.game.deal()
    }
}

impl TilePuzzleView {
    pub fn of(track: &Track<TilePuzzle>, events: Vec<Event>) -> Result<Self, GameError> {
        let attempt @ Attempt { puzzle, .. } = track.active(None)?;
        Ok(Self {
            attempt: track.view(attempt),
            view: puzzle.game.view(),
            events,
            faces: puzzle.faces,
            status: puzzle.status(),
            goal: puzzle.goal(),
        })
    }
}

impl TilePuzzleReview {
    pub fn of(track: &Track<TilePuzzle>, failure: Option<Failure>) -> Result<Self, GameError> {
        let attempt = track.active(None)?;
        let line = attempt.puzzle.solution_from_start();
        let moves = line.map_or(0, |(game, line)| game.position().moves_for(line).len());
        Ok(Self { attempt: track.view(attempt), moves, failure })
    }
}
