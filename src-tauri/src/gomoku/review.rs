//! Looking back over the finished game or an opened record, and playing on from any move of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sheepfold_gomoku::record::Record;
use sheepfold_gomoku::review::Step;
use sheepfold_gomoku::{MoveError, Opponent, Rule};
use ts_rs::TS;

use super::analyst::Analyst;
use super::session::{Session, Setup};
use super::view::Position;
use super::{GameView, Table, play};
use crate::error::{Error, Result};
use crate::state::{Saved, Sheepfold};

/// A game to review or to write down.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GomokuSubject")]
pub enum Subject {
    /// The latest game, with its players as the UI's language names them.
    Played { black: Option<String>, white: Option<String> },
    /// One of the games on the shelf, counted from 0.
    Opened(usize),
}

impl Subject {
    pub(super) fn record(self, table: &Table) -> Result<Record> {
        match self {
            Self::Played { black, white } => {
                Ok(Record { black, white, ..table.session(None)?.game.clone().into() })
            }
            Self::Opened(index) => table.shelf.get(index).cloned(),
        }
    }
}

/// Names one review, so that a late command cannot draw on the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ReviewId(u32);

/// The review that is open, if one is.
#[derive(Debug, Default)]
pub struct Study {
    id: ReviewId,
    analyst: Option<Analyst>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "GomokuReview")]
pub struct Review {
    pub id: ReviewId,
    pub rule: Rule,
    pub black: Option<String>,
    pub white: Option<String>,
    /// By the number of moves played.
    pub comments: BTreeMap<usize, String>,
    /// From the empty board to the end.
    pub positions: Vec<Position>,
}

pub fn open(app: &Sheepfold, subject: Subject) -> Result<Review> {
    let is_played = matches!(subject, Subject::Played { .. });
    let Record { game, black, white, comments } =
        app.read(|progress| subject.record(&progress.gomoku))?;
    if is_played && game.outcome().is_none() {
        return Err(Error::NotOver);
    }
    let earlier = (0..game.moves().len()).map(|moves| Position::of(&game.rewound(moves)));
    let (rule, positions) = (game.rule(), earlier.chain([Position::of(&game)]).collect());
    let analyst = Some(Analyst::start(game, app.foreman.clone())?);
    let id = app.remember(|progress| {
        let study = &mut progress.gomoku.study;
        *study = Study { id: ReviewId(study.id.0.wrapping_add(1)), analyst };
        study.id
    });
    Ok(Review { id, rule, black, white, comments, positions })
}

/// Waits for one more position to be analysed, from the last back. `None` when there are no more.
pub fn analyse(app: &Sheepfold, review: ReviewId) -> Option<Step> {
    let steps = app.read(|progress| {
        let Study { id, analyst } = &progress.gomoku.study;
        analyst.as_ref().filter(|_| *id == review).map(Analyst::steps)
    });
    steps?.wait()
}

pub fn close(app: &Sheepfold, review: ReviewId) {
    app.remember(|progress| {
        let Study { id, analyst } = &mut progress.gomoku.study;
        analyst.take_if(|_| *id == review);
    });
}

/// Starts a game from the position after `moves` moves, with the player on the side to move. If
/// that replaces the game under review, that game goes on the shelf, to be branched from again.
pub fn play_on(
    app: &Sheepfold,
    subject: Subject,
    moves: usize,
    opponent: Option<Opponent>,
) -> Result<Saved<GameView>> {
    let is_played = matches!(subject, Subject::Played { .. });
    app.change(|progress| {
        let record = subject.record(&progress.gomoku)?;
        let game = record.game.rewound(moves);
        if game.outcome().is_some() {
            return Err(MoveError::GameOver.into());
        }
        if is_played {
            progress.gomoku.shelf.put_first(record);
        }
        let setup = Setup { rule: game.rule(), opponent, color: game.to_move() };
        let session = Session { ranked: false, ..Session::new(game, setup, rand::random()) };
        Ok(play::start(app, progress, session))
    })
}
