//! What is kept of a long row's middle, in place of its coins.

use super::spool::Spool;
use crate::kernel::{self, Scratch, Stats};
use crate::message::Result;
use crate::solve::Streaming;
use crate::solve::fusion::Fused;

pub(super) enum Digest {
    /// For `either-end`.
    Fused(Fused),
    /// For `one-end`, which is solved from the right, so its coins must wait for the last.
    Spooled(Spool),
}

/// Coins on their way into a digest. Any thread can prepare them.
#[derive(Default)]
pub(super) struct Block {
    /// For `either-end`, already thinned.
    pub values: Vec<i64>,
    pub len: u64,
    pub stats: Stats,
}

impl Block {
    pub fn new(mut values: Vec<i64>, streaming: Streaming, scratch: &mut Scratch) -> Self {
        let (len, stats) = (values.len() as u64, kernel::stats(&values));
        if streaming == Streaming::Fusion {
            kernel::thin(&mut values, scratch, stats);
        }
        Self { values, len, stats }
    }
}

impl Digest {
    pub fn new(streaming: Streaming) -> Self {
        match streaming {
            Streaming::Fusion => Self::Fused(Fused::default()),
            Streaming::Backwards => Self::Spooled(Spool::new()),
        }
    }

    pub fn push(&mut self, block: &Block) -> Result<()> {
        match self {
            Self::Fused(fused) => fused.push_all(&block.values),
            Self::Spooled(spool) => spool.push(block)?,
        }
        Ok(())
    }

    pub fn scale(&mut self, factor: i64) {
        match self {
            Self::Fused(fused) => fused.scale(factor),
            Self::Spooled(spool) => spool.scale(factor),
        }
    }

    /// First's margin after each of the two opening moves, in the order of the legal moves.
    /// `head` and `tail` are the coins around the digest, and neither is empty.
    pub fn opening_margins(self, head: &[i64], tail: &[i64], magnitude: u64) -> Result<[i128; 2]> {
        let (first, last) = (i128::from(head[0]), tail.len() - 1);
        match self {
            Self::Fused(fused) => Ok([
                first - fused.margin_between(&head[1..], tail),
                i128::from(tail[last]) - fused.margin_between(head, &tail[..last]),
            ]),
            Self::Spooled(spool) => {
                let mut running = spool.unwind(tail, magnitude)?;
                running.prepend(&head[1..], magnitude);
                Ok([first - running.value, first + running.taking_one])
            }
        }
    }
}
