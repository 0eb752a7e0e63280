use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};
use jiff::civil::Date;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sheepfold_tiles::daily::{self, Stage};
use sheepfold_tiles::dealer::{self, Dealt, Order};
use sheepfold_tiles::levels::{self, Level};
use sheepfold_tiles::solver::Verdict;
use sheepfold_tiles::{BoardFile, Deal, Difficulty, Layout, Position, TwistKind, code};

use super::grade::{self, PrintedGrade};
use super::solve::Search;
use super::{describe, source};
use crate::report::Report;

#[derive(Args)]
#[command(group = ArgGroup::new("source").required(true))]
pub struct Options {
    /// A level, as `tiles levels` lists them.
    #[arg(long, group = "source", value_name = "ID")]
    level: Option<String>,
    /// The big board of this day's challenge.
    #[arg(long, group = "source", value_name = "YYYY-MM-DD")]
    daily: Option<Date>,
    /// A layout or map whose open places are to be dealt; `-` is standard input.
    #[arg(long, group = "source", value_name = "FILE")]
    layout: Option<PathBuf>,
    /// A share code, with or without words around it.
    #[arg(long, group = "source", allow_hyphen_values = true)]
    code: Option<String>,
    /// Which layout, of a file that holds several: its name, or its number from 1.
    #[arg(long, conflicts_with_all = ["level", "daily", "code"])]
    name: Option<String>,
    /// Deal the layout's shape afresh, without the kinds and the pool that the file gives.
    #[arg(long, conflicts_with_all = ["level", "daily", "code"])]
    redeal: bool,
    /// Restack the layout within its outline so that few tiles are free, and deal it afresh.
    #[arg(long, conflicts_with_all = ["level", "daily", "code"])]
    deepen: bool,
    /// The day's small board.
    #[arg(long, conflicts_with_all = ["level", "layout", "code"])]
    warm_up: bool,
    /// The grade to aim for. [default: the level's own; medium for a layout]
    #[arg(long, value_name = "D", value_parser = named::<Difficulty>(Difficulty::ALL.map(Difficulty::name)))]
    difficulty: Option<Difficulty>,
    /// How many kinds to deal. [default: the level's own; what fits a layout]
    #[arg(long, value_name = "N", conflicts_with = "code")]
    kinds: Option<usize>,
    /// Twists for the dealer to place. [default: the level's or the layout's own]
    #[arg(long, value_name = "T,…", value_delimiter = ',', conflicts_with = "code")]
    #[arg(value_parser = named::<TwistKind>(TwistKind::ALL.map(TwistKind::name)))]
    twists: Vec<TwistKind>,
    /// The same seed gives the same deal. [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn named<T>(names: impl Into<PossibleValuesParser>) -> impl TypedValueParser<Value = T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    names.into().try_map(|name| serde_json::from_value(name.into()))
}

#[derive(Serialize)]
struct Printed {
    #[serde(flatten)]
    board: BoardFile,
    code: String,
    #[serde(flatten)]
    grade: PrintedGrade,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dropped: Option<NonZeroUsize>,
}

struct DealResult {
    dealt: Dealt,
    /// The seed that repeats the deal, where one was used.
    seed: Option<u64>,
    /// The top tiles left out of a layout whose count three does not divide.
    dropped: Option<NonZeroUsize>,
}

pub fn run(options: Options) -> Result<Report> {
    let DealResult { dealt: Dealt { deal, grade }, seed, dropped } = options.outcome()?;
    if let Some(dropped) = dropped {
        let tiles = if dropped.get() == 1 { "tile" } else { "tiles" };
        eprintln!("note: dropped {dropped} top {tiles}, so that three divides the count");
    }
    for missing in options.twists.iter().filter(|twist| !deal.twist_kinds().contains(twist)) {
        eprintln!("note: the board has no room for the twist {}", missing.name());
    }
    let code = code::encode(&deal);
    let board = BoardFile::from(deal);
    let mut text = vec![describe::board(&board), grade::describe(&grade)];
    text.extend(seed.map(|seed| format!("seed {seed}")));
    text.push(match &board.solution {
        Some(picks) => describe::solution(picks),
        None => "No winning line is known.".to_owned(),
    });
    text.push(format!("Share code:\n{code}"));
    Report::new(&Printed { board, code, grade: grade.into(), seed, dropped }, text.join("\n\n"))
}

