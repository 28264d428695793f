//! The class's marks as a table, and its commonest faults.

use std::collections::BTreeMap;
use std::io::{self, Write};

use coinrow::words::{labelled, listed, padded, translated};
use coinrow_judge::words::escaped;
use coinrow_judge::{Problem, Verdict};
use unicode_width::UnicodeWidthStr;

use super::record::{Record, first_few};
use crate::output::{BOLD, Output};
use crate::words::grading as words;

/// Of those that have no known cause.
const FAULTS_LISTED: usize = 5;
const INPUT_CHARS: usize = 30;
const REASON_CHARS: usize = 100;

pub fn print(out: &mut Output, problem: &Problem, records: &[Record]) -> io::Result<()> {
    let header = words::headings().map(String::from);
    let rows: Vec<_> = [header].into_iter().chain(records.iter().map(row)).collect();
    let widths =
        [0, 1, 2, 3, 4, 5].map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    for row in &rows {
        let cells = row.iter().zip(widths).map(|(cell, width)| padded(cell, width + 2));
        writeln!(out, "{}", cells.collect::<String>().trim_end())?;
    }
    let passed = records.iter().filter(|record| record.report.verdict == Verdict::Passed).count();
    writeln!(out, "\n{BOLD}{}{BOLD:#}", words::total(passed, records.len(), problem.id()))?;

    faults(out, records)?;

    let would_get = |record: &Record| Some(words::would_get(record.who(), record.score_in_any_format?));
    let in_other_format: Vec<_> = records.iter().filter_map(would_get).collect();
    if !in_other_format.is_empty() {
        writeln!(out, "{}", one_line(&words::only_format(first_few(in_other_format.into_iter()))))?;
    }
    let with_rivals: Vec<_> =
        records.iter().filter(|record| record.has_rivals).map(|record| record.file.clone()).collect();
    if !with_rivals.is_empty() {
        writeln!(out, "{}", one_line(&words::several_solutions(first_few(with_rivals.into_iter()))))?;
    }
    Ok(())
}

/// Every wrong idea, and the commonest other faults, each with its count.
fn faults(out: &mut Output, records: &[Record]) -> io::Result<()> {
    let mut students = BTreeMap::<_, Vec<_>>::new();
    for record in records.iter().filter(|record| record.fault().is_some()) {
        students
            .entry((record.cause().is_none(), kind_of_fault(record)))
            .or_default()
            .push(one_line(&record.student));
    }
    let mut faults: Vec<_> = students.into_iter().collect();
    faults.sort_by_key(|fault| std::cmp::Reverse(fault.1.len()));
    if !faults.is_empty() {
        writeln!(out, "{}", words::commonest_faults())?;
    }
    let mut unexplained = 0;
    for ((is_unexplained, fault), students) in faults {
        unexplained += usize::from(is_unexplained);
        if !is_unexplained || unexplained <= FAULTS_LISTED {
            writeln!(
                out,
                "{:4}  {}",
                students.len(),
                labelled(fault, shortened(&listed(&students), REASON_CHARS))
            )?;
        }
    }
    Ok(())
}

fn row(record: &Record) -> [String; 6] {
    let (report, [input, expected, got]) = (&record.report, record.answers());
    let (input, expected) = (shortened(input, INPUT_CHARS), shortened(expected, INPUT_CHARS));
    let fault = match report.verdict {
        Verdict::Passed => report.passed_only.as_ref().map(words::passed_only).unwrap_or_default(),
        Verdict::NotRun => one_line(report.notes.first().map_or("", String::as_str)),
        Verdict::CompileError => shortened(
            got.lines().find(|line| line.to_lowercase().contains("error")).unwrap_or(got),
            REASON_CHARS,
        ),
        Verdict::WrongAnswer if got.is_empty() => words::got_nothing(input, expected),
        Verdict::WrongAnswer => words::got_other(input, expected, shortened(got, 2 * INPUT_CHARS)),
        Verdict::Crash | Verdict::Timeout => labelled(input, shortened(got, REASON_CHARS)),
    };
    let who = if record.late { words::late(record.who()) } else { record.who() };
    let score = record.score.map(|score| score.to_string()).unwrap_or_default();
    let passed =
        if record.score.is_some() { format!("{}/{}", record.passed, report.cases) } else { String::new() };
    [one_line(&who), score, translated(report.verdict.name()), passed, record.line(), fault]
}

/// Wrong answers with no known cause are alike if they first go wrong on one input.
fn kind_of_fault(record: &Record) -> String {
    match (record.cause(), record.report.verdict) {
        (Some(cause), _) => translated(cause),
        (None, Verdict::WrongAnswer) => words::wrong_on(shortened(record.answers()[0], INPUT_CHARS)),
        (None, verdict) => translated(verdict.name()),
    }
}

pub fn one_line(text: &str) -> String {
    escaped(text).replace('\n', " / ").replace('\t', " ")
}

fn shortened(text: &str, most: usize) -> String {
    let ellipsis = text.chars().nth(most).map_or("", |_| "…");
    one_line(&text.chars().take(most).collect::<String>()) + ellipsis
}
