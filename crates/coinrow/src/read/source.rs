//! The bytes to read, as UTF-8, through a buffer that looks ahead.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::encoding::{self, Encoding, UNICODE};
use crate::message::{Error, Result};
use crate::stream::{BigFile, read_failed};

/// The start of the text, from which its encoding and style are decided.
const HEAD: usize = 16 * 1024;
/// A pipe can be read again until this much of it has been read.
const MAX_HISTORY: usize = 512 * 1024;
/// A smaller file is read like a pipe.
const BIG_FILE: u64 = 1 << 20;

pub(super) type Progress<'a> = Option<&'a (dyn Fn(u64) + Sync)>;

pub(super) struct Source<'a> {
    origin: Origin<'a>,
    buffer: Vec<u8>,
    /// The part of the buffer that is filled and not yet consumed.
    start: usize,
    end: usize,
    /// The offset in the origin of the byte after that part.
    fetched: u64,
    ended: bool,
    /// Whether the writer may be waiting for an answer, so that nothing past a line may be waited for.
    is_live: bool,
    /// Where, in the buffer of a live pipe, its last whole line ends.
    lines_end: usize,
    /// The text from its start, as far as it is kept.
    history: Option<Vec<u8>>,
    pub progress: Progress<'a>,
    /// The name of the encoding, if that is a guess and not UTF-8.
    pub guess: Option<&'static str>,
}

enum Origin<'a> {
    Pipe(Box<dyn Read + 'a>),
    /// And the offset at which its text starts.
    File(BigFile, u64),
}

impl<'a> Source<'a> {
    pub fn pipe(pipe: Box<dyn Read + 'a>, named: Option<Encoding>, progress: Progress<'a>) -> Result<Self> {
        Self::new(Origin::Pipe(pipe), 0, progress).decoding(named)
    }

    /// A pipe that is read a line at a time. What has arrived with its first line is its start.
    pub fn live(pipe: Box<dyn Read + 'a>, named: Option<Encoding>, progress: Progress<'a>) -> Result<Self> {
        Self { is_live: true, ..Self::new(Origin::Pipe(pipe), 0, progress) }.decoding(named)
    }

    /// Text that is UTF-8 already. A program that reads only strings, as the page does, links no decoder.
    pub fn decoded(text: Box<dyn Read + 'a>, progress: Progress<'a>) -> Result<Self> {
        let mut source = Self::new(Origin::Pipe(text), 0, progress);
        encoding::refuse_other_formats(source.fill(HEAD)?)?;
        Ok(source.past_byte_order_mark())
    }

    pub fn file(mut file: File, named: Option<Encoding>, progress: Progress<'a>) -> Result<Self> {
        let metadata = file.metadata().map_err(read_failed)?;
        match file.stream_position() {
            Ok(offset) if metadata.is_file() && metadata.len().saturating_sub(offset) >= BIG_FILE => {
                Self::new(Origin::File(BigFile::new(file, metadata.len()), offset), offset, progress)
                    .decoding(named)
            }
            _ => Self::pipe(Box::new(file), named, progress),
        }
    }

    fn new(origin: Origin<'a>, fetched: u64, progress: Progress<'a>) -> Self {
        let history = matches!(origin, Origin::Pipe(_)).then(Vec::new);
        Self {
            origin,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            fetched,
            ended: false,
            is_live: false,
            lines_end: 0,
            history,
            progress,
            guess: None,
        }
    }

    fn decoding(mut self, named: Option<Encoding>) -> Result<Self> {
        self.fill(HEAD)?;
        let head = &self.rest()[..HEAD.min(self.end)];
        let shown = encoding::shown(head, named)?;
        let encoding = shown.unwrap_or_else(|| encoding::guess(head, head.len() < HEAD));
        if encoding != UNICODE {
            let is_live = self.is_live;
            let decoder = DecodeReaderBytesBuilder::new().encoding(Some(encoding.0)).build(self);
            self = Self { is_live, ..Self::new(Origin::Pipe(Box::new(decoder)), 0, None) };
            self.guess = shown.is_none().then(|| encoding.0.name());
            self.fill(HEAD)?;
        }
        Ok(self.past_byte_order_mark())
    }

