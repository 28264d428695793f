//! Forms that get an error or a note.

use coinrow::Kind;
use coinrow::read::Layout;

use crate::{assert_all, outline, read_as, reader};

fn says(message: Option<String>, words: &[&str]) -> Result<(), String> {
    if message.as_ref().is_some_and(|message| words.iter().all(|word| message.contains(word))) {
        Ok(())
    } else {
        Err(format!("{message:?}"))
    }
}

#[test]
fn errors_name_the_place_the_cause_and_the_cure() {
    let (deep, long) = ("[".repeat(100_000), "7".repeat(1_000_000));
    let cases: &[(&str, &[&str])] = &[
        ("5\n3 2 10 4", &["line 1", "promises 5 coins and 4 follow", "--layout plain"]),
        ("N = 5\nQ[] = {3, 2, 10, 4}", &["line 1", "promises 5"]),
        ("n = 5", &["promises 5 coins and 0 follow"]),
        ("1 2 3\n4 5 6", &["line 2", "--layout plain", "--layout lines"]),
        ("1 2 3\n4", &["line 2", "--layout lines"]),
        ("S: 1 2\n3 4", &["line 2", "--layout lines"]),
        ("S: 3\n2\n10", &["line 1", "first coin"]),
        ("1,000 2,000", &["thousands", "--layout plain"]),
        ("1,250 2,500", &["\"1,250\"", "thousands"]),
        ("[1,250, 2,500]", &["thousands"]),
        ("500\n1,250\n30", &["line 2", "thousands"]),
        ("1,000,000", &["thousands"]),
        ("1 000 2 000", &["thousands"]),
        ("1,250;2,500", &["decimal comma"]),
        ("value\n1,250\n2,500", &["line 2", "decimal comma"]),
        ("id,value\n1,3\n2,4", &["\"id\"", "\"value\"", "--column"]),
        ("a = [1,2], b = [3,4]", &["\"a\"", "\"b\"", "--column"]),
        ("name,value\na,3\nb,\nc,4", &["line 3", "empty"]),
        ("name,value\r\n\r\na,3\r\nb,1O\r\nc,4", &["line 4, column 3", "\"1O\""]),
        ("name,value\na,x\nb,3\nc,4", &["line 2", "\"x\""]),
        ("a,1O\nb,3\nc,4", &["line 1", "\"1O\""]),
        ("3 2 1O 4", &["line 1, column 5", "\"1O\""]),
        ("3\n2\nabc\n4", &["line 3, column 1", "\"abc\""]),
        ("value\nabout 3\n2\n4", &["line 2", "\"about\""]),
        ("name,value\na,\nb,3\nc,4", &["line 2, column 3", "empty"]),
        ("value\n3\n2\n(4)", &["line 4", "minus sign"]),
        ("3\n2\nabc", &["line 3", "\"abc\""]),
        ("1O\n2\n3", &["line 1", "\"1O\""]),
        ("3\n#N/A\n4", &["line 2", "#N/A"]),
        ("x 1 2", &["column 1", "\"x\""]),
        ("1 x 2", &["column 3", "\"x\""]),
        ("1 x", &["\"x\""]),
        ("1 2 x", &["\"x\""]),
        ("S: 3, x", &["\"x\""]),
        ("hello", &["\"hello\""]),
        ("[3, x, 4]", &["column 5", "\"x\""]),
        ("[3, null]", &["\"null\""]),
        ("[{\"v\": 3}, {\"v\": null}]", &["\"null\""]),
        ("3,,4", &["line 1, column 3", "\",,\""]),
        ("[,3]", &["line 1, column 2", "no coin between"]),
        ("NaN", &["line 1, column 1", "\"NaN\""]),
        ("NaN\n2\n3", &["\"NaN\""]),
        ("[3, 2, 10", &["line 1, column 1", "\"[\" is never closed"]),
        ("3, 2, 10]", &["column 9", "\"]\""]),
        ("[3, 2)", &["line 1, column 6", "\")\" does not close \"[\"", "write \"]\""]),
        ("1 2 ... 9", &["column 5", "\"...\""]),
        ("1/2", &["\"1/2\""]),
        ("1 - 2", &["\"-\""]),
        ("1-2 3", &["\"1-2\""]),
        ("3:2:10", &["\"3:2:10\""]),
        ("1~5", &["\"1~5\""]),
        ("[1] * 5", &["line 1, column 5", "\"*\" is not a number"]),
        ("[1,2] 3", &["column 7", "outside"]),
        ("[1,[2,3]]", &["beside a row"]),
        ("[[[1],[2]],[[3],[4]]]", &["list of rows"]),
        ("1. 3\n2. 5", &["\"1.\""]),
        ("$1 25¢", &["column 4", "mixed units"]),
        ("9223372036854775808", &["9223372036854775807"]),
        ("1 1e99999999999", &["9223372036854775807"]),
        ("0.1234567891", &["limit of 9"]),
        ("9223372036854775807 0.5", &["scaled", "9223372036854775807"]),
        ("", &["no coins", "[]"]),
        ("# nothing\n\n", &["no coins"]),
        ("PK\u{3}\u{4}abc", &["not text", "CSV"]),
        ("\u{7f}ELF\0\0\0\0\0\0\0\0", &["not text"]),
        ("1 2 \u{1b}[31m", &["never closed"]),
        ("1 2 a\u{1b}b", &["\\u{1b}"]),
        (&deep, &["limit of 32"]),
        (&long, &["limit of 1,000", "777…"]),
    ];
    assert_all(cases, |(text, words)| {
        says(read_as(Layout::Auto, text).1.err().map(|error| error.to_string()), words)
    });
}

