//! Which of several labelled values hold the coins.

use super::fields::{self, Field, Value};
use super::label::Label;
use super::row::Row;
use super::{Settings, line_of};
use crate::message::{BadInput, CountCure, Place, Remark, Result};

/// Unlabelled lists side by side are the rows of one game, and those with one label are games.
pub(super) fn games_in_line(
    mut rows: Vec<Field>,
    notes: &mut Vec<Remark>,
    settings: &Settings,
) -> Result<Vec<Field>> {
    let [first, second, ..] = &rows[..] else { return Ok(rows) };
    let (label, place) = (first.label.clone(), first.place);
    if rows[1..].iter().all(|row| row.label.is_empty()) {
        if !rows.iter().all(Field::is_list) {
            return Err(BadInput::PartlyBracketed.at(second.place));
        }
        if !settings.from_arguments {
            notes.push(Remark::ListsAreRows { lists: rows.len(), line: line_of(place) });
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
                let cause = BadInput::WrongCount {
                    promised: run.first.amount(),
                    found: 0,
                    cure: CountCure::GiveValues,
                };
                return Err(cause.at(single.place));
            }
            Value::Bare(_) if label.is_empty() && place.is_some() => {
                return Err(BadInput::OneRowOrTwo.at(single.place));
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

/// The label that the coins stand under: the only one, the one that the column setting names, or the
/// only likely one.
fn choose_label(
    fields: &[Field],
    notes: &mut Vec<Remark>,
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
    let names = || labels.iter().take(NAMED).map(|label| label.0.clone()).collect();
    match (&labels[..], &labels.iter().filter(is_wanted).collect::<Vec<_>>()[..]) {
        ([only], _) => Ok((*only).clone()),
        (_, [chosen]) => {
            if settings.column.is_none() {
                notes.push(Remark::LabelChosen { chosen: chosen.0.clone(), labels: names() });
            }
            Ok((**chosen).clone())
        }
        _ => Err(BadInput::SeveralLabels(names()).at(fields[0].place)),
    }
}
