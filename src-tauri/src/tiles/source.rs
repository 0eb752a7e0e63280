use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sheepfold_tiles::dealer::{self, Dealt, Order};
use sheepfold_tiles::levels::{self, FaceSet, Pattern};
use sheepfold_tiles::solver::{self, Budget, Verdict};
use sheepfold_tiles::{Deal, Difficulty, Game, Position, Tools, code, daily};
use ts_rs::TS;

use super::daily_log::DailyLog;
use super::origin::{FreePlay, Origin};
use super::session::Session;
use crate::epoch::Watch;
use crate::error::{Error, Result};
use crate::workshop::{Piece, Workshop};

/// How long to look for a solution of a pasted deal before calling it wild.
const SHARED_DEAL_MS: u64 = 3000;

/// What `new_game` is asked to deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    Level(String),
    /// That day's warm-up, or its big board once the warm-up is won.
    Daily(#[ts(type = "string")] Date),
    Free(FreePlay),
    Code(String),
    Workshop(Piece),
}

/// What dealing needs to know besides the source.
pub struct Circumstances<'a> {
    pub seed: u64,
    pub today: Date,
    pub daily_log: DailyLog,
    pub watch: Watch<'a>,
    pub workshop: &'a Workshop,
}

impl Source {
    /// Deals a game. This is slow, so it runs outside the state's lock.
    pub fn deal(self, given: &Circumstances) -> Result<Session> {
        let seed = given.seed;
        let (dealt, faces, tools, origin) = match self {
            Self::Level(id) => {
                let level = find_level(&id)?;
                (level.deal(seed)?, level.faces, level.tools, Origin::Level { id })
            }
            Self::Daily(date) if date > given.today => return Err(Error::FutureDate),
            Self::Daily(date) => {
                let stage = given.daily_log.stage_to_play(date);
                let origin = Origin::Daily { date, stage };
                (daily::deal(date, stage)?, daily::faces(date), Tools::STANDARD, origin)
            }
            Self::Free(free) => {
                let layout = find_pattern(&free.pattern)?.layout(seed);
                let order = Order { difficulty: free.difficulty, kinds: None, seed };
                let tools = if free.zen { Tools::UNLIMITED } else { Tools::STANDARD };
                let dealt = dealer::deal_until(&layout, &order, &|| given.watch.is_stale())?;
                (dealt.ok_or(Error::Cancelled)?, free.faces, tools, Origin::Free(free))
            }
            Self::Code(text) => {
                let dealt = assess(code::decode(&text)?, given.watch);
                (dealt, FaceSet::Farm, Tools::STANDARD, Origin::Shared)
            }
            Self::Workshop(piece) => return piece.deal(given),
        };
        Ok(Session::new(origin, Game::new(&dealt.deal, tools), dealt.difficulty, faces))
    }
}

pub fn find_level(id: &str) -> Result<&'static levels::Level> {
    levels::find(id).ok_or_else(|| Error::UnknownLevel { id: id.into() })
}

pub fn find_pattern(id: &str) -> Result<&'static Pattern> {
    let found = levels::patterns().iter().find(|pattern| pattern.id == id);
    found.ok_or_else(|| Error::UnknownLevel { id: id.into() })
}

/// A deal from elsewhere gets a band only once it is proved winnable.
pub fn assess(deal: Deal, watch: Watch) -> Dealt {
    let stop = || watch.is_stale();
    let budget = Budget::about_ms(SHARED_DEAL_MS).with_stop(&stop);
    let search = || match solver::solve(&Position::new(&deal), &budget) {
        Verdict::Winnable(line) => deal.clone().with_solution(line).ok(),
        Verdict::Unwinnable | Verdict::Undecided => None,
    };
    let solved = if deal.solution().is_some() { Some(deal.clone()) } else { search() };
    let grade = dealer::grade_until(&deal, &stop);
    let difficulty = if solved.is_some() { grade.difficulty } else { Difficulty::Wild };
    Dealt { deal: solved.unwrap_or(deal), difficulty, plain_win_rate: grade.plain_win_rate }
}
