//! Sets of cells, one bit each.

use crate::grid::{Cell, WIDTH};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u32; WIDTH]);

impl CellSet {
    pub fn set(&mut self, cell: Cell, member: bool) {
        let row = &mut self.0[cell.y()];
        *row = *row & !(1 << cell.x()) | u32::from(member) << cell.x();
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.0[cell.y()] >> cell.x() & 1 != 0
    }

    /// Quicker than the iterator where the set is large.
    pub fn for_each(&self, mut visit: impl FnMut(Cell)) {
        for (y, mut row) in self.0.into_iter().enumerate() {
            while row != 0 {
                visit(Cell::at(row.trailing_zeros() as usize, y));
                row &= row - 1;
            }
        }
    }

    /// Adds the five-by-five square around a cell of the board.
    pub fn add_square(&mut self, centre: Cell) {
        for row in &mut self.0[centre.y() - 2..=centre.y() + 2] {
            *row |= 0b11111 << (centre.x() - 2);
        }
    }

    pub fn intersection(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & other.0[y]))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.set(cell, true));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        Cells { rest: self, y: 0 }
    }
}

pub struct Cells {
    rest: CellSet,
    y: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        loop {
            let row = self.rest.0.get_mut(self.y)?;
            if *row != 0 {
                let x = row.trailing_zeros() as usize;
                *row &= *row - 1;
                return Some(Cell::at(x, self.y));
            }
            self.y += 1;
        }
    }
}
