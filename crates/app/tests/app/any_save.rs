//! A save in which any values have been changed.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::player::Player;

const FIXTURE: &str = include_str!("../fixtures/progress-1.json");

/// Each choice goes one level deeper, as far as there is one.
fn part<'a>(value: &'a mut Value, path: &[Index]) -> &'a mut Value {
    let size = value.as_array().map(Vec::len).or(value.as_object().map(|fields| fields.len()));
    let Some(((choice, rest), size)) = path.split_first().zip(size.filter(|&size| size > 0)) else {
        return value;
    };
    let at = choice.index(size);
    match value.as_object().and_then(|fields| fields.keys().nth(at).cloned()) {
        Some(key) => part(&mut value[key], rest),
        None => part(&mut value[at], rest),
    }
}

fn any_value() -> impl Strategy<Value = Value> {
    let values = json!([null, true, 0, 3, -1, 0.5, u32::MAX, u64::MAX, "", "undo", "h8", [], {}]);
    select(Vec::from_iter(values.as_array().into_iter().flatten().cloned()))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_app_opens_and_what_it_saves_next_is_whole(
        changes in prop::collection::vec((prop::collection::vec(any::<Index>(), 2..9), any_value()), 1..4),
    ) {
        let mut save: Value = serde_json::from_str(FIXTURE)?;
        for (path, value) in changes {
            *part(&mut save, &path) = value;
        }
        // A newer save would rightly be left alone.
        save["version"] = json!(1);
        let player = Player::with_files(&[("progress.json", save.to_string().as_bytes())]);
        player.overview();
        player.run("current_game");
        player.start(json!({ "level": "pasture-1" }));
        let relaunched = player.relaunched();
        prop_assert_eq!(relaunched.overview()["recovery"].take(), Value::Null);
        prop_assert_eq!(relaunched.view(), player.view());
    }
}
