//! UTF-16, a command's arguments, and lines that are each owed an answer.

use coinrow::Kind;
use coinrow::read::Layout;

use crate::{outline, reader};

#[test]
fn utf_16_needs_its_mark_or_its_name() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let files = [
        utf16("\u{feff}硬币: 3 2 10 4\r\n", u16::to_le_bytes),
        utf16("\u{feff}3\n2\n10\n4", u16::to_be_bytes),
    ];
    for bytes in files {
        assert_eq!(outline(reader(Kind::EitherEnd).pipe(&bytes[..])).0, ["3 2 10 4"]);
    }
    let unmarked = utf16("3 2 10 4", u16::to_le_bytes);
    assert_eq!(outline(reader(Kind::EitherEnd).pipe(&unmarked[..])).0, ["error"]);
    let named = reader(Kind::EitherEnd).with_encoding(Some("utf-16le".parse().unwrap()));
    assert_eq!(outline(named.pipe(&unmarked[..])).0, ["3 2 10 4"]);
}

#[test]
fn arguments_make_one_game() {
    let read = |arguments: &[&str]| {
        reader(Kind::EitherEnd).arguments(&arguments.iter().map(|each| each.to_string()).collect::<Vec<_>>())
    };
    for rows in [&["[1,2]", "[3,4]"][..], &["[1,2]\n[3,4]"]] {
        assert_eq!(read(rows).unwrap().echo(), "Rows: [1 2] [3 4] (2 rows, 4 coins)");
    }
    assert!(read(&["3", "2", "10", "4"]).unwrap().noted().is_empty());
    assert_eq!(read(&["3", "2", "1O", "4"]).unwrap_err().place(), Some(coinrow::Place::Argument(3)));
}

#[test]
fn going_on_after_errors_gives_each_line_one_answer() {
    let reader = reader(Kind::EitherEnd).with_layout(Layout::Lines).with_keep_going(true);
    for odd_line in ["a:", "(blank)", ",", "\"\"", "```", "a: 1 2, a: 3 4", "words", "[1, 2", "#N/A"] {
        let text = format!("1 2\n\n{odd_line}\n# none\n/* none */\n3 4\n");
        let answers: Vec<_> = reader.pipe(text.as_bytes()).map(|game| game.is_ok()).collect();
        assert_eq!(answers, [true, false, true], "{odd_line}");
    }
}
