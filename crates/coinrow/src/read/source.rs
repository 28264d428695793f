//! The bytes to read, as UTF-8, through a buffer that looks ahead.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::encoding;
use crate::message::{Error, Limit, Result};
use crate::stream::{BigFile, read_failed};

/// The start of the text, from which its encoding and style are decided.
const HEAD: usize = 16 * 1024;
/// A table is read whole.
const MAX_TABLE: usize = 256 << 20;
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
    pub progress: Progress<'a>,
}

enum Origin<'a> {
    Pipe(Box<dyn Read + 'a>),
    File(BigFile),
}

impl<'a> Source<'a> {
    pub fn pipe(pipe: Box<dyn Read + 'a>, progress: Progress<'a>) -> Result<Self> {
        Self::new(Origin::Pipe(pipe), 0, progress).decoded()
    }

    pub fn file(mut file: File, progress: Progress<'a>) -> Result<Self> {
        let metadata = file.metadata().map_err(read_failed)?;
        match file.stream_position() {
            Ok(offset) if metadata.is_file() && metadata.len().saturating_sub(offset) >= BIG_FILE => {
                Self::new(Origin::File(BigFile::new(file, metadata.len())), offset, progress).decoded()
            }
            _ => Self::pipe(Box::new(file), progress),
        }
    }

    fn new(origin: Origin<'a>, fetched: u64, progress: Progress<'a>) -> Self {
        Self { origin, buffer: Vec::new(), start: 0, end: 0, fetched, ended: false, progress }
    }

    fn decoded(mut self) -> Result<Self> {
        self.fill(HEAD)?;
        let head = &self.rest()[..HEAD.min(self.end)];
        let encoding = encoding::detect(head, head.len() < HEAD)?;
        if encoding != encoding_rs::UTF_8 {
            let decoder = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(self);
            self = Self::new(Origin::Pipe(Box::new(decoder)), 0, None);
            self.fill(HEAD)?;
        }
        if self.rest().starts_with("\u{feff}".as_bytes()) {
            self.consume(3);
        }
        Ok(self)
    }

    /// The start of the text, without a last line that is cut short, if it has several.
    pub fn head(&self) -> Cow<'_, str> {
        let head = &self.buffer[self.start..HEAD.min(self.end)];
        let last_break =
            head.iter().rposition(|&byte| matches!(byte, b'\n' | b'\r')).filter(|_| self.end >= HEAD);
        let head = &head[..last_break.unwrap_or(head.len())];
        std::str::from_utf8(head).map_or_else(|_| String::from_utf8_lossy(head), Cow::Borrowed)
    }

    pub fn read_to_end(&mut self) -> Result<String> {
        let mut bytes = Vec::new();
        while !self.fill(HEAD)?.is_empty() {
            bytes.extend_from_slice(self.rest());
            self.start = self.end;
            if bytes.len() > MAX_TABLE {
                return Err(Limit::TableBytes { mebibytes: MAX_TABLE as u64 >> 20 }.into());
            }
        }
        Ok(String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
    }

    /// Makes at least `wanted` bytes available, unless the text ends first.
    #[inline]
    pub fn fill(&mut self, wanted: usize) -> Result<&[u8]> {
        if self.end - self.start < wanted && !self.ended {
            self.refill(wanted)?;
        }
        Ok(self.rest())
    }

    fn refill(&mut self, wanted: usize) -> Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        while self.end < wanted && !self.ended {
            // Growing by steps spares small inputs the cost of a big buffer.
            if self.buffer.len() < wanted + HEAD && self.buffer.len() < 2 * self.end + 1024 {
                self.buffer.resize((4 * self.end + 4096).min(wanted + HEAD), 0);
            }
            let room = &mut self.buffer[self.end..];
            let count = match &mut self.origin {
                Origin::File(big) => {
                    let count = (room.len() as u64).min(big.len - self.fetched) as usize;
                    big.read_at(self.fetched, &mut room[..count]).map(|()| count)?
                }
                Origin::Pipe(pipe) => match pipe.read(room) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    result => {
                        result.map_err(|error| error.downcast::<Error>().unwrap_or_else(read_failed))?
                    }
                },
            };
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
            Origin::File(big) => Some(big),
            Origin::Pipe(_) => None,
        }
    }

    /// Passes bytes that were read straight from the big file.
    pub fn skip(&mut self, bytes: u64) {
        self.fetched = self.offset() + bytes;
        (self.start, self.end, self.ended) = (0, 0, false);
    }
}

impl Read for Source<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = self.fill(1).map_err(io::Error::other)?.read(bytes)?;
        self.consume(count);
        Ok(count)
    }
}
