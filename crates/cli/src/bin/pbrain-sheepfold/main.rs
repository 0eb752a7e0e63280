//! `pbrain-sheepfold`: the Gomoku engine behind the Gomocup protocol.

mod brain;
mod clock;

use std::io;

fn main() -> io::Result<()> {
    brain::run(io::stdin().lock(), io::stdout().lock())
}
