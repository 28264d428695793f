//! What kind of line some items make: a title, or rows and single values.

use super::Layout;
use super::ledger::{Extent, Reason};
use super::tokens::Tokens;
use super::tree::{Item, Node};
use super::values::{self, Form, Value, side_by_side};
use super::vocabulary::Label;
use crate::message::{BadInput, Error, Remark, Result};

/// Labels named in one message.
const LABELS_NAMED: usize = 8;

pub(super) enum Class {
    /// Nothing in it is a coin, provided that it does not stand among them.
    Title(Title),
    /// Rows, single numbers and text, each with its label.
    Values(Vec<Value>),
}

pub(super) struct Title {
    /// To give if it should have been a coin.
    pub error: Error,
    pub extent: Extent,
    pub has_numbers: bool,
    /// Whether it is one token that is no word, such as `1O`, `NaN` or `#REF!`.
    pub is_cell: bool,
}

/// The class of a line that is not empty, and the words that end it.
pub(super) fn classify(items: Vec<Item>, tokens: &mut Tokens) -> Result<(Class, Label)> {
    let extent = Extent { first: items[0].extent.first, last: items[items.len() - 1].extent.last };
    let mut filled = items.iter().filter(|item| !matches!(item.node, Node::Pause(_)));
    let is_cell = matches!((filled.next(), filled.next()), (Some(Item { node: Node::Junk(..), .. }), None));
    let Tokens { ledger, settings, .. } = tokens;
    let phrase = values::read(items, ledger)?;
    if let Some(error) = phrase.stray {
        if phrase.is_broken || phrase.values.iter().any(|value| value.is_row() && !value.is_list()) {
            return Err(error);
        }
        if !phrase.values.iter().any(Value::is_list) {
            let title = Title { error, extent, has_numbers: ledger.is_open(extent), is_cell };
            return Ok((Class::Title(title), phrase.heading));
        }
    }
    for stray in phrase.strays {
        ledger.ignore(stray, Remark::OutsideBrackets);
    }
    if let Some(circled) = phrase.values.iter().find(|value| value.is_circled)
        && phrase.values.iter().any(|value| value.bare().is_some() && value.label.is_empty())
        && settings.layout != Layout::Plain
    {
        return Err(BadInput::BracketedAmongPlain.at(circled.extent.first));
    }
    Ok((Class::Values(phrase.values), phrase.heading))
}

/// Unlabelled lists side by side make one game, and rows with the same label a game each.
pub(super) fn games(rows: Vec<Value>, tokens: &mut Tokens) -> Result<Vec<Value>> {
    let [first, second, ..] = &rows[..] else { return Ok(rows) };
    if rows[1..].iter().any(|row| !row.label.is_empty()) {
        return under_one_label(rows, tokens, Label::names_coins);
    }
    if !rows.iter().all(Value::is_list) {
        return Err(BadInput::PartlyBracketed.at(second.extent.first));
    }
    let (place, lists) = (first.extent.first, rows.len());
    let game = side_by_side(rows)?;
    if !tokens.settings.from_arguments && matches!(&game.form, Form::Rows(rows) if rows.len() > 1) {
        tokens.ledger.note(place, Remark::ListsAreRows(lists));
    }
    Ok(vec![game])
}

/// The values under the only label, the one that the column setting names, or the only likely one.
pub(super) fn under_one_label(
    mut values: Vec<Value>,
    tokens: &mut Tokens,
    is_likely: impl Fn(&Label) -> bool,
) -> Result<Vec<Value>> {
    let Tokens { ledger, settings, .. } = tokens;
    let mut labels: Vec<_> = values.iter().map(|value| &value.label).collect();
    labels.sort_unstable();
    labels.dedup();
    let is_wanted = |label: &&&Label| {
        settings.column.as_ref().map_or_else(|| is_likely(label), |column| label.is_named(column))
    };
    let names: Vec<_> = labels.iter().take(LABELS_NAMED).map(|label| label.0.clone()).collect();
    let chosen = match (&labels[..], &labels.iter().filter(is_wanted).collect::<Vec<_>>()[..]) {
        ([_], _) => return Ok(values),
        (_, [chosen]) => Label::clone(chosen),
        _ => return Err(BadInput::SeveralLabels(names).at(values[0].extent.first)),
    };
    let reason = match settings.column {
        Some(_) => Reason::OtherColumn,
        None => Reason::Noted(Remark::LabelChosen { chosen: chosen.0.clone(), labels: names }),
    };
    for other in values.extract_if(.., |value| value.label != chosen) {
        ledger.ignore(other.extent, reason.clone());
    }
    Ok(values)
}
