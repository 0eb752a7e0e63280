//! Which set of weights serves a colour under a rule.

use crate::{Color, Rule};

pub const ROLES: usize = 3;

/// The colours are alike, and have role 0, except under renju.
pub fn role(rule: Rule, color: Color) -> usize {
    if rule == Rule::Renju { 1 + color as usize } else { 0 }
}