    fn past_byte_order_mark(mut self) -> Self {
        if self.rest().starts_with("\u{feff}".as_bytes()) {
            self.consume(3);
        }
        self
    }

    /// The start of the text, without a last line that is cut short, if it has several.
    pub fn head(&self) -> Cow<'_, str> {
        let head = &self.buffer[self.start..HEAD.min(self.end)];
        let last_break =
            head.iter().rposition(|&byte| matches!(byte, b'\n' | b'\r')).filter(|_| self.end >= HEAD);
        let head = &head[..last_break.unwrap_or(head.len())];
        std::str::from_utf8(head).map_or_else(|_| String::from_utf8_lossy(head), Cow::Borrowed)
    }

    /// All the text, from its start. `None` if it is longer than `most` bytes, or if too much of a
    /// pipe has gone by. Of a live pipe it is what has arrived; of any other, nothing more can be read.
    pub fn whole(&mut self, most: usize) -> Result<Option<&[u8]>> {
        match (&mut self.origin, &mut self.history) {
            _ if self.is_live => {}
            (Origin::File(big, start), history @ None) if big.len - *start <= most as u64 => {
                big.read_at(*start, history.insert(vec![0; (big.len - *start) as usize]))?;
            }
            (Origin::Pipe(pipe), Some(history)) if !self.ended => {
                let room = (most + 1).saturating_sub(history.len());
                pipe.take(room as u64).read_to_end(history).map_err(failed_in_pipe)?;
            }
            _ => {}
        }
        self.ended |= !self.is_live;
        Ok(self.history.as_deref().filter(|text| text.len() <= most))
    }

    /// Makes at least `wanted` bytes available, unless the text or a live pipe's line ends first.
    #[inline]
    pub fn fill(&mut self, wanted: usize) -> Result<&[u8]> {
        if self.end - self.start < wanted && !self.ended && self.start >= self.lines_end {
            self.refill(wanted)?;
        }
        Ok(self.rest())
    }

    fn refill(&mut self, wanted: usize) -> Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end, self.lines_end) = (0, self.end - self.start, 0);
        while self.end < wanted && !self.ended && self.lines_end == 0 {
            // Growing by steps spares small inputs the cost of a big buffer.
            if self.buffer.len() < wanted + HEAD && self.buffer.len() < 2 * self.end + 1024 {
                self.buffer.resize((4 * self.end + 4096).min(wanted + HEAD), 0);
            }
            let room = &mut self.buffer[self.end..];
            let count = match &mut self.origin {
                Origin::File(big, _) => {
                    let count = (room.len() as u64).min(big.len - self.fetched) as usize;
                    big.read_at(self.fetched, &mut room[..count]).map(|()| count)?
                }
                Origin::Pipe(pipe) => match pipe.read(room) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    result => result.map_err(failed_in_pipe)?,
                },
            };
            self.history.take_if(|history| history.len() > MAX_HISTORY);
            if let Some(history) = &mut self.history {
                history.extend_from_slice(&room[..count]);
            }
            if self.is_live
                && let Some(last) = room[..count].iter().rposition(|&byte| byte == b'\n')
            {
                self.lines_end = self.end + last + 1;
            }
            self.ended = count == 0;
            self.end += count;
            self.fetched += count as u64;
        }
        self.progress.inspect(|report| report(self.fetched));
        Ok(())
    }

    #[inline]
    pub fn rest(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    #[inline]
    pub fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// The offset of the next byte.
    pub fn offset(&self) -> u64 {
        self.fetched - (self.end - self.start) as u64
    }

    pub fn big_file(&self) -> Option<&BigFile> {
        match &self.origin {
            Origin::File(big, _) => Some(big),
            Origin::Pipe(_) => None,
        }
    }

    /// Passes bytes that were read straight from the big file.
    pub fn skip(&mut self, bytes: u64) {
        self.fetched = self.offset() + bytes;
        (self.start, self.end, self.ended) = (0, 0, false);
    }
}

/// A decoder passes on the errors of the source that it reads.
fn failed_in_pipe(error: io::Error) -> Error {
    error.downcast::<Error>().unwrap_or_else(read_failed)
}

impl Read for Source<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = self.fill(1).map_err(io::Error::other)?.read(bytes)?;
        self.consume(count);
        Ok(count)
    }
}
