use std::{fs, thread};

use serde_json::{Value, json};

use crate::boards::{blank, impossible, pile, winnable};
use crate::player::{Player, list};

const GNOME: &str = r#"<mahjongg>
  <map name="Bar" scorename="bar"><layer z="0"><row left="0" right="7" y="0"/></layer></map>
  <map name="Clash" scorename="clash"><tile x="0" y="0" z="0"/><tile x="0.5" y="0" z="0"/></map>
</mahjongg>"#;

fn deal(player: &Player, difficulty: &str) -> Value {
    player.ok("workshop_deal", json!({ "difficulty": difficulty, "seed": 1 }))
}

fn last_frame(player: &Player, deal: &Value, way: usize) -> Value {
    player.ok("workshop_frame", json!({ "way": way, "step": deal["ways"][way]["moves"] }))
}

fn play_opened(player: &Player) -> Value {
    player.start(json!({ "workshop": "opened" }))
}

#[test]
fn a_winnable_map_is_judged_watched_and_played_as_it_is() {
    let player = Player::new();
    let opened = player.open(&winnable());
    assert_eq!(opened["size"], json!({ "tiles": 6, "layers": 6 }));
    assert_eq!((&opened["given"], &opened["deal"]["finding"]), (&json!(6), &Value::Null));

    let judged = player.judge();
    assert_eq!(judged["finding"]["type"], "winnable");
    assert_eq!(judged["ways"], json!([{ "tools": [], "moves": 6 }]));
    let view = play_opened(&player);
    let kinds: Vec<_> = list(&view["board"]).iter().map(|tile| tile["kind"].clone()).collect();
    assert_eq!((json!(kinds), &view["assisted"]), (json!([2, 1, 2, 1, 2, 1]), &json!(false)));

    assert_eq!(last_frame(&player, &judged, 0)["view"]["status"], "won");
    assert_eq!(player.relaunched().view()["assisted"], true);
    assert_eq!(player.win()["reward"]["stars"], 1);
}

#[test]
fn an_impossible_map_names_the_tools_that_win_it() {
    let player = Player::new();
    player.open(&impossible());
    let judged = player.judge();
    assert_eq!((&judged["finding"]["type"], &judged["ways"]), (&json!("unwinnable"), &Value::Null));
    player.assert_rejected("workshop_frame", json!({ "way": 0, "step": 0 }), "noWinningLine");

    let rescued = player.ok("workshop_find_tools", json!({ "ms": 60_000 }))["deal"].take();
    let ways = list(&rescued["ways"]);
    assert!(ways.iter().any(|way| way["tools"] == json!(["moreSlots"])), "{ways:?}");
    for way in 0..ways.len() {
        assert_eq!(last_frame(&player, &rescued, way)["view"]["status"], "won");
    }
    assert_eq!(play_opened(&player)["difficulty"], "wild");
}

#[test]
fn a_fair_redeal_has_the_same_shape_and_tiles_and_can_be_taken_back() {
    let player = Player::new();
    let opened = player.open(&impossible());
    player.judge();
    let before = play_opened(&player);

    let dealt = deal(&player, "easy");
    assert_eq!(dealt["picture"], opened["picture"]);
    assert_eq!(dealt["deal"]["finding"]["type"], "winnable");
    assert_eq!(play_opened(&player)["kindsLeft"], before["kindsLeft"]);
    assert_eq!(player.win()["status"], "won");

    let restored = player.run("workshop_restore")["deal"].take();
    assert_eq!(restored["shown"], opened["deal"]["shown"]);
    assert_eq!(restored["finding"]["type"], "unwinnable");
}

