//! A game's table, and other text, in aligned columns.

use unicode_width::UnicodeWidthStr;

use crate::analysis::{Cell, Entry, Table};
use crate::game::Game;
use crate::{say, word};

/// A table's entries under the heading `measure`, with a star on each that perfect play passes
/// through. `paint` may colour a cell.
pub fn entries(game: &Game, table: &Table, measure: &str, paint: impl Fn(String) -> String) -> String {
    let lines = match (table.is_square(), table.has_limits()) {
        (true, _) => grid(game, table),
        (_, true) => by_limit(game, table),
        _ => list(game, table, measure),
    };
    format!(
        "{}\n\n{}",
        columns(&lines, paint),
        word!("* marks the positions that perfect play passes through.")
    )
}

/// An entry, ending in a star on the optimal path and in a space off it.
fn entry(game: &Game, table: &Table, path: &[Cell], cell: Cell) -> String {
    let mark = if path.contains(&cell) { '*' } else { ' ' };
    match table.entry(cell) {
        Some(Entry::Wins(wins)) => format!("{wins}{mark}"),
        Some(Entry::Score(score)) => format!("{}{mark}", game.amount(score)),
        None => String::new(),
    }
}

fn grid(game: &Game, table: &Table) -> Vec<Vec<String>> {
    let (path, size) = (table.path(), table.size());
    let coin = |index: usize| format!("{} ", game.amount(game.row(0)[index]));
    let line = |start: [String; 2], cell: &dyn Fn(usize) -> String| {
        start.into_iter().chain((0..size).map(cell)).collect()
    };
    let mut lines = vec![
        line(["".into(), "y ".into()], &|y| format!("{y} ")),
        line(["x".into(), format!("{} ", word!("coin"))], &coin),
    ];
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
        vec!["n".into(), say!("next coin"), format!("{measure} ")]
    } else {
        vec!["n".into(), "win ".into()]
    };
    [header].into_iter().chain((0..=table.size()).map(line)).collect()
}

/// Lines of cells, indented and aligned on the right. `paint` may colour a cell.
pub fn columns(lines: &[Vec<String>], paint: impl Fn(String) -> String) -> String {
    let width = |column: usize| lines.iter().filter_map(|line| Some(line.get(column)?.width())).max();
    let widths: Vec<_> = (0..).map_while(width).collect();
    let aligned = |line: &Vec<String>| {
        let cells: Vec<_> = line
            .iter()
            .zip(&widths)
            .map(|(cell, width)| paint(" ".repeat(width - cell.width()) + cell))
            .collect();
        format!("  {}", cells.join("  ").trim_end())
    };
    lines.iter().map(aligned).collect::<Vec<_>>().join("\n")
}

/// Text with spaces after it, to fill so many columns of a terminal.
pub fn padded(text: &str, width: usize) -> String {
    text.to_string() + &" ".repeat(width.saturating_sub(text.width()))
}
