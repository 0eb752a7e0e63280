//! Every sheep, and what earns it.

use serde::{Deserialize, Serialize};
use sheepfold_gomoku::Opponent;
use ts_rs::TS;

use super::feat::Feat;

macro_rules! roster {
    ($($sheep:ident: $feat:expr,)*) => {
        /// Saves hold these names, so none is ever changed or removed.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
        #[serde(rename_all = "camelCase")]
        pub enum SheepId {
            $($sheep),*
        }

        pub const ROSTER: &[(SheepId, Feat)] = &[$((SheepId::$sheep, $feat)),*];
    };
}

roster! {
    Belle: Feat::Start,
    Daisy: Feat::Chapter("pasture"),
    Barley: Feat::Chapter("farmyard"),
    Lotus: Feat::Chapter("river"),
    Widget: Feat::Chapter("workshop"),
    Oolong: Feat::Chapter("teahouse"),
    Inky: Feat::Chapter("academy"),
    Skipper: Feat::Chapter("harbour"),
    Cymbal: Feat::Chapter("festival"),
    Comet: Feat::Chapter("stars"),
    Crag: Feat::Chapter("summit"),
    Regina: Feat::EveryLevel,

    Berry: Feat::Stars(10),
    Soot: Feat::Stars(25),
    Bumble: Feat::Stars(45),
    Puddle: Feat::Stars(60),
    Morel: Feat::Stars(80),
    Prickle: Feat::Stars(100),
    Sundae: Feat::Stars(125),
    Plunder: Feat::Stars(160),
    Riff: Feat::Stars(200),
    Hocus: Feat::Stars(230),
    Ember: Feat::Stars(270),
    Prism: Feat::Stars(300),
    Gallant: Feat::Stars(330),
    Aurum: Feat::Stars(360),

    Sunny: Feat::FirstDaily,
    Doze: Feat::DailyStreak(3),
    Parcel: Feat::DailyStreak(5),
    Nimbus: Feat::DailyStreak(7),
    Maple: Feat::DailyStreak(14),
    Flurry: Feat::DailyStreak(21),
    Luna: Feat::DailyStreak(30),

    Sleuth: Feat::Puzzles(3),
    Bao: Feat::Puzzles(8),
    Doodle: Feat::Puzzles(15),
    Bubbles: Feat::Puzzles(25),
    Riddle: Feat::Puzzles(40),
    Fizz: Feat::Puzzles(55),
    Sphinx: Feat::Puzzles(72),

    Shelly: Feat::Beat(Opponent::Random),
    Basil: Feat::Beat(Opponent::Beginner),
    Hopper: Feat::Beat(Opponent::Casual),
    Pebble: Feat::Beat(Opponent::Club),
    Shadow: Feat::Beat(Opponent::Expert),
    Lupin: Feat::Beat(Opponent::Master),
    Sage: Feat::BeatUnaided(Opponent::Master),

    Purl: Feat::EveryClassic,
}

/// The sheep that every player has from the start.
pub const MASCOT: SheepId = SheepId::Belle;
