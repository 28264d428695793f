//! The table, with a shade for each entry.

use coinrow::{Cell, Entry, Game, Measure, Table, words};
use serde::Serialize;

use crate::question::Question;
use crate::terms::PAGE;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct HeatMap {
    /// The recurrence, or why there is no table.
    caption: String,
    is_square: bool,
    /// What stands over each column, and in a square table beside each row.
    headings: Vec<String>,
    rows: Vec<Vec<Option<Shaded>>>,
    explanation: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Shaded {
    cell: Vec<usize>,
    text: String,
    /// From 0 for the table's least entry to 100 for its greatest.
    heat: u8,
    is_on_path: bool,
    is_chosen: bool,
}

impl HeatMap {
    pub fn new(game: &Game, question: &Question) -> Self {
        let measure =
            if question.margins && game.totals().is_some() { Measure::Margin } else { Measure::Total };
        match game.table(measure) {
            Ok(table) => Self::of(game, &table, &question.cell),
            Err(error) => Self { caption: format!("No table: {}.", PAGE.error(&error)), ..Self::default() },
        }
    }

    fn of(game: &Game, table: &Table, chosen: &[usize]) -> Self {
        let (size, path) = (table.size(), table.path());
        let cell_at = |indices: &[usize]| match *indices {
            [left] => Some(Cell::Left(left)),
            [left, limit] if table.has_limits() => Some(Cell::Limited(left, limit)),
            [x, y] => Some(Cell::Stretch(x, y)),
            _ => None,
        };
        let chosen = cell_at(chosen).filter(|&cell| table.entry(cell).is_some()).or(path.first().copied());
        let (is_square, side) =
            (table.is_square() || table.has_limits(), size + usize::from(!table.is_square()));
        let indices: Vec<Vec<Vec<usize>>> = match is_square {
            true => (0..side).map(|x| (0..side).map(|y| vec![x, y]).collect()).collect(),
            false => vec![(0..side).map(|left| vec![left]).collect()],
        };
        let score = |indices: &[usize]| match table.entry(cell_at(indices)?)? {
            Entry::Wins(wins) => Some((i128::from(wins), wins.to_string())),
            Entry::Score(score) => Some((score, game.amount(score).to_string())),
            _ => None,
        };
        let scores = || indices.iter().flatten().filter_map(|cell| score(cell)).map(|score| score.0);
        let (least, most) = (scores().min().unwrap_or(0), scores().max().unwrap_or(0));
        let shaded = |cell: &Vec<usize>| {
            let (score, text) = score(cell)?;
            let heat = (100 * (score - least) / (most - least).max(1)) as u8;
            Some(Shaded {
                text,
                heat,
                is_on_path: path.contains(&cell_at(cell)?),
                is_chosen: cell_at(cell) == chosen,
                cell: cell.clone(),
            })
        };
        Self {
            caption: words::recurrence(table),
            is_square,
            headings: (0..side).map(|index| index.to_string()).collect(),
            rows: indices.iter().map(|row| row.iter().map(shaded).collect()).collect(),
            explanation: chosen.and_then(|cell| words::cell(table, cell).ok()).unwrap_or_default(),
        }
    }
}
