//! Sets of cells, one bit each.

use crate::grid::{CELLS, Cell, WIDTH};

const BITS: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; CELLS / BITS]);

impl CellSet {
    pub fn set(&mut self, cell: Cell, member: bool) {
        let (word, bit) = (&mut self.0[cell.index() / BITS], cell.index() % BITS);
        *word = *word & !(1 << bit) | u64::from(member) << bit;
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.0[cell.index() / BITS] >> (cell.index() % BITS) & 1 != 0
    }

    /// Quicker than the iterator where the set is large.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Cell)) {
        for (at, &(mut word)) in self.0.iter().enumerate() {
            while word != 0 {
                visit(Cell::at(BITS * at + word.trailing_zeros() as usize, 0));
                word &= word - 1;
            }
        }
    }

    /// Adds the five-by-five square around a cell of the board.
    pub fn add_square(&mut self, centre: Cell) {
        for row in 0..5 {
            let first = centre.index() + row * WIDTH - 2 * WIDTH - 2;
            self.0[first / BITS] |= 0b11111 << (first % BITS);
        }
    }

    pub fn intersection(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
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
        Cells { rest: self, at: 0 }
    }
}

pub struct Cells {
    rest: CellSet,
    at: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        loop {
            let word = self.rest.0.get_mut(self.at)?;
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(Cell::at(BITS * self.at + bit, 0));
            }
            self.at += 1;
        }
    }
}
