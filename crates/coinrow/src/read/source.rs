//! The bytes to read, as UTF-8, through a buffer that looks ahead.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::encoding::{self, Encoding, UNICODE};
use crate::message::{Error, Result};
use crate::stream::{BLOCK, BigFile, read_failed};

/// The start of the text, from which its encoding and style are decided.
const HEAD: usize = 16 * 1024;
/// A pipe can be read again until this much of it has been read.
const MAX_HISTORY: usize = 512 * 1024;
/// A smaller file is read like a pipe.
const BIG_FILE: u64 = 1 << 20;

pub(super) type Progress<'a> = Option<&'a (dyn Fn(u64) + Sync)>;

#[derive(Default)]
pub(super) struct Source<'a> {
    /// The bytes come from the one or the other. With the file is the offset at which its text starts.
    pipe: Option<Box<dyn Read + 'a>>,
    pub big_file: Option<(BigFile, u64)>,
    buffer: Vec<u8>,
    /// The part of the buffer that is filled and not yet consumed.
    start: usize,
    end: usize,
    /// The offset of the byte after that part.
    fetched: u64,
    ended: bool,
    /// Whether the writer may be waiting for an answer, so that nothing past a line may be waited for.
    is_live: bool,
    /// Where, in the buffer of a live pipe, its last whole line ends.
    lines_end: usize,
    pub progress: Progress<'a>,
    /// The name of the encoding, if that is a guess and not UTF-8.
    pub guess: Option<&'static str>,
}

impl<'a> Source<'a> {
    pub fn pipe(pipe: impl Read + 'a, is_live: bool, progress: Progress<'a>) -> Self {
        Self { pipe: Some(Box::new(pipe)), is_live, progress, ..Self::default() }
    }

    pub fn file(mut file: File, progress: Progress<'a>) -> Self {
        match (file.metadata(), file.stream_position()) {
            (Ok(metadata), Ok(offset)) if metadata.is_file() && metadata.len() >= offset + BIG_FILE => {
                let big_file = Some((BigFile::new(file, metadata.len()), offset));
                Self { big_file, fetched: offset, progress, ..Self::default() }
            }
            _ => Self::pipe(file, false, progress),
        }
    }

    /// Text that is UTF-8 already. A program that reads only strings, as the page does, links no decoder.
    pub fn decoded(text: impl Read + 'a, progress: Progress<'a>) -> Result<Self> {
        Self::pipe(text, false, progress).opened()
    }

    /// The same text as UTF-8, from the encoding that is shown, named or guessed.
    pub fn decoding(mut self, named: Option<Encoding>) -> Result<Self> {
        let head = self.fill(HEAD)?;
        let head = &head[..HEAD.min(head.len())];
        let shown = encoding::shown(head, named)?;
        let encoding = shown.unwrap_or_else(|| encoding::guess(head, head.len() < HEAD));
        if encoding == UNICODE {
            return self.opened();
        }
        let (is_live, guess) = (self.is_live, shown.is_none().then(|| encoding.0.name()));
        let decoder = DecodeReaderBytesBuilder::new().encoding(Some(encoding.0)).build(self);
        Self { guess, ..Self::pipe(decoder, is_live, None) }.opened()
    }

    fn opened(mut self) -> Result<Self> {
        let head = self.fill(HEAD)?;
        encoding::refuse_other_formats(head)?;
        if head.starts_with("\u{feff}".as_bytes()) {
            self.consume(3);
        }
        Ok(self)
    }

    /// The start of the text, without a last line that is cut short, if it has several.
    pub fn head(&self) -> Cow<'_, str> {
        let head = &self.buffer[self.start..HEAD.min(self.end)];
        let last_break = head.iter().rposition(|byte| b"\n\r".contains(byte)).filter(|_| self.end >= HEAD);
        String::from_utf8_lossy(&head[..last_break.unwrap_or(head.len())])
    }

    /// All the text from its start, or of a live pipe what has arrived. `None` if it is longer than
    /// `most` bytes, or if too much of a pipe has gone by.
    pub fn whole(&mut self, most: usize) -> Result<Option<&[u8]>> {
        match &self.big_file {
            Some((file, offset)) if file.len - offset <= most as u64 => self.seek(*offset),
            None if self.holds_start() => self.start = 0,
            _ => return Ok(None),
        }
        Ok(Some(self.fill(most + 1)?).filter(|text| text.len() <= most))
    }

    fn holds_start(&self) -> bool {
        self.fetched == self.end as u64
    }

    /// At least `wanted` bytes, unless the text or a live pipe's last whole line ends first.
    pub fn fill(&mut self, wanted: usize) -> Result<&[u8]> {
        while self.end - self.start < wanted && !self.ended && self.start >= self.lines_end {
            self.fetch()?;
        }
        Ok(&self.buffer[self.start..if self.start < self.lines_end { self.lines_end } else { self.end }])
    }

    fn fetch(&mut self) -> Result<()> {
        if self.start > MAX_HISTORY || (self.start > 0 && !self.holds_start()) {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end, self.lines_end) = (0, self.end - self.start, 0);
        }
        // Growing by steps spares small inputs the cost of a big buffer.
        let room = (3 * self.fetched + 1024).min(BLOCK as u64) as usize;
        self.buffer.resize(self.buffer.len().max(self.end + room), 0);
        let mut room = &mut self.buffer[self.end..self.end + room];
        if let Some((file, _)) = &self.big_file {
            let count = (room.len() as u64).min(file.len - self.fetched);
            room = &mut room[..count as usize];
            file.read_at(self.fetched, room)?;
        }
        let count = match self.pipe.as_mut().map_or(Ok(room.len()), |pipe| pipe.read(room)) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            // A decoder passes on the errors of the source that it reads.
            count => count.map_err(|error| error.downcast::<Error>().unwrap_or_else(read_failed))?,
        };
        if self.is_live
            && let Some(last) = room[..count].iter().rposition(|&byte| byte == b'\n')
        {
            self.lines_end = self.end + last + 1;
        }
        (self.end, self.fetched, self.ended) = (self.end + count, self.fetched + count as u64, count == 0);
        self.progress.inspect(|report| report(self.fetched));
        Ok(())
    }

    pub fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// The offset of the next byte.
    pub fn offset(&self) -> u64 {
        self.fetched - (self.end - self.start) as u64
    }

    /// Goes to an offset in the big file.
    pub fn seek(&mut self, offset: u64) {
        (self.fetched, self.start, self.end, self.ended) = (offset, 0, 0, false);
    }
}

impl Read for Source<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = self.fill(1).map_err(io::Error::other)?.read(bytes)?;
        self.consume(count);
        Ok(count)
    }
}
