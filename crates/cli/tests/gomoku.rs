//! The two programs, run as outside scripts and match managers run them.

mod common;

use std::collections::BTreeSet;
use std::fs;

use common::{CLI, run};
use serde_json::{Value, json};

const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-sheepfold");

fn gomoku(arguments: &[&str], input: &str) -> Value {
    let output = run(CLI, &[&["gomoku"], arguments, &["--json"]].concat(), input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).expect("JSON")
}

fn brain(input: &str) -> Vec<String> {
    let output = run(BRAIN, &[], &format!("INFO timeout_turn 0\r\n{input}"));
    assert!(output.status.success());
    String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned).collect()
}

#[test]
fn show_prints_the_main_lines() {
    let games = &gomoku(&["show", "-"], "h8a1i8a2j8a3k8a4l8\nh8")["games"];
    assert_eq!((&games[0]["size"], &games[0]["winner"]), (&json!(15), &json!("black")));
    assert_eq!((&games[1]["moves"], &games[1]["winner"]), (&json!(["h8"]), &Value::Null));
}

#[test]
fn puzzles_lists_every_position() {
    let listed = gomoku(&["puzzles"], "");
    assert_eq!(listed.as_array().map(Vec::len), Some(sheepfold_gomoku::puzzle::all().len()));
    let mut first = listed[0].clone();
    assert!(first["rating"].take().is_u64());
    assert_eq!(
        first,
        json!({
            "id": "win2-01", "goal": "win", "rule": "freestyle", "to_move": "white",
            "black": ["g9", "h7", "g8", "i7", "h8", "h6", "f8"],
            "white": ["h9", "g6", "i6", "j7", "j6", "j8"],
            "rating": null, "theme": "fours", "win_in": 2,
        })
    );
}

#[test]
fn the_check_of_puzzles_fails_on_a_false_or_repeated_one() {
    let sound = "sound freestyle fours 2 600 g8 a1 h8 a15 i8 o1\n";
    assert_eq!(gomoku(&["puzzles", "-", "--check"], sound), json!({ "proved": 1 }));
    for (line, complaint) in [
        ("blocked freestyle fours 2 600 g8 f8 h8 j8 i8 o1", "blocked: no forced win was found"),
        ("turned freestyle fours 2 600 h7 a1 h8 o1 h9 a15", "turned: it repeats sound"),
        ("sound freestyle fours 2 600 c3 a9 d4 a15 e5 o1", "sound: it repeats sound"),
        ("short freestyle fours", "line 2 is not"),
    ] {
        let output = run(CLI, &["gomoku", "puzzles", "-", "--check"], &format!("{sound}{line}"));
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(complaint), "{said}");
    }
}

#[test]
fn forbidden_lists_points() {
    let position = "\u{feff}{\"black\": [\"g8\", \"i8\", \"h7\", \"H9\"], \"white\": []}";
    assert_eq!(gomoku(&["forbidden", "-"], position), json!({ "forbidden": ["h8"] }));
}

#[test]
fn solve_gives_a_line_or_no_verdict() {
    let position = |side| json!({ "black": ["g8", "h8", "i8"], "white": [], "to_move": side, "rule": "renju" });
    let win = gomoku(&["solve", "-"], &position("black").to_string());
    assert_eq!((&win["verdict"], win["line"].as_array().map(Vec::len)), (&json!("win"), Some(3)));
    let none = gomoku(&["solve", "-", "--time-ms", "50"], &position("white").to_string());
    assert_eq!(none, json!({ "verdict": "undecided", "line": [] }));
}

#[test]
fn show_prints_set_up_stones_passes_variations_and_notes() {
    let shown = gomoku(&["show", "-"], "(;RU[Pente]AB[hh][ih]PL[W];W[](;B[aa])(;B[bb]C[b]))");
    let game = &shown["games"][0];
    assert_eq!(
        (&game["setup"]["black"], &game["moves"]),
        (&json!(["h8", "i8"]), &json!(["pass", "a15"]))
    );
    assert_eq!(
        game["variations"],
        json!([{ "parent": 0, "branch": 1, "moves": ["b14"], "comments": { "2": "b" } }])
    );
    assert!(shown["notes"][0].as_str().unwrap().contains("Pente"));
}

