//! What a stone would make along one line, looked up from the five cells on each side of it.

use std::collections::HashMap;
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
    /// Two different moves make five.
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
const SIDE_CODES: usize = 1 << (WALL + 1);

/// The shapes of one colour under one rule: 6 KiB, which stays in the fastest cache.
pub struct ShapeTable {
    left: [u8; SIDE_CONTENTS],
    right: [u8; SIDE_CONTENTS],
    shapes: [[Shape; SIDE_CODES]; SIDE_CODES],
}

impl ShapeTable {
    pub fn of(rule: Rule, color: Color) -> &'static Self {
        static TABLES: [[OnceLock<ShapeTable>; 2]; 3] =
            [const { [const { OnceLock::new() }; 2] }; 3];
        TABLES[rule as usize][color as usize].get_or_init(|| Self::build(rule, color))
    }

    pub fn shape(&self, Window(window): Window) -> Shape {
        let left = self.left[window as usize % SIDE_CONTENTS];
        let right = self.right[(window as usize >> (SIDE_BITS + 2)) % SIDE_CONTENTS];
        self.shapes[usize::from(left) % SIDE_CODES][usize::from(right) % SIDE_CODES]
    }

    fn build(rule: Rule, color: Color) -> Self {
        use std::array::from_fn;
        let mut classifier = Classifier { rule, color, known: HashMap::new() };
        Self {
            left: from_fn(|contents| side_code(color, |step| contents >> (2 * (WALL - 1 - step)))),
            right: from_fn(|contents| side_code(color, |step| contents >> (2 * step))),
            shapes: from_fn(|left| {
                from_fn(|right| classifier.classify([left as u8, right as u8].map(|c| c.max(1))))
            }),
        }
    }
}

fn side_code(color: Color, content_at: impl Fn(usize) -> usize) -> u8 {
    let mut code = 0;
    for step in 0..WALL {
        let content = content_at(step) & 0b11;
        if content == Content::from(color) as usize {
            code |= 1 << step;
        } else if content != Content::Empty as usize {
            return code | 1 << step;
        }
    }
    code | 1 << WALL
}

struct Classifier {
    rule: Rule,
    color: Color,
    known: HashMap<[u8; 2], Shape>,
}

impl Classifier {
    fn classify(&mut self, sides: [u8; 2]) -> Shape {
        if let Some(&shape) = self.known.get(&sides) {
            return shape;
        }
        let length = 1 + sides
            .iter()
            .map(|side| side.trailing_ones().min(side.ilog2()) as usize)
            .sum::<usize>();
        let shape = match length {
            _ if self.rule.wins(self.color, length) => Shape::Five,
            6.. if self.rule.restricts(self.color) => Shape::Foul,
            6.. => Shape::Dead,
            _ => self.classify_by_next_moves(sides, length),
        };
        self.known.insert(sides, shape);
        shape
    }

    fn classify_by_next_moves(&mut self, sides: [u8; 2], length: usize) -> Shape {
        let mut next = Vec::new();
        for (side, code) in sides.into_iter().enumerate() {
            for step in (0..code.ilog2()).filter(|step| code & 1 << step == 0) {
                let mut grown = sides;
                grown[side] |= 1 << step;
                next.push(self.classify(grown));
            }
        }
        let ways = |from, to| next.iter().filter(|shape| (from..=to).contains(*shape)).count();
        let best =
            next.iter().copied().filter(|&shape| shape != Shape::Foul).max().unwrap_or(Shape::Dead);
        match best {
            Shape::Five if ways(best, best) == 1 => Shape::Four,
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
            assert_eq!(Rule::ALL.map(|rule| shape(rule, line)), by_rule, "{line}");
        }
    }
}
