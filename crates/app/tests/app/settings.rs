//! The language, the music's volume and high contrast.

use serde_json::{Value, json};

use crate::player::Player;

fn comfort(player: &Player) -> Value {
    let settings = player.overview()["settings"].take();
    json!([settings["musicVolume"], settings["highContrast"]])
}

#[test]
fn each_language_is_kept() {
    let mut player = Player::new();
    for language in ["en", "es", "zh", "zh-Hant", "ja", "ko"] {
        player.set("language", json!(language));
        player = player.relaunched();
        assert_eq!(player.overview()["settings"]["language"], language);
    }
}

#[test]
fn the_volume_and_contrast_are_kept() {
    let player = Player::new();
    assert_eq!(comfort(&player), json!([50, null]));
    player.set("musicVolume", json!(100));
    player.set("highContrast", json!(false));
    assert_eq!(comfort(&player.relaunched()), json!([100, false]));
}

#[test]
fn a_volume_past_100_is_refused() {
    let player = Player::new();
    for volume in [101, -1] {
        let args = json!({ "settings": { "musicVolume": volume } });
        assert!(player.app().invoke("set_settings", args).is_err());
    }
    assert_eq!(comfort(&player), json!([50, null]));
}

#[test]
fn a_save_from_before_music_gets_none_if_its_sound_was_off() {
    let text = include_str!("../fixtures/progress-2.json");
    let mut save: Value = serde_json::from_str(text).unwrap();
    for (sound, volume) in [(false, 0), (true, 50)] {
        save["settings"]["sound"] = json!(sound);
        let player = Player::with_files(&[("progress.json", save.to_string().as_bytes())]);
        assert_eq!(comfort(&player), json!([volume, null]));
    }
}
