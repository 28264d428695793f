//! Tokens to the items of one line, which brackets and runs can stretch over several.

use super::ledger::Extent;
use super::row::Row;
use super::run::{Crossing, Run};
use super::tokens::{Index, Lexeme, Spacing, Token, Tokens};
use super::values::{self, Phrase};
use super::{Layout, MAX_ROWS, bad_number, sections};
use crate::message::{BadInput, Error, Limit, Result};
use crate::number::Flaw;

const MAX_NESTING: usize = 32;
/// Runs, words and lists in one line, however they nest.
const MAX_ITEMS: usize = 8 * MAX_ROWS;

pub(super) struct Item {
    pub node: Node,
    pub extent: Extent,
    /// Whether no space comes before it.
    pub is_tight: bool,
}

pub(super) enum Node {
    Run(Box<Run>),
    Word(String),
    Junk(String, Flaw),
    Group(char, Inside),
    Assign,
    /// A separator, or in brackets a line break.
    Pause(char),
}

/// What brackets hold.
pub(super) enum Inside {
    Nothing,
    Numbers(Box<Run>),
    /// Lists or labels: several rows, an object, or a call's arguments.
    Phrase(Box<Phrase>),
    /// Words, and their number if they have just one.
    Remark(Option<u64>),
    /// Numbers, and something that is none.
    Damaged {
        error: Error,
        longest_run: u64,
    },
}

pub(super) struct Line {
    pub index: Option<Index>,
    pub items: Vec<Item>,
    /// A heading such as `Output` that ended it.
    pub heading: Option<sections::Heading>,
}

pub(super) struct Parser<'t, 'a> {
    pub tokens: &'t mut Tokens<'a>,

    /// Whether any coins have come, so that `Output` is a heading and not their label.
    pub after_coins: bool,
    pub may_stream: bool,
    pub items: usize,
}

impl Parser<'_, '_> {
    /// The next line, or `None` at the end.
    pub fn line(mut self) -> Result<Option<Line>> {
        let mut line = Line { index: None, items: Vec::new(), heading: None };
        let mut only_separators = true;
        loop {
            let lexeme = self.tokens.next()?;
            match &lexeme.token {
                Token::End if line.items.is_empty() && line.index.is_none() => return Ok(None),
                Token::End | Token::Break => break,
                &Token::Index(index) => {
                    (line.index, only_separators) = (Some(index), false);
                    continue;
                }
                Token::Word(word) if self.after_coins => {
                    line.heading = sections::heading(self.tokens, word, lexeme.place, line.items.is_empty());
                    if line.heading.is_some() {
                        break;
                    }
                }
                _ => {}
            }
            let crossing = match self.tokens.settings.layout {
                Layout::Lines => Crossing::Never,
                _ if only_separators => Crossing::Lines,
                _ => Crossing::AfterComma,
            };
            self.push(&mut line.items, lexeme, crossing, 0)?;
            match line.items.last().map(|item| &item.node) {
                Some(Node::Run(run)) if run.ends_line => break,
                Some(Node::Pause(_)) => {}
                _ => only_separators = false,
            }
        }
        Ok(Some(line))
    }

    fn push(
        &mut self,
        items: &mut Vec<Item>,
        lexeme: Lexeme,
        crossing: Crossing,
        depth: usize,
    ) -> Result<()> {
        let Lexeme { token, place, spacing } = lexeme;
        let mut extent = Extent::from(place);
        let before = items.last().map(|item| &item.node);
        let node = match token {
            Token::Number(number) => {
                let row = Row::new(self.tokens.settings.streaming().filter(|_| self.may_stream));
                let run = Run::read(self.tokens, (number, place), row, crossing, u64::MAX)?;
                self.after_coins |= !matches!(before, Some(Node::Word(_))) || run.row.len() > 1;
                self.may_stream &= !run.row.coins.is_long() || self.tokens.settings.layout != Layout::Plain;
                extent = run.extent;
                Node::Run(Box::new(run))
            }
            Token::Open(open) => Node::Group(open, self.group(open, &mut extent, depth + 1)?),
            Token::Word(word) => Node::Word(word),
            Token::Junk(text, flaw) => Node::Junk(text, flaw),
            Token::Close(close) => Node::Junk(close.into(), Flaw::NotANumber),
            Token::Index(index) => Node::Junk(index.number.to_string(), Flaw::NotANumber),
            Token::Assign => Node::Assign,
            Token::Separator(_) | Token::Break | Token::End if matches!(before, Some(Node::Pause(_))) => {
                return Ok(());
            }
            Token::Separator(separator) => Node::Pause(separator),
            Token::Break | Token::End => Node::Pause('\n'),
        };
        // A label and its colon count as one.
        let ends_label = matches!((&node, before), (Node::Assign, Some(Node::Word(_))));
        self.items += usize::from(!ends_label && !matches!(node, Node::Pause(_)));
        if self.items > MAX_ITEMS {
            return Err(Limit::Items { most: MAX_ITEMS as u64 }.at(place));
        }
        items.push(Item { node, extent, is_tight: spacing == Spacing::Tight });
        Ok(())
    }