#[test]
fn counts_are_whole_and_not_negative() {
    let cases: &[(&str, &[&str])] = &[
        ("-3", &["\"-3\" is not a count"]),
        ("n = -3", &["not a count"]),
        ("1.5", &["not a count"]),
        ("18446744073709551616", &["18446744073709551615"]),
    ];
    assert_all(cases, |(text, words)| {
        says(outline(reader(Kind::LastCoin).text(text)).1.err().map(|error| error.to_string()), words)
    });
}

#[test]
fn notes_say_what_was_not_read_as_a_coin() {
    let cases: &[(&str, &[&str])] = &[
        ("4\n3 2 10 4", &["4", "count"]),
        ("4 3 2 10 4", &["4", "may be the count", "--layout counted"]),
        ("4\n3\n2\n10\n4", &["may be the count"]),
        ("3 2 10 4", &["3", "may be the count"]),
        ("Week 12\n[3,2]", &["line 1", "title"]),
        ("k = 2, piles = [3,2,1]", &["\"k\""]),
        ("name,value\na,3\nb,4\nTotal,7", &["line 4", "total"]),
        ("1,5 2,5", &["decimal commas"]),
    ];
    assert_all(cases, |(text, words)| says(read_as(Layout::Auto, text).1.ok(), words));
    for (layout, text) in [
        (Layout::Auto, "[3 2 10 4]"),
        (Layout::Plain, "3 2 10 4"),
        (Layout::Lines, "3 2 10 4"),
        (Layout::Auto, "value\n3\n2\n10\n4"),
    ] {
        assert_eq!(read_as(layout, text).1, Ok(String::new()), "{text:?}");
    }
}

#[test]
fn games_before_a_bad_one_keep_their_results() {
    let batches = [
        (Layout::Lines, "1 2\n3 4\n5 x\n6"),
        (Layout::Lines, "1 2\n3 4\nx\n6"),
        (Layout::Auto, "[1,2]\n[3,4]\n[5,x]"),
        (Layout::Auto, "[1,2]\n[3,4]\n[5"),
        (Layout::Counted, "2 1 2\n2 3 4\n2 5"),
    ];
    assert_all(batches, |&(layout, text)| match read_as(layout, text) {
        (games, Err(error)) if games == ["1 2", "3 4"] => says(Some(error.to_string()), &["game 3, line 3"]),
        other => Err(format!("{other:?}")),
    });
}