#[test]
fn questions_about_a_position_take_the_end_of_a_record() {
    assert_eq!(gomoku(&["forbidden", "-"], "g8 a1 i8 a3 h7 a5 h9")["forbidden"], json!(["h8"]));
    assert_eq!(gomoku(&["solve", "-", "--game", "2"], "h8i9\nh8 a1 i8 a3 j8 a5")["verdict"], "win");
    let analysis = gomoku(&["analyse", "-", "--lines", "2", "--time-ms", "0"], "(;AB[aa:ad]PL[B])");
    assert_eq!(analysis, json!({ "lines": [{ "moves": ["a11"], "chance": 1.0 }] }));
}

#[test]
fn each_format_of_record_gives_the_same_answers() {
    let psq =
        "Piskvorky 15x15, 0:0, 0\n7,8,0\n1,15,0\n9,8,0\n1,13,0\n8,9,0\n1,11,0\n8,7,0\n15,1,0\n";
    let sgf = "(;RE[W+R];B[gh];W[ao];B[ih];W[am];B[hi];W[ak];B[hg](;W[oa])(;W[hh]))";
    for record in [psq, sgf, "g8a1i8a3h7a5h9o15"] {
        assert_eq!(gomoku(&["forbidden", "-"], record)["forbidden"], json!(["h8"]), "{record}");
        assert_eq!(gomoku(&["solve", "-"], record)["verdict"], "win", "{record}");
    }
}

#[test]
fn analyse_lists_other_moves_best_first_for_the_side_to_move() {
    let lines = |side| {
        let position = json!({ "black": ["g8", "h8"], "white": ["a1"], "to_move": side });
        let arguments = ["analyse", "-", "--lines", "4", "--time-ms", "200"];
        gomoku(&arguments, &position.to_string())["lines"].as_array().unwrap().clone()
    };
    for (side, is_ahead) in [("black", true), ("white", false)] {
        let lines = lines(side);
        let chances = Vec::from_iter(lines.iter().filter_map(|line| line["chance"].as_f64()));
        let moves = BTreeSet::from_iter(lines.iter().map(|line| line["moves"][0].as_str()));
        assert_eq!((moves.len(), chances[0] > 0.5), (4, is_ahead), "{lines:?}");
        assert!(chances.is_sorted_by(|better, worse| better >= worse), "{lines:?}");
    }
}

#[test]
fn a_match_takes_offsets_on_the_size_that_it_is_given() {
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/offsets.sgf");
    let options = ["--games", "1", "--time-ms", "0", "--grace-ms", "60000", "--sgf", file];
    let command = ["match", BRAIN, BRAIN, "--openings", "-", "--size", "20", "--rule", "caro"];
    gomoku(&[&command[..], &options].concat(), "0,0, 1,-1");
    let game = &gomoku(&["show", file], "")["games"][0];
    assert_eq!(json!([game["size"], game["rule"], game["moves"][1]]), json!([20, "caro", "l11"]));
}

