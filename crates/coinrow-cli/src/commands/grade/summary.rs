//! The class's marks as a table, and its commonest faults.

use std::collections::BTreeMap;
use std::io::{self, Write};

use coinrow_judge::Problem;
use unicode_width::UnicodeWidthStr;

use super::record::Record;
use crate::output::{self, BOLD, Output};

const FAULTS_LISTED: usize = 5;
const INPUT_CHARS: usize = 30;
const REASON_CHARS: usize = 100;

pub fn print(out: &mut Output, problem: &Problem, records: &[Record]) -> io::Result<()> {
    let header = ["File", "Verdict", "Passed", "Line", "Smallest fault"].map(String::from);
    let rows: Vec<_> = [header].into_iter().chain(records.iter().map(row)).collect();
    let widths = [0, 1, 2, 3, 4].map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    for row in &rows {
        let padded =
            row.iter().zip(widths).map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - cell.width()));
        writeln!(out, "{}", padded.collect::<String>().trim_end())?;
    }
    let passed = records.iter().filter(|record| record.verdict == "passed").count();
    writeln!(out, "\n{BOLD}{passed} of {} passed{BOLD:#} every case of {}.", records.len(), problem.id())?;

    let mut students = BTreeMap::<_, Vec<_>>::new();
    for record in records.iter().filter(|record| !["passed", "not-run"].contains(&record.verdict.as_str())) {
        students.entry(kind_of_fault(record)).or_default().push(one_line(&record.student));
    }
    let mut faults: Vec<_> = students.into_iter().collect();
    faults.sort_by_key(|fault| std::cmp::Reverse(fault.1.len()));
    if !faults.is_empty() {
        writeln!(out, "Commonest faults:")?;
    }
    for (fault, students) in faults.into_iter().take(FAULTS_LISTED) {
        writeln!(out, "{:4}  {fault}: {}", students.len(), shortened(&students.join(", "), REASON_CHARS))?;
    }
    Ok(())
}

fn row(record: &Record) -> [String; 5] {
    let [input, expected, got] = ["input", "expected", "got"].map(|field| record.text(field));
    let (input, expected) = (shortened(&input, INPUT_CHARS), shortened(&expected, INPUT_CHARS));
    let fault = match record.verdict.as_str() {
        "passed" => String::new(),
        "not-run" => one_line(record.notes.first().map_or("", String::as_str)),
        "compile-error" => shortened(
            got.lines().find(|line| line.to_lowercase().contains("error")).unwrap_or(&got),
            REASON_CHARS,
        ),
        "wrong-answer" if got.is_empty() => format!("{input}: expected {expected}, got nothing"),
        "wrong-answer" => format!("{input}: expected {expected}, got {}", shortened(&got, 2 * INPUT_CHARS)),
        _ => format!("{input}: {}", shortened(&got, REASON_CHARS)),
    };
    let mark = format!("{}/{}", record.passed, record.cases);
    [one_line(&record.file), record.verdict.clone(), mark, record.text("where/line"), fault]
}

/// Wrong answers with no known cause are alike if they first go wrong on one input.
fn kind_of_fault(record: &Record) -> String {
    match (record.text("cause"), record.verdict.as_str()) {
        (cause, _) if !cause.is_empty() => cause,
        (_, "wrong-answer") => format!("wrong on {}", shortened(&record.text("input"), INPUT_CHARS)),
        (_, verdict) => verdict.into(),
    }
}

pub fn one_line(text: &str) -> String {
    output::escaped(text).replace('\n', " / ").replace('\t', " ")
}

fn shortened(text: &str, most: usize) -> String {
    let ellipsis = text.chars().nth(most).map_or("", |_| "…");
    one_line(&text.chars().take(most).collect::<String>()) + ellipsis
}
