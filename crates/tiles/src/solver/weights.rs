//! The terms of a state's score, fitted so that narrow beams win random deals.

use std::sync::LazyLock;

use super::tray::Direction;

/// Tiles with this many blockers or more all score alike. It is also a mask of four bits.
pub const FAR: u8 = 15;
/// Scores are whole numbers, so that every device ranks states alike.
const POINTS_PER_WEIGHT: f32 = 1024.0;
/// The most noise that a beam adds to, or takes from, a tile's score.
pub const NOISE: i32 = points(0.5);
/// In an [outlook](super::outlook): for a tile that waits in the tray while a core tile is taken.
pub const HOLDING_COST: i32 = points(0.2);
/// In an outlook: for digging out a loose tile.
pub const LOOSE_TILE_COST: i32 = 4 * HOLDING_COST;
/// For a tile taken, by each [scarce](super::scarce) pick that is still to come once it is needed.
pub const URGENCY: i32 = points(0.4);

const FORWARD: Weights = Weights {
    by_held: [
        KindWeights { base: 0.0, near: [-0.02, 0.06, 0.33], joint: 0.85 },
        KindWeights { base: -1.73, near: [0.26, 0.64, 0.38], joint: 0.48 },
        KindWeights { base: -2.91, near: [0.53, -0.08, -0.09], joint: 0.59 },
    ],
    falloff: 0.67,
    joint_falloff: 0.7,
    free: 0.16,
    chain: 0.079,
    waiting: 0.0095,
};

const BACKWARD: Weights = Weights {
    by_held: [
        KindWeights { base: 0.0, near: [0.11, 0.24, 0.13], joint: 0.75 },
        KindWeights { base: -0.56, near: [0.39, 0.05, 0.04], joint: 0.3 },
        KindWeights { base: -1.35, near: [0.52, 0.29, -0.08], joint: 0.33 },
    ],
    falloff: 0.61,
    joint_falloff: 0.71,
    free: 0.12,
    chain: 0.051,
    waiting: 0.0088,
};

pub struct Weights {
    /// For a kind of which the tray holds none, one or two.
    by_held: [KindWeights; 3],
    /// How much of a `near` weight remains with each blocker.
    falloff: f32,
    /// The same for a `joint` weight.
    joint_falloff: f32,
    /// For each free tile.
    free: f32,
    /// For each taken tile, by the longest chain of tiles that waited for it.
    chain: f32,
    /// For each taken tile, by the number of tiles that waited for it.
    waiting: f32,
}

struct KindWeights {
    base: f32,
    /// For each of the kind's three nearest tiles.
    near: [f32; 3],
    /// For all the tiles that its triple still needs, together.
    joint: f32,
}

impl Weights {
    pub fn of(direction: Direction) -> &'static Self {
        match direction {
            Direction::Forward => &FORWARD,
            Direction::Backward => &BACKWARD,
        }
    }

    pub fn free_score(&self) -> i32 {
        points(self.free)
    }

    pub fn gain(&self, chain: u16, waiting: u16) -> i32 {
        points(self.chain * f32::from(chain) + self.waiting * f32::from(waiting))
    }
}

/// What one kind scores, for every count in the tray and depths of its three nearest tiles.
pub struct KindScores(Vec<i16>);

impl KindScores {
    pub fn of(direction: Direction) -> &'static Self {
        static FORWARD: LazyLock<KindScores> =
            LazyLock::new(|| KindScores::new(Direction::Forward));
        static BACKWARD: LazyLock<KindScores> =
            LazyLock::new(|| KindScores::new(Direction::Backward));
        match direction {
            Direction::Forward => &FORWARD,
            Direction::Backward => &BACKWARD,
        }
    }

    fn new(direction: Direction) -> Self {
        let weights = Weights::of(direction);
        let power = |base: f32, depth: usize| (0..depth).fold(1.0, |power, _| power * base);
        let score = |index: usize| {
            let (held, depths) =
                (index >> 12, [8, 4, 0].map(|shift| index >> shift & usize::from(FAR)));
            let KindWeights { base, near, joint } = weights.by_held[held];
            let needed = if direction == Direction::Backward && held > 0 { held } else { 3 - held };
            let near: f32 =
                (0..3).map(|rank| near[rank] * power(weights.falloff, depths[rank])).sum();
            let joint = joint * power(weights.joint_falloff, depths[..needed].iter().sum());
            points(base + near + joint) as i16
        };
        Self((0..3 << 12).map(score).collect())
    }

    /// `depths` are ascending, and at most [`FAR`].
    #[inline]
    pub fn get(&self, held: u8, depths: [u8; 3]) -> i32 {
        let index =
            depths.iter().fold(usize::from(held), |index, &depth| index << 4 | usize::from(depth));
        i32::from(self.0[index])
    }
}

const fn points(weight: f32) -> i32 {
    (weight * POINTS_PER_WEIGHT) as i32
}
