use serde::{Deserialize, Serialize};
use sheepfold_tiles::levels::FaceSet;
use sheepfold_tiles::review::LastWinnable;
use sheepfold_tiles::{Difficulty, Game, Status, TileId};
use ts_rs::TS;

use super::origin::{HANZI_RUN, Origin};
use super::records::Reward;
use crate::play_time::PlayTime;

/// Names one attempt at one deal, so that a late tap cannot land on the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct GameId(pub u32);

/// A game, with what the app knows about it beyond the rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Session {
    pub id: GameId,
    pub origin: Origin,
    pub game: Game,
    /// As measured when it was dealt.
    pub difficulty: Difficulty,
    pub faces: FaceSet,
    pub time: PlayTime,
    /// The deal's winning line was shown, or the lost-position warning was on.
    pub assisted: bool,
    pub carried: Carried,
    pub reward: Option<Reward>,
    /// The line behind the last hint. Later hints follow it while it still wins.
    #[serde(skip)]
    pub known_line: Option<Vec<TileId>>,
    /// What a review of the finished game found.
    #[serde(skip)]
    pub turning: Option<LastWinnable>,
}

/// What earlier levels of the Hanzi run bring to this one.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Carried {
    pub score: u32,
    pub time_ms: u32,
    /// How many levels were won unassisted.
    pub fair_wins: usize,
}

impl Session {
    pub fn new(origin: Origin, game: Game, difficulty: Difficulty, faces: FaceSet) -> Self {
        Self {
            id: GameId::default(),
            origin,
            game,
            difficulty,
            faces,
            time: PlayTime::default(),
            assisted: false,
            carried: Carried::default(),
            reward: None,
            known_line: None,
            turning: None,
        }
    }

    /// The same deal again, from the score that the level began with.
    pub fn restarted(&self) -> Self {
        let game = match self.origin {
            Origin::Practice { moves, .. } => self.game.practice_after(moves),
            _ => self.game.restarted(),
        };
        let fresh = Self::new(self.origin.clone(), game, self.difficulty, self.faces);
        Self { assisted: self.assisted, carried: self.carried, ..fresh }
    }

    /// Takes the Hanzi run over from the game that this one replaces.
    pub fn carry_on(&mut self, previous: &Self) {
        let (Some(from), Some(to)) = (previous.origin.run_step(), self.origin.run_step()) else {
            return;
        };
        if to == from && previous.can_continue() {
            self.carried = previous.carried;
        } else if to == from + 1 && previous.game.status() == Status::Won {
            self.carried = previous.run_total();
        }
    }

    /// The run so far, this level included.
    pub fn run_total(&self) -> Carried {
        let fair_win = self.game.status() == Status::Won && !self.assisted;
        Carried {
            score: self.carried.score.saturating_add(self.game.score()),
            time_ms: self.carried.time_ms.saturating_add(self.time.millis()),
            fair_wins: self.carried.fair_wins.saturating_add(fair_win.into()),
        }
    }

    pub fn ends_run(&self) -> bool {
        self.origin.run_step() == Some(HANZI_RUN.len() - 1)
    }

    pub fn is_mid_run(&self) -> bool {
        self.origin.run_step().is_some() && !self.ends_run()
    }

    /// Whether there is something to come back to: an unfinished game, or a run between levels.
    pub fn can_continue(&self) -> bool {
        self.game.status() != Status::Won || self.is_mid_run()
    }

    /// One for the win, two without hints, three without any tool.
    pub fn stars(&self) -> u8 {
        if self.assisted || self.game.hints_used() > 0 {
            1
        } else if self.game.used_a_tool() {
            2
        } else {
            3
        }
    }

    /// The clock never runs on a game that is over.
    pub fn set_clock(&mut self, running: bool) {
        self.time.set_running(running && self.game.status() == Status::Playing);
    }
}
