//! What the four lines through an empty point are worth: to the evaluation, which sums over every
//! empty point, and to the ordering of moves.

use super::shape::Shape;

/// The worth that makes one point of score.
const SCALE: i32 = 5;
/// The worth of having the move.
const TEMPO: i32 = 125;
/// A side's lines count for more, in percent, when it is the one to use them.
const INITIATIVE: i32 = 140;

/// A value for each shape, in the order of [`Shape::ALL`]. Lines count for more together than
/// apart, since two threats at once win: each pair adds the product of its `together` values.
struct Weights {
    alone: [i16; Shape::ALL.len()],
    together: [i16; Shape::ALL.len()],
}

/// Shapes above a four get nothing extra, because the search plays them out before it evaluates.
const WORTH: Weights = Weights {
    alone: [0, 0, 0, 4, 12, 15, 18, 16, 50, 60, 50, 50, 50, 0],
    together: [0, 0, 0, 1, 3, 3, 4, 3, 9, 9, 12, 12, 12, 0],
};

/// A four alone ranks below a three: it uses up a threat and gains nothing.
const APPEAL: Weights = Weights {
    alone: [0, 1, 3, 6, 16, 20, 24, 17, 44, 56, 26, 900, 4000, 0],
    together: [0, 0, 0, 1, 3, 3, 4, 3, 12, 12, 20, 20, 0, 0],
};

impl Weights {
    fn weigh(&self, shapes: [Shape; 4]) -> i16 {
        let (mut sum, mut earlier) = (0, 0);
        for shape in shapes {
            let together = self.together[shape as usize];
            sum += self.alone[shape as usize] + earlier * together;
            earlier += together;
        }
        sum
    }
}

pub fn worth(shapes: [Shape; 4]) -> i16 {
    WORTH.weigh(shapes)
}

pub fn appeal(shapes: [Shape; 4]) -> i16 {
    APPEAL.weigh(shapes)
}

/// The score for the side to move, from each side's total worth.
pub fn score(mover: i32, other: i32) -> i32 {
    (TEMPO + mover * INITIATIVE / 100 - other) / SCALE
}
