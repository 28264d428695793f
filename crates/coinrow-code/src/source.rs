//! A user's file: the bytes as saved, our text of them, and the way back from one to the other.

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
        let encoding = match declared_encoding(&bytes) {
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
        let line_ends = text.match_indices('\n').map(|(at, _)| at).chain([text.len()]).collect();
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

    /// The file with an edit made, and every other byte as it was.
    pub fn edited(&self, edit: &Edit) -> Self {
        let units = edit.text.encode_utf16();
        let inserted = if self.encoding == UTF_16LE {
            units.flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            units.flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(&edit.text).0.into_owned()
        };
        let bytes = [&self.bytes[..edit.span.start], &inserted, &self.bytes[edit.span.end..]].concat();
        Self::in_encoding(&self.name, bytes, self.encoding)
    }

    /// The edit that puts `text` in place of `span` of `code`, which is on line `line` of the file.
    ///
    /// Code that is taken from a file keeps each line's number and its end; only an indent may be lost.
    /// `None` if the file does not have that text there.
    pub(crate) fn edit(&self, code: &str, line: usize, span: Range<usize>, text: &str) -> Option<Edit> {
        let after = code[span.end..].find('\n').unwrap_or(code.len() - span.end);
        let end = self.line_ends.get(line - 1)?.checked_sub(after)?;
        let start = end.checked_sub(span.len())?;
        if self.text.get(start..end)? != &code[span] {
            return None;
        }
        Some(Edit { span: self.saved_at[start] as usize..self.saved_at[end] as usize, text: text.into() })
    }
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
