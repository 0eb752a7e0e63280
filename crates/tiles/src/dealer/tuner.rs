//! Adjusts a draft until it measures as it should: change faces, play, keep what comes nearer.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::aim::{Aim, Miss};
use super::draft::{Draft, draft};
use super::edit::Editor;
use super::stock::Stock;
use super::survey::{QUARTERS, Survey, quarter_of};
use crate::Kind;
use crate::players::{CoverGraph, PlainPlayer, Play, Rng};
use crate::solver::Stop;

const STEPS_PER_TILE: u64 = 160_000;
const LEAST_STEPS: u64 = 25_000_000;
const MOST_STEPS: u64 = 300_000_000;
/// Games are played this many at a time, and a plainly worse change is dropped after any batch.
const BATCH: u32 = 16;
const MOST_SWAPS: usize = 24;
/// Up to this many tiles, the budget can repair every place where a draft is lost.
const ORDINARY_TILES: usize = 400;
/// The numbers of triples of a kind in a row that are tried on a larger board.
const RUNS: [usize; 8] = [2, 3, 4, 6, 9, 14, 22, 36];
const STEADY_WIN_RATE: f64 = 0.9;

// Shares of the budget after which taste gives way, so that the band is still met.
const SPREAD_LOSSES_UNTIL: f64 = 0.4;
const SINGLE_TRIPLES_UNTIL: f64 = 0.25;

#[derive(Clone, Copy)]
enum Remedy {
    Liven,
    Harden,
    /// Repair a loss; in this quarter, if one is given.
    Ease(Option<usize>),
}

struct Candidate {
    draft: Draft,
    survey: Survey,
}

pub(super) struct Tuner<'a> {
    graph: &'a CoverGraph,
    stock: &'a Stock,
    aim: Aim,
    player: PlainPlayer<'a>,
    rng: Rng,
    steps: u64,
    budget: u64,
    /// How many swaps the next hardening makes. It grows while they have too little effect.
    swaps: usize,
    /// How many triples of a kind come in a row where the deal is meant to be safe.
    run: usize,
}

impl<'a> Tuner<'a> {
    pub fn new(graph: &'a CoverGraph, stock: &'a Stock, aim: Aim, rng: Rng) -> Self {
        let budget = (STEPS_PER_TILE * graph.tiles.len() as u64).clamp(LEAST_STEPS, MOST_STEPS);
        let player = PlainPlayer::new(graph);
        Self { graph, stock, aim, player, rng, steps: 0, budget, swaps: 4, run: 1 }
    }

    /// A draft to start from. Over thousands of picks a small risk at each adds up to a sure loss,
    /// so a large board gets the shortest runs of a kind that leave it safe. Adding risk is quick.
    pub fn steadied(&mut self, first: Draft, stop: Stop) -> Draft {
        if self.graph.tiles.len() <= ORDINARY_TILES || !self.stock.can_matter(self.graph.tray) {
            return first;
        }
        let mut best = self.measured(first);
        for run in RUNS {
            if best.survey.win_rate() >= STEADY_WIN_RATE || stop() {
                break;
            }
            let draft = draft(self.graph, self.stock, run, &mut self.rng);
            let rival = self.measured(draft);
            if rival.draft.line.is_some() && rival.survey.mean_picks() > best.survey.mean_picks() {
                (best, self.run) = (rival, run);
            }
        }
        best.draft
    }

    fn measured(&mut self, draft: Draft) -> Candidate {
        let mut candidate = Candidate::untested(draft);
        (0..2).for_each(|_| self.test(&mut candidate));
        candidate
    }

    /// The nearest to the aim that was reached. It has a line if any draft on the way had one.
    pub fn tune(mut self, first: Draft, stop: Stop) -> Draft {
        if !self.stock.can_matter(self.graph.tray) {
            return first;
        }
        let mut proven = first.clone();
        let mut best = Candidate::untested(self.livened(first));
        while self.steps < self.budget && !stop() {
            // Testing the best again and again wears off the luck that got it chosen.
            self.test(&mut best);
            if best.draft.line.is_some() {
                proven.clone_from(&best.draft);
            }
            let miss = self.miss(&best.survey);
            if let Some(remedy) = self.choose_remedy(miss) {
                best = self.try_remedy(&best, remedy).unwrap_or(best);
            } else if best.survey.plays >= self.aim.confirming {
                break;
            }
        }
        if best.draft.line.is_some() { best.draft } else { proven }
    }

    /// A fresh draft is all ready triples at the top; no games are needed to see that.
    fn livened(&mut self, mut draft: Draft) -> Draft {
        if 2 * self.aim.stall_by < self.graph.tiles.len() {
            (0..4).for_each(|_| self.liven(&mut draft.faces));
            draft.line = None;
        }
        draft
    }

    /// The share of the budget that is used up.
    fn spent(&self) -> f64 {
        self.steps as f64 / self.budget as f64
    }

    fn miss(&self, survey: &Survey) -> Miss {
        let mut miss = self.aim.miss(survey);
        if self.spent() > SPREAD_LOSSES_UNTIL {
            miss.bunched = [0.0; QUARTERS];
        }
        if self.spent() > self.aim.lively_until {
            miss.dull = 0.0;
        }
        miss
    }

