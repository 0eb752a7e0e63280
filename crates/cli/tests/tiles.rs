//! `sheepfold-cli tiles`, run as a user runs it.

mod common;

use std::process::Output;

use serde_json::{Value, json};
use sheepfold_tiles::Deal;

fn run(arguments: &str, input: &str) -> Output {
    common::run(
        common::CLI,
        &Vec::from_iter(["tiles"].into_iter().chain(arguments.split(' '))),
        input,
    )
}

fn text(arguments: &str, input: &str) -> String {
    let output = run(arguments, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).expect("UTF-8")
}

fn answer(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&text(&format!("{arguments} --json"), input)).expect("JSON")
}

/// Reading a deal replays its solution through the rules.
fn has_winning_solution(deal: &Value) -> bool {
    serde_json::from_value::<Deal>(deal.clone()).is_ok_and(|deal| deal.solution().is_some())
}

/// One pile, which can only be taken from the top down, in this order.
fn column(tray: usize, kinds: impl IntoIterator<Item = Option<usize>>) -> String {
    let tile = |(depth, kind)| json!({ "x": -3, "y": 5, "z": 99 - depth, "kind": kind });
    json!({ "tray": tray, "tiles": Vec::from_iter((0..).zip(kinds).map(tile)) }).to_string()
}

#[test]
fn levels_lists_the_classics_then_the_campaign() {
    let levels = answer("levels", "");
    assert_eq!(levels.as_array().unwrap().len(), 130);
    assert_eq!([&levels[5]["id"], &levels[5]["difficulty"]], ["hanzi-6", "medium"]);
    assert_eq!(levels[10]["id"], "pasture-1");
    assert!(text("levels", "").contains("Chapter 1: Green Pasture 青青牧场"));
}

#[test]
fn twists_are_listed_dealt_on_request_and_kept_by_a_code() {
    let levels = answer("levels", "");
    assert_eq!([&levels[0]["twists"], &levels[36]["twists"]], [&json!([]), &json!(["ice"])]);
    let deal = answer("deal --level river-4 --twists rope,lock,smallTray --seed 1", "");
    let has =
        |field| deal["tiles"].as_array().unwrap().iter().any(|tile| tile.get(field).is_some());
    assert_eq!(["ice", "vine", "rope", "lock"].map(has), [false, false, true, true]);
    assert!(deal["tray"] == 6 && has_winning_solution(&deal));
    assert_eq!(answer("show -", deal["code"].as_str().unwrap())["tiles"], deal["tiles"]);
}

#[test]
fn a_seed_repeats_a_deal_and_its_code_gives_it_back() {
    let deal = answer("deal --level river-2 --seed 9", "");
    assert!(has_winning_solution(&deal));
    assert_eq!(answer("deal --level river-2 --seed 9", ""), deal);
    assert_ne!(answer("deal --level river-2 --seed 10", "")["tiles"], deal["tiles"]);

    let code = deal["code"].as_str().unwrap();
    let unpacked = answer(&format!("deal --code {code}"), "");
    assert!(has_winning_solution(&unpacked));
    assert_eq!(unpacked["tiles"], deal["tiles"]);
    let printed = text("deal --level river-2 --seed 9", "");
    assert_eq!(answer("show -", &printed)["tiles"], deal["tiles"]);
}

#[test]
fn a_deal_without_a_seed_says_which_one_it_drew() {
    let deal = answer("deal --level hanzi-2", "");
    assert_eq!(answer(&format!("deal --level hanzi-2 --seed {}", deal["seed"]), ""), deal);
}

#[test]
fn a_wild_deal_promises_nothing() {
    let deal = answer("deal --level code-1 --difficulty wild --seed 1", "");
    assert_eq!((&deal["difficulty"], deal.get("solution")), (&json!("wild"), None));
}

#[test]
fn a_date_gives_a_big_board_and_a_warm_up() {
    let count = |deal: &Value| deal["tiles"].as_array().unwrap().len();
    let big = answer("deal --daily 2027-02-06", "");
    assert!(count(&big) > 200 && has_winning_solution(&big));
    assert_eq!(answer("deal --daily 2027-02-06", ""), big);
    assert_eq!(count(&answer("deal --daily 2027-02-06 --warm-up", "")), 18);
}

#[test]
fn a_layout_is_dealt_around_its_fixed_kinds() {
    let layout = column(7, [Some(500), None, None, None, None, None]);
    let deal = answer("deal --layout - --kinds 2 --seed 1", &layout);
    assert!(has_winning_solution(&deal));
    assert_eq!(deal["tiles"][0], json!({ "x": -3, "y": 5, "z": 99, "kind": 500, "blind": false }));
}

