//! Storage for stones, with a wall around the board so that walking a line needs no edge test.

use std::ops::{Index, IndexMut};

use crate::{Color, Point, Size};

/// The thickness of the wall: as far as any rule or pattern looks along a line.
pub const WALL: usize = 5;
pub const WIDTH: usize = Size::MAX.lines() as usize + 2 * WALL;
pub const CELLS: usize = WIDTH * WIDTH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Up,
    Rising,
    Falling,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Across, Self::Up, Self::Rising, Self::Falling];

    pub fn is_diagonal(self) -> bool {
        matches!(self, Self::Rising | Self::Falling)
    }
}

/// A place in the walled grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(u16);

impl Cell {
    pub fn at(x: usize, y: usize) -> Self {
        Self((y * WIDTH + x) as u16)
    }

    pub fn index(self) -> usize {
        // The remainder changes nothing, but spares every look-up its bounds check.
        usize::from(self.0) % CELLS
    }

    pub fn x(self) -> usize {
        self.index() % WIDTH
    }

    pub fn y(self) -> usize {
        self.index() / WIDTH
    }

    pub fn step(self, direction: Direction, steps: i16) -> Self {
        const ROW: i16 = WIDTH as i16;
        Self(self.0.wrapping_add_signed(steps * [1, ROW, ROW + 1, ROW - 1][direction as usize]))
    }

    pub fn point(self) -> Point {
        Point::on_board((self.x() - WALL) as u8, (self.y() - WALL) as u8)
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::at(usize::from(point.column()) + WALL, usize::from(point.row()) + WALL)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Empty,
    Black,
    White,
    Wall,
}

impl From<Color> for Content {
    fn from(color: Color) -> Self {
        match color {
            Color::Black => Self::Black,
            Color::White => Self::White,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid([Content; CELLS]);

/// The unbroken row of one colour through a cell.
pub struct Run {
    pub length: usize,
    /// The cells just beyond its two ends.
    pub beyond: [Cell; 2],
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let mut grid = Self([Content::Wall; CELLS]);
        for point in size.points() {
            grid[point.into()] = Content::Empty;
        }
        grid
    }

    /// The row that `color` has, or would have with a stone on `cell`.
    pub fn run(&self, cell: Cell, direction: Direction, color: Color) -> Run {
        let mut length = 1;
        let beyond = [-1, 1].map(|way| {
            let mut next = cell.step(direction, way);
            while self[next] == color.into() {
                length += 1;
                next = next.step(direction, way);
            }
            next
        });
        Run { length, beyond }
    }
}

impl Index<Cell> for Grid {
    type Output = Content;

    fn index(&self, cell: Cell) -> &Content {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Content {
        &mut self.0[cell.index()]
    }
}
