//! What must hold for any text at all. The fuzz target and a property test both ask it here.

use super::{FastLane, Games, Layout, Reader, Source};
use crate::game::{Kind, Rules};

/// Each game's rows and notes, or the error.
fn outline(games: &mut Games) -> Vec<Result<String, String>> {
    let describe = |reading: super::Reading| {
        let game = reading.shown();
        let rows: Vec<_> = game.counts().enumerate().map(|(row, count)| (count, game.row(row))).collect();
        let notes: Vec<_> = reading.noted().iter().map(ToString::to_string).collect();
        assert!(!notes.concat().contains(char::is_control), "{notes:?}");
        format!("{rows:?} {} {notes:?}", game.decimal_places())
    };
    games.map(|reading| reading.map(describe).map_err(|error| error.to_string())).collect()
}

/// Asserts that both lanes give the same games, notes and errors. `options`
/// picks the game, the layout and the column.
pub fn assert_sound(options: u8, text: &[u8]) {
    let pick = |shift: u8, choices: u8| usize::from((options >> shift) % choices);
    let kind = [Kind::EitherEnd, Kind::LastCoin][pick(0, 2)];
    let layout = [
        Layout::Auto,
        Layout::Auto,
        Layout::Auto,
        Layout::Auto,
        Layout::Plain,
        Layout::Counted,
        Layout::Lines,
        Layout::Cases,
    ][pick(1, 8)];
    let column = [None, None, None, None, None, None, Some("2"), Some("value")][pick(4, 8)].map(String::from);
    let mut settings = Reader::new(Rules::new(kind)).with_layout(layout).with_column(column).settings;
    settings.from_arguments = pick(7, 2) == 1;
    let read = |fast_lane| {
        let settings = super::Settings { fast_lane, ..settings.clone() };
        outline(&mut Games::new(settings, Source::pipe(text, false, None).decoding(None)))
    };

    let slow = read(None);
    for block in [5, 12, 70] {
        assert_eq!(read(Some(FastLane { from_coins: 2, block })), slow, "in blocks of {block}");
    }
    if let Err(error) = slow.last().expect("a game or an error") {
        assert!(!error.contains(char::is_control), "{error}");
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Seek, Write};

    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    #[rustfmt::skip]
    const ODDITIES: &[&str] = &[
        ",", ", ", " ", ";", "\t", "\t\t", "\n", "\r\n", ",\n", "\n,", "\n\n", "|", " and ", "250", "000", ".5", ".200", "-", ",-1", ",.5", " €", " * 10^2", "£", "元",
        "[", "]", "(", ")", "{", "}", ":", " = ", "\"", "\"\"", "# 7", "####", "/* 1 */", "\n2. ", "\n[1] ", "n", "x1", "value", "Total", "\nNote: ", "\nOutput: ", "Input: ",
    ];

    fn texts() -> impl Strategy<Value = String> {
        let gap = select(vec![" ", ",", ", ", ";", "\t", "\n", ",\n", ";\n"]);
        let whole = || prop_oneof![0..4u32, 0..1200u32].prop_map(|number| number.to_string());
        let decimal = (whole(), select(vec!["", ".0", ".5", ".25", ".250", ".125"]))
            .prop_map(|(whole, fraction)| whole + fraction);
        let numbers = select(vec![whole().boxed(), whole().boxed(), decimal.boxed()]);
        let oddity = prop::option::weighted(0.08, (select(ODDITIES), 0..3usize));
        (
            select(vec!["", "", "", "[", "a: ", "value\n", "3\n"]),
            gap,
            numbers.prop_flat_map(move |number| prop::collection::vec((number, oddity.clone()), 1..16)),
        )
            .prop_map(|(start, gap, numbers)| {
                let mut text = start.to_string();
                for (number, oddity) in numbers {
                    text += &match oddity {
                        None => format!("{number}{gap}"),
                        Some((odd, 0)) => format!("{number}{odd}"),
                        Some((odd, 1)) => format!("{number}{odd}{gap}"),
                        Some((odd, _)) => format!("{number}{gap}{odd}"),
                    };
                }
                text + if start == "[" { "]" } else { "" }
            })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: proptest::test_runner::RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

        #[test]
        fn the_lanes_agree(options in prop_oneof![0..2u8, any::<u8>()], text in texts()) {
            assert_sound(options, text.as_bytes());
        }
    }

    #[test]
    fn all_but_the_ends_of_a_plain_row_take_the_fast_lane() {
        let coins: Vec<_> = (0..400_000i64).map(|index| (index * 7919 % 100_003 - 500).to_string()).collect();
        let forms = [
            ("", " ", "\n"),
            ("[", ", ", "]"),
            ("[\n ", ",\n ", "\n]"),
            ("400000\n", ",", ""),
            ("", ";", ""),
            ("", "\t", ""),
            ("value\r\n", "\r\n", ""),
        ];
        let decimals: Vec<_> = coins
            .iter()
            .zip([".25", "", ".5", ".00"].iter().cycle())
            .map(|(coin, fraction)| format!("{coin}{fraction}"))
            .collect();
        for ((open, between, close), coins) in
            forms.into_iter().flat_map(|form| [(form, &coins), (form, &decimals)])
        {
            let text = format!("{open}{}{close}", coins.join(between));
            for kind in [Kind::OneEnd, Kind::EitherEnd] {
                let mut file = tempfile::tempfile().unwrap();
                file.write_all(text.as_bytes()).and_then(|()| file.rewind()).unwrap();
                let reader = Reader::new(Rules::new(kind)).with_streaming(true);
                for mut games in [reader.text(&text), reader.file(file)] {
                    let readings = outline(&mut games);
                    let slow = games.tokens.unwrap().cursor.slow_characters;
                    assert!(
                        readings[0].is_ok() && slow < 1_000,
                        "{slow} characters of {kind} between {between:?} were slow"
                    );
                }
            }
        }
    }
}