const TWO_MAPS: &str = r#"<mahjongg>
  <map name="Ledge"><row y="0" left="0" right="2"/></map>
  <map name="Steps"><row y="0" left="0" right="5"/><row y="0" z="1" left="1" right="2"/></map>
</mahjongg>"#;

#[test]
fn a_map_is_chosen_by_name_shown_whole_and_dealt_in_threes() {
    let count = |board: &Value| board["tiles"].as_array().unwrap().len();
    assert_eq!(count(&answer("show - --name steps", TWO_MAPS)), 8);
    assert!(text("show - --name 2", TWO_MAPS).starts_with("GNOME Mahjongg map: Steps\n"));
    let deal = answer("deal --layout - --name Steps", TWO_MAPS);
    assert!(has_winning_solution(&deal));
    assert_eq!((count(&deal), &deal["dropped"]), (6, &json!(2)));
    let notes = |name| run(&format!("deal --layout - --name {name}"), TWO_MAPS).stderr;
    assert!(String::from_utf8(notes("Steps")).unwrap().contains("dropped 2 top tiles"));
    assert!(notes("Ledge").is_empty());
}

#[test]
fn a_lost_map_is_solved_graded_and_dealt_afresh() {
    let tile = |z: usize| json!({ "rolNum": 0, "rowNum": 0, "layerNum": z, "type": 1 + z % 4 });
    let layer = |z: usize| (z.to_string(), json!([tile(z)]));
    let layers = serde_json::Map::from_iter((1..=12).map(layer));
    let map = format!("const map_data = {};", json!({ "levelData": layers, "operations": ["1"] }));
    assert_eq!(answer("solve -", &map), json!({ "verdict": "unwinnable" }));
    assert_eq!(answer("grade -", &map)["plain_win_rate"], 0.0);
    assert!(String::from_utf8(run("show -", &map).stderr).unwrap().contains("do not win"));
    assert_eq!(run("deal --layout -", &map).status.code(), Some(2));
    assert!(has_winning_solution(&answer("deal --layout - --redeal", &map)));
}

#[test]
fn show_draws_the_board_and_lists_its_tiles() {
    let tile = |x, z, kind| json!({ "x": x, "y": 0, "z": z, "kind": kind, "blind": false });
    let layout = json!({ "tray": 5, "tiles": [tile(0, 1, None), tile(4, 2, Some(12))] });
    assert_eq!(answer("show -", &layout.to_string()), layout);
    let expected = "\
tiles 2, layers 2, kinds 1, free 1, to be dealt 1, tray 5

░░┌12┐
░░└──┘

 tile     x     y     z  kind
    0     0     0     1     -
    1     4     0     2    12
";
    assert_eq!(text("show -", &layout.to_string()), expected);
}

#[test]
fn solve_has_three_verdicts() {
    let rounds = |tray| column(tray, (0..12).map(|n| Some(n % 4)));
    let won = json!({ "verdict": "winnable", "solution": Vec::from_iter(0..12) });
    assert_eq!(answer("solve - --threads 1", &rounds(9)), won);
    assert_eq!(answer("solve -", &rounds(8)), json!({ "verdict": "unwinnable" }));
    let big = text("deal --level summit-12 --difficulty wild --seed 1 --json", "");
    assert_eq!(answer("solve - --time-ms 0", &big), json!({ "verdict": "undecided" }));
    assert!(text("solve - --time-ms 0", &big).contains("a larger --time-ms"));
}

#[test]
fn a_deal_that_brings_its_solution_is_never_undecided() {
    let deal = answer("deal --level hanzi-2 --seed 1", "");
    let won = json!({ "verdict": "winnable", "solution": deal["solution"] });
    assert_eq!(answer("solve - --time-ms 0", &deal.to_string()), won);
}

#[test]
fn solve_says_which_tools_win_a_lost_deal() {
    let rounds = |kinds: usize| column(7, (0..3 * kinds).map(|n| Some(n % kinds)));
    let ways = answer("solve - --tools", &rounds(4))["wins_with"].take();
    assert_eq!(ways, json!([["moveOut"], ["moreSlots"]]));
    assert!(text("solve -", &rounds(4)).contains("It can be won with Three more slots."));
    assert_eq!(answer("solve - --tools", &rounds(8))["wins_with"], json!([]));
}

#[test]
fn grade_measures_each_player_and_says_that_a_tower_is_not_fair() {
    let sorted = column(7, (0..12).map(|n| Some(n / 3)));
    let expected = json!({
        "difficulty": "wild",
        "fair": false,
        "plain_win_rate": 1.0,
        "careful_win_rate": 1.0,
        "planning_win_rate": 1.0,
    });
    assert_eq!(answer("grade -", &sorted), expected);
    let hopeless = column(7, (0..12).map(|n| Some(n % 4)));
    assert_eq!(
        text("grade -", &hopeless),
        "wild: needs luck\nSimulated players win 0.0% from the free tiles alone, 0.0% one triple \
         ahead and 0.0% four ahead.\n"
    );
}

