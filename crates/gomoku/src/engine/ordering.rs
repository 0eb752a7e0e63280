//! A move's ordering score, from the shapes of its four lines alone. It orders the solver's
//! moves and guides the opponents that do not search.

use super::shape::Shape;

/// For each shape, in the order of [`Shape::ALL`]. A four alone ranks below a three: it uses up a
/// threat and gains nothing.
const LINE_SCORES: [i16; Shape::ALL.len()] = [0, 1, 3, 6, 16, 20, 24, 17, 44, 56, 26, 900, 4000, 0];
/// Lines count for more together than apart, since two threats at once win: each pair adds the
/// product of these.
const PAIR_FACTORS: [i16; Shape::ALL.len()] = [0, 0, 0, 1, 3, 3, 4, 3, 12, 12, 20, 20, 0, 0];

pub fn order_score(shapes: [Shape; 4]) -> i16 {
    let (mut sum, mut earlier) = (0, 0);
    for shape in shapes {
        let factor = PAIR_FACTORS[shape as usize];
        sum += LINE_SCORES[shape as usize] + earlier * factor;
        earlier += factor;
    }
    sum
}
