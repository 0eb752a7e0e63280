//! `pbrain-sheepfold`: the Gomoku engine behind the Gomocup protocol.

mod brain;
mod clock;

use std::io::{self, BufRead, Write};

use brain::Brain;

fn main() -> io::Result<()> {
    let mut brain = Brain::default();
    let mut output = io::stdout().lock();
    for line in io::stdin().lock().split(b'\n') {
        // `INFO folder` may be in any encoding, and is of no use here.
        let line = String::from_utf8_lossy(&line?).trim_start_matches('\u{feff}').trim().to_owned();
        if line.eq_ignore_ascii_case("END") {
            break;
        }
        if let Some(reply) = brain.hear(&line) {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
    }
    Ok(())
}