#[test]
fn bad_input_exits_2_and_names_the_cause() {
    for (arguments, input, cause) in [
        ("deal --level nowhere", "", "no level \"nowhere\""),
        ("deal --daily 2027-02-30", "", "2027-02-30"),
        ("deal --level hanzi-1 --warm-up", "", "--warm-up"),
        ("deal --level hanzi-1 --difficulty brutal", "", "easy, medium, hard, fiendish, wild"),
        ("deal --level hanzi-1 --kinds 21", "", "from 1 to 20"),
        ("deal --seed 1", "", "--level"),
        ("deal --code SHPF-0402R186", "", "cut short"),
        ("deal --layout -", &column(7, [None; 2]), "standard input: the layout has 2 tiles"),
        ("show no-such-file.json", "", "no-such-file.json"),
        ("show -", "{\n \"tiles\": 3 }", "line 2, column 11"),
        ("show -", TWO_MAPS, r#"any could be meant: "Ledge", "Steps"; choose one with --name"#),
        ("grade - --name Cliff", TWO_MAPS, r#"no board named "Cliff""#),
        ("solve - --name Ledge", TWO_MAPS, "`tiles deal --layout` deals it"),
        ("deal --level hanzi-1 --name Ledge", "", "--name"),
        ("show -", &column(13, [None]), "from 3 to 12"),
        ("solve -", &column(7, [None; 3]), "tile 0 has no kind"),
        ("grade -", &column(7, [Some(4); 2]), "kind 4 has 2 tiles"),
    ] {
        let output = run(arguments, input);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}");
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn a_flat_mahjong_layout_deals_easy_and_says_how_to_deepen_it() {
    let rows = Vec::from_iter((0..6).map(|row| json!([2 * row, [[0, 8]]])));
    let flat = json!({ "name": "Lawn", "map": [[0, rows]] }).to_string();
    let deal = "deal --layout - --difficulty medium --seed 1";
    assert!(String::from_utf8_lossy(&run(deal, &flat).stderr).contains("--deepen"));
    let deepened = answer(&format!("{deal} --deepen"), &flat);
    assert!(has_winning_solution(&deepened));
    assert_eq!(deepened["difficulty"], "medium");
}

#[test]
fn a_record_or_saved_progress_is_pointed_to_its_place() {
    let export =
        format!(r#"{{"format": "sheepfold-progress", "levels": [{}]}}"#, column(7, [None; 3]));
    for (file, advice) in [("(;GM[4]SZ[15];B[hh];W[ig])", "`gomoku show`"), (&export, "settings")] {
        let output = run("show -", file);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(advice));
    }
}

#[test]
fn following_hints_wins_and_a_bad_pick_is_named() {
    let deal = text("deal --level meadow-1 --seed 1 --json", "");
    let mut picks: Vec<String> = Vec::new();
    while picks.len() < 18 {
        let after =
            if picks.is_empty() { String::new() } else { format!(" --after {}", picks.join(",")) };
        let hint = answer(&format!("hint -{after}"), &deal);
        assert!(hint["in_sight"].is_boolean() && hint["plan"][0].is_u64());
        picks.extend(hint["plan"].as_array().unwrap().iter().map(Value::to_string));
    }
    let mut solved: Value = serde_json::from_str(&deal).unwrap();
    solved["solution"] = serde_json::from_str(&format!("[{}]", picks.join(","))).unwrap();
    assert!(serde_json::from_value::<Deal>(solved).is_ok());
    let refused = run("hint - --after 99", &deal);
    assert!(String::from_utf8_lossy(&refused.stderr).contains("tile 99 cannot be picked"));
}

#[test]
fn a_puzzle_is_a_deal_that_its_seed_repeats() {
    let puzzle = answer("puzzle --rank 6 --theme rope", "");
    assert!(has_winning_solution(&puzzle));
    assert_eq!([&puzzle["rank"], &puzzle["rating"]], [6, 1600]);
    assert!(puzzle["themes"].as_array().unwrap().contains(&json!("rope")));
    let again = format!("puzzle --rank 6 --theme rope --seed {}", puzzle["seed"]);
    assert_eq!(answer(&again, ""), puzzle);
    assert_eq!(answer("solve -", &puzzle.to_string())["verdict"], "winnable");
    for (arguments, cause) in [("--rank 11", "1..=10"), ("--rank 1 --theme ice", "at rank 4")] {
        let refused = run(&format!("puzzle {arguments}"), "");
        assert_eq!(refused.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&refused.stderr).contains(cause));
    }
}
