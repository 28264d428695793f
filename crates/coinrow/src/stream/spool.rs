//! Coins that wait, in memory and then in a temporary file, to be solved from the last.

use std::io::{self, Read, Seek, SeekFrom, Write};

use tempfile::SpooledTempFile;

use super::digest::Block;
use super::running::Running;
use crate::message::{Error, IoFailure, Result};

/// A spool moves to a temporary file past this size.
const SPOOL_IN_MEMORY: usize = 8 << 20;

pub(super) struct Spool {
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

impl Spool {
    pub fn new() -> Self {
        Self {
            file: SpooledTempFile::new(SPOOL_IN_MEMORY),
            blocks: Vec::new(),
            bytes: Vec::new(),
            rest: None,
        }
    }

    pub fn scale(&mut self, factor: i64) {
        self.blocks.iter_mut().for_each(|block| block.factor *= factor);
        if let Some(rest) = &mut self.rest {
            rest.value *= i128::from(factor);
            rest.taking_one *= i128::from(factor);
        }
    }

    pub fn push(&mut self, block: &Block) -> Result<()> {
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
        self.file.write_all(&self.bytes).map_err(failed)
    }

    /// The recurrence over the spool and then `tail`.
    pub fn unwind(mut self, tail: &[i64], magnitude: u64) -> Result<Running> {
        let mut running = self.rest.unwrap_or_default();
        if self.rest.is_none() {
            running.prepend(tail, magnitude);
        }
        let (mut offset, mut coins) = (self.file.stream_position().map_err(failed)?, Vec::new());
        for block in self.blocks.iter().rev() {
            offset -= block.len as u64;
            self.bytes.resize(block.len, 0);
            self.file.seek(SeekFrom::Start(offset)).map_err(failed)?;
            self.file.read_exact(&mut self.bytes).map_err(failed)?;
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

fn failed(error: io::Error) -> Error {
    IoFailure::Spool(error.to_string()).into()
}
