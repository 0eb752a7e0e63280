//! A board with its line shapes, fours and hash, all updated incrementally.

use super::cells::CellSet;
use super::shape::{Shape, ShapeTable, Window};
use super::threat::{ClassTable, Forbidden, PointClass, PointShapes, Threat};
use crate::grid::{CELLS, Cell, Content, Direction, WALL, WIDTH};
use crate::{Board, Color, Rule, Size};

/// How many cells [`Position::lines_around`] gives on each side.
pub const AROUND: usize = 8;

/// The empty points where one side makes a four or better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Fours {
    cells: CellSet,
    /// How many make each threat.
    counts: [i16; Threat::Five as usize + 1],
}

/// The part of a position that is cheaper to copy back than to work out again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Incremental {
    hash: u64,
    fours: [Fours; 2],
    /// The cells within two steps of a stone.
    near: CellSet,
}

struct UndoEntry {
    cell: Cell,
    before: Incremental,
    changes_before: usize,
}

pub struct Position {
    board: Board,
    shapes: [&'static ShapeTable; 2],
    classes: [&'static ClassTable; 2],
    /// Every line of the grid in each direction, two bits of [`Content`] a cell.
    lines: [[u64; 2 * WIDTH]; 4],
    /// For each empty cell and colour. An occupied cell keeps what it had, ready for the undo.
    point_shapes: [[PointShapes; 2]; CELLS],
    empty: CellSet,
    incremental: Incremental,
    history: Vec<UndoEntry>,
    changes: Vec<(Cell, [PointShapes; 2])>,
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
            point_shapes: [[PointShapes::default(); 2]; CELLS],
            empty: CellSet::default(),
            incremental: Incremental::default(),
            history: Vec::new(),
            changes: Vec::new(),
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
        for cell in position.empty {
            for color in Color::BOTH {
                let point_shapes = Direction::ALL.into_iter().fold(
                    PointShapes::default(),
                    |point_shapes, direction| {
                        point_shapes.with(
                            direction,
                            position.shapes[color as usize].shape(position.window(cell, direction)),
                        )
                    },
                );
                position.point_shapes[cell.index()][color as usize] = point_shapes;
                position.count_four(cell, color, point_shapes, true);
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

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// The empty cells within two steps of a stone, which include every three and four.
    pub fn nearby(&self) -> CellSet {
        self.incremental.near.intersection(&self.empty)
    }

    /// The points where `color` makes a four or better.
    pub fn fours(&self, color: Color) -> CellSet {
        self.incremental.fours[color as usize].cells
    }

    /// How many points make exactly `threat`, which is a four or better, for `color`.
    pub fn count(&self, color: Color, threat: Threat) -> i16 {
        self.incremental.fours[color as usize].counts[threat as usize]
    }

    pub fn point_shapes(&self, cell: Cell, color: Color) -> PointShapes {
        self.point_shapes[cell.index()][color as usize]
    }

    pub fn class(&self, cell: Cell, color: Color) -> PointClass {
        self.class_of(self.point_shapes(cell, color), color)
    }

    pub fn class_of(&self, point_shapes: PointShapes, color: Color) -> PointClass {
        self.classes[color as usize].get(point_shapes)
    }

    /// Whether `color` may play on the empty `cell`.
    pub fn allows(&self, cell: Cell, color: Color) -> bool {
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
        self.history.push(UndoEntry {
            cell,
            before: self.incremental,
            changes_before: self.changes.len(),
        });
        self.board.put(cell);
        self.write(cell, mover.into());
        self.incremental.hash ^= stone_key(cell, mover);
        self.incremental.near.add_square(cell);
        for color in Color::BOTH {
            self.count_four(cell, color, self.point_shapes(cell, color), false);
        }
        // The fifth cell along only tells a five from an overline, or from a blocked five.
        let reach: u64 = if self.rule() == Rule::Freestyle { 0x5_5554 } else { 0x15_5555 };
        for direction in Direction::ALL {
            let (line, place) = locate(cell, direction);
            let line = self.lines[direction as usize][line];
            let mut empty = !(line | line >> 1) & reach << (2 * (place - WALL));
            while empty != 0 {
                let along = empty.trailing_zeros() as usize / 2;
                empty &= empty - 1;
                let window = Window((line >> (2 * (along - WALL))) as u32);
                self.update_shape(
                    cell.step(direction, along as i16 - place as i16),
                    direction,
                    window,
                );
            }
        }
    }

    pub fn undo(&mut self) {
        let Some(played) = self.history.pop() else { return };
        for (cell, point_shapes) in self.changes.drain(played.changes_before..) {
            self.point_shapes[cell.index()] = point_shapes;
        }
        self.incremental = played.before;
        self.board.take_back(played.cell);
        self.write(played.cell, Content::Empty);
    }

    /// Hands the move over. A second pass takes it back.
    pub fn pass(&mut self) {
        self.board.pass();
    }

    fn window(&self, cell: Cell, direction: Direction) -> Window {
        let (line, place) = locate(cell, direction);
        Window((self.lines[direction as usize][line] >> (2 * (place - WALL))) as u32)
    }

    fn write(&mut self, cell: Cell, content: Content) {
        self.empty.set(cell, content == Content::Empty);
        for direction in Direction::ALL {
            let (line, place) = locate(cell, direction);
            let line = &mut self.lines[direction as usize][line];
            *line = *line & !(0b11 << (2 * place)) | (content as u64) << (2 * place);
        }
    }

    #[inline(always)]
    fn update_shape(&mut self, cell: Cell, direction: Direction, window: Window) {
        let old = self.point_shapes[cell.index()];
        let new = [0, 1].map(|side| old[side].with(direction, self.shapes[side].shape(window)));
        self.changes.push((cell, old));
        self.point_shapes[cell.index()] = new;
        if old[0].has_four() | old[1].has_four() | new[0].has_four() | new[1].has_four() {
            for color in Color::BOTH {
                self.count_four(cell, color, old[color as usize], false);
                self.count_four(cell, color, new[color as usize], true);
            }
        }
    }

    /// Adds a point to `color`'s fours or removes it, if its lines make a four.
    fn count_four(&mut self, cell: Cell, color: Color, point_shapes: PointShapes, is_in: bool) {
        if !point_shapes.has_four() {
            return;
        }
        let threat = self.class_of(point_shapes, color).threat;
        if threat >= Threat::Four {
            let fours = &mut self.incremental.fours[color as usize];
            fours.counts[threat as usize] += if is_in { 1 } else { -1 };
            fours.cells.set(cell, is_in);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn assert_matches_fresh(position: &Position) {
        let fresh = Position::new(&position.board);
        assert_eq!(
            (position.incremental, position.empty, position.hash()),
            (fresh.incremental, fresh.empty, fresh.hash())
        );
        for cell in position.empty {
            assert_eq!(
                position.point_shapes[cell.index()],
                fresh.point_shapes[cell.index()],
                "{}",
                cell.point()
            );
        }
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
