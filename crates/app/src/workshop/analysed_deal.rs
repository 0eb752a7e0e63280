use std::sync::{Arc, Mutex};

use serde::Serialize;
use sheepfold_tiles::dealer::{Dealt, Grade};
use sheepfold_tiles::solver::{Search, ToolSolution};
use sheepfold_tiles::{Deal, Difficulty, Position, Tool};
use ts_rs::TS;

/// A deal, and what is known of it.
pub struct AnalysedDeal {
    /// In place order, so that its ids are those of a game. A win that is found is attached.
    pub deal: Deal,
    pub finding: Option<Finding>,
    /// The wins with tools, once they have been looked for.
    pub tool_solutions: Option<Vec<ToolSolution>>,
    /// The search for a win by picks, which a longer one resumes. It is shared with the job that
    /// runs it, so that one which is cancelled keeps its progress too.
    pub search: Arc<Mutex<Option<Search>>>,
}

/// Whether a deal can be won by picks alone.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Finding {
    Winnable(Grade),
    Unwinnable,
    Undecided {
        /// The search outgrew its limits, so more time would not help.
        exhausted: bool,
    },
}

/// A win that can be watched.
#[derive(Debug, Serialize, TS)]
pub struct Solution {
    pub tools: Vec<Tool>,
    pub moves: usize,
}

impl AnalysedDeal {
    pub fn new(deal: &Deal) -> Self {
        Self {
            deal: deal.in_place_order(),
            finding: None,
            tool_solutions: None,
            search: Arc::default(),
        }
    }

    /// A wild deal has no solution, and is still to be judged.
    pub fn of_dealer(Dealt { deal, grade }: Dealt) -> Self {
        let finding = deal.solution().map(|_| Finding::Winnable(grade));
        Self { finding, ..Self::new(&deal) }
    }

    /// A deal gets a grade only once it is proved winnable.
    pub fn difficulty(&self) -> Difficulty {
        match self.finding {
            Some(Finding::Winnable(grade)) => grade.difficulty,
            _ => Difficulty::Wild,
        }
    }

    pub fn wins(&self) -> Option<Vec<ToolSolution>> {
        let Some(line) = self.deal.solution() else { return self.tool_solutions.clone() };
        let moves = Position::new(&self.deal).moves_for(line);
        Some(vec![ToolSolution { tools: Vec::new(), moves }])
    }

    pub fn ways(&self) -> Option<Vec<Solution>> {
        let way = |ToolSolution { tools, moves }| Solution { tools, moves: moves.len() };
        Some(self.wins()?.into_iter().map(way).collect())
    }
}
