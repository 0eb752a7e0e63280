//! Files that hold no board.

use super::refusal;
use sheepfold_tiles::read;

#[test]
fn a_file_of_another_kind_is_named_for_what_it_seems_to_be() {
    let files: [(&[u8], &str); 9] = [
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0\n{\"tiles\": [\x01\x02", "a picture (jpg)"),
        (b"PK\x03\x04\x14\0\0\0\x08\0{", "an archive (zip)"),
        (b"%PDF-1.7\n{ /Type", "a document (pdf)"),
        (b"{\0\"\0t\0i\0l\0e\0s\0\"\0", "binary data, or UTF-16 text without a byte order mark"),
        (b"<html><p>{hi}</p></html>", "a web page"),
        (b"<?xml version=\"1.0\"?><svg/>", "XML of another kind"),
        (br#"{ "map": [[0, 1], [1, 0]] }"#, "JSON of another kind"),
        (b"x,y,z\n1,2,3", "plain text"),
        (b"Kyodai is a game :-[ really", "plain text"),
    ];
    for (bytes, seems) in files {
        let message = read::boards(bytes).unwrap_err().to_string();
        assert!(
            message.contains(&format!("it seems to be {seems}, and Sheepfold reads")),
            "{message}"
        );
    }
}

#[test]
fn a_board_with_curly_quotes_is_broken_json_and_not_another_format() {
    let message = refusal("{ “tiles”: [] }").to_string();
    assert!(message.starts_with("line 1, column 3: the JSON is broken"), "{message}");
}
