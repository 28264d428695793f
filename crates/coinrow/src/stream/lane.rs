//! The fast lane: blocks of plain numbers, through the vector parser and into a row. It stops
//! before any block that holds anything else, and reports no error in the text.

use std::ops::Range;

use super::coins::{Coins, EDGE};
use super::digest::Block;
use super::file::BigFile;
use super::parallel::in_order;
use super::running::Running;
use crate::kernel::{self, Gaps, Scratch, Spaced, Stats};
use crate::message::Result;
use crate::solve::Streaming;

/// A block's text, coins and scratch space fit a core's own cache.
pub(crate) const BLOCK: usize = 128 * 1024;
/// How far past its nominal edge a block may end, to end with a number.
const SLACK: usize = 256;
const MAX_THREADS: usize = 16;

/// A stretch of text, as it moves the line and column on.
#[derive(Clone, Copy, Default)]
pub(crate) struct Distance {
    pub bytes: u64,
    pub line_breaks: u64,
    /// After the last line break.
    pub columns: u64,
}

impl Distance {
    fn then(self, later: Self) -> Self {
        let columns = later.columns + if later.line_breaks == 0 { self.columns } else { 0 };
        Self { bytes: self.bytes + later.bytes, line_breaks: self.line_breaks + later.line_breaks, columns }
    }
}

/// A block of text, parsed. Its last coins stay whole, in case the row ends there.
#[derive(Default)]
pub(super) struct Parsed {
    block: Option<Block>,
    coins: Vec<i64>,
    distance: Distance,
}

impl Parsed {
    fn len(&self) -> u64 {
        self.block.as_ref().map_or(0, |block| block.len) + self.coins.len() as u64
    }

