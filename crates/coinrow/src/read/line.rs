//! One line, and what kind it is: a title, or rows and single values.

use super::Layout;
use super::ledger::Reason;
use super::parser::Parser;
use super::phrase::{After, Phrase, Stray};
use super::run::Crossing;
use super::scan::{Index, Token};
use super::sections::{self, Heading};
use super::tokens::Tokens;
use super::value::{Form, Value, side_by_side};
use super::vocabulary::Label;
use crate::message::{BadInput, Remark, Result};

/// Labels named in one message.
const LABELS_NAMED: usize = 8;

#[derive(Default)]
pub(super) struct Line {
    pub index: Option<Index>,
    /// Rows, single numbers and text, each with its label.
    pub values: Vec<Value>,
    /// In place of values: nothing in it is a coin, provided that it does not stand among them.
    pub title: Option<Stray>,
    /// The words that end it, which may label the next line.
    pub last_words: Label,
    /// Whether it speaks of a judge's `Input`.
    pub starts_example: bool,
    /// A heading such as `Output` that ended it.
    pub heading: Option<Heading>,
}

/// `after_coins`: whether any have come, so that `Output` is a heading and not their label.
pub(super) fn read(parser: &mut Parser, after_coins: bool) -> Result<Line> {
    let (mut line, mut phrase) = (Line::default(), Phrase::default());
    parser.line = parser.tokens.peek()?.place.line();
    while parser.tokens.peek()?.place.line() == parser.line {
        let (lexeme, is_first) = (parser.tokens.next()?, phrase.after == After::Start);
        match &lexeme.token {
            Token::End | Token::Break => break,
            &Token::Index(index) => {
                parser.tokens.ledger.ignore(lexeme.place, Remark::ReadAsIndex);
                line.index = Some(index);
            }
            Token::Word(word) if after_coins || !phrase.values.is_empty() => {
                line.heading = sections::heading(parser.tokens, word, lexeme.place, is_first)?;
                if line.heading.is_some() {
                    break;
                }
            }
            _ => {}
        }
        line.starts_example |=
            is_first && matches!(&lexeme.token, Token::Word(word) if Label::new(word).names_input());
        let crossing = match parser.tokens.settings.layout {
            Layout::Lines => Crossing::Never,
            _ if is_first && line.index.is_none() => Crossing::Lines,
            _ => Crossing::AfterComma,
        };
        parser.step(&mut phrase, lexeme, crossing)?;
    }
    line.last_words = if phrase.words.is_empty() { phrase.label.clone() } else { Label::new(&phrase.words) };
    // As in `3 2 10 coins`; but under a column, `3 coins` may count it.
    if phrase.follows_bare() && !phrase.words.contains(' ') && line.last_words.names_coins() {
        phrase.end_name(&mut parser.tokens.ledger);
        if let Some(column) = phrase.values.last().filter(|value| value.form == Form::Column) {
            parser.tokens.ledger.note(column.end, Remark::LastMayCount(column.rows[0].last()));
        }
    }
    phrase.end_words(&mut parser.tokens.ledger);
    line.values = phrase.values;
    line.values.append(&mut parser.fields.take());
    line.classify(phrase.stray, parser.tokens)
}

impl Line {
    /// Stray text is a remark beside a list, an error beside a bare row, and otherwise makes a title.
    fn classify(mut self, stray: Option<Stray>, tokens: &mut Tokens) -> Result<Self> {
        let (values, ledger) = (&mut self.values, &mut tokens.ledger);
        match stray {
            Some(stray)
                if stray.is_among_coins || values.iter().any(|value| value.is_row() && !value.is_list()) =>
            {
                return Err(stray.error);
            }
            Some(stray)
                if values
                    .iter()
                    .any(|value| value.form == Form::List || value.is_list() && !stray.may_be_coin) =>
            {
                ledger.ignore(
                    stray.start,
                    if stray.may_be_coin { Remark::OutsideBrackets.into() } else { Reason::Name },
                );
            }
            Some(mut title) => {
                values.drain(..).for_each(|value| title.absorb(value, ledger));
                self.title = Some(title);
            }
            None => {}
        }
        let is_mixed =
            tokens.settings.layout != Layout::Plain && values.iter().any(|value| !value.is_marked());
        match values.iter().find(|value| is_mixed && value.form == Form::Circled) {
            Some(circled) => Err(BadInput::BracketedAmongPlain.at(circled.start)),
            None => Ok(self),
        }
    }
}

/// Unlabelled lists side by side make one game, and rows with the same label a game each.
pub(super) fn games(rows: Vec<Value>, tokens: &mut Tokens) -> Result<Vec<Value>> {
    let [_, second, ..] = &rows[..] else { return Ok(rows) };
    if rows[1..].iter().any(|row| !row.label.is_empty()) {
        return under_one_label(rows, tokens, Label::names_coins);
    }
    if !rows.iter().all(Value::is_list) {
        return Err(BadInput::PartlyBracketed.at(second.start));
    }
    let game = side_by_side(rows, &mut tokens.ledger)?;
    if !tokens.settings.from_arguments && game.rows.len() > 1 {
        tokens.ledger.note(game.start, Remark::ListsAreRows(game.rows.len()));
    }
    Ok(vec![game])
}

/// The values under the only label, the one that the column setting names, or the only likely one.
pub(super) fn under_one_label(
    mut values: Vec<Value>,
    tokens: &mut Tokens,
    is_likely: impl Fn(&Label) -> bool,
) -> Result<Vec<Value>> {
    let mut labels: Vec<_> = values.iter().map(|value| &value.label).collect();
    labels.sort_unstable();
    labels.dedup();
    let column = tokens.settings.column.as_ref();
    let mut wanted = labels
        .iter()
        .filter(|label| column.map_or_else(|| is_likely(label), |column| label.is_named(column)));
    let names = labels.iter().take(LABELS_NAMED).map(|label| label.0.clone()).collect();
    let chosen = match (wanted.next(), wanted.next()) {
        _ if labels.len() == 1 => return Ok(values),
        (Some(&chosen), None) => chosen.clone(),
        _ => return Err(BadInput::SeveralLabels(names).at(values[0].start)),
    };
    let remark = Remark::LabelChosen { chosen: chosen.0.clone(), labels: names };
    let reason = if column.is_some() { Reason::OtherColumn } else { remark.into() };
    for other in values.extract_if(.., |value| value.label != chosen) {
        tokens.ledger.ignore(other.start, reason.clone());
    }
    Ok(values)
}
