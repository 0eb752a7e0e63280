//! Other people's maps and layouts, which lie beside the checkout if anywhere.

use std::collections::BTreeSet;
use std::fs;

use sheepfold_tiles::dealer::{self, Order};
use sheepfold_tiles::{BoardFile, Deal, Difficulty, Layout, Position, read};

use super::deepen::outline;
use crate::shared_data;

/// Each file's bytes with its row of `SOURCES.tsv`; `None` if the folder is not there.
fn sources(folder: &str) -> Option<Vec<(Vec<u8>, Vec<String>)>> {
    let folder = shared_data::folder(folder)?;
    let table = fs::read_to_string(folder.join("SOURCES.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|row| Vec::from_iter(row.split('\t').map(String::from)));
    Some(rows.map(|row| (fs::read(folder.join(&row[0])).unwrap(), row)).collect())
}

fn dealt_and_won(layout: &Layout) -> Deal {
    let order = Order { difficulty: Difficulty::Easy, kinds: None, seed: 1 };
    let deal = dealer::deal(layout, &order).unwrap().deal;
    assert!(Position::new(&deal).is_won_by(deal.solution().unwrap()));
    deal
}

fn counts(map: &BoardFile) -> [usize; 5] {
    let layout = Layout::try_from(map.clone()).unwrap();
    let shape = layout.shape();
    [
        map.tiles.len(),
        map.kind_count(),
        BTreeSet::from_iter(map.tiles.iter().map(|tile| tile.z)).len(),
        map.tiles.iter().filter(|tile| tile.blind).count(),
        shape.ids().filter(|&id| shape.above(id).is_empty()).count(),
    ]
}

#[test]
fn real_maps_have_their_counts_and_can_be_played() {
    let Some(maps) = sources("maps") else { return };
    let mut replayed = 0;
    for (bytes, row) in &maps {
        let map = read::board(bytes).unwrap();
        assert_eq!(counts(&map).map(|count| count.to_string()), row[3..8], "{}", row[0]);
        let faces = match map.tiles.iter().filter(|tile| tile.kind.is_some()).count() {
            0 => "no".to_owned(),
            fixed if fixed < map.tiles.len() => format!("partly({fixed} fixed)"),
            _ => "yes".to_owned(),
        };
        assert_eq!(faces, row[8], "{}", row[0]);
        if String::from_utf8_lossy(bytes).contains("operations") {
            let deal = Deal::try_from(map).unwrap();
            assert!(Position::new(&deal).is_won_by(deal.solution().unwrap()), "{}", row[0]);
            replayed += 1;
        } else if faces != "yes" {
            let deal = dealt_and_won(&Layout::try_from(map.clone()).unwrap());
            let dealt = map.tiles.iter().zip(deal.numbers());
            assert!(dealt.clone().all(|(tile, &kind)| tile.kind.is_none_or(|own| own == kind)));
            for (kind, triples) in &map.pool {
                let open =
                    dealt.clone().filter(|(tile, dealt)| tile.kind.is_none() && *dealt == kind);
                assert_eq!(open.count(), 3 * triples, "{}", row[0]);
            }
        }
    }
    assert_eq!((maps.len(), replayed), (41, 4));
}

#[test]
fn real_layouts_are_dealt_and_won() {
    let Some(files) = sources("layouts") else { return };
    let mut layouts = 0;
    for (bytes, row) in files {
        for found in read::boards(&bytes).unwrap() {
            let board = found.board.unwrap();
            // GNOME Mahjongg plays every map with its one set of 144 tiles.
            let tiles = row[4].parse().unwrap_or(144);
            assert_eq!(board.tiles.len(), tiles, "{} {:?}", row[0], found.name);
            let (layout, dropped) = Layout::try_from(board).unwrap().trimmed();
            assert_eq!(
                (dealt_and_won(&layout).numbers().len(), dropped),
                (tiles / 3 * 3, tiles % 3)
            );
            layouts += 1;
        }
    }
    assert_eq!(layouts, 15);
}

#[test]
fn kyodai_and_mah_files_have_their_counts_and_deepen_within_their_outline() {
    let Some(files) = sources("more-formats") else { return };
    let mut counts = Vec::new();
    let is_layout = |format: &str| ["mahjongg-layout-v1.1", "Kyodai 6.0", "Mah"].contains(&format);
    for (bytes, row) in files.iter().filter(|(_, row)| is_layout(&row[1])) {
        let boards = read::boards(bytes).unwrap().into_iter().map(|read| read.board.unwrap());
        let layouts = Vec::from_iter(boards.map(|board| Layout::try_from(board).unwrap()));
        let tiles = format!("{} tiles", layouts[0].shape().tile_count());
        assert!(row[6].ends_with(&tiles), "{}", row[0]);
        for layout in &layouts {
            assert_eq!(outline(&layout.deepened().unwrap()), outline(layout), "{}", row[0]);
        }
        counts.push(layouts.len());
    }
    assert_eq!(counts, [1, 1, 1, 1, 1, 1, 1, 1, 1, 84]);
}