impl Options {
    fn outcome(&self) -> Result<DealResult> {
        let whole = |dealt, seed| DealResult { dealt, seed, dropped: None };
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        if let Some(id) = &self.level {
            let unknown = || anyhow!("there is no level {id:?}; `tiles levels` lists them");
            let level = levels::find(id).ok_or_else(unknown)?.clone();
            Ok(whole(self.adjusted(level).deal(seed)?, Some(seed)))
        } else if let Some(file) = &self.layout {
            source::open(file, self.name.as_deref(), |opened| self.deal_layout(opened.board, seed))
        } else if let Some(date) = self.daily {
            if self.seed.is_some() {
                eprintln!("note: --seed has no effect, since the date is the seed");
            }
            let level = daily::level(date, if self.warm_up { Stage::WarmUp } else { Stage::Main });
            Ok(whole(self.adjusted(level).deal(daily::seed(date))?, None))
        } else {
            if self.seed.is_some() || self.difficulty.is_some() {
                eprintln!("note: --seed and --difficulty have no effect, since a code is a deal");
            }
            Ok(whole(unpacked(self.code.as_deref().unwrap_or_default()).context("--code")?, None))
        }
    }

    fn deal_layout(&self, mut board: BoardFile, seed: u64) -> Result<DealResult> {
        if self.deepen {
            let too_large = || anyhow!("the board is too large to deepen within the limits");
            board = Layout::try_from(board)?.deepened().ok_or_else(too_large)?.into();
        } else if self.redeal {
            board.tiles.iter_mut().for_each(|tile| tile.kind = None);
            board.pool.clear();
        } else if board.tiles.iter().all(|tile| tile.kind.is_some()) {
            eprintln!("note: every tile has its kind already; --redeal deals the shape afresh");
        }
        // The dealer's own short search may miss a line that the file brings.
        let solved = Deal::try_from(board.clone()).ok().filter(|deal| deal.solution().is_some());
        if let Some(deal) =
            solved.filter(|_| self.difficulty != Some(Difficulty::Wild) && self.twists.is_empty())
        {
            return Ok(DealResult { dealt: graded(deal), seed: Some(seed), dropped: None });
        }
        let difficulty = self.difficulty.unwrap_or(Difficulty::Medium);
        let (layout, dropped) = Layout::try_from(board)?.trimmed();
        let layout = dealer::with_twists(&layout, &self.twists, seed);
        let dealt = dealer::deal(&layout, &Order { difficulty, kinds: self.kinds, seed })?;
        let is_too_easy =
            dealt.grade.difficulty == Difficulty::Easy && difficulty != Difficulty::Easy;
        if is_too_easy && !self.deepen && layout.deepened_if_flat().is_some() {
            eprintln!("note: so many tiles are free that it is easy; --deepen restacks it");
        }
        Ok(DealResult { dealt, seed: Some(seed), dropped: NonZeroUsize::new(dropped) })
    }

    fn adjusted(&self, mut level: Level) -> Level {
        level.difficulty = self.difficulty.unwrap_or(level.difficulty);
        level.kinds = self.kinds.unwrap_or(level.kinds);
        if !self.twists.is_empty() {
            level.twists.clone_from(&self.twists);
        }
        level
    }
}

/// A code holds neither a solution nor a grade, so both are worked out.
fn unpacked(text: &str) -> Result<Dealt> {
    let mut deal = code::decode(text)?;
    if let Verdict::Winnable(picks) = Search::default().solve(&Position::new(&deal)) {
        deal = deal.with_solution(picks)?;
    }
    Ok(graded(deal))
}

fn graded(deal: Deal) -> Dealt {
    Dealt { grade: dealer::grade(&deal), deal }
}
