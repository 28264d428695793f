//! Texts at the stated limits, and past them.

use coinrow::Kind;

use crate::{outline, reader};

fn said(text: &str) -> String {
    outline(reader(Kind::EitherEnd).text(text)).1
}

fn listed(item: &str, count: usize) -> String {
    format!("[{}]", vec![item; count].join(","))
}

#[test]
fn endless_brackets_and_tokens_are_refused() {
    assert!(
        said(&"[".repeat(100_000)).contains("line 1, column 33: brackets nest deeper than the limit of 32")
    );
    assert!(said(&"7".repeat(1_000_000)).contains("777…\" is longer than the limit of 1,000 characters"));
}

#[test]
fn a_million_rows_or_records_are_read() {
    let counts = |text: &str| {
        let game = reader(Kind::EitherEnd).text(text).only().unwrap().into_game().unwrap();
        (game.counts().len(), game.row(0).len())
    };
    assert_eq!(counts(&listed("[1,2]", 1_000_000)), (1_000_000, 2));
    assert_eq!(counts(&listed(r#"{"value":5}"#, 1_000_000)), (1, 1_000_000));
    assert_eq!(counts(&"{\"value\":5}\n".repeat(200_001)), (1, 200_001));
    assert!(said(&listed("[]", 1_000_001)).contains("more rows or records than the limit of 1,000,000"));
}

#[test]
fn a_doubt_is_the_same_at_any_position() {
    for (between, odd_one, words) in [
        (", ", "1,250", "thousands"),
        (" ", "1,5", "decimal comma"),
        ("\t", "\t7", "is empty"),
        (";", "1.200", "thousands"),
        ("\n", "####", "####"),
    ] {
        for before in [3, 100, 70_000] {
            let text = format!(
                "{}{odd_one}{}",
                format!("5{between}").repeat(before),
                format!("{between}5").repeat(70_000)
            );
            assert!(said(&text).contains(words), "{odd_one:?} after {before} coins: {}", said(&text));
        }
    }
}

#[test]
fn long_cases_are_picked_from_a_pipe() {
    let game = format!("300000\n{}\n", "1000 ".repeat(300_000));
    let text = format!("2\n{game}{game}");
    let echoes: Vec<_> =
        reader(Kind::OneEnd).with_streaming(true).text(&text).map(|game| game.unwrap().echo()).collect();
    assert!(echoes.len() == 2 && echoes.iter().all(|echo| echo.ends_with("(300,000 coins)")), "{echoes:?}");
}

#[test]
fn a_long_line_of_words_and_numbers_is_refused() {
    let text = format!("{}\n5 2 10", "a 1 ".repeat(300_000));
    assert_eq!(outline(reader(Kind::EitherEnd).text(&text)).0, ["error"]);
}

#[test]
fn places_are_counted_in_characters_far_into_a_text() {
    let text = format!("{}1O", "５，".repeat(40_000));
    assert!(said(&text).contains("line 1, column 80001:"), "{}", said(&text));
    let damaged = [&b"# \xff\xfe\xe4\n".repeat(20_000)[..], "５ x".as_bytes()].concat();
    let reader = reader(Kind::EitherEnd).with_encoding(Some("utf-8".parse().unwrap()));
    assert!(outline(reader.pipe(&damaged[..])).1.contains("line 20001, column 3:"));
}
