//! A position as the network's trainer needs it.

use super::accumulator::{Accumulator, lines_at};
use super::inference::{Network, POLICY_PER_LOGIT};
use super::line::Line;
use super::tiling::Tiling;
use super::weights::offset;
use crate::engine::cells::CellSet;
use crate::engine::movepick::Tactic;
use crate::engine::position::Position;
use crate::engine::score::POINTS_PER_LOGIT;
use crate::engine::scored_move::ScoredMove;
use crate::grid::Cell;
use crate::{Board, Color, Game, Point, Rule, Size};

pub struct Features {
    pub rule: Rule,
    pub mover: Color,
    /// The first are the candidates' points, in their order.
    pub points: Vec<EmptyPoint>,
    pub candidates: Vec<Candidate>,
}

pub struct EmptyPoint {
    pub lines: [Line; 4],
    pub tile: u8,
}

/// A move that the search would consider.
pub struct Candidate {
    pub point: Point,
    /// Its places in [`Head::distance_bias`](super::Head::distance_bias).
    pub offsets: [u8; 2],
}

impl Features {
    /// `None` where the search does not ask the network, because a four decides the move.
    pub fn of(game: &Game) -> Option<Self> {
        let position = Position::new(game.board());
        if position.tactic() != Tactic::Free || game.outcome().is_some() {
            return None;
        }
        let legal = |&cell: &Cell| position.allows(cell, game.to_move());
        let moves: Vec<Cell> = position.free_moves().into_iter().filter(legal).collect();
        let recent = [0, 1].map(|back| {
            game.moves().iter().nth_back(back).map_or(Cell::default(), |&point| point.into())
        });
        let candidate = |cell: &Cell| Candidate {
            point: cell.point(),
            offsets: recent
                .map(|from| offset(cell.x().abs_diff(from.x()), cell.y().abs_diff(from.y())) as u8),
        };
        let mut others = position.empty();
        moves.iter().for_each(|&cell| others.set(cell, false));
        Some(Self {
            rule: game.rule(),
            mover: game.to_move(),
            points: empty_points(&position, &moves, others),
            candidates: moves.iter().map(candidate).collect(),
        })
    }

    /// An empty board, whose sums the network takes from those of every position.
    pub fn blank(rule: Rule, size: Size, mover: Color) -> Self {
        let position = Position::new(&Board::new(rule, size));
        let points = empty_points(&position, &[], position.empty());
        Self { rule, mover, points, candidates: Vec::new() }
    }
}

fn empty_points(position: &Position, first: &[Cell], others: CellSet) -> Vec<EmptyPoint> {
    let tiling = Tiling::new(position.size());
    let point =
        |cell| EmptyPoint { lines: lines_at(position, cell), tile: tiling.tile_of(cell.point()) };
    let mut points: Vec<_> = first.iter().copied().chain(others).map(point).collect();
    points.shrink_to_fit();
    points
}

impl Network {
    /// The logits of the mover's winning and of each of these empty points' being its best move,
    /// reached move by move as a search would reach them.
    pub fn logits(&self, game: &Game, points: &[Point]) -> (f32, Vec<f32>) {
        let mut position = Position::new(&Board::new(game.rule(), game.size()));
        let mut accumulator = Accumulator::new(self, &position);
        for &point in game.moves() {
            accumulator.play(&position, point.into());
            position.play(point.into());
        }
        let mut moves: Vec<_> = points.iter().map(|&at| ScoredMove::new(at.into(), 0)).collect();
        accumulator.rank(game.to_move(), &mut moves);
        let logit = |scored: &ScoredMove| scored.score() as f32 / POLICY_PER_LOGIT as f32;
        let value = accumulator.evaluate(game.to_move()).score as f32 / POINTS_PER_LOGIT as f32;
        (value, moves.iter().map(logit).collect())
    }
}
