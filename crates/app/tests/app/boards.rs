//! Small boards for the workshop's tests, as the text of a file.

use serde_json::{Value, json};

use crate::player::Player;

/// One pile, top tile first, so that there is only one order of picks.
pub fn pile(tray: usize, kinds: &[i64]) -> Value {
    let tile = |(depth, kind)| json!({ "x": 0, "y": 0, "z": kinds.len() - depth, "kind": kind });
    json!({ "tray": tray, "tiles": kinds.iter().enumerate().map(tile).collect::<Vec<_>>() })
}

pub fn winnable() -> Value {
    pile(7, &[1, 2, 1, 2, 1, 2])
}

/// Picks fill its tray, but three more slots win it.
pub fn impossible() -> Value {
    pile(3, &[1, 2, 1, 2, 1, 2])
}

/// Blank tiles in square layers of this width, every other layer shifted by half a tile.
pub fn blank(tiles: usize, width: usize) -> Value {
    let tile = |n: usize| {
        let (z, at) = (n / (width * width), n % (width * width));
        let shift = z % 2 * 4;
        json!({ "x": at % width * 8 + shift, "y": at / width * 8 + shift, "z": z + 1, "kind": null })
    };
    json!({ "tiles": (0..tiles).map(tile).collect::<Vec<_>>() })
}

impl Player {
    pub fn open(&self, board: &Value) -> Value {
        self.ok("workshop_read_text", json!({ "text": board.to_string() }));
        self.ok("workshop_show", json!({ "board": { "map": 0 } }))
    }

    pub fn judge(&self) -> Value {
        self.ok("workshop_judge", json!({ "ms": 60_000 }))["deal"].take()
    }

    /// Returns the new level's id.
    pub fn keep(&self, name: &str, board: &Value) -> Value {
        self.open(board);
        self.ok("workshop_keep", json!({ "name": name }))["kept"].take()
    }

    pub fn levels(&self) -> Value {
        self.run("list_levels")["levels"].take()
    }

    pub fn play_level(&self, id: &Value) -> Value {
        self.start(json!({ "workshop": { "level": id } }))
    }
}
