//! Makes deals of a grade: draft, set traps, interleave the other triples, and play to check.

use std::ops::Range;

use rand::RngExt;

use super::aim::Aim;
use super::draft::{Draft, Style, draft};
use super::playtest::{Panel, Playtester};
use super::repair::{PERFECT, Repairer, Scored};
use super::section::{Section, Trap};
use super::stock::Stock;
use crate::players::{CoverGraph, Rng};
use crate::solver::Stop;
use crate::sort::CompactSort;
use crate::{Difficulty, Kind, TileId};

const TRAP_TRIPLES: Range<u32> = 7..11;
/// After this many sections in a row take no trap, the draft is given up.
const TRAP_ATTEMPTS: usize = 12;
/// After this many steps, a deal gets no more traps than it needs.
const SPARE_STEPS: u64 = 800_000;
/// A deal that took more steps than this is not interleaved, so that nobody waits for that.
const INTERLEAVE_UNTIL: u64 = 1_500_000;
const INTERLEAVED_TILES: usize = 9;
/// The picks on each side of a trap that are left as they are.
const TRAP_MARGIN: usize = 12;
/// How often some interleaved sections are put back before all are.
const MOST_REPAIRS: usize = 2;

/// How a caller follows a deal, and ends it.
#[derive(Clone, Copy)]
pub struct Monitor<'a> {
    pub stop: Stop<'a>,
    /// Told the percentage of its budget that the search for a grade has spent. It starts again
    /// for each other grade that is tried.
    pub progress: &'a (dyn Fn(u8) + Sync),
}

impl<'a> Monitor<'a> {
    pub fn without_progress(stop: Stop<'a>) -> Self {
        Self { stop, progress: &|_| () }
    }
}

/// A draft on its way to the aim.
struct Candidate {
    faces: Vec<Kind>,
    /// The order in which it was drafted. Sections are ranges of it.
    order: Vec<TileId>,
    traps: Vec<Range<usize>>,
}

/// Offers `accept` drafts that met an aim in the tuner's own games, first the aim ordered and then
/// its fallbacks, and returns the one accepted. Once the `budget` of steps is spent, it returns the
/// fairest that it mended, if any. Each has a line.
pub(super) fn tune(
    graph: &CoverGraph,
    stock: &Stock,
    ordered: Difficulty,
    budget: u64,
    rng: &mut Rng,
    monitor: Monitor,
    mut accept: impl FnMut(&Aim, &Draft) -> bool,
) -> Option<Draft> {
    let mut fairest = None;
    for (aim, percent) in Aim::with_fallbacks(ordered).filter(|_| stock.can_matter(graph.tray)) {
        let covered_percent = if aim.difficulty == Difficulty::Medium { 70 } else { 35 };
        let mut tuner = Tuner {
            graph,
            stock,
            aim: &aim,
            tester: Playtester::new(graph),
            rng,
            budget: budget * percent / 100,
            monitor,
            style: Style { covered_percent, run: 1 },
            fairest: &mut fairest,
        };
        while !tuner.is_spent() {
            if let Some(draft) = tuner.attempt().filter(|draft| accept(&aim, draft)) {
                return Some(draft);
            }
        }
    }
    fairest.map(|scored| scored.draft)
}

struct Tuner<'a> {
    graph: &'a CoverGraph,
    stock: &'a Stock,
    aim: &'a Aim,
    tester: Playtester<'a>,
    rng: &'a mut Rng,
    budget: u64,
    monitor: Monitor<'a>,
    style: Style,
    fairest: &'a mut Option<Scored>,
}

impl<'a> Tuner<'a> {
    fn is_spent(&self) -> bool {
        (self.monitor.progress)((100 * self.tester.steps / self.budget.max(1)).min(100) as u8);
        self.tester.steps >= self.budget || (self.monitor.stop)()
    }

