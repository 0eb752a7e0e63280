use super::origin::Origin;
use super::session::TileSession;

/// What a finished game counts for. [`Credit::of`] alone decides it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Credit {
    /// One for the win, two without help, three without any tool. `None` for a loss, and where no
    /// records are set.
    pub stars: Option<u8>,
    /// It may take a place among its board's high scores.
    pub high_score: bool,
    /// It is one more game won or lost.
    pub statistics: bool,
    /// It extends or ends the wins in a row.
    pub streak: bool,
    /// It shows that the player can win a deal of this difficulty, and how fast.
    pub proves_difficulty: bool,
}

impl Credit {
    /// `replay` is whether its deal has been won before.
    pub fn of(session: &TileSession, replay: bool) -> Self {
        if !session.origin.sets_records() {
            return Self::default();
        }
        let (game, won) = (&session.game, session.is_won());
        let unhelped = !session.assisted && game.hints_used() == 0;
        // Anyone can draw a board of three tiles, and pass it on as a code.
        let built_in =
            matches!(session.origin, Origin::Level { .. } | Origin::Daily { .. } | Origin::Free(_));
        Self {
            stars: won.then(|| 1 + u8::from(unhelped) + u8::from(unhelped && !game.used_a_tool())),
            high_score: won && !session.assisted,
            statistics: !replay,
            streak: !replay && built_in,
            proves_difficulty: won && unhelped && built_in,
        }
    }
}