    /// A buffer to parse the next block into.
    pub fn recycle(self) -> Vec<i64> {
        self.block.map_or(self.coins, |block| block.values)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Lane {
    pub gaps: Gaps,
    /// The most coins that the row may have.
    pub most: u64,
    pub threads: Option<usize>,
    pub reads_counts: bool,
}

/// Space that one thread reuses from block to block.
#[derive(Default)]
pub(crate) struct Buffers {
    coins: Vec<i64>,
    scratch: Scratch,
}

impl Lane {
    /// Appends the numbers of a text that starts just after one, as far as the last that surely
    /// ends in it. `None`, with nothing changed, unless all are plain and fit the row.
    pub fn run_in_text(
        self,
        text: &[u8],
        row: &mut Coins,
        buffers: &mut Buffers,
    ) -> Result<Option<Distance>> {
        let end = (1..text.len()).rfind(|&at| self.ends_number(text, at)).unwrap_or(0);
        let spare = std::mem::take(&mut buffers.coins);
        let parsed = self.parse(&text[..end], row.streaming, spare, &mut buffers.scratch);
        let Some(parsed) = parsed.filter(|parsed| row.len() + parsed.len() <= self.most) else {
            return Ok(None);
        };
        row.extend(parsed.block.as_ref(), &parsed.coins)?;
        let distance = parsed.distance;
        buffers.coins = parsed.recycle();
        Ok(Some(distance))
    }

    /// The same from an offset in a file, on all cores, for as long as the blocks are plain.
    /// Solving from the file's end may cost a pass for nothing, so `tried_backwards` allows one try.
    pub fn run_in_file(
        self,
        file: &BigFile,
        start: u64,
        row: &mut Coins,
        tried_backwards: &mut bool,
        report: &(dyn Fn(Distance) + Sync),
    ) -> Result<Distance> {
        let mut distance = Distance::default();
        if file.len - start <= 2 * BLOCK as u64 {
            return Ok(distance);
        }
        if row.streaming == Some(Streaming::Backwards)
            && !std::mem::replace(tried_backwards, true)
            && let Some(covered) = self.run_backwards(file, start, row, report)?
        {
            return Ok(covered);
        }
        self.each_block(file, start..file.len, false, row.streaming, |parsed| {
            let fits = row.len() + parsed.len() <= self.most;
            if fits {
                row.extend(parsed.block.as_ref(), &parsed.coins)?;
                distance = distance.then(parsed.distance);
                report(distance);
            }
            Ok(fits)
        })?;
        Ok(distance)
    }

    /// Bets that the row runs, plain, to the file's last digit, and solves `one-end` from
    /// there. If it does not, nothing has changed.
    fn run_backwards(
        self,
        file: &BigFile,
        start: u64,
        row: &mut Coins,
        report: &(dyn Fn(Distance) + Sync),
    ) -> Result<Option<Distance>> {
        let mut ending = [0; SLACK];
        file.read_at(file.len - SLACK as u64, &mut ending)?;
        let closing = ending.iter().rev().take_while(|byte| b" \t\r\n,;])}".contains(byte)).count();
        let end = file.len - closing as u64;

        let (mut running, mut distance) = (Running::default(), Distance::default());
        let (mut last, mut len, mut stats) = (Vec::new(), 0, Stats::default());
        self.each_block(file, start..end, true, row.streaming, |parsed| {
            // The first coins to come are the row's last, and stay outside the digest.
            let kept = kernel::stats(&parsed.coins);
            running.prepend(&parsed.coins, kept.magnitude());
            if last.is_empty() {
                last.clone_from(&parsed.coins);
            } else {
                stats = stats.merged(kept);
            }
            if let Some(block) = &parsed.block {
                running.prepend(&block.values, block.stats.magnitude());
                stats = stats.merged(block.stats);
            }
            len += parsed.len();
            distance = parsed.distance.then(distance);
            report(distance);
            Ok(true)
        })?;
        if distance.bytes != end - start || row.len() + len > self.most || last.len() < EDGE {
            return Ok(None);
        }
        row.finish_backwards(running, len - last.len() as u64, stats, last)?;
        Ok(Some(distance))
    }

    /// Whether a number surely ends here. Where other commas have a space, `1,250` does not end at its
    /// comma; and a space may lead to a unit or a power of ten.
    fn ends_number(self, text: &[u8], at: usize) -> bool {
        let Some(&[last, next, beyond]) = text[at - 1..].first_chunk() else { return false };
        let may_join =
            matches!(self.gaps.spaced, Spaced::Always | Spaced::ByLines) && beyond.is_ascii_digit();
        let is_gap = b" \t\r\n".contains(&next) || (Some(next) == self.gaps.separator && !may_join);
        let may_go_on = next == b' ' && !beyond.is_ascii_digit() && !b"- \t\r\n,;|".contains(&beyond);
        last.is_ascii_digit() && is_gap && !may_go_on
    }

    fn parse(
        self,
        text: &[u8],
        streaming: Option<Streaming>,
        mut coins: Vec<i64>,
        scratch: &mut Scratch,
    ) -> Option<Parsed> {
        let line_breaks = kernel::parse(text, self.gaps, &mut coins)
            .filter(|_| !(self.reads_counts && text.contains(&b'-')))?;
        let columns = if line_breaks == 0 {
            text.len()
        } else {
            text.iter().rev().take_while(|byte| !b"\r\n".contains(byte)).count()
        };
        let distance = Distance { bytes: text.len() as u64, line_breaks, columns: columns as u64 };
        let Some(streaming) = streaming.filter(|_| coins.len() > 4 * EDGE) else {
            return Some(Parsed { block: None, coins, distance });
        };
        let last = coins.split_off(coins.len() - EDGE);
        Some(Parsed { block: Some(Block::new(coins, streaming, scratch)), coins: last, distance })
    }

    /// The text of one block of `span`: from the first end of a number at or after its nominal
    /// start, to the same for the next block. The last block takes in any odd remainder.
    fn read_block<'t>(
        self,
        file: &BigFile,
        span: &Range<u64>,
        index: u64,
        buffer: &'t mut Vec<u8>,
    ) -> Result<Option<&'t [u8]>> {
        let from = span.start + index * BLOCK as u64 - 1;
        let is_last = index + 1 == block_count(span);
        buffer.resize(if is_last { (span.end - from) as usize } else { 1 + BLOCK + SLACK }, 0);
        file.read_at(from, buffer)?;
        let cut = |nominal: usize| {
            (nominal..(nominal + SLACK - 1).min(buffer.len())).find(|&at| self.ends_number(buffer, at))
        };
        let start = if index == 0 { Some(1) } else { cut(1) };
        let end = if is_last { Some(buffer.len()) } else { cut(1 + BLOCK) };
        Ok(start.zip(end).map(|(start, end)| &buffer[start..end]))
    }

    /// Parses blocks on all cores, and commits them in order until one is not plain or
    /// `commit` declines it.
    fn each_block(
        self,
        file: &BigFile,
        span: Range<u64>,
        backwards: bool,
        streaming: Option<Streaming>,
        commit: impl FnMut(&Parsed) -> Result<bool> + Send,
    ) -> Result<()> {
        let count = block_count(&span);
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.unwrap_or_else(cores).clamp(1, MAX_THREADS).min(count as usize);
        let parse = |turn: u64, spare: Vec<i64>, (text, scratch): &mut (Vec<u8>, Scratch)| {
            let text = self.read_block(file, &span, if backwards { count - 1 - turn } else { turn }, text)?;
            Ok(text.and_then(|text| self.parse(text, streaming, spare, scratch)))
        };
        in_order(count, threads, parse, commit)
    }
}

fn block_count(span: &Range<u64>) -> u64 {
    (span.end - span.start) / BLOCK as u64
}
