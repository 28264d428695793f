//! The table, with the working of one cell.

use std::collections::BTreeSet;
use std::ops::Range;

use coinrow::{Cell, Entry, Game, Kind, Measure, Request, Table, words};
use serde::Serialize;

use super::Asked;
use super::blocks::{self, Block};
use crate::words::no_table;

#[derive(Serialize)]
pub struct Explained {
    /// The recurrence, or what stands in for a table.
    caption: Vec<Block>,
    grid: Option<Grid>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Grid {
    /// The indices' names: that of the rows, if there are several, and that of the columns.
    axes: [&'static str; 2],
    columns: Vec<Heading>,
    rows: Vec<GridRow>,
    /// The whole row, with the coins of the chosen cell marked.
    coins: Vec<Heading>,
    working: Vec<Block>,
    textbook: Vec<Block>,
}

#[derive(Serialize)]
struct GridRow {
    heading: Option<Heading>,
    cells: Vec<Option<Shaded>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Heading {
    index: usize,
    /// The coin at which its cells start or end.
    coin: Option<String>,
    is_marked: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Shaded {
    cell: Vec<usize>,
    text: String,
    /// From 0 for the table's least entry to 100 for its greatest.
    heat: u8,
    /// How many coins it is about. An entry reads only entries of fewer.
    size: usize,
    is_on_path: bool,
    is_answer: bool,
    /// To the chosen cell: `chosen`, `read`, or `ahead` for one that the textbook's form reads.
    relation: Option<&'static str>,
}

impl Explained {
    pub(super) fn new(request: &Request, game: &Game, asked: &Asked) -> Self {
        let measure = if asked.margins && game.totals().is_some() { Measure::Margin } else { Measure::Total };
        let caption = match request.require_perfect_play().and_then(|()| game.table(measure)) {
            Ok(table) => {
                let grid = Grid::new(game, &table, &asked.cell);
                return Self { caption: blocks::of_recurrence(&words::recurrence(&table)), grid };
            }
            Err(error) => match game.is_sum().then(|| game.grundy()) {
                Some(Ok(grundy)) => Block::Aligned(words::grundy(&grundy)),
                _ => Block::Prose(no_table(&error)),
            },
        };
        Self { caption: vec![caption], grid: None }
    }
}

impl Grid {
    /// `None` for a table with no cell.
    fn new(game: &Game, table: &Table, chosen: &[usize]) -> Option<Self> {
        let (size, answer) = (table.size(), table.whole()?);
        let chosen = cell_at(table, chosen).unwrap_or(answer);
        let marked = coins_of(chosen, size);
        let heading = |index: usize, coin: Option<usize>| Heading {
            index,
            coin: coin.and_then(|coin| game.row(0).get(coin)).map(|&value| game.amount(value).to_string()),
            is_marked: coin.is_some_and(|coin| marked.contains(&coin)) && game.totals().is_some(),
        };
        let by_coin = || (0..size).map(|index| heading(index, Some(index))).collect::<Vec<_>>();
        // With values, the most coins come first, so that the headings read as the row does.
        let mut by_count: Vec<_> = (0..=size).map(|left| heading(left, Some(size - left))).collect();
        if game.rules().kind() == Kind::OneEnd {
            by_count.reverse();
        }
        let (axes, rows, columns) = if table.is_square() {
            (["x", "y"], by_coin(), by_coin())
        } else if table.has_limits() {
            (["n", "m"], by_count, (1..=size.max(1)).map(|limit| heading(limit, None)).collect())
        } else {
            (["", "n"], Vec::new(), by_count)
        };

        let textbook = words::textbook(table, chosen);
        let shader = Shader::new(game, table, chosen, textbook.is_some());
        let row = |heading: Option<Heading>| {
            let indices = |column: &Heading| heading.iter().chain([column]).map(|each| each.index).collect();
            GridRow { cells: columns.iter().map(|column| shader.shade(indices(column))).collect(), heading }
        };
        let mut rows: Vec<_> = if rows.is_empty() {
            vec![row(None)]
        } else {
            rows.into_iter().map(|each| row(Some(each))).collect()
        };
        heat(table, &mut rows);
        Some(Self {
            axes,
            rows,
            coins: if game.totals().is_some() { by_coin() } else { Vec::new() },
            columns,
            working: blocks::of(&words::cell(table, chosen).ok()?),
            textbook: blocks::of(&textbook.unwrap_or_default()),
        })
    }
}

struct Shader<'t> {
    game: &'t Game,
    table: &'t Table,
    path: Vec<Cell>,
    chosen: Cell,
    read: Vec<Cell>,
    ahead: Vec<Cell>,
}

impl<'t> Shader<'t> {
    fn new(game: &'t Game, table: &'t Table, chosen: Cell, looks_ahead: bool) -> Self {
        let read = table.reads(chosen);
        let ahead = read.iter().filter(|_| looks_ahead).flat_map(|&cell| table.reads(cell)).collect();
        Self { game, table, path: table.path(), chosen, read, ahead }
    }

    fn shade(&self, indices: Vec<usize>) -> Option<Shaded> {
        let cell = cell_at(self.table, &indices)?;
        let relations = [
            ("chosen", cell == self.chosen),
            ("read", self.read.contains(&cell)),
            ("ahead", self.ahead.contains(&cell)),
        ];
        Some(Shaded {
            text: match self.table.entry(cell)? {
                Entry::Score(score) => self.game.amount(score).to_string(),
                entry => (entry == Entry::Wins(true)).to_string(),
            },
            heat: 0,
            size: coins_of(cell, self.table.size()).len(),
            is_on_path: self.path.contains(&cell),
            is_answer: self.table.whole() == Some(cell),
            relation: relations.into_iter().find(|relation| relation.1).map(|relation| relation.0),
            cell: indices,
        })
    }
}

fn heat(table: &Table, rows: &mut [GridRow]) {
    let score = |shaded: &Shaded| match cell_at(table, &shaded.cell).and_then(|cell| table.entry(cell)) {
        Some(Entry::Score(score)) => score,
        entry => (entry == Some(Entry::Wins(true))).into(),
    };
    let mut cells: Vec<_> = rows.iter_mut().flat_map(|row| &mut row.cells).flatten().collect();
    let scores: BTreeSet<_> = cells.iter().map(|shaded| score(shaded)).collect();
    let Some((least, most)) = scores.first().zip(scores.last()) else { return };
    for shaded in &mut cells {
        shaded.heat = (100 * (score(shaded) - least) / (most - least).max(1)) as u8;
    }
}

/// `None` where the table has no cell, or only the twin of one with a lower limit.
fn cell_at(table: &Table, indices: &[usize]) -> Option<Cell> {
    let cell = match *indices {
        [left] => Cell::Left(left),
        [left, limit] if table.has_limits() => {
            Some(Cell::Limited(left, limit)).filter(|_| limit <= left.max(1))?
        }
        [x, y] => Cell::Stretch(x, y),
        _ => return None,
    };
    table.entry(cell).map(|_| cell)
}

fn coins_of(cell: Cell, size: usize) -> Range<usize> {
    match cell {
        Cell::Stretch(x, y) => x..y + 1,
        Cell::Left(left) | Cell::Limited(left, _) => size - left..size,
        _ => 0..0,
    }
}
