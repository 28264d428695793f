//! Tokens to a tree for each line, which brackets and runs can stretch over several.

use super::label::{self, Section};
use super::row::Row;
use super::run::{Crossing, Run};
use super::tokens::{Lexeme, Token, Tokens};
use super::{Layout, Settings};
use crate::message::{BadInput, Limit, Place, Result};
use crate::number::Flaw;

const MAX_NESTING: usize = 32;
/// Lists, words and labels in one line; a run of numbers counts once.
const MAX_ITEMS: usize = 1_000_000;

pub(super) struct Item {
    pub node: Node,
    pub place: Place,
    /// Whether no space comes before it.
    pub tight: bool,
}

pub(super) enum Node {
    Run(Box<Run>),
    Word(String),
    Junk(String, Flaw),
    Group(char, Vec<Item>),
    Assign,
    /// A separator, or in brackets a line break.
    Pause(char),
}

pub(super) struct Line {
    pub items: Vec<Item>,
    /// Whether a judge's expected output followed, and was passed over.
    pub ends_example: bool,
}

pub(super) struct Parser<'t, 'a> {
    pub tokens: &'t mut Tokens<'a>,
    pub settings: &'t Settings,
    /// Whether any coins have come, so that `Output` is a heading and not their label.
    pub after_coins: bool,
    pub may_digest: bool,
    pub items: usize,
}

impl Parser<'_, '_> {
    /// The next line, or `None` at the end.
    pub fn line(mut self) -> Result<Option<Line>> {
        let (mut items, mut only_separators) = (Vec::<Item>::new(), true);
        loop {
            let lexeme = self.tokens.next()?;
            match &lexeme.token {
                Token::End if items.is_empty() => return Ok(None),
                Token::End | Token::Break => break,
                Token::Word(word) => {
                    let starts_line = match &items[..] {
                        [Item { node: Node::Word(word), .. }] => word.eq_ignore_ascii_case("sample"),
                        items => items.is_empty(),
                    };
                    if self.after_coins
                        && let Some(section) = label::section(word)
                        && self.skip_section(section, starts_line)?
                    {
                        items.truncate(if starts_line { 0 } else { items.len() });
                        return Ok(Some(Line { items, ends_example: true }));
                    }
                }
                _ => {}
            }
            let crossing = match self.settings.layout {
                Layout::Lines => Crossing::Never,
                _ if only_separators => Crossing::Lines,
                _ => Crossing::AfterComma,
            };
            let item = self.item(lexeme, items.last(), crossing, 0)?;
            only_separators &= matches!(item.node, Node::Pause(_));
            let ends_line = matches!(&item.node, Node::Run(run) if run.ends_line);
            items.push(item);
            if ends_line {
                break;
            }
        }
        Ok(Some(Line { items, ends_example: false }))
    }

    /// Passes what follows a heading such as `Output`, up to the next example.
    fn skip_section(&mut self, mut section: Section, starts_line: bool) -> Result<bool> {
        if !starts_line && !matches!(self.tokens.peek()?.token, Token::Assign) {
            return Ok(false);
        }
        while matches!(self.tokens.peek()?.token, Token::Assign) {
            self.tokens.next()?;
        }
        let mut awaits_output = matches!(self.tokens.peek()?.token, Token::Break);
        self.tokens.skip_line()?;
        while starts_line
            && self.settings.layout != Layout::Lines
            && let Some(line) = self.tokens.preview_line()?
        {
            section = label::section(&line).unwrap_or(section);
            let name = line.split_once('=').map(|(name, _)| name.trim());
            let is_game = line.trim_start().starts_with('[') || name.is_some_and(|name| !name.contains(' '));
            if label::starts_input(&line) || (is_game && section == Section::Output && !awaits_output) {
                break;
            }
            awaits_output &= line.trim().is_empty();
            self.tokens.skip_line()?;
        }
        Ok(true)
    }

    fn item(
        &mut self,
        Lexeme { token, place, tight }: Lexeme,
        before: Option<&Item>,
        crossing: Crossing,
        depth: usize,
    ) -> Result<Item> {
        self.items += 1;
        if self.items > MAX_ITEMS {
            return Err(Limit::Items { most: MAX_ITEMS as u64 }.at(place));
        }
        let node = match token {
            Token::Number(number) => {
                let row = Row::new(self.settings.streaming().filter(|_| self.may_digest));
                let run = Run::read(self.tokens, self.settings, (number, place), row, crossing, u64::MAX)?;
                self.after_coins |=
                    before.is_none_or(|before| !matches!(before.node, Node::Word(_))) || run.row.len() > 1;
                self.may_digest &= !run.row.coins.is_long() || self.settings.layout != Layout::Plain;
                Node::Run(Box::new(run))
            }
            Token::Open(open) => Node::Group(open, self.group(open, place, depth + 1)?),
            Token::Word(word) => Node::Word(word),
            Token::Junk(text, flaw) => Node::Junk(text, flaw),
            Token::Close(close) => Node::Junk(close.into(), Flaw::NotANumber),
            Token::Assign => Node::Assign,
            Token::Separator(separator) => Node::Pause(separator),
            Token::Break | Token::End => Node::Pause('\n'),
        };
        Ok(Item { node, place, tight })
    }

    fn group(&mut self, open: char, start: Place, depth: usize) -> Result<Vec<Item>> {
        if depth > MAX_NESTING {
            return Err(Limit::Nesting { most: MAX_NESTING as u64 }.at(start));
        }
        let close = match open {
            '[' => ']',
            '{' => '}',
            _ => ')',
        };
        let one_line = self.settings.layout == Layout::Lines;
        let (mut items, mut labelled) = (Vec::new(), false);
        loop {
            let lexeme = self.tokens.next()?;
            match lexeme.token {
                Token::Close(found) if found == close => return Ok(items),
                Token::Close(found) => {
                    return Err(BadInput::WrongCloser { open, close, found }.at(lexeme.place));
                }
                Token::Break if !one_line && items.is_empty() => continue,
                Token::Break if !one_line => {}
                Token::Break | Token::End => {
                    return Err(BadInput::Unclosed { open, close }.at(start));
                }
                Token::Assign => labelled = true,
                // A list straight inside a list may be one of several rows, which need their coins.
                Token::Open(_) if !labelled && (open != '(' || matches!(lexeme.token, Token::Open('('))) => {
                    self.may_digest = false
                }
                _ => {}
            }
            let item = self.item(
                lexeme,
                items.last(),
                if one_line { Crossing::Never } else { Crossing::Freely },
                depth,
            )?;
            items.push(item);
        }
    }
}
