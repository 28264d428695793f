//! A game's table, and other text, in aligned columns.

use std::io::Write;

use anyhow::Result;
use coinrow::{Cell, Entry, Game, Table};

use crate::output::{BAD, GOOD};

/// Ends an entry of the user's that is wrong.
pub const WRONG: char = '!';

/// `measure` heads the entries of a list.
pub fn print(out: &mut dyn Write, game: &Game, table: &Table, measure: &str) -> Result<()> {
    let lines = match (table.is_square(), table.has_limits()) {
        (true, _) => grid(game, table),
        (_, true) => by_limit(game, table),
        _ => list(game, table, measure),
    };
    print_aligned(out, &lines)?;
    Ok(writeln!(out, "\n* marks the positions that perfect play passes through.")?)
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

fn by_limit(game: &Game, table: &Table) -> Vec<Vec<String>> {
    let (path, limits) = (table.path(), 1..=table.size().max(1));
    let line = |left: usize| {
        let cell = |limit| match limit <= left.max(1) {
            true => entry(game, table, &path, Cell::Limited(left, limit)),
            false => String::new(),
        };
        [format!("n={left}")].into_iter().chain(limits.clone().map(cell)).collect()
    };
    let header =
        [String::new()].into_iter().chain(limits.clone().map(|limit| format!("m={limit} "))).collect();
    [header].into_iter().chain((0..=table.size()).map(line)).collect()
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

pub fn print_aligned(out: &mut dyn Write, lines: &[Vec<String>]) -> Result<()> {
    let widths: Vec<_> = (0..lines[0].len())
        .map(|column| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0))
        .collect();
    let styled = |(cell, width): (&String, &usize)| match cell.chars().next_back() {
        Some('*') => format!("{GOOD}{cell:>width$}{GOOD:#}"),
        Some(WRONG) => format!("{BAD}{cell:>width$}{BAD:#}"),
        _ => format!("{cell:>width$}"),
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