#[test]
fn a_partly_blank_map_keeps_its_fixed_faces_and_its_pool() {
    let mut board = blank(18, 3);
    board["pool"] = json!({ "4": 2, "9": 3 });
    for tile in [0, 4, 17] {
        board["tiles"][tile]["kind"] = json!(7);
    }
    let player = Player::new();
    assert_eq!(player.open(&board)["deal"], Value::Null);
    player.assert_rejected(
        "new_game",
        json!({ "source": { "workshop": "opened" } }),
        "noBoardOpen",
    );

    deal(&player, "medium");
    let view = play_opened(&player);
    assert_eq!([0, 4, 17].map(|tile| &view["board"][tile]["kind"]), [7; 3]);
    let counts = [(4, 6), (7, 3), (9, 9)].map(|(kind, n)| json!({ "kind": kind, "count": n }));
    assert_eq!(view["kindsLeft"], json!(counts));
    assert_eq!(player.win()["status"], "won");
}

#[test]
fn a_file_of_maps_offers_each_and_drops_tiles_to_make_threes() {
    let player = Player::with_files(&[("any.name", GNOME.as_bytes())]);
    assert_eq!(player.run("workshop_open_file"), Value::Null, "the dialog was cancelled");
    player.app().choose_file(player.path("any.name"));
    let maps = player.run("workshop_open_file");
    assert_eq!((&maps[0]["name"], &maps[0]["size"]["tiles"]), (&json!("Bar"), &json!(8)));
    assert_eq!(maps[1]["problem"]["error"]["code"], "overlap");
    assert_eq!(list(&player.ok("get_picture", json!({ "of": { "map": 0 } }))["tiles"]).len(), 8);

    player.assert_rejected("workshop_show", json!({ "board": { "map": 1 } }), "badMap");
    player.assert_rejected("workshop_show", json!({ "board": { "map": 2 } }), "noBoardOpen");
    let opened = player.ok("workshop_show", json!({ "board": { "map": 0 } }));
    assert_eq!((&opened["source"]["dropped"], &opened["size"]["tiles"]), (&json!(2), &json!(6)));
    assert_eq!(opened["faces"], "mahjong");
}

#[test]
fn a_bad_file_says_why_and_changes_nothing() {
    let player = Player::playing("meadow-1");
    player.keep("Kept", &winnable());
    let (whole, levels) = (winnable().to_string(), player.run("list_levels"));
    let mut overlapping = winnable();
    overlapping["tiles"][1]["z"] = json!(6);
    let files = [
        (String::new(), "empty"),
        (whole[..whole.len() / 2].into(), "cutShort"),
        ("a shopping list".into(), "unknownFormat"),
        (overlapping.to_string(), "overlap"),
        (pile(7, &[1, 1, 2]).to_string(), "notInThrees"),
        (pile(13, &[1, 1, 1]).to_string(), "badTray"),
        (blank(4098, 30).to_string(), "tooManyTiles"),
        (" ".repeat(8 << 20) + &whole, "tooLarge"),
    ];
    for (text, code) in files {
        fs::write(player.path("bad.json"), text).unwrap();
        player.app().choose_file(player.path("bad.json"));
        let error = player.app().invoke("workshop_open_file", json!({})).unwrap_err();
        let cause = error["cause"].get("error").unwrap_or(&error["cause"]);
        assert_eq!(cause["code"], code, "{error}");
        player.app().choose_file(player.path("bad.json"));
        player.assert_rejected("workshop_open_file", json!({}), "badMap");
    }
    player.assert_rejected("workshop_open_dropped", json!({}), "cannotReadFile");
    assert_eq!(player.run("list_levels"), levels);
    assert_eq!(player.judge()["finding"]["type"], "winnable", "the open board is still open");
}

#[test]
fn a_record_or_saved_progress_is_pointed_to_its_place() {
    let player = Player::playing("meadow-1");
    for (text, code) in [
        ("(;GM[4]SZ[15];B[hh];W[ig])".to_owned(), "recordNotMap"),
        (player.save().to_string(), "progressNotMap"),
        (include_str!("../fixtures/export-1.json").to_owned(), "progressNotMap"),
    ] {
        player.assert_rejected("workshop_read_text", json!({ "text": text }), code);
    }
}

