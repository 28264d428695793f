//! A random row with a stray number, record, label or column is read as itself or refused, unless that has
//! made it a listed shape for another row.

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
    "Alice: [7, 11]",
    "moves = [0, 0, 1]",
    "Position: 1 2 3",
    "Average,6.25",
    "Count;4",
    "Answer\t18",
    "| Result | 18 |",
    "k = 2",
    "g.run(0, 2)",
];
/// What may follow every line: a column of its own, or a number after the row.
const COLUMNS: &[&str] = &[",18", "\t18", ";18", " 18", " -> 18", ",2026-12-25", " (18)"];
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
const DAMAGE: &[&str] = &["####", "#NV", "#REF!", "N/A", "1O", "2 million"];

#[derive(Clone, Copy, Debug)]
enum Stray {
    Line(&'static str, Index),
    Total(&'static str),
    Column(&'static str),
    Damage(&'static str, Index),
}

#[derive(Debug)]
struct Mix {
    coins: Vec<(i64, Index)>,
    form: (&'static str, &'static [&'static str]),
    between: &'static str,
    unit: &'static str,
    title: Option<(&'static str, bool)>,
    stray: Option<Stray>,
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
    let stray = prop_oneof![
        (select(INTRUDERS), any::<Index>()).prop_map(|(line, at)| Stray::Line(line, at)),
        select(TOTALS).prop_map(Stray::Total),
        select(COLUMNS).prop_map(Stray::Column),
        (select(DAMAGE), any::<Index>()).prop_map(|(cell, at)| Stray::Damage(cell, at)),
    ];
    let extras = (weighted(0.3, (select(TITLES), any::<bool>())), weighted(0.6, stray));
    let saved = (select(vec!["\n", "\r\n"]), select(vec![UTF_8, UTF_8, GBK, BIG5, WINDOWS_1252]));
    (row, extras, saved).prop_map(|((coins, form, between, unit), (title, stray), (line_end, encoding))| {
        Mix { coins, form, between, unit, title, stray, line_end, encoding }
    })
}

impl Mix {
    fn sum(&self) -> i64 {
        self.coins.iter().map(|coin| coin.0).sum()
    }

    fn text(&self) -> String {
        let mut cells: Vec<_> = self.coins.iter().map(|(coin, _)| format!("{}{coin}", self.unit)).collect();
        if let Some(Stray::Damage(damage, at)) = self.stray {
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
        match self.stray {
            Some(Stray::Line(line, at)) => lines.insert(1 + at.index(lines.len()), line.into()),
            Some(Stray::Total(total)) => {
                lines.push(total.replace('#', &format!("{}{}", self.unit, self.sum())))
            }
            Some(Stray::Column(cell)) => {
                lines.iter_mut().for_each(|line| *line = line.replace(" // a coin", "") + cell)
            }
            _ => {}
        }
        let title =
            self.title.map(|(title, is_apart)| format!("{title}\n{}", if is_apart { "\n" } else { "" }));
        format!("{}{header}{}\n", title.unwrap_or_default(), lines.join("\n")).replace('\n', self.line_end)
    }

    /// Whether the stray has made a listed shape, which is rightly read as `read`.
    fn is_shape_for(&self, read: &str, row: &str) -> bool {
        match self.stray {
            // A further coin, as its last line or under a name like any other.
            Some(Stray::Total("#" | "Yhteensä\t#")) => read == format!("{row} {}", self.sum()),
            // A decimal comma, or a further coin.
            Some(Stray::Column(",18")) if read.contains(".18") => true,
            Some(Stray::Column(cell)) => {
                cell.trim_end_matches("18").trim() == self.between.trim().replace(['、', '，'], ",")
                    && read == format!("{row} 18")
            }
            // An output starts there, which is one line unless an example has it.
            Some(Stray::Line("Result" | "Output:" | "## Output", _)) => row
                .strip_prefix(read)
                .is_some_and(|rest| self.form.0 == "## Input\n" || rest.matches(' ').count() == 1),
            _ => false,
        }
    }
}

#[test]
fn a_stray_gives_the_same_game_or_an_error() {
    const CASES: u32 = 20_000;
    let config = ProptestConfig {
        cases: CASES,
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..Default::default()
    };
    let read_rightly = Cell::new(0);
    let result = TestRunner::new(config).run(&mixes(), |mix| {
        let text = mix.text();
        let bytes = match mix.encoding.encode(&text) {
            (bytes, _, false) => bytes,
            _ => text.as_bytes().into(),
        };
        // Where `£5` is decoded as `Ł5` it is a name, and a stray number beside it makes a table.
        let is_garbled = coinrow::read::decode(&bytes).unwrap() != text;
        let bytes = if is_garbled && mix.stray.is_some() { text.as_bytes() } else { &bytes };
        let (games, _) = outline(reader(Kind::EitherEnd).pipe(bytes));
        let row = mix.coins.iter().map(|coin| coin.0.to_string()).collect::<Vec<_>>().join(" ");
        read_rightly.set(read_rightly.get() + u32::from(games == [&*row]));
        // In a batch, the game before an error is given.
        let is_sound = |read: &String| *read == row || read == "error" || mix.is_shape_for(read, &row);
        prop_assert!(
            games.iter().all(is_sound) && games[1..].iter().all(|later| later == "error"),
            "{text:?} gave {games:?}"
        );
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    assert!(
        read_rightly.get() > CASES * 2 / 5,
        "refusing is no way to pass: {} were read",
        read_rightly.get()
    );
}
