//! Any board comes back from each format, and no damage makes a reader panic or lie.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::json;
use sheepfold_tiles::{BoardError, Layout, Place, Shape, read};

use super::{board, places, samples};

/// Places on a grid of half tiles, 12 across and down, bottom layer first and row by row.
pub fn any_places() -> impl Strategy<Value = Vec<[i32; 3]>> {
    prop::collection::btree_set((0..4, 0..6, 0..6), 1..40).prop_map(|cells: BTreeSet<_>| {
        cells.into_iter().map(|(z, y, x)| [8 * x + z % 2 * 4, 8 * y + z % 2 * 4, z]).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_places_come_back_from_each_format(given in any_places()) {
        let (mut layers, mut tags) = (BTreeMap::<_, Vec<_>>::new(), String::new());
        let mut rows = vec![vec!['.'; 13]; 4 * 13];
        let (mut cells, mut mah) = (vec!['0'; 3400], Vec::new());
        for &[x, y, z] in &given {
            cells[(680 * z + 34 * (y / 4) + x / 4) as usize] = '1';
            mah.push(json!([z, [[y / 4, [[x / 4, 1]]]]]));
            layers.entry(z).or_default().push(json!({ "rolNum": x, "rowNum": y, "layerNum": z }));
            tags += &format!("<tile x='{}' y='{}' z='{z}'/>", x as f32 / 8.0, y as f32 / 8.0);
            rows[(13 * z + y / 4) as usize][x as usize / 4] = '1';
        }
        let rows = Vec::from_iter(rows.into_iter().map(String::from_iter)).join("\n");
        for text in [
            json!(layers).to_string(),
            format!("<map>{tags}</map>"),
            format!("Kyodai 6.0\n\n{}", String::from_iter(cells)),
            json!([{ "map": mah }]).to_string(),
            format!("mahjongg-layout-v1.1\nw13\nh13\nd4\n{rows}"),
            format!("kmahjongg-layout-v1.1\nw13\nh13\nd4\n{rows}"),
        ] {
            let read = board(&text);
            prop_assert_eq!(&places(&read), &given);
            prop_assert_eq!(board(&json!(read).to_string()), read);
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_gives_valid_boards(
        damage in prop::collection::vec((any::<Index>(), any::<Index>(), any::<Option<u8>>()), 1..4),
    ) {
        for mut bytes in samples().map(String::into_bytes) {
            for (to, from, byte) in &damage {
                *to.get_mut(&mut bytes) = byte.unwrap_or(*from.get(&bytes));
            }
            let boards = read::boards(&bytes).into_iter().flatten().flat_map(|found| found.board);
            for board in boards {
                prop_assert!(Layout::try_from(board).is_ok());
            }
        }
    }

    #[test]
    fn the_first_overlap_is_found(given in prop::collection::vec((-40..40, -40..40, 0..2), 1..16)) {
        let all = Vec::from_iter(given.into_iter().map(|(x, y, z)| Place::new(x, y, z)));
        let mut pairs = (0..all.len()).flat_map(|tile| (0..tile).map(move |other| (tile, other)));
        let first = pairs.find(|&(a, b)| all[a].z == all[b].z && all[a].overlaps(all[b]));
        let error = first.map(|(tile, other)| BoardError::Overlap { tile, other, layer: all[tile].z });
        prop_assert_eq!(Shape::new(all).err(), error);
    }
}
