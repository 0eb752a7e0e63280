//! What must hold for any bytes that are read as boards.

use sheepfold_tiles::read::{self, ParsedBoard};
use sheepfold_tiles::{BoardFile, Deal, Layout};

pub fn check_boards(bytes: &[u8]) {
    // Guessing an encoding takes many times as long as parsing, so most inputs are spared it.
    let text = String::from_utf8_lossy(bytes);
    match read::boards(if bytes.len().is_multiple_of(32) { bytes } else { text.as_bytes() }) {
        Ok(all) => {
            assert!(!all.is_empty());
            all.into_iter().for_each(check_board);
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

fn check_board(ParsedBoard { name, board, .. }: ParsedBoard) {
    assert!(!name.unwrap_or_default().contains(char::is_control));
    let Ok(board) = board else { return };
    let exported = serde_json::to_vec(&board).expect("a board can be written");
    assert_eq!(read::board(&exported).as_ref(), Ok(&board));

    let layout = Layout::try_from(board.clone()).expect("a board that was read is a layout");
    if let Some(deepened) = (board.tiles.len() <= 64).then(|| layout.deepened()).flatten() {
        let tiles = deepened.shape().tile_count();
        assert!(tiles >= board.tiles.len() && tiles.is_multiple_of(3));
    }
    let (trimmed, dropped) = layout.trimmed();
    assert_eq!(trimmed.shape().tile_count() + dropped, board.tiles.len());

    if board.tiles.iter().all(|tile| tile.kind.is_some()) {
        let unsolved = BoardFile { solution: None, ..board.clone() };
        Deal::try_from(unsolved).expect("with every face, it is a deal");
        // Any solution may be wrong, but replaying it must not panic.
        Deal::try_from(board).ok();
    }
}
