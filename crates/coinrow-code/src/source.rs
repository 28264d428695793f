//! A user's file: the bytes as saved, our text of them, and the way back from one to the other.

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::error::{Error, Result};

/// A file of this size or more is refused.
pub const MAX_SOURCE_BYTES: usize = 4 << 20;
const MAX_LINES: usize = 10_000;

/// A user's file.
#[derive(Clone)]
pub struct Source {
    name: String,
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    /// With `\n` for each line break, and without the odd spaces that web pages indent with.
    text: String,
    /// For each byte of `text`, and for its end, where its character starts in `bytes`.
    saved_at: Vec<u32>,
    /// Where each line of `text` ends.
    line_ends: Vec<usize>,
}

/// New text for some bytes of a file as it was saved.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    /// The bytes that go.
    pub span: Range<usize>,
    /// What takes their place, in the file's own encoding.
    pub text: String,
}

impl Source {
    /// `name` is the file's, without its folder.
    ///
    /// # Errors
    ///
    /// If the bytes or the lines are too many, or not text.
    pub fn new(name: &str, bytes: Vec<u8>) -> Result<Self> {
        if bytes.len() >= MAX_SOURCE_BYTES {
            return Err(Error::TooLarge);
        }
        let encoding = match declared_encoding(&bytes).filter(|_| Encoding::for_bom(&bytes).is_none()) {
            Some(declared) => declared,
            None => {
                let found = coinrow::read::Encoding::of(&bytes).map_err(|_| Error::NotText)?;
                Encoding::for_label(found.name().as_bytes()).unwrap_or(UTF_8)
            }
        };
        let source = Self::in_encoding(name, bytes, encoding);
        if source.text.lines().count() > MAX_LINES {
            return Err(Error::TooManyLines);
        }
        Ok(source)
    }

    fn in_encoding(name: &str, bytes: Vec<u8>, encoding: &'static Encoding) -> Self {
        let (mut text, mut saved_at, mut previous) = (String::new(), Vec::new(), '\0');
        each_character(&bytes, encoding, |character, start| {
            match character {
                '\n' if previous == '\r' => {}
                '\u{200b}' => {}
                '\r' => text.push('\n'),
                '\u{a0}' => text.push(' '),
                _ => text.push(character),
            }
            saved_at.resize(text.len(), start as u32);
            previous = character;
        });
        saved_at.push(bytes.len() as u32);
        let line_ends = line_ends(&text);
        Self { name: name.into(), bytes, encoding, text, saved_at, line_ends }
    }

    /// The file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file as it was saved.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Its text, with plain spaces and line breaks.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A line of that, counting from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// The file with these edits made, and every other byte as it was. `None` if two of them overlap.
    pub fn edited<'e>(&self, edits: impl IntoIterator<Item = &'e Edit>) -> Option<Self> {
        let mut edits: Vec<_> = edits.into_iter().collect();
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        let (mut bytes, mut copied) = (Vec::new(), 0);
        for edit in edits {
            bytes.extend(self.bytes.get(copied..edit.span.start)?);
            bytes.extend(self.encoded(&edit.text));
            copied = edit.span.end;
        }
        bytes.extend(&self.bytes[copied..]);
        Some(Self::in_encoding(&self.name, bytes, self.encoding))
    }

    /// Every character as it was saved, and the name of their encoding.
    pub(crate) fn as_saved(&self) -> (Cow<'_, str>, &'static str) {
        (self.encoding.decode_without_bom_handling(&self.bytes).0, self.encoding.name())
    }

    /// The way back to the file from some code that was taken out of it.
    pub(crate) fn editor<'e>(&'e self, code: &'e str) -> Editor<'e> {
        let saved = self.as_saved().0;
        let line_break = ["\r\n", "\n", "\r"].into_iter().find(|mark| saved.contains(mark)).unwrap_or("\n");
        Editor { source: self, code, line_ends: line_ends(code), line_break }
    }

    fn encoded(&self, text: &str) -> Vec<u8> {
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(text).0.into_owned()
        }
    }
}

/// Code that is taken from a file keeps each line's number and its end; only an indent may be lost.
pub(crate) struct Editor<'e> {
    source: &'e Source,
    code: &'e str,
    line_ends: Vec<usize>,
    line_break: &'static str,
}

impl Editor<'_> {
    /// The edit that puts `text` in place of `span` of the code. A new line gets the indent of the one that
    /// the span starts on, and a line that is left empty goes. `None` if the file has other text there.
    pub fn edit(&self, span: Range<usize>, text: &str) -> Option<Edit> {
        let file = &self.source.text;
        let (mut start, mut end) = (self.in_file(span.start)?, self.in_file(span.end)?);
        if !file.get(start..end)?.split_whitespace().eq(self.code[span].split_whitespace()) {
            return None;
        }
        let before = file[..start].rsplit('\n').next()?;
        let after = file[end..].split_inclusive('\n').next().unwrap_or_default();
        if text.is_empty() && before.trim().is_empty() && after.trim().is_empty() {
            (start, end) = (start - before.len(), end + after.len());
        }
        let indent = &before[..before.len() - before.trim_start().len()];
        Some(Edit {
            span: self.source.saved_at[start] as usize..self.source.saved_at[end] as usize,
            text: text.replace('\n', &[self.line_break, indent].concat()),
        })
    }

    /// The number of the line that holds this byte of the code.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }

    fn in_file(&self, offset: usize) -> Option<usize> {
        let line = self.line_at(offset) - 1;
        self.source.line_ends.get(line)?.checked_sub(self.line_ends.get(line)? - offset)
    }
}

fn line_ends(text: &str) -> Vec<usize> {
    text.match_indices('\n').map(|(at, _)| at).chain([text.len()]).collect()
}

/// In lower case, and empty if it has none.
pub(crate) fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Decodes a byte at a time, since only so does a decoder show where each character starts.
fn each_character(bytes: &[u8], encoding: &'static Encoding, mut visit: impl FnMut(char, usize)) {
    let mut decoder = encoding.new_decoder();
    let mut start = Encoding::for_bom(bytes).map_or(0, |(_, len)| len);
    let mut decoded = String::with_capacity(32);
    for (index, byte) in bytes.iter().enumerate() {
        let _ = decoder.decode_to_string(&[*byte], &mut decoded, index + 1 == bytes.len());
        if !decoded.is_empty() {
            decoded.drain(..).for_each(|character| visit(character, start));
            start = index + 1;
        }
    }
}

/// The encoding in a comment such as `# -*- coding: gbk -*-`, which Python obeys.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    bytes.split(|&byte| byte == b'\n').take(2).find_map(|line| {
        let line = String::from_utf8_lossy(line);
        let rest = line.strip_prefix('#')?.split_once("coding")?.1.strip_prefix([':', '='])?;
        let label = rest.split_whitespace().next()?.to_lowercase();
        let label = label.replace("cp936", "gbk").replace("cp950", "big5").replace("latin-1", "latin1");
        Encoding::for_label_no_replacement(label.as_bytes())
    })
}
