//! A board with its lines, fours and hash, all updated incrementally.

use super::cells::CellSet;
use super::shape::{Shape, ShapeTable, Window};
use super::threat::{ClassTable, Forbidden, PointClass, PointShapes, Threat};
use crate::grid::{CELLS, Cell, Content, Direction, WALL, WIDTH};
use crate::{Board, Color, Rule, Size};

/// How many cells [`Position::lines_around`] gives on each side.
pub const AROUND: usize = 8;

/// An empty point where one side makes a four or better on some line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Four {
    pub cell: Cell,
    pub shapes: PointShapes,
    pub threat: Threat,
    pub forbidden: Forbidden,
}

/// The part of a position that is cheaper to copy back than to work out again.
#[derive(Clone, Copy, Debug, Default)]
struct Incremental {
    hash: u64,
    /// Where each side's current fours start in its list.
    first_four: [usize; 2],
    /// A bit for each threat among those fours.
    threats: [u8; 2],
    /// The cells within two steps of a stone.
    near: CellSet,
}

pub struct Position {
    board: Board,
    shapes: [&'static ShapeTable; 2],
    classes: [&'static ClassTable; 2],
    /// Every line of the grid in each direction, two bits of [`Content`] a cell.
    lines: [[u64; 2 * WIDTH]; 4],
    /// Each side's fours after each move so far. A move adds a new run, and leaves the old.
    fours: [Vec<Four>; 2],
    empty: CellSet,
    incremental: Incremental,
    history: Vec<(Cell, Incremental)>,
}

/// The direction in which two cells lie, if they are near enough to change each other's shape.
fn common_line(one: Cell, other: Cell) -> Option<Direction> {
    const BY_DISTANCE: [Option<Direction>; CELLS] = {
        let mut directions = [None; CELLS];
        let mut steps = 1;
        while steps <= WALL {
            directions[steps] = Some(Direction::Across);
            directions[steps * WIDTH] = Some(Direction::Up);
            directions[steps * (WIDTH + 1)] = Some(Direction::Rising);
            directions[steps * (WIDTH - 1)] = Some(Direction::Falling);
            steps += 1;
        }
        directions
    };
    BY_DISTANCE[one.index().abs_diff(other.index())]
}

/// Which line in `direction` holds `cell`, and how far along it the cell is.
fn locate(cell: Cell, direction: Direction) -> (usize, usize) {
    let (x, y) = (cell.x(), cell.y());
    match direction {
        Direction::Across => (y, x),
        Direction::Up => (x, y),
        Direction::Rising => (WIDTH + x - y, y),
        Direction::Falling => (x + y, y),
    }
}

/// SplitMix64's mixing function, which stands in for a table of Zobrist keys.
pub const fn splitmix64(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

fn stone_key(cell: Cell, color: Color) -> u64 {
    splitmix64(2 * cell.index() as u64 + color as u64)
}

impl Position {
    pub fn new(board: &Board) -> Self {
        let (rule, size) = (board.rule(), board.size());
        let mut position = Self {
            board: board.clone(),
            shapes: Color::BOTH.map(|color| ShapeTable::of(rule, color)),
            classes: Color::BOTH.map(|color| ClassTable::of(rule.restricts(color))),
            lines: [[u64::MAX; 2 * WIDTH]; 4],
            fours: Default::default(),
            empty: CellSet::default(),
            incremental: Incremental::default(),
            history: Vec::new(),
        };
        position.incremental.hash =
            splitmix64(u64::from_le_bytes([0, 0, 0, 0, 0, 0, rule as u8, size.lines()]));
        for cell in size.points().map(Cell::from) {
            position.write(cell, board.grid()[cell]);
        }
        for (point, color) in board.stones() {
            position.incremental.hash ^= stone_key(point.into(), color);
            position.incremental.near.add_square(point.into());
        }
        for cell in position.nearby() {
            for color in Color::BOTH {
                position.add_four(cell, color, position.point_shapes(cell, color));
            }
        }
        position
    }

    pub fn rule(&self) -> Rule {
        self.board.rule()
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn to_move(&self) -> Color {
        self.board.to_move()
    }

    pub fn hash(&self) -> u64 {
        if self.to_move() == Color::Black { self.incremental.hash } else { !self.incremental.hash }
    }

    /// The hash after a move on `cell`.
    pub fn hash_after(&self, cell: Cell) -> u64 {
        !self.hash() ^ stone_key(cell, self.to_move())
    }

    pub fn stones(&self) -> usize {
        self.board.stones().count()
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// The empty cells within two steps of a stone, which include every three and four.
    pub fn nearby(&self) -> CellSet {
        self.incremental.near.intersection(&self.empty)
    }

    /// The points where `color` makes a four or better on some line, forbidden or not.
    pub fn fours(&self, color: Color) -> &[Four] {
        &self.fours[color as usize][self.incremental.first_four[color as usize]..]
    }

    /// The points where `color` threatens five or makes it.
    pub fn four_cells(&self, color: Color) -> impl Iterator<Item = Cell> {
        self.fours(color).iter().filter(|four| four.threat >= Threat::Four).map(|four| four.cell)
    }

    /// Whether some point makes exactly `threat`, which is a four or better, for `color`.
    pub fn has(&self, color: Color, threat: Threat) -> bool {
        self.incremental.threats[color as usize] >> threat as u8 & 1 != 0
    }

    pub fn point_shapes(&self, cell: Cell, color: Color) -> PointShapes {
        let mut shapes = PointShapes::default();
        for direction in Direction::ALL {
            shapes = shapes.with(direction, self.shape(cell, color, direction));
        }
        shapes
    }

    pub fn class(&self, cell: Cell, color: Color) -> PointClass {
        self.class_of(self.point_shapes(cell, color), color)
    }

    pub fn class_of(&self, point_shapes: PointShapes, color: Color) -> PointClass {
        self.classes[color as usize].get(point_shapes)
    }

    /// Whether `color` may play on the empty `cell`.
    pub fn allows(&self, cell: Cell, color: Color) -> bool {
        if !self.rule().restricts(color) {
            return true;
        }
        match self.class(cell, color).forbidden {
            Forbidden::No => true,
            Forbidden::Likely => self.board.foul(cell.point()).is_none(),
            Forbidden::Yes => false,
        }
    }

    /// The shape that `color` would have on `cell` if the opponent took the point `steps` along.
    pub fn shape_if_blocked(
        &self,
        cell: Cell,
        color: Color,
        direction: Direction,
        steps: i16,
    ) -> Shape {
        let shift = 2 * (WALL as i16 + steps);
        let others = self.window(cell, direction).0 & !(0b11 << shift);
        self.shapes[color as usize].shape(Window(others | (Content::from(!color) as u32) << shift))
    }

    /// The four lines through `cell`, two bits of [`Content`] a cell, with that cell [`AROUND`]
    /// from the low end. What lies beyond the wall means nothing.
    pub fn lines_around(&self, cell: Cell) -> [u64; 4] {
        Direction::ALL.map(|direction| {
            let (line, place) = locate(cell, direction);
            self.lines[direction as usize][line].rotate_right(2 * (place + WIDTH - AROUND) as u32)
        })
    }

    pub fn play(&mut self, cell: Cell) {
        let mover = self.to_move();
        self.history.push((cell, self.incremental));
        self.board.put(cell);
        self.write(cell, mover.into());
        self.incremental.hash ^= stone_key(cell, mover);
        self.incremental.near.add_square(cell);
        for color in Color::BOTH {
            self.carry_fours(cell, color);
        }
        self.add_new_fours(cell, mover);
    }

    pub fn undo(&mut self) {
        let Some((cell, before)) = self.history.pop() else { return };
        for (fours, first) in self.fours.iter_mut().zip(self.incremental.first_four) {
            fours.truncate(first);
        }
        self.incremental = before;
        self.board.take_back(cell);
        self.write(cell, Content::Empty);
    }

    /// Hands the move over. A second pass takes it back.
    pub fn pass(&mut self) {
        self.board.pass();
    }

    #[inline(always)]
    fn shape(&self, cell: Cell, color: Color, direction: Direction) -> Shape {
        self.shapes[color as usize].shape(self.window(cell, direction))
    }

    #[inline(always)]
    fn window(&self, cell: Cell, direction: Direction) -> Window {
        let (line, place) = locate(cell, direction);
        Window((self.lines[direction as usize][line] >> (2 * (place - WALL))) as u32)
    }

    #[inline(always)]
    fn write(&mut self, cell: Cell, content: Content) {
        self.empty.set(cell, content == Content::Empty);
        for direction in Direction::ALL {
            let (line, place) = locate(cell, direction);
            let line = &mut self.lines[direction as usize][line];
            *line = *line & !(0b11 << (2 * place)) | (content as u64) << (2 * place);
        }
    }

    /// Starts a new run of `color`'s fours, with those that are left after a stone on `played`.
    #[inline(always)]
    fn carry_fours(&mut self, played: Cell, color: Color) {
        let side = color as usize;
        let old = self.incremental.first_four[side]..self.fours[side].len();
        (self.incremental.first_four[side], self.incremental.threats[side]) = (old.end, 0);
        for at in old {
            let four = self.fours[side][at];
            if let Some(direction) = common_line(four.cell, played) {
                let shape = self.shape(four.cell, color, direction);
                self.add_four(four.cell, color, four.shapes.with(direction, shape));
            } else if four.cell != played {
                self.push_four(color, four);
            }
        }
    }

    fn add_new_fours(&mut self, played: Cell, mover: Color) {
        let mut points = 0u32;
        for direction in Direction::ALL {
            let on_line = self.shapes[mover as usize].four_points(self.window(played, direction));
            points |= u32::from(on_line) << (8 * direction as u32);
        }
        while points != 0 {
            let bit = points.trailing_zeros() as usize;
            points &= points - 1;
            let cell = played.step(Direction::ALL[bit / 8], [-1, -2, -3, -4, 1, 2, 3, 4][bit % 8]);
            if self.fours(mover).iter().all(|four| four.cell != cell) {
                self.add_four(cell, mover, self.point_shapes(cell, mover));
            }
        }
    }

    /// Adds a point to `color`'s fours, if its lines make one.
    #[inline(always)]
    fn add_four(&mut self, cell: Cell, color: Color, shapes: PointShapes) {
        if shapes.has_four() {
            let PointClass { threat, forbidden, .. } = self.class_of(shapes, color);
            self.push_four(color, Four { cell, shapes, threat, forbidden });
        }
    }

    #[inline(always)]
    fn push_four(&mut self, color: Color, four: Four) {
        self.fours[color as usize].push(four);
        self.incremental.threats[color as usize] |= 1 << four.threat as u8;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn assert_matches_fresh(position: &Position) {
        let fresh = Position::new(&position.board);
        let state = |position: &Position| {
            let mut fours = Color::BOTH.map(|color| position.fours(color).to_vec());
            fours.iter_mut().for_each(|fours| fours.sort_by_key(|four| four.cell));
            let sets = (position.nearby(), position.empty);
            (fours, position.incremental.threats, sets, position.hash())
        };
        assert_eq!(state(position), state(&fresh), "{}", position.board);
    }

    fn assert_matches_rules(position: &Position) {
        let board = &position.board;
        for cell in position.empty {
            assert_eq!(
                position.allows(cell, board.to_move()),
                board.check(cell.point()).is_ok(),
                "{board}"
            );
            let mut after = board.clone();
            after.put(cell);
            let five = position.class(cell, board.to_move()).threat == Threat::Five;
            assert_eq!(five, after.winning_line(cell.point()).is_some(), "{after}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

        #[test]
        fn incremental_state_equals_recomputed(
            rule in prop::sample::select(&Rule::ALL[..]),
            lines in prop::sample::select(&[7, 9, 15, 20, 22][..]),
            steps in prop::collection::vec((0..500usize, 0..8), 1..120),
        ) {
            let mut position = Position::new(&Board::new(rule, Size::try_from(lines)?));
            for (choice, action) in steps {
                // Crowding the stones into a few rows gives long lines.
                let open: Vec<Cell> = position.empty.into_iter().take(60).collect();
                if action == 0 || open.is_empty() {
                    position.undo();
                } else {
                    position.play(open[choice % open.len()]);
                }
                assert_matches_fresh(&position);
                assert_matches_rules(&position);
            }
        }
    }
}