#[test]
fn bad_input_exits_2_and_says_where() {
    let (open, close) = ("[".repeat(1_000), "]".repeat(1_000));
    let nested = format!(r#"{{"black": [], "white": [], "notes": {open}{close}}}"#);
    for (arguments, input, message) in [
        (&["show", "-"][..], "h8 h8", "standard input: line 1, move 2: h8 already has a stone"),
        (&["show", "no-such.sgf"], "", "no-such.sgf"),
        (&["show", "-"], "(;GM[\u{1b}c])", "GM[ c] is a record of another game"),
        (&["solve", "-"], "{}", "standard input: this is not a position"),
        (&["solve", "-", "--game", "2"], "h8i9", "there is no game 2"),
        (
            &["match", BRAIN, BRAIN, "--openings", "-", "--size", "9"],
            "0,0, 1,0\n0,0, 6,0",
            "opening 2: line 2",
        ),
        (&["match", BRAIN, BRAIN, "--openings", "-", "--size", "9"], "(;B[aa])", "unlike --size"),
        (&["solve", "-"], &nested, "recursion limit exceeded at line 1"),
        (
            &["forbidden", "-"],
            r#"{"black": ["h0"], "white": []}"#,
            "\"h0\" is not a point such as h8 at line 1",
        ),
        (&["forbidden", "-"], r#"{"black": ["h8"], "white": ["h8"]}"#, "h8 already has a stone"),
        (
            &["solve", "-"],
            r#"{"black": ["a1", "a2", "a3", "a4", "a5"], "white": []}"#,
            "black already has five",
        ),
        (&["match", BRAIN, "no-such-brain"], "", "cannot start no-such-brain"),
    ] {
        let output = run(CLI, &[&["gomoku"], arguments].concat(), input);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(message), "{said}");
    }
}

#[test]
fn a_match_is_played_to_its_end() {
    let options = [
        "--games",
        "2",
        "--time-ms",
        "0",
        "--grace-ms",
        "60000",
        "--rule",
        "renju",
        "--size",
        "20",
    ];
    let report = gomoku(&[&["match", BRAIN, BRAIN][..], &options].concat(), "");
    // Given no time, the program is deterministic, so the two sides of an opening cancel out.
    assert_eq!(
        (&report["games"], &report["score"], &report["forfeits"]),
        (&json!(2), &json!(0.5), &json!([]))
    );
}

#[test]
#[cfg(unix)]
fn the_second_program_can_have_a_time_of_its_own() {
    // This program answers with the time that it was given, which is no move.
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pbrain-echo.sh");
    let options =
        ["--games", "2", "--time-ms", "7", "--second-time-ms", "9", "--grace-ms", "60000"];
    let report = gomoku(&[&["match", script, script][..], &options].concat(), "");
    // Each program is the first to move in one game.
    let loser = |time| report["forfeits"].to_string().matches(&format!("{time} ms")).count();
    assert_eq!((loser(7), loser(9)), (1, 1), "{report}");
    assert!(report["mean_ms"].as_array().unwrap().iter().all(|ms| ms.as_f64() > Some(0.0)));
}

#[test]
fn a_match_replaces_its_sgf_file_only_once_it_has_a_game() {
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/match.sgf");
    let options = ["--games", "2", "--time-ms", "0", "--grace-ms", "60000", "--sgf", file];
    fs::write(file, "h8").unwrap();
    for (opponent, games) in [("no-such-brain", 1), (BRAIN, 2)] {
        run(CLI, &[&["gomoku", "match", BRAIN, opponent][..], &options].concat(), "");
        assert_eq!(gomoku(&["show", file], "")["games"].as_array().map(Vec::len), Some(games));
    }
}

#[test]
fn a_match_takes_listed_openings_in_turn_and_refuses_a_finished_one() {
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/listed.sgf");
    let options = ["--games", "6", "--time-ms", "0", "--grace-ms", "60000", "--sgf", file];
    let command = [&["gomoku", "match", BRAIN, BRAIN, "--openings", "-"][..], &options].concat();
    gomoku(&command[1..], "a1 h8\r\nb2 h8 c9\r\n");
    let games = gomoku(&["show", file], "");
    let firsts = games["games"].as_array().unwrap().iter().map(|game| &game["moves"][0]);
    assert_eq!(Vec::from_iter(firsts), ["a1", "a1", "b2", "b2", "a1", "a1"]);

    let refusal = run(CLI, &command, "h8\nh8a1i8a2j8a3k8a4l8").stderr;
    assert!(String::from_utf8_lossy(&refusal).contains("opening 2: the game is already over"));
}

#[test]
fn the_brain_answers_each_command() {
    let replies = brain(
        "ABOUT\nINFO folder C:\\x\nSTART 20\r\n\r\nBEGIN\nTAKEBACK 10,9\nrestart\nDANCE\nEND\nABOUT\n",
    );
    assert!(replies[0].starts_with("name=\"Sheepfold\", version=\""));
    assert_eq!(replies[1..], ["OK", "10,9", "OK", "OK", "UNKNOWN command DANCE"]);
}

#[test]
fn the_brain_reports_errors_and_carries_on() {
    let replies = brain(
        "BEGIN\nSTART 99\nSTART 15\nTURN 15,0\nTAKEBACK 1,1\nBOARD\n1,1,1\n1,1,2\n2,2,2\nDONE\nRESTART\nBEGIN\nTURN 7,7",
    );
    let first_words: Vec<&str> =
        replies.iter().filter_map(|reply| reply.split(' ').next()).collect();
    assert_eq!(
        first_words,
        ["ERROR", "ERROR", "OK", "ERROR", "ERROR", "ERROR", "OK", "7,7", "ERROR"]
    );
}

#[test]
fn the_brain_follows_the_rule_it_is_given() {
    // Its own stones can make six on row 0, and the opponent has four on row 5.
    let own = [0, 1, 2, 4, 5].map(|x| format!("{x},0,1\n")).concat();
    let other = [0, 1, 2, 3, 9].map(|x| format!("{x},5,2\n")).concat();
    for (rule, reply) in [(0, "3,0"), (1, "4,5"), (4, "4,5"), (8, "3,0"), (9, "4,5")] {
        assert_eq!(
            brain(&format!("INFO rule {rule}\nSTART 15\nBOARD\n{other}{own}DONE\n")),
            ["OK", reply]
        );
    }
}

#[test]
fn the_brain_refuses_a_rule_that_it_lacks_until_it_is_given_another() {
    let replies = brain("START 15\nINFO rule 2\nBEGIN\nINFO rule 256\nBEGIN\nINFO rule 1\nBEGIN\n");
    assert!(replies[1].starts_with("ERROR rule 2 ") && replies[2].starts_with("ERROR rule 256 "));
    assert_eq!(replies[3], "7,7");
    for request in ["TURN 7,7", "BOARD\n7,7,2\nDONE", "SWAP2BOARD\nDONE"] {
        let replies = brain(&format!("INFO rule 3\nSTART 15\n{request}\n"));
        assert!(replies[1].starts_with("ERROR rule 3 "), "{replies:?}");
    }
}

#[test]
fn the_brain_answers_each_step_of_swap2_and_keeps_its_colour() {
    let swap2 =
        |stones: &str, then: &str| brain(&format!("START 15\nSWAP2BOARD\n{stones}DONE\n{then}"));
    assert_eq!(swap2("", "")[1].split(' ').count(), 3);
    assert!(swap2("7,7\n", "")[1].starts_with("ERROR"));
    // Black has an open three; taking it, the program makes a four and then five.
    let replies = swap2("6,7\n0,0\n7,7\n14,0\n8,7\n", "TURN 0,14\nTURN 14,14\n");
    assert!(
        replies[1] == "SWAP" && replies[2..].iter().all(|reply| reply.ends_with(",7")),
        "{replies:?}"
    );
    assert!(swap2("0,0\n7,7\n14,14\n", "")[1].contains(','));
}

#[cfg(unix)]
#[test]
fn a_program_that_misbehaves_forfeits() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pbrain-stuck.sh");
    let report = gomoku(
        &["match", BRAIN, script, "--games", "2", "--time-ms", "0", "--grace-ms", "60000"],
        "",
    );
    assert_eq!((&report["wins"], &report["elo"]), (&json!(2), &Value::Null));
    assert!(
        report["forfeits"][1].as_str().unwrap().ends_with("a15 already has a stone"),
        "{report}"
    );
}
