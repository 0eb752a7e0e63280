//! Other people's games and positions, kept in `../shared/data` beside the checkout.

#[path = "../../../../tests/support/shared_data.rs"]
mod data;

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Value, json};
use sheepfold_gomoku::{Board, Color, Foul, Outcome, Point, Rule, Setup, engine, record};

use crate::{NEVER, assert_wins};

fn positions(file: &Path) -> Vec<(Board, Value)> {
    let position = |line| {
        let value: Value = serde_json::from_str(line).expect("JSON");
        let setup = Setup { rule: Rule::Renju, ..Setup::deserialize(&value).expect("a position") };
        (Board::try_from(&setup).expect("a legal position"), value)
    };
    let positions: Vec<_> =
        fs::read_to_string(file).expect("a data file").lines().map(position).collect();
    assert!(!positions.is_empty());
    positions
}

#[test]
fn forbidden_points_match() {
    let Some(folder) = data::folder("gomoku") else { return };
    for source in ["", "-alphagomoku", "-quintet"] {
        for (board, expected) in positions(&folder.join(format!("renju-forbidden{source}.jsonl"))) {
            let mut points = Vec::<Point>::deserialize(&expected["forbidden"]).unwrap();
            points.sort();
            assert_eq!(board.forbidden_points(), points, "\n{board}");
            for point in points {
                let kind = match board.foul(point).unwrap() {
                    Foul::Overline => "overline",
                    Foul::DoubleFour => "44",
                    Foul::DoubleThree => "33",
                };
                assert_eq!(json!(kind), expected["kinds"][point.to_string()], "{point}\n{board}");
            }
        }
    }
}

#[test]
fn every_win_by_fours_is_solved() {
    let Some(folder) = data::folder("gomoku") else { return };
    for (board, expected) in positions(&folder.join("vcf-renju.jsonl")) {
        let win =
            engine::solve(&board, 300_000, NEVER).unwrap_or_else(|| panic!("{}", expected["name"]));
        assert_wins(&board, &win);
        assert!(
            win.length() as u64 <= expected["attacker_moves"].as_u64().unwrap(),
            "{}",
            expected["name"]
        );
    }
}

#[test]
fn real_libraries_and_caro_games_open_whole() {
    let Some(folder) = data::folder("more-formats") else { return };
    for (name, moves, lines, nodes) in [
        ("lib_documented.lib", 6, 4, 13),
        ("I7.lib", 5, 262, 2_076),
        ("130317.lib", 21, 39, 314),
        ("4th_is_a_pass.pos", 5, 1, 5),
        ("caro-1_0_1_0.psq", 225, 1, 225),
    ] {
        let read = record::read(&fs::read(folder.join(name)).unwrap()).unwrap();
        let (record, main) = (&read.games[0], read.games[0].game.actions().len());
        let others: usize = record.variations.iter().map(|line| line.actions.len()).sum();
        assert_eq!((main, record.line_count(), main + others), (moves, lines, nodes), "{name}");
        assert_eq!(read.notes, []);
    }
}

#[test]
fn every_record_opens_as_expected() {
    let Some(folder) = data::folder("gomoku/games") else { return };
    let open = |path: PathBuf| {
        record::read(&fs::read(&path).unwrap()).unwrap_or_else(|e| panic!("{path:?}: {e}")).games
    };
    for path in fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()) {
        if !path.ends_with("EXPECTED.tsv") {
            assert!(open(path).iter().all(|record| !record.game.moves().is_empty()));
        }
    }
    for row in fs::read_to_string(folder.join("EXPECTED.tsv")).unwrap().lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let game = open(folder.join(fields[0])).remove(0).game;
        let Some(Outcome::Five { winner, line }) = game.outcome() else { panic!("{row}") };
        // The standard games do not say that they are, and so open as freestyle.
        let rule = if fields[2] == "standard" && game.rule() == Rule::Freestyle {
            "standard"
        } else {
            game.rule().name()
        };
        let winner = if *winner == Color::Black { "first" } else { "second" };
        assert_eq!(
            format!(
                "{}\t{}\t{rule}\t{}\t{winner}\t{}",
                fields[0],
                game.size(),
                game.moves().len(),
                line.len()
            ),
            row
        );
    }
}
