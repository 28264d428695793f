//! The values of the positions that a search has met, up to a limit of positions.

use rustc_hash::FxHashMap;

use super::budget::{Budget, check_memory};
use super::outlook::Outlook;
use crate::game::{Board, Kind, Position};
use crate::message::{Limit, Result};

const MAX_POSITIONS: usize = 3_500_000;
/// Positions with many rows have long keys, and count for more.
const KEY_BYTES_PER_POSITION: usize = 64;
/// An entry with its share of spare slots, and a long key or a frame of the search.
const BYTES_PER_POSITION: u64 = 100;
const STEPS_PER_LOOKUP: u64 = 150;
const STEPS_PER_ROW: u64 = 12;
/// Any search gets this much work, since its outlook may be too dark.
const PATIENCE: u64 = 600_000_000;

pub(crate) struct Memo<'a> {
    board: &'a Board,
    /// Short keys are stored in place, which saves a cache miss on each lookup.
    short: FxHashMap<u128, i128>,
    long: FxHashMap<Box<[u8]>, i128>,
    /// Worked out once, and only for a search that is not soon done.
    outlook: Option<Box<dyn FnOnce() -> Outlook + 'a>>,
    positions: usize,
    /// How many there were when room was last made sure of.
    checked_at: usize,
    key: Vec<u8>,
    counts: Vec<u64>,
}

impl<'a> Memo<'a> {
    pub fn new(board: &'a Board, outlook: impl FnOnce() -> Outlook + 'a) -> Self {
        let (short, long) = Default::default();
        Self {
            board,
            short,
            long,
            outlook: Some(Box::new(outlook)),
            positions: 0,
            checked_at: 0,
            key: Vec::new(),
            counts: Vec::new(),
        }
    }

    pub fn check_room(positions: u128) -> Result<()> {
        match positions > MAX_POSITIONS as u128 {
            true => Err(Limit::Positions { most: MAX_POSITIONS as u64 }.into()),
            false => Ok(()),
        }
    }

    /// The value, if it is known or the game is over. If not, room is set aside for it.
    pub fn visit(&mut self, at: &Position, budget: &mut Budget) -> Result<Option<i128>> {
        let steps = STEPS_PER_LOOKUP + STEPS_PER_ROW * at.spans.len() as u64;
        budget.spend(steps)?;
        if let Some(outlook) = self.outlook.take_if(|_| budget.spent() > PATIENCE) {
            let Outlook { positions, moves_each } = outlook();
            Self::check_room(positions)?;
            let in_all = u64::try_from(positions * moves_each * u128::from(steps)).unwrap_or(u64::MAX);
            budget.foresee(in_all.saturating_sub(budget.spent()))?;
        }
        self.write_key(at);
        let known =
            self.packed().map_or_else(|| self.long.get(&self.key[..]), |packed| self.short.get(&packed));
        if let Some(&known) = known {
            return Ok(Some(known));
        }
        if self.board.next_move(at, None).is_none() {
            return Ok(Some(self.board.value_when_stuck()));
        }
        budget.spend(self.board.steps_to_list(at))?;
        self.positions += 1 + self.key.len() / KEY_BYTES_PER_POSITION;
        Self::check_room(self.positions as u128)?;
        // A map doubles, and while it does it needs both sizes.
        if self.positions >= 2 * self.checked_at {
            self.checked_at = self.positions;
            check_memory(2 * BYTES_PER_POSITION * self.positions as u64)?;
        }
        Ok(None)
    }

    pub fn insert(&mut self, at: &Position, value: i128) {
        self.write_key(at);
        match self.packed() {
            Some(packed) => self.short.insert(packed, value),
            None => self.long.insert(self.key[..].into(), value),
        };
    }

    fn packed(&self) -> Option<u128> {
        (self.key.len() < 16).then(|| self.key.iter().fold(1, |packed, &byte| packed << 8 | u128::from(byte)))
    }

    /// Positions that must play alike get the same key.
    fn write_key(&mut self, at: &Position) {
        let rules = &self.board.rules;
        self.key.clear();
        self.key.push(at.joined.into());
        if rules.grow.is_some() {
            write_number(&mut self.key, at.limit.min(at.longest_row()));
        }
        if rules.kind == Kind::LastCoin {
            let smallest = rules.take.smallest();
            self.counts.clear();
            self.counts.extend(at.spans.iter().map(|span| span.len).filter(|&len| len >= smallest));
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

/// Seven bits a byte; the top bit says that more follow.
fn write_number(key: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        key.push(number as u8 | 0x80);
        number >>= 7;
    }
    key.push(number as u8);
}
