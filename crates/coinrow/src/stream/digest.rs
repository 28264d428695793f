//! What is kept of a long row's middle, in place of its coins.

use std::io::{self, Read, Seek, SeekFrom, Write};

use tempfile::SpooledTempFile;

use super::Running;
use crate::game::Kind;
use crate::kernel::{self, Stats};
use crate::message::{Error, ErrorKind, Result};
use crate::solve::fusion::Fused;

/// A spool moves to a temporary file past this size.
const SPOOL_IN_MEMORY: usize = 8 << 20;

pub(crate) enum Digest {
    /// For `either-end`.
    Fused(Fused),
    /// For `one-end`, which is solved from the right, so its coins must wait for the last.
    Spooled(Spool),
}

pub(crate) struct Spool {
    file: SpooledTempFile,
    blocks: Vec<SpooledBlock>,
    bytes: Vec<u8>,
    /// The recurrence over all that follows the spool, if a file was read from its end.
    pub rest: Option<Running>,
}

struct SpooledBlock {
    len: usize,
    /// Whether coins take 4 bytes, not 8.
    narrow: bool,
    factor: i64,
}

/// Coins on their way into a digest. Any thread can prepare them.
#[derive(Default)]
pub(crate) struct Block {
    /// For `either-end`, already thinned.
    pub values: Vec<i64>,
    pub len: u64,
    pub stats: Stats,
}

impl Block {
    pub fn new(mut values: Vec<i64>, kind: Kind, scratch: &mut Vec<i64>) -> Self {
        let (len, stats) = (values.len() as u64, kernel::stats(&values));
        if kind == Kind::EitherEnd {
            kernel::thin(&mut values, scratch, stats.magnitude());
        }
        Self { values, len, stats }
    }
}

impl Digest {
    pub fn new(kind: Kind) -> Self {
        match kind {
            Kind::OneEnd => Self::Spooled(Spool {
                file: SpooledTempFile::new(SPOOL_IN_MEMORY),
                blocks: Vec::new(),
                bytes: Vec::new(),
                rest: None,
            }),
            _ => Self::Fused(Fused::default()),
        }
    }

    pub fn push(&mut self, block: &Block) -> Result<()> {
        match self {
            Self::Fused(fused) => fused.push_all(&block.values),
            Self::Spooled(spool) => spool.push(block).map_err(spool_failed)?,
        }
        Ok(())
    }

    pub fn scale(&mut self, factor: i64) {
        match self {
            Self::Fused(fused) => fused.scale(factor),
            Self::Spooled(spool) => {
                spool.blocks.iter_mut().for_each(|block| block.factor *= factor);
                if let Some(rest) = &mut spool.rest {
                    rest.value *= i128::from(factor);
                    rest.taking_one *= i128::from(factor);
                }
            }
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
                let mut running = spool.unwind(tail, magnitude).map_err(spool_failed)?;
                running.prepend(&head[1..], magnitude);
                Ok([first - running.value, first + running.taking_one])
            }
        }
    }
}

impl Spool {
    fn push(&mut self, block: &Block) -> io::Result<()> {
        let narrow = block.stats.magnitude() <= i32::MAX as u64;
        self.bytes.resize(block.values.len() * if narrow { 4 } else { 8 }, 0);
        if narrow {
            self.bytes
                .as_chunks_mut()
                .0
                .iter_mut()
                .zip(&block.values)
                .for_each(|(bytes, &coin)| *bytes = (coin as i32).to_ne_bytes());
        } else {
            self.bytes
                .as_chunks_mut()
                .0
                .iter_mut()
                .zip(&block.values)
                .for_each(|(bytes, coin)| *bytes = coin.to_ne_bytes());
        }
        self.blocks.push(SpooledBlock { len: self.bytes.len(), narrow, factor: 1 });
        self.file.write_all(&self.bytes)
    }

    fn unwind(mut self, tail: &[i64], magnitude: u64) -> io::Result<Running> {
        let mut running = self.rest.unwrap_or_default();
        if self.rest.is_none() {
            running.prepend(tail, magnitude);
        }
        let (mut offset, mut coins) = (self.file.stream_position()?, Vec::new());
        for block in self.blocks.iter().rev() {
            offset -= block.len as u64;
            self.bytes.resize(block.len, 0);
            self.file.seek(SeekFrom::Start(offset))?;
            self.file.read_exact(&mut self.bytes)?;
            coins.clear();
            if block.narrow {
                coins.extend(
                    self.bytes.as_chunks().0.iter().map(|&bytes| i64::from(i32::from_ne_bytes(bytes))),
                );
            } else {
                coins.extend(self.bytes.as_chunks().0.iter().map(|&bytes| i64::from_ne_bytes(bytes)));
            }
            if block.factor != 1 {
                coins.iter_mut().for_each(|coin| *coin *= block.factor);
            }
            running.prepend(&coins, magnitude);
        }
        Ok(running)
    }
}

fn spool_failed(error: io::Error) -> Error {
    Error::new(
        ErrorKind::Io,
        format!("one-end keeps a long row in a temporary file, and that failed: {error}"),
        "point TMPDIR at a folder with room, or give a plain file with --file",
    )
}