#[test]
fn a_flat_layout_is_deepened_kept_and_put_back_as_it_was() {
    let player = Player::new();
    assert_eq!(player.open(&winnable())["canDeepen"], false);
    let rows = Vec::from_iter((0..7).map(|row| json!([2 * row, [[0, 8]]])));
    let opened = player.open(&json!({ "name": "Lawn", "map": [[0, rows]] }));
    assert_eq!((&opened["canDeepen"], &opened["faces"]), (&json!(true), &json!("mahjong")));
    let flat = deal(&player, "medium");
    assert_eq!(flat["deal"]["finding"]["difficulty"], "easy");

    let deepen = |on: bool| player.ok("workshop_deepen", json!({ "on": on }));
    let deep = deepen(true);
    assert_eq!(deepen(true), deep, "a second tap changes nothing");
    assert_eq!(
        (&deep["source"]["deepened"], &deep["source"]["dropped"]),
        (&json!(true), &json!(0))
    );
    assert_eq!(deal(&player, "medium")["deal"]["finding"]["difficulty"], "medium");
    let kept = player.ok("workshop_keep", json!({ "name": "Hills" }))["kept"].take();
    assert_eq!(deepen(false), flat);
    assert_eq!(
        player.ok("workshop_show", json!({ "board": { "level": kept } }))["size"],
        deep["size"]
    );
}

/// Shuffled at random, and far too large to be settled.
fn open_hard_board(player: &Player) {
    let mut board = blank(1800, 12);
    let mut kinds: Vec<_> = (0..1800_u64).collect();
    kinds.sort_by_key(|n| n.wrapping_mul(*n).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    for (tile, n) in kinds.into_iter().enumerate() {
        board["tiles"][tile]["kind"] = json!(n % 20);
    }
    board["tray"] = json!(4);
    player.open(&board);
}

#[test]
fn a_search_ends_undecided_when_its_time_is_up_and_stops_when_cancelled() {
    let player = Player::new();
    open_hard_board(&player);
    let judged = player.ok("workshop_judge", json!({ "ms": 0 }));
    assert_eq!(judged["deal"]["finding"], json!({ "type": "undecided", "exhausted": false }));

    let app = player.app();
    let search = thread::spawn(move || app.invoke("workshop_judge", json!({ "ms": 600_000 })));
    while !search.is_finished() {
        player.run("workshop_cancel");
    }
    assert_eq!(search.join().unwrap().unwrap_err()["code"], "cancelled");
}

/// A search that has its verdict gives it again in no time, which a new one cannot.
#[test]
fn a_search_is_kept_until_the_player_leaves_or_another_deal_is_shown() {
    let player = Player::new();
    let at_once =
        || player.ok("workshop_judge", json!({ "ms": 0 }))["deal"]["finding"]["type"].take();
    let changes: [&dyn Fn() -> Value; 3] =
        [&|| player.run("workshop_drop_search"), &|| player.open(&impossible()), &|| {
            deal(&player, "easy");
            player.run("workshop_restore")
        }];
    player.open(&impossible());
    for change in changes {
        assert_eq!(at_once(), "undecided");
        player.judge();
        player.run("workshop_cancel");
        assert_eq!(at_once(), "unwinnable");
        change();
    }
    assert_eq!(at_once(), "undecided");
}

#[test]
fn a_board_of_3000_tiles_opens_deals_and_plays() {
    let player = Player::new();
    player.open(&blank(3000, 20));
    let dealt = deal(&player, "easy")["deal"].take();
    assert_eq!(play_opened(&player)["tilesLeft"], 3000);
    let view = player.pick(&player.solution()[..6]);
    assert_eq!((&view["status"], list(&view["board"]).len()), (&json!("playing"), 2994));
    assert_eq!(last_frame(&player, &dealt, 0)["view"]["status"], "won");
}

#[test]
fn a_deal_opens_without_a_solution_that_does_not_win() {
    let mut board = winnable();
    board["solution"] = json!([0]);
    assert_eq!(Player::new().open(&board)["source"]["solutionIgnored"], true);
}

#[test]
fn a_board_whose_pool_cannot_fill_it_is_kept_as_a_draft() {
    let (player, mut board) = (Player::new(), blank(6, 3));
    board["pool"] = json!({ "1": 1 });
    player.keep("Short", &board);
    assert_eq!(player.levels()[0]["draft"], true);
}
