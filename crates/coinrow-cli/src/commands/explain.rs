use std::io::Write;

use anyhow::{Result, bail};
use coinrow::{Cell, Measure, Table, words};
use serde::Serialize;

use crate::input::GameArgs;
use crate::output::{BOLD, Output};
use crate::tables;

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
                    tables::print(out, game, &table, &self.table)?;
                }
            }
            Ok(())
        })
    }
}
