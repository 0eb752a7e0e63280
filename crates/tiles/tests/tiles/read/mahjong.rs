//! KMahjongg, GNOME Mahjongg, Kyodai and Mah layouts.

use sheepfold_tiles::read::{self, BoardFormat, ReadError};
use sheepfold_tiles::{BoardError, BoardFile, Layout};

use super::{GNOME, KMAHJONGG, KYODAI, MAH, board, places, refusal};

#[test]
fn a_kmahjongg_cell_is_half_a_tile() {
    let found = read::named(KMAHJONGG.as_bytes(), None).unwrap();
    assert_eq!((found.name, found.format), (None, BoardFormat::Kmahjongg));
    let expected = [[0, 0, 0], [16, 0, 0], [24, 4, 0], [4, 0, 1], [12, 0, 1]];
    assert_eq!(places(&found.board.unwrap()), expected);
}

#[test]
fn the_first_kmahjongg_version_has_a_fixed_size() {
    let mut rows = vec![".".repeat(32); 80];
    rows[78].replace_range(30.., "12");
    rows[79].replace_range(30.., "43");
    let text = format!("kmahjongg-layout-v1.0\n{}", rows.join("\n"));
    assert_eq!(places(&board(&text)), [[120, 56, 4]]);
}

#[test]
fn kmahjongg_faults_name_their_line() {
    for (from, to, message) in [
        ("v1.1", "v2.0", "KMahjongg layouts of version 2.0 are not known"),
        ("h3\n", "", "line 1, column 1: missing field `h`"),
        ("h3", "Bridge\nh3", "line 4, column 1: a cell must be"),
        ("h3", "h3\nh4", "line 5, column 1: `h` is given twice"),
        ("w8", "wide", "line 3, column 1: expected a whole number from 0 up in `w`"),
        ("43..4312", "43..431", "line 8: the row has 7 cells, but the layout is 8 wide"),
        ("43..4312", "43..x312", "line 8, column 5: a cell must be"),
        ("d2", "d1", "line 11: the layout has more than the 3 rows"),
        ("d2", "d3", "line 13: the file is cut short"),
        (".1212...", ".1112...", "tiles 4 and 3 overlap on layer 1"),
    ] {
        let refusal = refusal(&KMAHJONGG.replace(from, to)).to_string();
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn a_gnome_file_holds_named_maps_of_inclusive_ranges() {
    let maps = read::boards(GNOME.as_bytes()).unwrap();
    let names = Vec::from_iter(maps.iter().map(|map| (map.name.as_deref().unwrap(), map.format)));
    assert_eq!(names, [("Knoll & Dell", BoardFormat::Gnome), ("小山坡", BoardFormat::Gnome)]);
    let bottom = [[0, 0, 0], [8, 0, 0], [0, 8, 0], [8, 8, 0], [20, 4, 0], [20, 12, 0]];
    let above = [[4, 4, 1], [12, 4, 1], [8, 4, 2]];
    assert_eq!(places(maps[0].board.as_ref().unwrap()), [&bottom[..], &above].concat());
    assert_eq!(places(maps[1].board.as_ref().unwrap()), [[0, 0, 3], [8, 0, 3], [16, 0, 3]]);
}

#[test]
fn a_map_is_chosen_by_name_or_number() {
    let chosen = |name| read::named(GNOME.as_bytes(), name).map(|map| map.name.unwrap());
    assert_eq!(chosen(Some(" knoll & DELL")).unwrap(), "Knoll & Dell");
    assert_eq!(chosen(Some("2")).unwrap(), "小山坡");
    let names = vec!["Knoll & Dell".to_owned(), "小山坡".to_owned()];
    assert_eq!(chosen(None), Err(ReadError::SeveralBoards { names: names.clone() }));
    assert_eq!(chosen(Some("3")), Err(ReadError::NoSuchBoard { name: "3".into(), names }));
    let namesakes = GNOME.replace("Knoll &amp; Dell", "小山坡");
    let refusal = read::named(namesakes.as_bytes(), Some("小山坡"));
    assert!(matches!(refusal, Err(ReadError::SeveralBoards { .. })));
}

#[test]
fn a_bad_map_does_not_spoil_the_others() {
    let good = read::boards(GNOME.as_bytes()).unwrap().remove(1);
    let (first, second) = GNOME.split_at(GNOME.rfind("<map").unwrap());
    for (from, to, message) in [
        (r#"x="2.5""#, r#"x="2.3""#, "line 7, column 7: expected a whole number or a half"),
        (r#"x="2.5""#, r#"x="NaN""#, "line 7, column 7: expected a whole number or a half"),
        (r#"x="2.5""#, "", "line 7, column 7: missing field `x`"),
        (r#"x="2.5""#, r#"x="2" x="3""#, "line 7, column 7: `x` is given twice"),
        (r#"x="2.5""#, "x=2", "line 7, column 7: the XML is broken"),
        ("</layer>", "", "line 13, column 3: the XML is broken"),
        ("</map>", "", "line 14, column 3: the XML is broken"),
        (r#"top="0.5""#, r#"top="9""#, "line 7, column 7: the range of tiles ends before"),
        (r#" z=""#, r#" level=""#, "line 5, column 5: missing field `z`"),
        (r#"z="1""#, r#"z="0.5""#, "line 9, column 5: expected a whole number in `z`"),
        (r#"z="1""#, r#"z="0""#, "tiles 6 and 0 overlap on layer 0"),
    ] {
        let maps = read::boards(format!("{}{second}", first.replace(from, to)).as_bytes()).unwrap();
        let refusal = maps[0].board.as_ref().unwrap_err().to_string();
        assert!(refusal.starts_with(message), "{refusal}");
        assert_eq!(maps[1], good);
    }
}

#[test]
fn a_gnome_file_without_tiles_is_refused() {
    assert!(matches!(refusal("<mahjongg></mahjongg>"), ReadError::UnknownFormat { .. }));
    assert_eq!(refusal(r#"<map name="Bare"></map>"#), BoardError::NoTiles.into());
}

#[test]
fn mahs_kmahjongg_files_lack_the_k_and_have_a_name() {
    let text =
        KMAHJONGG.replace("kmahjongg-layout-v1.1", "mahjongg-layout-v1.1\n# name: Bridge #2");
    let read = read::named(text.as_bytes(), None).unwrap();
    assert_eq!((read.name.as_deref(), read.board), (Some("Bridge #2"), Ok(board(KMAHJONGG))));
}

#[test]
fn a_kyodai_layout_is_five_grids_of_half_tiles() {
    let cells = KYODAI.lines().last().unwrap();
    let rows = Vec::from_iter(cells.as_bytes().chunks(34)).join(&b'\n');
    for (bytes, name) in [
        (KYODAI.into(), Some("台阶")),
        (format!("Kyodai 3.0\n\n{cells}").into_bytes(), None),
        (format!("Kyodai 6.0\n101\n{cells}\nHave fun").into_bytes(), Some("101")),
        ([b"Kyodai 6.0\nCh\xe2teau\n", &rows[..]].concat(), Some("Château")),
    ] {
        let read = read::named(&bytes, None).unwrap();
        assert_eq!((read.name.as_deref(), read.format), (name, BoardFormat::Kyodai));
        let expected = [[0, 0, 0], [8, 0, 0], [128, 72, 0], [4, 0, 1], [20, 12, 4]];
        assert_eq!(places(&read.board.unwrap()), expected);
    }
}

#[test]
fn kyodai_faults_name_their_line() {
    for (to, message) in [
        ("\n1x1", "line 3, column 2: a cell of a Kyodai layout must be 0 or 1"),
        ("\n11", "line 3: the layout is cut short: it has 3399 cells"),
        ("\n0101", "line 3: the layout is too long: it has 3401 cells"),
        ("\n110", "tiles 1 and 0 overlap on layer 0"),
    ] {
        let refusal = refusal(&KYODAI.replace("\n101", to)).to_string();
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn a_mah_file_holds_named_boards_of_runs() {
    let boards = read::boards(MAH.as_bytes()).unwrap();
    let names =
        Vec::from_iter(boards.iter().map(|read| (read.name.as_deref().unwrap(), read.format)));
    assert_eq!(names, [("Wall", BoardFormat::Mah), ("井", BoardFormat::Mah)]);
    let wall = [[8, 0, 0], [16, 0, 0], [36, 0, 0], [20, 12, 0], [12, 0, 1]];
    assert_eq!(places(boards[0].board.as_ref().unwrap()), wall);
    assert_eq!(places(boards[1].board.as_ref().unwrap()), [[0, 4, 2], [8, 4, 2], [16, 4, 2]]);
    assert_eq!(read::boards(bare_list(MAH).as_bytes()).unwrap(), boards);
}

/// As in the game's own `boards.json`.
fn bare_list(mah: &str) -> &str {
    &mah[mah.find('[').unwrap()..=mah.rfind(']').unwrap()]
}

#[test]
fn a_bad_mah_board_is_named_and_does_not_spoil_the_others() {
    let good = read::boards(MAH.as_bytes()).unwrap().remove(1);
    for (from, to, message) in [
        (r#""Wall", "map""#, r#""Wall", "plan""#, "line 2, column 3: missing field `map`"),
        ("[3, 5]", "[3, 5.5]", "line 2, column 66: expected a whole number in `map`"),
        ("[3, 5]", "[3]", "line 2, column 62: expected a list in `map`"),
        ("[3, 5]", "[3, 5, 7]", "line 2, column 62: the JSON is broken: a pair has more"),
        ("[3, 5]", "[3 5]", "line 2, column 64: the JSON is broken: expected comma"),
        ("[2, 2]", "[2, -2]", "line 2, column 53: expected a whole number from 0 up in `map`"),
        ("[2, 2]", "[2, 5]", "tiles 5 and 3 overlap on layer 0"),
    ] {
        let text = MAH.replace(from, to);
        for text in [&text, bare_list(&text)] {
            let boards = read::boards(text.as_bytes()).unwrap();
            let refusal = boards[0].board.as_ref().unwrap_err().to_string();
            assert!(refusal.starts_with(message), "{refusal}");
            assert_eq!(boards[1..], *std::slice::from_ref(&good));
        }
    }
}

#[test]
fn trimming_drops_open_tiles_from_the_top() {
    let trimmed = |tiles: usize, fixed: &[usize]| {
        let mut file = board(KMAHJONGG);
        file.tiles.drain(..5 - tiles);
        file.tiles.reverse();
        fixed.iter().for_each(|&tile| file.tiles[tile].kind = Some(7));
        let (layout, dropped) = Layout::try_from(file).unwrap().trimmed();
        assert_eq!(layout.fixed().iter().flatten().count(), fixed.len());
        (Vec::from_iter(BoardFile::from(layout).tiles.iter().map(|tile| tile.z)), dropped)
    };
    assert_eq!(trimmed(5, &[]), (vec![0, 0, 0], 2));
    assert_eq!(trimmed(4, &[]), (vec![1, 0, 0], 1));
    assert_eq!(trimmed(3, &[]), (vec![1, 1, 0], 0));
    assert_eq!(trimmed(2, &[]), (vec![1, 1], 0));
    assert_eq!(trimmed(5, &[0]), (vec![1, 0, 0], 2));
    assert_eq!(trimmed(5, &[0, 1, 2, 3]), (vec![1, 1, 0, 0, 0], 0));
}
