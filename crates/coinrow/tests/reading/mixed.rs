//! A random row in a random mix of forms is read as itself, or with a note or an error: never as
//! another row in silence.

use std::cell::Cell;

use coinrow::Kind;
use encoding_rs::{BIG5, Encoding, GBK, UTF_8, WINDOWS_1252};
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};

use crate::{outline, reader};

/// Above the coins, and then each line of them. `#` is a coin, `@` its number and `%` a whole row.
const FORMS: &[(&str, &[&str])] = &[
    ("", &["#"]),
    ("value\n", &["#", "\"#\"", "#,"]),
    ("面值\n", &["#"]),
    ("", &["@. #"]),
    ("", &["- #"]),
    ("name,value\n", &["a,#", "\"b, c\",#"]),
    ("name,value,note,by\n", &["a,#", "b,#,x", "c,#,x,y"]),
    ("Name;Münze;Notiz\n", &["a;#", "b;#;x"]),
    ("名稱\t面值\n", &["甲\t#"]),
    ("", &["a,#", "b,#,x"]),
    ("| name | value |\n|---|---|\n", &["| a | # |"]),
    ("", &["{\"value\": #}"]),
    ("", &["%"]),
    ("", &["[%]"]),
    ("", &["輸入：coins = [%]"]),
    ("", &["the values were %"]),
    ("", &["The coins are: %."]),
    ("", &["Input: %"]),
    ("## Input\n", &["#", "# // a coin"]),
];
const BETWEEN: &[&str] = &[" ", ", ", "\t", ";", "、", "，"];
const TITLES: &[&str] =
    &["Coins", "Week 12", "Report 2026,,", "# game 1", "Year,2026", "第3组", "Date: 2026-12-25"];
/// Lines that people put among the coins.
const INTRUDERS: &[&str] = &[
    "",
    ",",
    "Note: second half below",
    "Result",
    "说明",
    "# more",
    "name,value",
    "value",
    "Output:",
    "## Output",
    "print(a)",
    "\"\"",
];
/// `#` is the sum.
const TOTALS: &[&str] = &[
    "#",
    "Total,#",
    "合計,#",
    "Gesamt;#",
    ",#",
    "Total value,#",
    "Yhteensä\t#",
    "Sum: #",
    "| all | # |",
    "# coins",
];
/// What a coin's cell may show in its place.
const DAMAGE: &[&str] = &["####", "#NV", "#REF!", "N/A", "1O", "2 million", "\"\""];

#[derive(Debug)]
struct Mix {
    coins: Vec<(i64, Index)>,
    form: (&'static str, &'static [&'static str]),
    between: &'static str,
    unit: &'static str,
    title: Option<(&'static str, bool)>,
    intruder: Option<(&'static str, Index)>,
    total: Option<&'static str>,
    damage: Option<(&'static str, Index)>,
    line_end: &'static str,
    encoding: &'static Encoding,
}

fn mixes() -> impl Strategy<Value = Mix> {
    let coin = prop_oneof![0..10i64, -50..2000i64];
    let row = (
        prop::collection::vec((coin, any::<Index>()), 3..9),
        select(FORMS),
        select(BETWEEN),
        select(vec!["", "", "", "£", "$"]),
    );
    let extras = (
        weighted(0.3, (select(TITLES), any::<bool>())),
        weighted(0.3, (select(INTRUDERS), any::<Index>())),
        weighted(0.2, select(TOTALS)),
        weighted(0.1, (select(DAMAGE), any::<Index>())),
    );
    let saved = (select(vec!["\n", "\r\n"]), select(vec![UTF_8, UTF_8, GBK, BIG5, WINDOWS_1252]));
    (row, extras, saved).prop_map(
        |((coins, form, between, unit), (title, intruder, total, damage), (line_end, encoding))| Mix {
            coins,
            form,
            between,
            unit,
            title,
            intruder,
            total,
            damage,
            line_end,
            encoding,
        },
    )
}

impl Mix {
    fn bytes(&self) -> Vec<u8> {
        let mut cells: Vec<_> = self.coins.iter().map(|(coin, _)| format!("{}{coin}", self.unit)).collect();
        if let Some((damage, at)) = self.damage {
            *at.get_mut(&mut cells) = damage.into();
        }
        let (header, records) = self.form;
        let record = |(index, cell): (usize, &String)| {
            self.coins[index].1.get(records).replace('@', &(index + 1).to_string()).replace('#', cell)
        };
        let mut lines: Vec<_> = match records[0].contains('%') {
            true => vec![records[0].replace('%', &cells.join(self.between))],
            false => cells.iter().enumerate().map(record).collect(),
        };
        if let Some((intruder, at)) = self.intruder {
            lines.insert(1 + at.index(lines.len()), intruder.into());
        }
        let sum: i64 = self.coins.iter().map(|coin| coin.0).sum();
        lines.extend(self.total.map(|total| total.replace('#', &format!("{}{sum}", self.unit))));
        let title =
            self.title.map(|(title, is_apart)| format!("{title}\n{}", if is_apart { "\n" } else { "" }));
        let text = format!("{}{header}{}\n", title.unwrap_or_default(), lines.join("\n"))
            .replace('\n', self.line_end);
        match self.encoding.encode(&text) {
            (bytes, _, false) => bytes.into(),
            _ => text.clone().into_bytes(),
        }
    }
}

#[test]
fn no_mix_of_forms_gives_another_row_in_silence() {
    const CASES: u32 = 20_000;
    let config = ProptestConfig {
        cases: CASES,
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..Default::default()
    };
    let read_rightly = Cell::new(0);
    let result = TestRunner::new(config).run(&mixes(), |mix| {
        let bytes = mix.bytes();
        // A line of nothing but empty cells is blank, and leaves no trace of a coin.
        prop_assume!(!bytes.split(|&byte| byte == b'\n').any(|line| line.trim_ascii() == b"\"\","));
        let (games, said) = outline(reader(Kind::EitherEnd).pipe(&bytes[..]));
        let row = mix.coins.iter().map(|coin| coin.0.to_string()).collect::<Vec<_>>().join(" ");
        let is_right = games == [row];
        read_rightly.set(read_rightly.get() + u32::from(is_right));
        // Any row may get this note, and it says nothing of a coin that was lost.
        let is_told = said.lines().any(|line| !line.contains("may be the count"));
        prop_assert!(is_right || is_told, "{:?} gave {games:?}", mix.encoding.decode(&bytes).0);
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    assert!(read_rightly.get() > CASES / 2, "refusing is no way to pass: {} were read", read_rightly.get());
}
