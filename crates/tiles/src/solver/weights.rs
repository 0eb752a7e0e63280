/// The terms of a state's score.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// For a kind of which the tray holds none, one or two.
    pub by_held: [KindWeights; 3],
    /// How much of a tile's worth remains with each blocker.
    pub falloff: f32,
    pub joint_falloff: f32,
    /// For each free tile.
    pub free: f32,
    /// For each taken tile, by the longest chain of tiles that waited for it.
    pub chain: f32,
    /// For each taken tile, by the number of tiles that waited for it.
    pub waiting: f32,
}

impl Weights {
    pub const FORWARD: Self = Self {
        by_held: [
            KindWeights { base: 0.0, near: [0.1, 0.1, 0.1], joint: 0.5 },
            KindWeights { base: -0.6, near: [0.3, 0.3, 0.1], joint: 0.5 },
            KindWeights { base: -1.2, near: [0.9, 0.15, 0.1], joint: 0.5 },
        ],
        falloff: 0.65,
        joint_falloff: 0.75,
        free: 0.1,
        chain: 0.03,
        waiting: 0.003,
    };
    pub const BACKWARD: Self = Self {
        by_held: [
            KindWeights { base: 0.0, near: [0.15, 0.15, 0.1], joint: 0.5 },
            KindWeights { base: -0.6, near: [0.45, 0.15, 0.1], joint: 0.3 },
            KindWeights { base: -1.2, near: [0.45, 0.4, 0.1], joint: 0.3 },
        ],
        falloff: 0.65,
        joint_falloff: 0.75,
        free: 0.1,
        chain: 0.03,
        waiting: 0.003,
    };
}

#[derive(Clone, Copy, Debug)]
pub struct KindWeights {
    pub base: f32,
    /// For each of the kind's three nearest tiles.
    pub near: [f32; 3],
    /// For all the tiles that its triple still needs, together.
    pub joint: f32,
}