    /// Reads up to the closing bracket, and stretches `extent` to it.
    fn group(&mut self, open: char, extent: &mut Extent, depth: usize) -> Result<Inside> {
        if depth > MAX_NESTING {
            return Err(Limit::Nesting { most: MAX_NESTING as u64 }.at(extent.first));
        }
        let close = match open {
            '[' => ']',
            '{' => '}',
            _ => ')',
        };
        let one_line = self.tokens.settings.layout == Layout::Lines;
        let (mut items, mut has_label, mut groups) = (Vec::new(), false, 0);
        loop {
            let lexeme = self.tokens.next()?;
            match lexeme.token {
                Token::Close(found) if found == close => {
                    extent.last = lexeme.place;
                    return if has_label || groups > 0 { self.phrase(items) } else { Ok(flat(open, items)) };
                }
                Token::Close(found) => {
                    return Err(BadInput::WrongCloser { open, close, found }.at(lexeme.place));
                }
                Token::Break if !one_line && items.is_empty() => continue,
                Token::Break if !one_line => {}
                Token::Break | Token::End => return Err(BadInput::Unclosed { open, close }.at(extent.first)),
                Token::Assign => has_label = true,
                Token::Open(_) if groups == MAX_ROWS => {
                    return Err(Limit::Rows { most: MAX_ROWS as u64 }.at(lexeme.place));
                }
                Token::Open(inner) => {
                    groups += 1;
                    // A list straight inside a list may be one of several rows, which need their coins.
                    self.may_stream &= has_label || (open == '(' && inner != '(');
                }
                _ => {}
            }
            self.push(&mut items, lexeme, if one_line { Crossing::Never } else { Crossing::Freely }, depth)?;
        }
    }

    fn phrase(&mut self, items: Vec<Item>) -> Result<Inside> {
        let mut phrase = values::read(items, &mut self.tokens.ledger)?;
        // A million records each keep theirs.
        phrase.values.shrink_to_fit();
        Ok(Inside::Phrase(Box::new(phrase)))
    }
}

/// Brackets that hold neither a list nor a label.
fn flat(open: char, mut items: Vec<Item>) -> Inside {
    let not_a_number = |item: &Item| match &item.node {
        Node::Word(text) => Some(bad_number(Flaw::NotANumber, text, item.extent.first)),
        Node::Junk(text, flaw) => Some(bad_number(*flaw, text, item.extent.first)),
        &Node::Pause(separator) if separator != '\n' => {
            Some(BadInput::MissingCoin { separator }.at(item.extent.first))
        }
        _ => None,
    };
    let Some(error) = items.iter().find_map(not_a_number) else {
        return match items.pop().map(|item| item.node) {
            Some(Node::Run(run)) => Inside::Numbers(run),
            _ => Inside::Nothing,
        };
    };
    let runs: Vec<_> = items
        .iter()
        .filter_map(|item| if let Node::Run(run) = &item.node { Some(run) } else { None })
        .collect();
    let longest_run = runs.iter().map(|run| run.row.len()).max().unwrap_or(0);
    let is_remark = match (open, &items[0].node) {
        ('[', _) => items.iter().all(|item| matches!(item.node, Node::Word(_))),
        (_, Node::Word(_)) => longest_run <= 1,
        ('(', Node::Run(_)) => runs.len() == 1 && longest_run == 1,
        _ => false,
    };
    let number = runs.first().filter(|_| runs.len() == 1).and_then(|run| run.first.as_length());
    if is_remark { Inside::Remark(number) } else { Inside::Damaged { error, longest_run } }
}
