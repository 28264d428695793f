//! Where in the user's code a fault lies, as text and as JSON.

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::Result;
use coinrow::{Game, Measure, words};
use coinrow_judge::{Blame, Fault, TableCell, Trace, UsersTable, Verdict};
use serde::Serialize;

use crate::output::{self};
use crate::run::{self, Program};
use crate::tables::{self, WRONG};

/// A larger table is not read, and so not shown.
const MAX_LISTED: usize = 24;
const MAX_GRID: usize = 8;
const QUOTED_CHARS: usize = 160;

/// The line at fault.
#[derive(Serialize)]
pub struct Place {
    line: usize,
    kind: &'static str,
    text: String,
    /// That text with a change that cures the fault.
    changed: Option<String>,
    /// What the user's table holds.
    meaning: Option<String>,
    entry: Option<EntryJson>,
    explanation: String,
    /// It, and the lines that go with it.
    #[serde(skip)]
    quoted: Vec<(usize, String)>,
}

#[derive(Serialize)]
struct EntryJson {
    name: String,
    coins: Vec<i64>,
    count: usize,
    got: String,
    expected: Option<String>,
    best_move: Option<String>,
}

impl Place {
    pub fn of(fault: &Fault, program: &Program) -> Option<Self> {
        if fault.failure.verdict() == Verdict::Crash {
            let line = run::crash_line(&fault.failure.got())?;
            return Self::at(line, &[line], program);
        }
        let (trace, blame) = fault.trace.as_ref().and_then(|trace| Some((trace, trace.blame.as_ref()?)))?;
        let entry = blame.entry.clone().map(|entry| EntryJson {
            best_move: entry.best_move(),
            name: entry.name,
            coins: entry.coins,
            count: entry.count,
            got: entry.value,
            expected: entry.right,
        });
        Some(Self {
            kind: blame.kind(),
            changed: blame.changed().map(String::from),
            meaning: trace.table.as_ref().map(UsersTable::meaning),
            entry,
            explanation: format!("{}. {}", blame.heading(), blame.detail().unwrap_or_default())
                .trim_end()
                .into(),
            ..Self::at(blame.line, &blame.lines, program)?
        })
    }

    /// As for a crash.
    fn at(line: usize, quoted: &[usize], program: &Program) -> Option<Self> {
        Some(Self {
            line,
            kind: "crash",
            text: program.line(line).map(str::trim).filter(|text| !text.is_empty())?.into(),
            changed: None,
            meaning: None,
            entry: None,
            explanation: format!("It crashes at line {line}."),
            quoted: quoted
                .iter()
                .filter_map(|&line| Some((line, program.line(line)?.replace('\t', "    "))))
                .collect(),
        })
    }

    fn print(&self, out: &mut dyn Write, heading: &str) -> Result<()> {
        output::paragraphs(out, &format!("{heading}:"))?;
        writeln!(out)?;
        let indent =
            self.quoted.iter().map(|(_, text)| text.len() - text.trim_start_matches(' ').len()).min();
        let quoted = self.quoted.iter().map(|(line, text)| (line.to_string(), &text[indent.unwrap_or(0)..]));
        for (label, text) in quoted.chain(self.changed.as_deref().map(|changed| ("try".into(), changed))) {
            let text: String = text.chars().take(QUOTED_CHARS).collect();
            writeln!(out, "{label:>6} | {}", output::escaped(text.trim_end()))?;
        }
        Ok(())
    }
}

/// What follows the failing input: the line, and the tables. `game` is the one that was answered wrongly.
pub fn print(out: &mut dyn Write, fault: &Fault, place: Option<&Place>, game: Option<&Game>) -> Result<()> {
    match (&fault.trace, place) {
        (Some(Trace { table: Some(table), blame, symptom, .. }), _) => {
            print_trace(out, table, blame.as_ref().zip(place), symptom.as_ref())
        }
        (Some(Trace { blame: Some(blame), .. }), Some(place)) => {
            writeln!(out)?;
            print_blame(out, blame, place)
        }
        (_, Some(place)) => {
            writeln!(out)?;
            place.print(out, place.explanation.trim_end_matches('.'))
        }
        // A named cause says more than a table that the code does not have.
        (Some(Trace { has_table, .. }), _) if *has_table || fault.cause.is_none() => {
            let what = if *has_table {
                "Your table's meaning was not recognised"
            } else {
                "No table was found in your code"
            };
            writeln!(out, "\n{what}, so no line is named.")?;
            game.map_or(Ok(()), |game| print_true_table(out, game))
        }
        _ => Ok(()),
    }
}

