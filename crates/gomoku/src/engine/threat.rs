//! What a stone would make on a point, from the shapes of its four lines.

use std::sync::OnceLock;

use super::ordering::order_score;
use super::shape::Shape;
use crate::grid::Direction;

/// The shapes of a point's four lines, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointShapes(u16);

impl PointShapes {
    pub fn with(self, direction: Direction, shape: Shape) -> Self {
        let shift = 4 * direction as u16;
        Self(self.0 & !(0xf << shift) | (shape as u16) << shift)
    }

    pub fn shape(self, direction: Direction) -> Shape {
        let code = usize::from(self.0 >> (4 * direction as u16) & 0xf);
        Shape::ALL.get(code).copied().unwrap_or(Shape::Dead)
    }

    /// Whether any line has a four or better.
    pub fn has_four(self) -> bool {
        // Those shapes are numbered from 0b1010 up.
        const { assert!(Shape::Four as u8 == 0b1010) };
        self.0 & (self.0 << 1 | self.0 << 2) & 0x8888 != 0
    }

    pub fn shapes(self) -> [Shape; 4] {
        Direction::ALL.map(|direction| self.shape(direction))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    ClosedThree,
    OpenThree,
    Four,
    /// A four that also builds on another line.
    FourPlus,
    /// An open four or two fours: five cannot be stopped.
    OpenFour,
    Five,
}

/// Whether a point is forbidden to black under renju.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forbidden {
    No,
    /// It looks like two threes, but only the whole board tells if both are real.
    Likely,
    Yes,
}

#[derive(Clone, Copy, Debug)]
pub struct PointClass {
    pub threat: Threat,
    pub forbidden: Forbidden,
    pub order_score: i16,
}

const COMBINATIONS: usize = 1 << u16::BITS;

pub struct ClassTable(Box<[PointClass]>);

impl ClassTable {
    /// The table for a side with forbidden moves, or for one without.
    pub fn of(restricted: bool) -> &'static Self {
        static TABLES: [OnceLock<ClassTable>; 2] = [const { OnceLock::new() }; 2];
        TABLES[usize::from(restricted)].get_or_init(|| {
            Self(
                (0..COMBINATIONS)
                    .map(|point_shapes| {
                        classify(PointShapes(point_shapes as u16).shapes(), restricted)
                    })
                    .collect(),
            )
        })
    }

    pub fn get(&self, point_shapes: PointShapes) -> PointClass {
        self.0[usize::from(point_shapes.0)]
    }
}

fn classify(mut shapes: [Shape; 4], restricted: bool) -> PointClass {
    shapes.sort_unstable();
    let count = |from, to| shapes.iter().filter(|shape| (from..=to).contains(*shape)).count();
    let fours = count(Shape::Four, Shape::OpenFour);
    let five = shapes.contains(&Shape::Five);
    let forbidden = match () {
        () if !restricted || five => Forbidden::No,
        () if fours >= 2 || shapes.contains(&Shape::Foul) => Forbidden::Yes,
        () if count(Shape::OpenThree, Shape::FreeThree) >= 2 => Forbidden::Likely,
        () => Forbidden::No,
    };
    let threat = match shapes {
        _ if five => Threat::Five,
        _ if forbidden == Forbidden::Yes => Threat::None,
        [.., Shape::OpenFour] | [.., Shape::Four, Shape::Four] => Threat::OpenFour,
        [.., second, Shape::Four] if second >= Shape::OpenTwo => Threat::FourPlus,
        [.., Shape::Four] => Threat::Four,
        [.., Shape::OpenThree | Shape::FreeThree] => Threat::OpenThree,
        [.., Shape::ClosedThree] => Threat::ClosedThree,
        _ => Threat::None,
    };
    PointClass {
        threat,
        forbidden,
        order_score: if forbidden == Forbidden::No { order_score(shapes) } else { 0 },
    }
}