    fn attempt(&mut self) -> Option<Draft> {
        let Some(Draft { faces, line: Some(order) }) = self.fair_draft() else {
            self.style = self.style.safer();
            return None;
        };
        let mut candidate = Candidate { faces, order, traps: Vec::new() };
        if self.aim.difficulty != Difficulty::Easy {
            if !self.set_traps(&mut candidate) {
                return None;
            }
            if self.tester.steps < INTERLEAVE_UNTIL {
                self.interleave(&mut candidate);
            }
        }
        let line = self.winning_line(&candidate.faces)?;
        Some(Draft { faces: candidate.faces, line: Some(line) })
    }

    /// A fresh draft that passes or, if none comes for a while, a mended one.
    fn fair_draft(&mut self) -> Option<Draft> {
        self.tester.focus_on_whole_game();
        let (give_up_at, mut last) = (self.tester.steps + self.budget / 64, None);
        while self.tester.steps < give_up_at && !self.is_spent() {
            let draft = draft(self.graph, self.stock, self.style, self.rng);
            self.tester.count_draft();
            if draft.line.is_some() {
                if self.passes(&draft.faces) {
                    return Some(draft);
                }
                last = Some(draft);
            }
        }
        self.mended(last?)
    }

    fn mended(&mut self, draft: Draft) -> Option<Draft> {
        let (solvers, mut best) = (self.aim.solvers, Scored { draft, score: 0 });
        let is_easy = self.aim.difficulty == Difficulty::Easy;
        let panels = if is_easy { &[solvers, Panel::Plain][..] } else { &[solvers] };
        let (give_up_at, mut passed) = (self.tester.steps + self.budget / 6, false);
        while !passed && self.tester.steps < give_up_at && !self.is_spent() {
            let Self { graph, stock, tester, style, rng, .. } = self;
            Repairer { graph, stock, tester, panels, style: *style, rng }.improve(&mut best);
            passed = best.score == PERFECT && self.passes(&best.draft.faces);
        }
        let fair = passed.then(|| best.draft.clone());
        if self.fairest.as_ref().is_none_or(|fairest| best.score > fairest.score) {
            *self.fairest = Some(best);
        }
        fair
    }

    /// Whether the solvers win every game with no guess, and the victims win enough of theirs.
    fn passes(&mut self, faces: &[Kind]) -> bool {
        let solvers = self.aim.solvers;
        if self.tester.failure(solvers, solvers.check_games(), 0, faces, self.rng).is_some() {
            return false;
        }
        let is_too_hard = self.aim.difficulty == Difficulty::Easy
            && self.victims_win_percent(faces) < *self.aim.win_percent.start();
        if is_too_hard {
            self.style.covered_percent /= 2;
        }
        !is_too_hard
    }

    /// Whether the victims' win rate was brought within the aim.
    fn set_traps(&mut self, candidate: &mut Candidate) -> bool {
        let most = *self.aim.win_percent.end();
        let mut wins = self.victims_win_percent(&candidate.faces);
        let mut misses = 0;
        while misses < TRAP_ATTEMPTS && !self.is_spent() {
            let wants_more =
                candidate.traps.len() < self.aim.traps && self.tester.steps < SPARE_STEPS;
            if wins <= most && !wants_more {
                break;
            }
            misses += 1;
            let Some((section, faces)) = self.trapped(candidate) else {
                continue;
            };
            let now = self.victims_win_percent(&faces);
            if now <= wins.max(most) {
                candidate.traps.push(section);
                (candidate.faces, wins, misses) = (faces, now, 0);
            }
        }
        self.aim.win_percent.contains(&wins)
    }