    /// A remedy for one of the faults, the worse ones more often; none if there is no fault.
    fn choose_remedy(&mut self, miss: Miss) -> Option<Remedy> {
        let mut remedies = vec![
            (Remedy::Liven, miss.dull),
            (Remedy::Harden, miss.too_easy),
            (Remedy::Ease(None), miss.too_hard),
        ];
        for (quarter, excess) in miss.bunched.into_iter().enumerate() {
            remedies
                .extend([(Remedy::Ease(Some(quarter)), excess), (Remedy::Harden, excess / 2.0)]);
        }
        remedies.choose_weighted(&mut self.rng, |remedy| remedy.1).ok().map(|remedy| remedy.0)
    }

    /// The changed deal, unless it measures worse.
    fn try_remedy(&mut self, best: &Candidate, remedy: Remedy) -> Option<Candidate> {
        let mut faces = best.draft.faces.clone();
        match remedy {
            Remedy::Liven => self.liven(&mut faces),
            Remedy::Harden => self.harden(&mut faces, &best.survey),
            Remedy::Ease(quarter) => self.ease(&mut faces, quarter),
        }
        let mut rival = Candidate::untested(Draft { faces, line: None });
        let (to_beat, mut kept) = (self.miss(&best.survey), true);
        while kept && rival.survey.plays < self.aim.screening {
            self.test(&mut rival);
            kept =
                self.miss(&rival.survey).total() <= to_beat.total() + self.aim.doubt(&rival.survey);
        }
        if let Remedy::Harden = remedy {
            let overshot = self.miss(&rival.survey).too_hard > to_beat.too_hard;
            self.swaps =
                if overshot { self.swaps.div_ceil(2) } else { MOST_SWAPS.min(self.swaps + 1) };
        }
        kept.then_some(rival)
    }

    /// Starves the player where the opening is narrow, which takes the fewest changes.
    fn liven(&mut self, faces: &mut [Kind]) {
        let opening = self.aim.stall_by;
        let mut editor = self.editor(faces, |_| true);
        let latest = opening.min(editor.picks.len());
        let moments = [(); 3].map(|()| editor.rng.random_range(latest / 4..=latest) / 3 * 3);
        let width = |&picks: &usize| editor.graph.free_after(&editor.picks[..picks]).len();
        let narrowest = moments.into_iter().min_by_key(width).unwrap_or(0);
        editor.starve(narrowest, MOST_SWAPS);
    }

    fn harden(&mut self, faces: &mut [Kind], survey: &Survey) {
        let (stretch, swaps) = (self.stretch_to_harden(survey), self.swaps);
        let mut editor = self.editor(faces, |play| play.won);
        match editor.rng.random_range(0..4_u32) {
            0 | 1 => editor.scramble(stretch, swaps),
            2 => {
                let moment = editor.rng.random_range(stretch);
                editor.starve(moment, swaps);
            }
            _ => editor.tighten(stretch, swaps),
        }
    }

    /// The picks of a quarter of the game. While losses are being spread it is most often one that
    /// has few; after that one that has many, since a wide part of a board cannot be made risky.
    fn stretch_to_harden(&mut self, survey: &Survey) -> Range<usize> {
        let spreading = self.spent() < SPREAD_LOSSES_UNTIL;
        let weight = |&quarter: &usize| match survey.loss_share(quarter) + 0.1 {
            share if spreading => 1.0 / share,
            share => share,
        };
        let quarters: [usize; QUARTERS] = std::array::from_fn(|quarter| quarter);
        let quarter = quarters.choose_weighted(&mut self.rng, weight).map_or(0, |&chosen| chosen);
        let tiles = self.graph.tiles.len();
        quarter * tiles / QUARTERS..((quarter + 1) * tiles).div_ceil(QUARTERS)
    }

    fn ease(&mut self, faces: &mut [Kind], quarter: Option<usize>) {
        let tiles = self.graph.tiles.len();
        let run = self.run * if self.spent() > SINGLE_TRIPLES_UNTIL { 2 } else { 1 };
        let mut editor = self.editor(faces, |play| {
            !play.won && quarter.is_none_or(|quarter| quarter == quarter_of(play.picks, tiles))
        });
        if editor.rng.random_ratio(1, 3) {
            editor.relieve();
        } else {
            let back = editor.rng.random_range(6..=80).min(editor.picks.len());
            let length = back + editor.rng.random_range(6..=200);
            editor.regroup(editor.picks.len() - back, length, run);
        }
    }

    /// An editor around a game of the sort wanted, if one comes soon, and else around any game.
    fn editor<'e>(
        &'e mut self,
        faces: &'e mut [Kind],
        wanted: impl Fn(Play) -> bool,
    ) -> Editor<'e> {
        (0..BATCH / 2).any(|_| wanted(self.play(faces)));
        let (graph, fixed, picks) = (self.graph, &self.stock.fixed, self.player.picks());
        Editor { graph, fixed, faces, picks, rng: &mut self.rng }
    }

    fn test(&mut self, Candidate { draft, survey }: &mut Candidate) {
        for _ in 0..BATCH {
            let play = self.play(&draft.faces);
            survey.add(play, self.graph.tiles.len());
            if play.won && draft.line.is_none() {
                draft.line = Some(self.player.picks().to_vec());
            }
        }
    }

    fn play(&mut self, faces: &[Kind]) -> Play {
        let play = self.player.play(faces, &mut self.rng);
        self.steps += play.steps;
        play
    }
}

impl Candidate {
    fn untested(draft: Draft) -> Self {
        Self { draft, survey: Survey::default() }
    }
}
