//! What the network sees of one line through an empty point: the four cells on each side.

use super::role::{ROLES, role};
use crate::engine::shape::{Shape, ShapeTable, Window};
use crate::grid::Content;
use crate::{Color, Rule};

/// How far the network looks along a line.
pub const REACH: usize = 4;
/// A side is up to four cells before the wall, each of them empty, black or white.
const SIDES: usize = 1 + 3 + 9 + 27 + 81;
/// The ways in which one colour's stones can lie on both sides, up to the first obstacles.
const RUNS: usize = pairs(2 << REACH);
const SHAPES: usize = Shape::ALL.len();

/// How many line features there are. See [`Line::features`].
pub const LINE_FEATURES: usize = 2 * RUNS + SHAPES * SHAPES + ROLES * 2 * SHAPES;

/// The number of a line's contents. A line and its mirror image share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line(u16);

const fn pairs(things: usize) -> usize {
    things * (things + 1) / 2
}

fn pair_number(one: usize, other: usize) -> usize {
    pairs(one.max(other)) + one.min(other)
}

/// Numbers each side, given as four cells of two bits, by its cells before the wall.
const fn side_numbers(nearest_is_highest: bool) -> [u8; 256] {
    let mut numbers = [0; 256];
    let mut cells = 0;
    while cells < 256 {
        let (mut step, mut place_value) = (0, 1);
        while step < REACH {
            let shift = if nearest_is_highest { REACH - 1 - step } else { step };
            let content = (cells >> (2 * shift) & 0b11) as u8;
            if content == Content::Wall as u8 {
                break;
            }
            numbers[cells] += (content + 1) * place_value;
            (step, place_value) = (step + 1, 3 * place_value);
        }
        cells += 1;
    }
    numbers
}

/// The contents of a numbered side, from the nearest cell outwards.
fn side_contents(mut number: usize) -> [u32; REACH] {
    [(); REACH].map(|()| match number.checked_sub(1) {
        None => Content::Wall as u32,
        Some(rest) => {
            number = rest / 3;
            (rest % 3) as u32
        }
    })
}

/// One bit for each cell before the first obstacle, set for an own stone, under a marker bit.
fn run(side: [u32; REACH], color: Color) -> usize {
    let own = Content::from(color) as u32;
    let open = side.into_iter().take_while(|&cell| cell == own || cell == Content::Empty as u32);
    open.fold(1, |code, cell| code << 1 | usize::from(cell == own))
}

impl Line {
    pub const COUNT: usize = pairs(SIDES);

    /// From nine cells of two bits, with the point in the middle. Higher bits are ignored.
    pub(super) fn new(cells: u64) -> Self {
        const LEFT: [u8; 256] = side_numbers(true);
        const RIGHT: [u8; 256] = side_numbers(false);
        let left = LEFT[usize::from(cells as u8)];
        let right = RIGHT[usize::from((cells >> (2 * (REACH + 1))) as u8)];
        Self(pair_number(left.into(), right.into()) as u16)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// What the line has in common with others, as `color` sees it: each side's stones, each
    /// side's shape, and the two shapes together. Weights are fitted for features and not for lines,
    /// so that a rare line learns from the common ones. Under renju each side's shape has weights
    /// of its own.
    pub fn features(self, rule: Rule, color: Color) -> [usize; 5] {
        let larger = ((8 * self.index() + 1).isqrt() - 1) / 2;
        let [left, right] = [larger, self.index() - pairs(larger)].map(side_contents);
        let outermost = [Content::Empty as u32];
        let cells = [&outermost[..], &right, &outermost, &left, &outermost];
        let [far_right, right_cells, middle, left_cells, far_left] = cells.map(<[u32]>::iter);
        let from_the_right =
            far_right.chain(right_cells.rev()).chain(middle).chain(left_cells).chain(far_left);
        let window = Window(from_the_right.fold(0, |window, cell| window << 2 | cell));
        let sides = [color, !color];
        let runs = sides.map(|side| pair_number(run(left, side), run(right, side)));
        let shapes = |rule| sides.map(|side| ShapeTable::of(rule, side).shape(window) as usize);
        let shared = shapes(Rule::Freestyle);
        let own = if rule == Rule::Renju { shapes(rule) } else { shared };
        let of_role = 2 * RUNS + SHAPES * SHAPES + role(rule, color) * 2 * SHAPES;
        [
            runs[0],
            RUNS + runs[1],
            2 * RUNS + SHAPES * shared[0] + shared[1],
            of_role + own[0],
            of_role + SHAPES + own[1],
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(text: &str) -> Line {
        let content = |cell| ".XO#".find(cell).unwrap_or(0) as u64;
        Line::new(text.chars().rev().fold(0, |cells, cell| cells << 2 | content(cell)))
    }

    #[test]
    fn only_mirror_images_share_a_number() {
        assert_eq!(line("#O.X*X..O"), line("O..X*X.O#"));
        assert_ne!(line("#O.X*X..O"), line("#OX.*X..O"));
        assert_eq!(line("####*####").index(), 0);
        assert_eq!(line("OOOO*OOOO").index(), Line::COUNT - 1);
    }

    #[test]
    fn features_name_each_sides_shape_and_swap_with_the_colours() {
        let features = line("..XX*O...").features(Rule::Freestyle, Color::Black);
        let shapes = SHAPES * Shape::ClosedThree as usize + Shape::ClosedTwo as usize;
        assert_eq!(features[2], 2 * RUNS + shapes);
        assert_eq!(features, line("..OO*X...").features(Rule::Freestyle, Color::White));
        let renju = line("..XX*O...").features(Rule::Renju, Color::Black);
        assert!(renju[..3] == features[..3] && renju[3..] != features[3..]);
        let mut all = Line::all().flat_map(|line| line.features(Rule::Renju, Color::White));
        assert!(all.all(|at| at < LINE_FEATURES));
    }
}
