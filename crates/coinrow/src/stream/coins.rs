//! The coins of a row as they come: all of them, or for a long row its two ends and a digest.

use super::digest::{Block, Digest};
use super::running::Running;
use crate::kernel::{self, Stats};
use crate::message::{BadInput, Result};
use crate::solve::Streaming;

/// Coins kept at each end of a long row: more than are ever shown.
pub(super) const EDGE: usize = 16;
/// Coins gathered before they are digested.
const GATHERED: usize = 16 * 1024;

#[derive(Default)]
pub(crate) struct Coins {
    /// All the coins, or those after the digest.
    pub(super) kept: Vec<i64>,
    pub(super) long: Option<Box<Long>>,
    /// `None` if every coin must be kept.
    pub(super) streaming: Option<Streaming>,
}

/// The part of a long row before its last coins.
pub(super) struct Long {
    pub head: Vec<i64>,
    pub digest: Digest,
    /// Of the digested coins.
    len: u64,
    stats: Stats,
}

impl Long {
    fn push(&mut self, block: &Block) -> Result<()> {
        self.len += block.len;
        self.stats = self.stats.merged(block.stats);
        self.digest.push(block)
    }
}

impl Coins {
    pub fn new(streaming: Option<Streaming>) -> Self {
        Self { streaming, ..Self::default() }
    }

    pub fn len(&self) -> u64 {
        self.kept.len() as u64 + self.long.as_ref().map_or(0, |long| long.head.len() as u64 + long.len)
    }

    /// Whether some coins are no longer kept.
    pub fn is_long(&self) -> bool {
        self.long.is_some()
    }

    pub fn stats(&self) -> Stats {
        let before = self.long.as_ref().map(|long| long.stats.merged(kernel::stats(&long.head)));
        before.unwrap_or_default().merged(kernel::stats(&self.kept))
    }

    pub fn first(&self) -> Option<i64> {
        self.long.as_ref().map_or(&self.kept, |long| &long.head).first().copied()
    }

    pub fn last(&self) -> Option<i64> {
        self.kept.last().copied()
    }

    pub fn push(&mut self, coin: i64) -> Result<()> {
        self.kept.push(coin);
        self.digest_if_long()
    }

    pub fn remove_first(&mut self) {
        self.long.as_mut().map_or(&mut self.kept, |long| &mut long.head).remove(0);
    }

    /// Joins two rows. At most one of them may be long.
    pub fn append(&mut self, mut later: Self) -> Result<()> {
        match &mut later.long {
            Some(_) if self.is_long() => return Err(BadInput::TwoLongRows.into()),
            Some(long) => {
                long.head.splice(..0, self.kept.drain(..));
                *self = later;
            }
            None if self.len() == 0 => *self = later,
            None => {
                self.kept.append(&mut later.kept);
                self.streaming = self.streaming.or(later.streaming);
            }
        }
        self.digest_if_long()
    }

    /// Multiplies every coin by a positive factor, unless one would overflow.
    pub fn scale(&mut self, factor: i64) -> Option<()> {
        let Stats { min, max, .. } = self.stats();
        min.checked_mul(factor).and(max.checked_mul(factor))?;
        self.kept.iter_mut().for_each(|coin| *coin *= factor);
        if let Some(long) = &mut self.long {
            long.head.iter_mut().for_each(|coin| *coin *= factor);
            let Stats { min, max, sum } = long.stats;
            long.stats = Stats { min: min * factor, max: max * factor, sum: sum * i128::from(factor) };
            long.digest.scale(factor);
        }
        Some(())
    }

    /// Appends a digested block, if any, and then some coins.
    pub(super) fn extend(&mut self, block: Option<&Block>, coins: &[i64]) -> Result<()> {
        if let Some(block) = block
            && let Some(long) = self.digest_all_but(0)?
        {
            long.push(block)?;
        }
        self.kept.extend_from_slice(coins);
        self.digest_if_long()
    }

    /// Appends all the rest of a row that was solved from its end: `len` coins with these `stats`,
    /// and then the `last` ones.
    pub(super) fn finish_backwards(
        &mut self,
        solved: Running,
        len: u64,
        stats: Stats,
        last: Vec<i64>,
    ) -> Result<()> {
        if let Some(long) = self.digest_all_but(0)?
            && let Digest::Spooled(spool) = &mut long.digest
        {
            spool.rest = Some(solved);
            long.len += len;
            long.stats = long.stats.merged(stats);
        }
        self.kept = last;
        Ok(())
    }

    fn digest_if_long(&mut self) -> Result<()> {
        if self.kept.len() >= GATHERED {
            self.digest_all_but(EDGE)?;
        }
        Ok(())
    }

    /// The row must have more than `EDGE + kept` coins.
    fn digest_all_but(&mut self, kept: usize) -> Result<Option<&mut Long>> {
        let Some(streaming) = self.streaming else { return Ok(None) };
        let long = self.long.get_or_insert_with(|| {
            let head = self.kept.drain(..EDGE).collect();
            Box::new(Long { head, digest: Digest::new(streaming), len: 0, stats: Stats::default() })
        });
        let coins = self.kept.drain(..self.kept.len() - kept).collect();
        long.push(&Block::new(coins, streaming, &mut kernel::Scratch::default()))?;
        Ok(Some(long))
    }
}
