use std::io::Write;

use anyhow::{Result, bail};
use coinrow::read::Reading;
use coinrow::{Cell, Game, Measure, Table, words};
use coinrow_judge::words::{Palette, folded};
use serde::Serialize;

use crate::input::{GameArgs, Purpose};
use crate::output::{BOLD, Output};
use crate::words::games as say;

/// A wider grid would wrap on any screen.
const MAX_GRID: usize = 40;

const EXAMPLES: &str = "\
Examples:
  coinrow explain either-end 3 2 10 4
  coinrow explain either-end 3 2 10 4 --table margin --cell 0,2
  coinrow explain last-coin 10 --take 1,3,4
  coinrow explain last-coin 3 4 5 --take any";

/// Show the dynamic-programming table, and how an entry comes from its neighbours
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What the entries hold for the player to move
    #[arg(long, value_parser = ["total", "margin"], default_value = "total")]
    table: String,

    /// Work out one entry: coins X to Y from 0 in either-end, else X coins left, and with --grow the limit Y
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
    #[serde(skip_serializing_if = "Option::is_none")]
    textbook: Option<String>,
}

fn parse_cell(text: &str) -> Result<Cell, String> {
    let indices: Result<Vec<usize>, _> = text.split(',').map(|index| index.trim().parse()).collect();
    match indices.as_deref() {
        Ok(&[left]) => Ok(Cell::Left(left)),
        Ok(&[x, y]) => Ok(Cell::Stretch(x, y)),
        _ => Err(say::bad_cell()),
    }
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        self.game.request()?.require_perfect_play()?;
        self.game.each_game(out, Purpose { streaming: false, json: self.json }, |out, reading| {
            out.notes(reading.noted())?;
            let game = reading.game()?;
            if game.is_sum() {
                self.explain_sum(out, &reading, game)
            } else {
                self.explain_table(out, &reading, game)
            }
        })
    }

    fn explain_sum(&self, out: &mut Output, reading: &Reading, game: &Game) -> Result<()> {
        if self.cell.is_some() || self.table == "margin" {
            bail!(say::sum_has_no_cells());
        }
        let grundy = game.grundy()?;
        if self.json {
            return Ok(out.json_with_notes(grundy, reading.noted())?);
        }
        out.start_game(&reading.echo())?;
        Ok(writeln!(
            out,
            "{BOLD}{}{BOLD:#}\n\n{}",
            words::verdict(&game.solve()?),
            folded(&words::grundy(&grundy))
        )?)
    }

    fn explain_table(&self, out: &mut Output, reading: &Reading, game: &Game) -> Result<()> {
        let table = game.table(if self.table == "margin" { Measure::Margin } else { Measure::Total })?;
        let chosen = match self.cell {
            Some(Cell::Stretch(left, limit)) if table.has_limits() => Some(Cell::Limited(left, limit)),
            chosen => chosen,
        };
        let cell = chosen.map(|cell| words::cell(&table, cell)).transpose()?;
        let textbook = chosen.or(table.whole()).and_then(|cell| words::textbook(&table, cell));
        if self.json {
            return Ok(out.json_with_notes(Explained { table: &table, cell, textbook }, reading.noted())?);
        }
        if cell.is_none() && (table.is_square() || table.has_limits()) && table.size() > MAX_GRID {
            bail!(say::table_too_big(table.size(), MAX_GRID));
        }
        out.start_game(&reading.echo())?;
        writeln!(
            out,
            "{BOLD}{}{BOLD:#}\n\n{}\n",
            words::verdict(&game.solve()?),
            folded(&words::recurrence(&table))
        )?;
        match cell {
            Some(cell) => writeln!(out, "{cell}")?,
            None => writeln!(
                out,
                "{}",
                words::entries(game, &table, &self.table, |cell| Palette::TERMINAL.cell(cell))
            )?,
        }
        if let Some(textbook) = textbook {
            writeln!(out, "\n{}", folded(&textbook))?;
        }
        Ok(())
    }
}
