//! What a stone would make along one line, looked up from the five cells on each side of it.

use std::collections::{BTreeSet, HashMap};
use std::sync::OnceLock;

use crate::grid::{Content, WALL};
use crate::{Color, Rule};

/// Each shape is one stone short of a better one: an open three can become an open four, a closed
/// three only a four, and so on down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No five fits here.
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    /// One or two moves make it an open three.
    OpenTwo,
    /// Three moves do.
    WideTwo,
    /// Four moves do.
    FreeTwo,
    ClosedThree,
    /// One move makes it an open four.
    OpenThree,
    /// Two moves do.
    FreeThree,
    Four,
    /// No one stone can stop a five.
    OpenFour,
    Five,
    /// An overline, or two fours in one line, for black under renju.
    Foul,
}

impl Shape {
    pub const ALL: [Self; 14] = {
        use Shape::*;
        [
            Dead,
            ClosedOne,
            OpenOne,
            ClosedTwo,
            OpenTwo,
            WideTwo,
            FreeTwo,
            ClosedThree,
            OpenThree,
            FreeThree,
            Four,
            OpenFour,
            Five,
            Foul,
        ]
    };
}

/// Eleven cells of a line, two bits of [`Content`] each, with the cell in question in the middle.
#[derive(Clone, Copy)]
pub struct Window(pub u32);

const SIDE_BITS: usize = 2 * WALL;
const SIDE_CONTENTS: usize = 1 << SIDE_BITS;
/// Nothing beyond the first obstacle matters, so a side comes down to one bit for each cell
/// before it (set for an own stone), under a marker bit for the obstacle.
const SIDE_CODES: usize = 2 * BLOCKED as usize;
/// Added to a side's code under Caro, if the obstacle is the opponent's stone and not the edge.
const BLOCKED: u8 = 1 << (WALL + 1);

/// The shapes of one colour under one rule. The part in use stays in the fastest cache.
pub struct ShapeTable {
    left: [u8; SIDE_CONTENTS],
    right: [u8; SIDE_CONTENTS],
    shapes: [[Shape; SIDE_CODES]; SIDE_CODES],
    four_points: [[u8; SIDE_CODES]; SIDE_CODES],
}

impl ShapeTable {
    pub fn of(rule: Rule, color: Color) -> &'static Self {
        static TABLES: [[OnceLock<ShapeTable>; 2]; Rule::ALL.len()] =
            [const { [const { OnceLock::new() }; 2] }; Rule::ALL.len()];
        TABLES[rule as usize][color as usize].get_or_init(|| Self::build(rule, color))
    }

    pub fn shape(&self, window: Window) -> Shape {
        let [left, right] = self.codes(window);
        self.shapes[left][right]
    }

    /// The points that a stone here may turn into fours or better, a bit each: the four on the
    /// left from the nearest, and then those on the right.
    pub fn four_points(&self, window: Window) -> u8 {
        let [left, right] = self.codes(window);
        self.four_points[left][right]
    }

    fn codes(&self, Window(window): Window) -> [usize; 2] {
        let left = self.left[window as usize % SIDE_CONTENTS];
        let right = self.right[(window as usize >> (SIDE_BITS + 2)) % SIDE_CONTENTS];
        [usize::from(left) % SIDE_CODES, usize::from(right) % SIDE_CODES]
    }

    fn build(rule: Rule, color: Color) -> Self {
        use std::array::from_fn;
        let mut classifier = Classifier { rule, color, known: HashMap::new() };
        let left =
            from_fn(|contents| classifier.side_code(|step| contents >> (2 * (WALL - 1 - step))));
        let right = from_fn(|contents| classifier.side_code(|step| contents >> (2 * step)));
        let mut shapes = [[Shape::Dead; SIDE_CODES]; SIDE_CODES];
        let mut four_points = [[0; SIDE_CODES]; SIDE_CODES];
        let codes = BTreeSet::from(right);
        for &one in &codes {
            for &other in &codes {
                shapes[usize::from(one)][usize::from(other)] = classifier.classify([one, other]);
                four_points[usize::from(one)][usize::from(other)] = gaps_in_threes([one, other]);
            }
        }
        Self { left, right, shapes, four_points }
    }
}

/// How many cells of a side come before its obstacle.
fn room(side: u8) -> u32 {
    (side % BLOCKED).ilog2()
}

/// Each empty cell of a line, as its side and its step along that side.
fn empty_cells(sides: [u8; 2]) -> impl Iterator<Item = (usize, u32)> {
    let cells = (0..2).flat_map(move |side| (0..room(sides[side])).map(move |step| (side, step)));
    cells.filter(move |&(side, step)| sides[side] & 1 << step == 0)
}

/// The empty cells of every five in a row through the middle that has two more stones or over.
fn gaps_in_threes([left, right]: [u8; 2]) -> u8 {
    let stones = left & 0xf | right << 4;
    let fits = |&cells: &u32| cells <= room(left) && 4 - cells <= room(right);
    let fives = (0..=4).filter(fits).map(|cells| 0xf >> (4 - cells) | (0xf >> cells) << 4);
    fives.filter(|five: &u8| (five & stones).count_ones() >= 2).fold(0, |all, five| all | five)
        & !stones
}

