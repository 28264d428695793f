//! Any rules: the plain game-tree search, memoised, on a stack of its own.
//!
//! Cost: every legal move of every position that can arise, up to a limit of positions.

use rustc_hash::FxHashMap;

use super::Budget;
use super::method::{Latest, Method};
use crate::game::{Board, Change, Kind, Move, Position};
use crate::message::{Error, Limit, Result};

const MAX_POSITIONS: usize = 3_500_000;
/// Positions with many rows have long keys, and count for more.
const KEY_BYTES_PER_POSITION: usize = 64;
const STEPS_PER_LOOKUP: u64 = 150;
const STEPS_PER_ROW: u64 = 12;

pub(super) struct Search<'a> {
    board: &'a Board,
    values: Memo,
    positions: usize,
    key: Vec<u8>,
    counts: Vec<u64>,
}

/// Values by key. Short keys are stored in place, which saves a cache miss on each lookup.
#[derive(Default)]
struct Memo {
    short: FxHashMap<u128, i128>,
    long: FxHashMap<Box<[u8]>, i128>,
}

impl Memo {
    fn packed(key: &[u8]) -> Option<u128> {
        (key.len() < 16).then(|| key.iter().fold(1, |packed, &byte| packed << 8 | u128::from(byte)))
    }

    fn get(&self, key: &[u8]) -> Option<i128> {
        Self::packed(key).map_or_else(|| self.long.get(key), |packed| self.short.get(&packed)).copied()
    }

    fn insert(&mut self, key: &[u8], value: i128) {
        match Self::packed(key) {
            Some(packed) => self.short.insert(packed, value),
            None => self.long.insert(key.into(), value),
        };
    }
}

/// A position whose moves are being tried.
struct Frame {
    trying: Move,
    undo: Change,
    best: i128,
}

impl<'a> Search<'a> {
    pub fn new(board: &'a Board, at: &Position) -> Result<Self> {
        if fewest_positions(board, at) > MAX_POSITIONS as u128 {
            return Err(too_many_positions());
        }
        Ok(Self { board, values: Memo::default(), positions: 0, key: Vec::new(), counts: Vec::new() })
    }

    fn search(&mut self, mut at: Position, budget: &mut Budget) -> Result<i128> {
        let board = self.board;
        let mut stack: Vec<Frame> = Vec::new();
        loop {
            budget.spend(STEPS_PER_LOOKUP + STEPS_PER_ROW * at.spans.len() as u64)?;
            self.write_key(&at);
            let mut value = match self.values.get(&self.key) {
                Some(known) => known,
                None => match board.next_move(&at, None) {
                    None => board.value_when_stuck(),
                    Some(trying) => {
                        self.positions += 1 + self.key.len() / KEY_BYTES_PER_POSITION;
                        if self.positions > MAX_POSITIONS {
                            return Err(too_many_positions());
                        }
                        let undo = at.apply(board.change(&at, trying));
                        stack.push(Frame { trying, undo, best: i128::MIN });
                        continue;
                    }
                },
            };
            // Hand the value up until some position has another move to try.
            loop {
                let Some(frame) = stack.last_mut() else { return Ok(value) };
                at.apply(frame.undo);
                frame.best = frame.best.max(board.gain(&at, frame.trying) - value);
                let won = board.rules.kind == Kind::LastCoin && frame.best > 0;
                if !won && let Some(next) = board.next_move(&at, Some(frame.trying)) {
                    frame.trying = next;
                    frame.undo = at.apply(board.change(&at, next));
                    break;
                }
                value = frame.best;
                stack.pop();
                self.write_key(&at);
                self.values.insert(&self.key, value);
            }
        }
    }

    /// Positions that must play alike get the same key.
    fn write_key(&mut self, at: &Position) {
        self.key.clear();
        self.key.push(at.joined.into());
        write_number(&mut self.key, at.limit.min(at.longest_row()));
        if self.board.rules.kind == Kind::LastCoin {
            self.counts.clear();
            self.counts.extend(at.spans.iter().map(|span| span.len).filter(|&len| len > 0));
            self.counts.sort_unstable();
            self.counts.iter().for_each(|&count| write_number(&mut self.key, count));
            return;
        }
        for span in &at.spans {
            write_number(&mut self.key, span.len);
            if span.len > 0 {
                write_number(&mut self.key, span.start as u64);
            }
        }
    }
}

impl Method for Search<'_> {
    fn value(&mut self, at: &Position, budget: &mut Budget) -> Result<i128> {
        self.search(at.clone(), budget)
    }

    fn value_after(&mut self, at: Latest, change: Change, budget: &mut Budget) -> Result<i128> {
        let mut next = Position::clone(&at);
        next.apply(change);
        self.search(next, budget)
    }
}

/// Seven bits a byte; the top bit says that more follow.
fn write_number(key: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        key.push(number as u8 | 0x80);
        number >>= 7;
    }
    key.push(number as u8);
}

/// A lower bound on the positions that the search will visit, from those that the smallest
/// take alone reaches.
fn fewest_positions(board: &Board, at: &Position) -> u128 {
    let turns = at.spans.iter().map(|span| u128::from(span.len / board.rules.take.smallest()));
    let product = match board.rules.kind {
        Kind::LastCoin => return turns.sum(),
        Kind::OneEnd => turns.map(|turns| turns + 1).fold(1, u128::saturating_mul),
        Kind::EitherEnd => turns.map(|turns| turns * (turns + 1) / 2 + 1).fold(1, u128::saturating_mul),
    };
    // Over n²/5 stretches can each arise with n/8 limits, if the limit grows from the usual start.
    let limit_varies = board.rules.kind == Kind::EitherEnd && board.rules.grow.is_some() && at.limit <= 2;
    (product - 1).max(if limit_varies { u128::from(at.longest_row()).saturating_pow(3) / 50 } else { 0 })
}

fn too_many_positions() -> Error {
    Limit::Positions { most: MAX_POSITIONS as u64 }.into()
}
