//! A position as the network's trainer needs it.

use std::collections::BTreeMap;

use super::accumulator::{Accumulator, lines_at};
use super::inference::{Network, POLICY_PER_LOGIT};
use super::line::Line;
use super::weights::offset;
use crate::engine::movepick::Tactic;
use crate::engine::position::Position;
use crate::engine::score::POINTS_PER_LOGIT;
use crate::grid::Cell;
use crate::{Board, Color, Game, Point};

pub struct Features {
    pub mover: Color,
    /// The lines of each point that counts, and how many times it does. The first are the
    /// candidates' points, in their order.
    pub points: Vec<([Line; 4], i16)>,
    pub candidates: Vec<Candidate>,
}

/// A move that the search would consider.
pub struct Candidate {
    pub point: Point,
    /// Its places in [`Weights::distance_bias`](super::Weights::nearness).
    pub offsets: [u8; 2],
}

impl Features {
    /// `None` where the search does not ask the network, because a four decides the move.
    pub fn of(game: &Game) -> Option<Self> {
        let position = Position::new(game.board());
        if position.tactic() != Tactic::Free || game.outcome().is_some() {
            return None;
        }
        let moves = position.candidate_moves(position.nearby());
        let recent =
            [0, 1].map(|back| game.moves().iter().nth_back(back).map(|&point| point.into()));
        let candidate = |&cell: &Cell| Candidate {
            point: cell.point(),
            offsets: recent.map(|earlier| offset(cell, earlier) as u8),
        };
        let mut points: Vec<_> = moves.iter().map(|&cell| (lines_at(&position, cell), 1)).collect();

        let mut others = position.empty();
        moves.iter().for_each(|&cell| others.set(cell, false));
        let blank = Position::new(&Board::new(game.rule(), game.size()));
        let mut counts = BTreeMap::new();
        for (position, cells, times) in [(&position, others, 1), (&blank, blank.empty(), -1)] {
            for cell in cells {
                let mut lines = lines_at(position, cell);
                lines.sort_unstable();
                *counts.entry(lines).or_insert(0) += times;
            }
        }
        points.extend(counts.into_iter().filter(|&(_, times)| times != 0));
        points.shrink_to_fit();
        Some(Self {
            mover: game.to_move(),
            points,
            candidates: moves.iter().map(candidate).collect(),
        })
    }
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
        let mut moves: Vec<_> = points.iter().map(|&point| (0, point.into())).collect();
        accumulator.rank(game.to_move(), &mut moves);
        let logit =
            |&(policy_score, _): &(i32, Cell)| policy_score as f32 / POLICY_PER_LOGIT as f32;
        let value = accumulator.evaluate(game.to_move()) as f32 / POINTS_PER_LOGIT as f32;
        (value, moves.iter().map(logit).collect())
    }
}
