//! Random deals on the original game's boards, which lie beside the checkout if anywhere.

use std::fs;

use sheepfold_tiles::solver::{Budget, Verdict, solve};
use sheepfold_tiles::{Deal, Position};

use crate::shared_data;

#[test]
fn real_deals_get_their_known_verdicts() {
    let Some(folder) = shared_data::folder("deals") else { return };
    let table = fs::read_to_string(folder.join("PEER.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 40);
    for (number, row) in rows.iter().enumerate() {
        let deal: Deal = serde_json::from_slice(&fs::read(folder.join(row[0])).unwrap()).unwrap();
        let position = Position::new(&deal);
        let budget = Budget::about_ms(1000).with_threads(1 + number % 3);
        let verdict = match solve(&position, &budget) {
            Verdict::Winnable(line) if position.is_won_by(&line) => "winnable",
            Verdict::Winnable(_) => "a line that does not win",
            Verdict::Unwinnable => "unwinnable",
            Verdict::Undecided => "undecided",
        };
        assert_eq!(verdict, row[3], "{}", row[0]);
    }
}
