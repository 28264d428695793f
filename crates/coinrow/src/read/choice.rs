//! Which of several labelled values hold the coins.

use super::draft::one_row_or_two;
use super::fields::{self, Field, Value};
use super::label::Label;
use super::row::{Row, broken_promise};
use super::{Settings, fault, line_of};
use crate::message::{Place, Result};
use crate::words::quote;

/// Unlabelled lists side by side are the rows of one game, and those with one label are games.
pub(super) fn games_in_line(
    mut rows: Vec<Field>,
    notes: &mut Vec<String>,
    settings: &Settings,
) -> Result<Vec<Field>> {
    let [first, second, ..] = &rows[..] else { return Ok(rows) };
    let (label, place) = (first.label.clone(), first.place);
    if rows[1..].iter().all(|row| row.label.is_empty()) {
        if !rows.iter().all(Field::is_list) {
            return Err(fault(
                second.place,
                "some of these coins stand in brackets and some do not",
                "bracket each row, or pass --layout plain for one row",
            ));
        }
        if !settings.from_arguments {
            notes.push(format!(
                "the {} lists on line {} were read as the rows of one game",
                rows.len(),
                line_of(place)
            ));
        }
        return Ok(vec![Field { label, place, value: Value::Rows(fields::merge_rows(rows.into_iter())?) }]);
    }
    let chosen = choose_label(&rows, notes, settings, Label::names_coins)?;
    rows.retain(|row| row.label == chosen);
    Ok(rows)
}

/// With no row in sight, the single numbers under one label are the row.
pub(super) fn row_of_singles(singles: &mut Vec<Field>, settings: &Settings) -> Result<Field> {
    if singles.iter().any(|single| matches!(single.value, Value::Bare(_))) {
        let numbered: Vec<_> = singles
            .iter()
            .filter(|single| matches!(single.value, Value::Bare(_)))
            .map(|single| single.label.clone())
            .take(100)
            .collect();
        singles.retain(|single| matches!(single.value, Value::Bare(_)) || numbered.contains(&single.label));
    }
    let is_likely = |label: &Label| {
        label.is_empty() || label.names_coins() || (settings.reads_counts() && label.names_count())
    };
    let label = choose_label(singles, &mut Vec::new(), settings, is_likely)?;
    let (mut row, mut place) = (Row::default(), None);
    for single in singles.extract_if(.., |single| single.label == label) {
        match single.value {
            Value::Bare(run)
                if label.names_count()
                    && !settings.reads_counts()
                    && run.first.units != 0
                    && settings.column.is_none() =>
            {
                return Err(broken_promise(
                    single.place,
                    run.first.amount(),
                    0,
                    "give the coins' values too",
                ));
            }
            Value::Bare(_) if label.is_empty() && place.is_some() => {
                return Err(one_row_or_two(single.place));
            }
            Value::Bare(run) => row.append(run.row).map_err(|error| error.at(single.place))?,
            Value::Text(error) => return Err(error),
            Value::Rows(_) => {}
        }
        place.get_or_insert(single.place);
    }
    Ok(Field {
        label,
        place: place.unwrap_or(Place::Text { line: 1, column: 1 }),
        value: Value::Rows(vec![row]),
    })
}

/// The label that the coins stand under: the only one, the one that `--column` names, or the
/// only likely one.
fn choose_label(
    fields: &[Field],
    notes: &mut Vec<String>,
    settings: &Settings,
    is_likely: impl Fn(&Label) -> bool,
) -> Result<Label> {
    const NAMED: usize = 8;
    let mut labels: Vec<_> = fields.iter().map(|field| &field.label).collect();
    labels.sort_by_key(|label| &label.0);
    labels.dedup();
    let is_wanted = |label: &&&Label| {
        settings.column.as_ref().map_or_else(|| is_likely(label), |column| label.is_named(column))
    };
    let names = || labels.iter().take(NAMED).map(|label| quote(&label.0)).collect::<Vec<_>>().join(", ");
    match (&labels[..], &labels.iter().filter(is_wanted).collect::<Vec<_>>()[..]) {
        ([only], _) => Ok((*only).clone()),
        (_, [chosen]) => {
            notes.extend(
                settings
                    .column
                    .is_none()
                    .then(|| format!("of {}, the coins were read from {}", names(), quote(&chosen.0))),
            );
            Ok((**chosen).clone())
        }
        _ => {
            let cause = format!("numbers stand under several labels: {}", names());
            Err(fault(
                fields[0].place,
                cause,
                "name the coins' label with --column, or pass --layout plain if all are coins",
            ))
        }
    }
}