fn print_trace(
    out: &mut dyn Write,
    table: &UsersTable,
    blame: Option<(&Blame, &Place)>,
    symptom: Option<&Blame>,
) -> Result<()> {
    writeln!(out)?;
    output::paragraphs(out, &table.meaning())?;
    match blame {
        Some((blame, place)) => print_blame(out, blame, place)?,
        None => {
            writeln!(out, "No one line could be shown to be at fault.")?;
            symptom
                .and_then(Blame::as_symptom)
                .map_or(Ok(()), |symptom| output::paragraphs(out, &symptom))?;
        }
    }
    let Some(lines) = side_by_side(table).or_else(|| listed(table)).filter(|_| table.is_sure()) else {
        return Ok(());
    };
    writeln!(out)?;
    tables::print_aligned(out, &lines)?;
    if table.cells.iter().any(|cell| cell.value != cell.right) {
        writeln!(out, "\n{WRONG} marks the entries that are wrong.")?;
    }
    Ok(())
}

fn print_blame(out: &mut dyn Write, blame: &Blame, place: &Place) -> Result<()> {
    place.print(out, &blame.heading())?;
    if let Some(detail) = blame.detail() {
        writeln!(out)?;
        output::paragraphs(out, &detail)?;
    }
    Ok(())
}

fn print_true_table(out: &mut dyn Write, game: &Game) -> Result<()> {
    let is_readable = |table: &coinrow::Table| {
        table.size() <= if table.is_square() || table.has_limits() { MAX_GRID } else { MAX_LISTED }
    };
    let Some(table) = game.table(Measure::Total).ok().filter(is_readable) else { return Ok(()) };
    writeln!(
        out,
        "This is the true table for that input, to compare with yours:\n\n{}\n",
        words::recurrence(&table)
    )?;
    tables::print(out, game, &table, "total")
}

fn marked(cell: &TableCell) -> String {
    format!("{}{}", cell.value, if cell.value == cell.right { ' ' } else { WRONG })
}

/// A table of two indices, and the true one on its right.
fn side_by_side(table: &UsersTable) -> Option<Vec<Vec<String>>> {
    let [row_label, column_label] = table.axes()[..] else { return None };
    let indices = |axis: usize| table.cells.iter().map(|cell| cell.key[axis]).collect::<BTreeSet<_>>();
    let (rows, columns) = (indices(0), indices(1));
    let half = |row: Option<i64>, title: &str, entry: &dyn Fn(&TableCell) -> String| {
        let cell = |&column: &i64| match row {
            Some(row) => {
                table.cells.iter().find(|cell| cell.key == [row, column]).map(entry).unwrap_or_default()
            }
            None => format!("{column_label}={column} "),
        };
        let start = row.map_or(title.into(), |row| format!("{row_label}={row}"));
        [start].into_iter().chain(columns.iter().map(cell)).collect::<Vec<_>>()
    };
    let line = |row| {
        [half(row, "yours", &marked), half(row, "    true", &|cell| format!("{} ", cell.right))].concat()
    };
    let fits = (1..=MAX_GRID).contains(&rows.len()) && columns.len() <= MAX_GRID;
    fits.then(|| [None].into_iter().chain(rows.iter().copied().map(Some)).map(line).collect())
}

fn listed(table: &UsersTable) -> Option<Vec<Vec<String>>> {
    let line = |cell: &TableCell| vec![cell.name.clone(), marked(cell), cell.right.clone()];
    let header = ["", "yours ", "true"].map(String::from).into();
    let fits = (1..=MAX_LISTED).contains(&table.cells.len());
    fits.then(|| [header].into_iter().chain(table.cells.iter().map(line)).collect())
}