struct Classifier {
    rule: Rule,
    color: Color,
    known: HashMap<[u8; 2], Shape>,
}

impl Classifier {
    fn side_code(&self, content_at: impl Fn(usize) -> usize) -> u8 {
        let mut code = 0;
        for step in 0..WALL {
            let content = content_at(step) & 0b11;
            if content == Content::from(self.color) as usize {
                code |= 1 << step;
            } else if content == Content::Wall as usize {
                return code | 1 << step;
            } else if content != Content::Empty as usize {
                return self.with_opponent_at(code, step as u32);
            }
        }
        code | 1 << WALL
    }

    fn with_opponent_at(&self, side: u8, step: u32) -> u8 {
        (side % (1 << step)) | (1 << step) | if self.rule.is_caro() { BLOCKED } else { 0 }
    }

    fn classify(&mut self, sides: [u8; 2]) -> Shape {
        if let Some(&shape) = self.known.get(&sides) {
            return shape;
        }
        let run = |side: u8| side.trailing_ones().min(room(side));
        let length = 1 + sides.map(run).iter().sum::<u32>() as usize;
        let blocked = sides.iter().all(|&side| side >= BLOCKED && run(side) == room(side));
        let shape = match length {
            _ if self.rule.wins(self.color, length, blocked) => Shape::Five,
            6.. if self.rule.restricts(self.color) => Shape::Foul,
            6.. => Shape::Dead,
            _ => self.classify_by_next_moves(sides, length),
        };
        self.known.insert(sides, shape);
        shape
    }

    /// Whether one stone of the opponent's takes away every five. Under Caro it can take away two,
    /// as in `.XXXX.O`.
    fn can_be_stopped(&mut self, sides: [u8; 2]) -> bool {
        empty_cells(sides).any(|(side, step)| {
            let mut blocked = sides;
            blocked[side] = self.with_opponent_at(sides[side], step);
            self.classify(blocked) < Shape::Four
        })
    }

    fn classify_by_next_moves(&mut self, sides: [u8; 2], length: usize) -> Shape {
        let grow = |(side, step): (usize, u32)| {
            let mut grown = sides;
            grown[side] |= 1 << step;
            self.classify(grown)
        };
        let next: Vec<Shape> = empty_cells(sides).map(grow).collect();
        let ways = |from, to| next.iter().filter(|shape| (from..=to).contains(*shape)).count();
        let best =
            next.iter().copied().filter(|&shape| shape != Shape::Foul).max().unwrap_or(Shape::Dead);
        match best {
            Shape::Five if self.can_be_stopped(sides) => Shape::Four,
            Shape::Five if length < 4 && self.rule.restricts(self.color) => Shape::Foul,
            Shape::Five => Shape::OpenFour,
            Shape::OpenFour if ways(best, best) == 1 => Shape::OpenThree,
            Shape::OpenFour => Shape::FreeThree,
            Shape::Four => Shape::ClosedThree,
            Shape::OpenThree | Shape::FreeThree => match ways(Shape::OpenThree, Shape::FreeThree) {
                ..=2 => Shape::OpenTwo,
                3 => Shape::WideTwo,
                _ => Shape::FreeTwo,
            },
            Shape::ClosedThree => Shape::ClosedTwo,
            Shape::OpenTwo | Shape::WideTwo | Shape::FreeTwo => Shape::OpenOne,
            Shape::ClosedTwo => Shape::ClosedOne,
            _ => Shape::Dead,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shape(rule: Rule, line: &str) -> Shape {
        let content = |cell| ".XO#".find(cell).unwrap_or(0) as u32;
        let window = line.chars().rev().fold(0, |window, cell| window << 2 | content(cell));
        ShapeTable::of(rule, Color::Black).shape(Window(window))
    }

    #[test]
    fn lines_are_classed_by_rule() {
        use Shape::*;
        for (line, by_rule) in [
            ("...XX*XX...", [Five, Five, Five]),
            ("..XXX*XX...", [Five, Dead, Foul]),
            ("...XX*X....", [OpenFour, OpenFour, OpenFour]),
            ("..X.X*X.X..", [OpenFour, OpenFour, Foul]),
            ("X.XXX*.....", [OpenFour, Four, Four]),
            ("..OXX*X....", [Four, Four, Four]),
            ("....X*X....", [FreeThree, FreeThree, FreeThree]),
            ("...X.*X....", [OpenThree, OpenThree, OpenThree]),
            ("##..X*XO...", [ClosedThree, ClosedThree, ClosedThree]),
            ("###.X*XO...", [Dead, Dead, Dead]),
            (".....*X....", [FreeTwo, FreeTwo, FreeTwo]),
            (".....*.....", [OpenOne, OpenOne, OpenOne]),
        ] {
            let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju];
            assert_eq!(rules.map(|rule| shape(rule, line)), by_rule, "{line}");
        }
    }

    #[test]
    fn under_caro_only_the_opponents_stones_block() {
        use Shape::*;
        for (line, expected) in [
            ("..OXX*XXO..", Dead),
            ("###XX*XXO..", Five),
            ("...XX*X.O..", Four),
            ("...XX*X.###", OpenFour),
            ("..OXX*X.O..", Dead),
        ] {
            assert_eq!(shape(Rule::Caro, line), expected, "{line}");
        }
    }
}
