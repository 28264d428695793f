//! Answers that other people published. They are read from a `shared/data` folder beside the
//! repository, and are not part of it.

use std::io::Write;

use coinrow::{Game, Kind, Period, Rules, TakeSet};

/// The lines of a file after its header, split at tabs.
fn records(name: &str) -> Option<Vec<Vec<String>>> {
    let path = format!("{}/../../../shared/data/{name}", env!("CARGO_MANIFEST_DIR"));
    let Ok(text) = std::fs::read_to_string(path) else {
        assert!(std::env::var_os("COINROW_TEST_ALL").is_none(), "../shared/data/{name} is missing");
        // Not `eprintln!`, which the test harness hides.
        writeln!(std::io::stderr().lock(), "skipped: ../shared/data/{name} is not there").unwrap();
        return None;
    };
    let records: Vec<_> =
        text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!records.is_empty());
    Some(records)
}

fn numbers<T: std::str::FromStr<Err: std::fmt::Debug>>(list: &str) -> Vec<T> {
    list.split(['[', ']', ',', ' '])
        .filter(|part| !part.is_empty())
        .map(|part| part.parse().unwrap())
        .collect()
}

#[test]
fn either_end_totals() {
    for record in records("picking_up_coins.tsv").unwrap_or_default() {
        let solution = Game::either_end(numbers(&record[0])).solve().unwrap();
        assert_eq!(solution.totals().unwrap().0.to_string(), record[1], "{}", record[0]);
    }
}

#[test]
fn periods() {
    for record in records("periods.tsv").unwrap_or_default() {
        let found = Period::of(&record[0].parse().unwrap(), false);
        let [before, cycle] = [2, 3]
            .map(|column| record[column].split(',').filter(|entry| !entry.is_empty()).collect::<Vec<_>>());
        let entries = before.iter().chain(&cycle);
        let (pattern, listed) = match record[1].as_str() {
            "grundy" => (found.grundy, entries.map(|value| value.parse().unwrap()).collect()),
            "outcomes" => (
                found.outcomes,
                (0..).zip(entries).filter(|entry| *entry.1 == "L").map(|entry| entry.0).collect(),
            ),
            other => panic!("unknown kind of sequence {other}"),
        };
        let pattern = pattern.unwrap();
        let expected = (before.len() as u64, cycle.len() as u128, Some(listed));
        assert_eq!((pattern.preperiod, pattern.period, pattern.listed), expected, "{record:?}");
    }
}

#[test]
fn squares() {
    let rules = Rules::new(Kind::LastCoin).with_take(TakeSet::squares());
    let loses =
        |counts: &[u64]| !Game::with_counts(rules.clone(), counts).unwrap().solve().unwrap().first_will_win();
    let Some(records) = records("squares.tsv") else { return };
    let sequence = |id: &str| numbers::<u64>(&records.iter().find(|record| record[0] == id).unwrap()[1]);
    let (losing, values, firsts) = (sequence("A030193"), sequence("A014586"), sequence("A297963"));

    assert_eq!((0..=*losing.last().unwrap()).filter(|&count| loses(&[count])).collect::<Vec<_>>(), losing);
    // Two rows lose exactly when their Grundy values are equal.
    for (count, &value) in (0..).zip(&values) {
        assert!(loses(&[count, firsts[value as usize]]), "{count}");
    }
    for (value, &count) in firsts.iter().enumerate() {
        let parts = (0..6).filter(|bit| value >> bit & 1 == 1).map(|bit| firsts[1 << bit]);
        assert!(loses(&parts.chain([count, 0]).collect::<Vec<_>>()), "{count}");
        assert!(firsts[..value].iter().all(|&earlier| !loses(&[count, earlier])), "{count}");
    }
}
