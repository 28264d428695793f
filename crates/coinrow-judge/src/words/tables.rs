//! The user's table beside the true one, or the true one alone.

use std::collections::BTreeSet;

use coinrow::{Game, Measure, words};
use coinrow::{say, word};

use crate::diagnosis::finding::{TableCell, UsersTable};

/// Ends an entry of the user's that is wrong.
pub(crate) const WRONG: char = '!';
/// A larger table is not read, and so not shown.
const MAX_LISTED: usize = 24;
const MAX_GRID: usize = 8;

/// Its rows. `None` if it is too large, or its meaning is unsure.
pub(crate) fn compared(table: &UsersTable) -> Option<Vec<Vec<String>>> {
    if table.is_sure { side_by_side(table).or_else(|| listed(table)) } else { None }
}

/// In columns, with what its entries mean.
pub(crate) fn true_table(game: &Game) -> Option<String> {
    let table = game.table(Measure::Total).ok()?;
    if table.size() > if table.is_square() || table.has_limits() { MAX_GRID } else { MAX_LISTED } {
        return None;
    }
    Some(format!("{}\n\n{}", words::recurrence(&table), words::entries(game, &table, "total", |cell| cell)))
}

fn marked(cell: &TableCell) -> String {
    format!("{}{}", cell.value, if cell.value == cell.right { ' ' } else { WRONG })
}

/// A table of two indices, and the true one on its right.
fn side_by_side(table: &UsersTable) -> Option<Vec<Vec<String>>> {
    let [row_label, column_label] = table.axes()[..] else { return None };
    let indices = |axis: usize| table.cells.iter().map(|cell| cell.key[axis]).collect::<BTreeSet<_>>();
    let (rows, columns) = (indices(0), indices(1));
    if !(1..=MAX_GRID).contains(&rows.len()) || columns.len() > MAX_GRID {
        return None;
    }
    let headings = || columns.iter().map(|column| format!("{column_label}={column} "));
    let header = [say!("yours")]
        .into_iter()
        .chain(headings())
        .chain([format!("    {}", word!("true"))])
        .chain(headings());
    let half = |row: i64, entry: fn(&TableCell) -> String| {
        let cell = |&column: &i64| table.cells.iter().find(|cell| cell.key == [row, column]).map(entry);
        let cells = columns.iter().map(|column| cell(column).unwrap_or_default());
        [format!("{row_label}={row}")].into_iter().chain(cells).collect::<Vec<_>>()
    };
    let line = |&row: &i64| [half(row, marked), half(row, |cell| format!("{} ", cell.right))].concat();
    Some([header.collect()].into_iter().chain(rows.iter().map(line)).collect())
}

fn listed(table: &UsersTable) -> Option<Vec<Vec<String>>> {
    let line = |cell: &TableCell| vec![cell.name.clone(), marked(cell), cell.right.clone()];
    let header = vec![String::new(), format!("{} ", word!("yours")), say!("true")];
    let fits = (1..=MAX_LISTED).contains(&table.cells.len());
    fits.then(|| [header].into_iter().chain(table.cells.iter().map(line)).collect())
}
