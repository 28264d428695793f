//! Random rows, written in each listed shape, read back unchanged.

use std::io::Read;

use coinrow::Kind;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{outline, reader};

/// Gives its bytes a few at a time, so that reads end inside numbers and characters.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

/// What comes before the coins, between them and after; `#` stands for their count, and `@` for
/// the next coin's number.
const FORMS: &[(&str, &str, &str)] = &[
    ("", " ", ""),
    ("", ", ", ",\n"),
    ("", ";", "\r\n"),
    ("", "\t", "\n"),
    ("", " | ", ""),
    ("", "\n", ""),
    ("\u{feff}", "\r\n", "\r\n"),
    ("[", ",", "]"),
    ("[\n  ", ",\n  ", "\n]\n"),
    ("[\"", "\", \"", "\"]"),
    ("int[] 硬币 = new int[] {", ", ", "}; // the end"),
    ("**输入：**piles = \\[", "，", "\\]\n输出：7"),
    ("【", "、", "】"),
    ("$\\{", ",~", "\\}$"),
    ("N = #\nQ[] = {", ", ", "}"),
    ("n = #\n", " ", "\n"),
    ("{\"coins\": [", ", ", "]}"),
    ("Title 2026\n\nvalue\n", "\n", "\n"),
    ("name,value\nä,", "\r\n\"b, c\",", "\r\n"),
    ("#\n", " ", "\n"),
    ("", "->", ""),
    ("(", " ", ")"),
    ("Row: ", " ", "\n"),
    ("Arrays.asList(", ", ", ");"),
    ("Sample Input 1\n#\n", " ", "\nSample Output 1\n18\n"),
    ("", " USD, ", " USD"),
    ("value\n", "p\n", "p\n"),
    ("- ", "\n- ", "\n"),
    ("@. ", "\n@. ", "\n"),
    ("Coin @: ", "\nCoin @: ", "\n"),
    ("{\"value\": ", "}\n{\"value\": ", "}\n"),
    ("| name | value |\n| --- | --- |\n| a | ", " |\n| b | ", " |\n"),
    ("index,%\nvalue,", ",", "\n"),
];

/// `%` stands for the coins' positions.
fn written(row: &[String], (before, between, after): (&str, &str, &str)) -> String {
    let positions = Vec::from_iter((0..row.len()).map(|index| index.to_string())).join(",");
    let before = before.replace('#', &row.len().to_string()).replace('%', &positions);
    let gaps = std::iter::once(&*before).chain(std::iter::repeat(between));
    let coins =
        (1..).zip(gaps.zip(row)).map(|(number, (gap, coin))| gap.replace('@', &number.to_string()) + coin);
    coins.collect::<String>() + after
}

fn rows() -> impl Strategy<Value = Vec<String>> {
    let decimal = (-99_999..99_999i64).prop_map(|cents| {
        let text =
            format!("{}{}.{:02}", if cents < 0 { "-" } else { "" }, cents.abs() / 100, cents.abs() % 100);
        text.trim_end_matches('0').trim_end_matches('.').to_string()
    });
    let whole = |range: std::ops::RangeInclusive<i64>| range.prop_map(|coin| coin.to_string()).boxed();
    let coins = select(vec![
        whole(0..=3),
        whole(-999..=999),
        whole(1..=1_000_000),
        whole(i64::MIN..=i64::MAX),
        decimal.boxed(),
    ]);
    (coins, select(vec![2..9, 2..9, 50..90, 900..6000]))
        .prop_flat_map(|(coin, len)| prop::collection::vec(coin, len))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_200, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_row_in_any_form(
        row in rows(),
        form in select(FORMS),
        (full_width, utf16) in (prop::bool::weighted(0.15), prop::bool::weighted(0.15)),
        // Shifts the text against the reader's own buffer.
        blank_lines in select(vec![0..3usize, 0..300]).prop_flat_map(|range| range),
        read_size in select(vec![1, 2, 3, 7, 1000, usize::MAX]),
    ) {
        // A table on its side must end within the part of a text that shows its shape.
        prop_assume!(!form.0.contains('%') || row.len() < 100);
        let widen = |c: char| c.to_digit(10).filter(|_| full_width).map_or(c, |digit| char::from_u32('０' as u32 + digit).unwrap());
        let coins: Vec<String> = row.iter().map(|coin| coin.chars().map(widen).collect()).collect();
        let text = "\n".repeat(blank_lines) + &written(&coins, form);
        let bytes = match utf16 {
            true => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            false => text.into_bytes(),
        };
        let (games, notes) = outline(reader(Kind::EitherEnd).pipe(Trickle(&bytes, read_size)));
        prop_assert_eq!(games, [row.join(" ")], "{}", notes);
    }
}