    /// The faces with a trap in a section drawn at random, if the solvers still win the whole game.
    fn trapped(&mut self, candidate: &Candidate) -> Option<(Range<usize>, Vec<Kind>)> {
        let Aim { victims, solvers, .. } = *self.aim;
        let trap = Trap { victims, solvers, escape_percent: self.aim.escape_percent() };
        // Counted from the end, from where every third pick of a draft empties the tray.
        let triples = candidate.order.len() as u32 / 3;
        let length = self.rng.random_range(TRAP_TRIPLES).min(triples);
        let end = candidate.order.len() - 3 * self.rng.random_range(0..=triples - length) as usize;
        let (section, mut faces) = (end - 3 * length as usize..end, candidate.faces.clone());
        if !self.section(&mut faces, &candidate.order, section.clone()).set_trap(&trap) {
            return None;
        }
        self.tester.focus_on_whole_game();
        let failure = self.tester.failure(solvers, solvers.check_games(), 1, &faces, self.rng);
        failure.is_none().then_some((section, faces))
    }

    /// Interleaves the triples away from the traps, as far as the deal still meets the aim.
    fn interleave(&mut self, candidate: &mut Candidate) {
        let Candidate { order, traps, .. } = &*candidate;
        let ends = (INTERLEAVED_TILES..=order.len()).rev().step_by(INTERLEAVED_TILES);
        let mut sections: Vec<_> = ends.map(|end| end - INTERLEAVED_TILES..end).collect();
        sections.retain(|it| {
            traps.iter().all(|trap| {
                it.end + TRAP_MARGIN <= trap.start || trap.end + TRAP_MARGIN <= it.start
            })
        });
        let mut faces = candidate.faces.clone();
        for section in &sections {
            if self.is_spent() {
                return;
            }
            self.section(&mut faces, order, section.clone()).interleave();
        }
        self.tester.focus_on_whole_game();
        let solvers = self.aim.solvers;
        for _ in 0..=MOST_REPAIRS {
            let Some((_, playout)) =
                self.tester.failure(solvers, solvers.check_games(), 0, &faces, self.rng)
            else {
                if self.aim.win_percent.contains(&self.victims_win_percent(&faces)) {
                    candidate.faces = faces;
                }
                return;
            };
            // Puts back the quarter of the sections that lie nearest to where the game went wrong.
            let trouble = playout.first_guess.unwrap_or(playout.picks);
            sections.compact_sort_by_key(|section| section.end.abs_diff(trouble));
            for id in sections.drain(..sections.len().div_ceil(4)).flat_map(|it| &order[it]) {
                faces[id.index()] = candidate.faces[id.index()];
            }
        }
    }

    /// A rate near the aim is measured more closely.
    fn victims_win_percent(&mut self, faces: &[Kind]) -> usize {
        let Aim { victims, win_percent: aim, .. } = self.aim;
        let rough = self.tester.win_percent(*victims, 32, faces, self.rng);
        if rough == 0 || rough == 100 || rough + 20 < *aim.start() || rough > aim.end() + 20 {
            return rough;
        }
        (rough + 3 * self.tester.win_percent(*victims, 96, faces, self.rng)) / 4
    }

    /// A solver's own win, which a person could follow from what shows.
    fn winning_line(&mut self, faces: &[Kind]) -> Option<Vec<TileId>> {
        self.tester.focus_on_whole_game();
        let won = (0..self.aim.solvers.check_games()).any(|game| {
            self.tester.play(self.aim.solvers.trial(game, self.rng), faces).won_without_a_guess()
        });
        won.then(|| self.tester.picks(self.aim.solvers).to_vec())
    }

    /// Games of a section include the triple after it, which shows whether the tray recovers.
    fn section<'s>(
        &'s mut self,
        faces: &'s mut [Kind],
        order: &[TileId],
        section: Range<usize>,
    ) -> Section<'s, 'a> {
        self.tester.focus(order, section.start..order.len().min(section.end + 3), faces);
        let is_loose = |id: &TileId| self.stock.fixed[id.index()].is_none();
        let tiles = order[section].iter().copied().filter(is_loose).collect();
        Section { tester: &mut self.tester, tiles, faces, rng: self.rng }
    }
}
