//! A table's entries, in the narrowest integers that are sure to hold them.

use crate::game::{Board, Score, Span};

#[derive(Clone)]
pub(super) enum Stakes {
    Narrow(Vec<i32>),
    Medium(Vec<i64>),
    Wide(Vec<i128>),
}

impl Stakes {
    /// An empty list that can hold the stake of any stretch of this row.
    pub fn for_row(board: &Board, row: Span) -> Self {
        let sizes: u128 = board.coins(0, row).iter().map(|coin| u128::from(coin.unsigned_abs())).sum();
        // A stake is a sum and a value, and the value counts each coin once, or once a move.
        let times = if board.rules.score == Score::Remaining { u128::from(row.len) + 1 } else { 2 };
        match sizes.saturating_mul(times) {
            bound if bound <= i32::MAX as u128 => Self::Narrow(Vec::new()),
            bound if bound <= i64::MAX as u128 => Self::Medium(Vec::new()),
            _ => Self::Wide(Vec::new()),
        }
    }

    /// Another such list, with room for this many.
    pub fn with_room(&self, entries: usize) -> Self {
        match self {
            Self::Narrow(_) => Self::Narrow(Vec::with_capacity(entries)),
            Self::Medium(_) => Self::Medium(Vec::with_capacity(entries)),
            Self::Wide(_) => Self::Wide(Vec::with_capacity(entries)),
        }
    }

    pub fn bytes_each(&self) -> u64 {
        match self {
            Self::Narrow(_) => 4,
            Self::Medium(_) => 8,
            Self::Wide(_) => 16,
        }
    }

    #[inline]
    pub fn push(&mut self, stake: i128) {
        match self {
            Self::Narrow(stakes) => stakes.push(stake as i32),
            Self::Medium(stakes) => stakes.push(stake as i64),
            Self::Wide(stakes) => stakes.push(stake),
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> i128 {
        match self {
            Self::Narrow(stakes) => stakes[index].into(),
            Self::Medium(stakes) => stakes[index].into(),
            Self::Wide(stakes) => stakes[index],
        }
    }
}
