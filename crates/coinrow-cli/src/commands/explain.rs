use std::io::Write;

use anyhow::{Result, bail};
use coinrow::{Cell, Entry, Game, Measure, Table, words};
use serde::Serialize;

use crate::input::GameArgs;
use crate::output::{BOLD, GOOD, Output};

/// A wider grid would wrap on any screen.
const MAX_GRID: usize = 40;

const EXAMPLES: &str = "\
Examples:
  coinrow explain either-end 3 2 10 4
  coinrow explain either-end 3 2 10 4 --table margin --cell 0,2
  coinrow explain last-coin 10 --take 1,3,4";

/// Show the dynamic-programming table, and how an entry comes from its neighbours
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What the entries hold for the player to move
    #[arg(long, value_parser = ["total", "margin"], default_value = "total")]
    table: String,

    /// Work out one entry: coins X to Y from 0 in either-end, else X coins left
    #[arg(long, value_name = "X[,Y]", value_parser = parse_cell)]
    cell: Option<Cell>,

    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    game: GameArgs,
}

#[derive(Serialize)]
struct Explained<'a> {
    #[serde(flatten)]
    table: &'a Table,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<String>,
}

fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    let indices: Result<Vec<usize>, _> = text.split(',').map(|index| index.trim().parse()).collect();
    match indices.as_deref() {
        Ok(&[left]) => Ok(Cell::Left(left)),
        Ok(&[x, y]) => Ok(Cell::Stretch(x, y)),
        _ => Err("write one index or two, counting from 0, like 3 or 0,2"),
    }
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        self.game.each_game(false, |reading| {
            out.notes(reading.noted())?;
            let game = reading.game()?;
            let table = game.table(if self.table == "margin" { Measure::Margin } else { Measure::Total })?;
            let cell = self.cell.map(|cell| words::cell(&table, cell)).transpose()?;
            if self.json {
                return Ok(out.json_with_notes(Explained { table: &table, cell }, reading.noted())?);
            }
            if cell.is_none() && table.is_square() && table.size() > MAX_GRID {
                bail!("a table of {} coins is too big to read: the limit is {MAX_GRID} coins as text; use fewer, or --cell, or --json", table.size());
            }
            out.start_game(&reading.echo())?;
            writeln!(out, "{BOLD}{}{BOLD:#}\n\n{}\n", words::verdict(&game.solve()?), words::recurrence(&table))?;
            match cell {
                Some(cell) => writeln!(out, "{cell}")?,
                None => {
                    print_aligned(out, &if table.is_square() { grid(game, &table) } else { list(game, &table, &self.table) })?;
                    writeln!(out, "\n* marks the positions that perfect play passes through.")?;
                }
            }
            Ok(())
        })
    }
}

/// An entry, ending in a star on the optimal path and in a space off it.
fn entry(game: &Game, table: &Table, path: &[Cell], cell: Cell) -> String {
    let mark = if path.contains(&cell) { '*' } else { ' ' };
    match table.entry(cell) {
        Some(Entry::Wins(wins)) => format!("{wins}{mark}"),
        Some(Entry::Score(score)) => format!("{}{mark}", game.amount(score)),
        _ => String::new(),
    }
}

fn grid(game: &Game, table: &Table) -> Vec<Vec<String>> {
    let (path, size) = (table.path(), table.size());
    let coin = |index: usize| format!("{} ", game.amount(game.row(0)[index]));
    let line = |start: [String; 2], cell: &dyn Fn(usize) -> String| {
        start.into_iter().chain((0..size).map(cell)).collect()
    };
    let mut lines =
        vec![line(["".into(), "y ".into()], &|y| format!("{y} ")), line(["x".into(), "coin ".into()], &coin)];
    lines.extend(
        (0..size)
            .map(|x| line([x.to_string(), coin(x)], &|y| entry(game, table, &path, Cell::Stretch(x, y)))),
    );
    lines
}

fn list(game: &Game, table: &Table, measure: &str) -> Vec<Vec<String>> {
    let (path, row, valued) = (table.path(), game.row(0), game.totals().is_some());
    let line = |left: usize| {
        let next_coin = valued.then(|| {
            row.get(row.len() - left).map(|&coin| game.amount(coin).to_string()).unwrap_or_default()
        });
        [Some(left.to_string()), next_coin, Some(entry(game, table, &path, Cell::Left(left)))]
            .into_iter()
            .flatten()
            .collect()
    };
    let header = if valued {
        vec!["n".into(), "next coin".into(), format!("{measure} ")]
    } else {
        vec!["n".into(), "win ".into()]
    };
    [header].into_iter().chain((0..=table.size()).map(line)).collect()
}

fn print_aligned(out: &mut Output, lines: &[Vec<String>]) -> Result<()> {
    let widths: Vec<_> = (0..lines[0].len())
        .map(|column| lines.iter().map(|line| line[column].len()).max().unwrap_or(0))
        .collect();
    let styled = |(cell, width): (&String, &usize)| {
        if cell.ends_with('*') { format!("{GOOD}{cell:>width$}{GOOD:#}") } else { format!("{cell:>width$}") }
    };
    for line in lines {
        writeln!(
            out,
            "  {}",
            line.iter().zip(&widths).map(styled).collect::<Vec<_>>().join("  ").trim_end()
        )?;
    }
    Ok(())
}
