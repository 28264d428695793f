//! Which encoding some bytes are in, or that they are not text.

use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use crate::message::{BadInput, BadRules, Error, Result};

/// How archives, spreadsheets, documents, images and UTF-32 start.
const SIGNATURES: [&[u8]; 8] = [
    b"PK\x03\x04",
    b"\xd0\xcf\x11\xe0",
    b"\x1f\x8b",
    b"%PDF",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"{\\rtf",
    b"\xff\xfe\0\0",
];

/// An encoding of text. It parses from its WHATWG label, such as `gbk`, `big5` or `windows-1252`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

pub(super) const UNICODE: Encoding = Encoding(UTF_8);

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or_else(|| BadRules::UnknownEncoding(label.into()).into())
    }
}

impl Encoding {
    /// The one that the reader would find in a whole file.
    ///
    /// # Errors
    ///
    /// If the bytes are not text.
    pub fn of(bytes: &[u8]) -> Result<Self> {
        Ok(shown(bytes, None)?.unwrap_or_else(|| guess(bytes, true)))
    }

    /// Its WHATWG name, such as `GBK`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }
}

/// A whole file as text, in whichever encoding the reader would find in it.
///
/// # Errors
///
/// If the bytes are not text.
pub fn decode(bytes: &[u8]) -> Result<String> {
    Ok(Encoding::of(bytes)?.0.decode(bytes).0.into_owned())
}

pub(super) fn refuse_other_formats(head: &[u8]) -> Result<()> {
    match SIGNATURES.iter().any(|signature| head.starts_with(signature)) {
        true => Err(BadInput::NotText.into()),
        false => Ok(()),
    }
}

/// The encoding that a byte-order mark shows, or else the one that is named.
pub(super) fn shown(head: &[u8], named: Option<Encoding>) -> Result<Option<Encoding>> {
    refuse_other_formats(head)?;
    if let known @ Some(_) = encoding_rs::Encoding::for_bom(head).map(|bom| Encoding(bom.0)).or(named) {
        return Ok(known);
    }
    if head.contains(&0) { Err(BadInput::NotText.into()) } else { Ok(None) }
}

/// Unless `head` is the `whole` text, it may end inside a character.
pub(super) fn guess(head: &[u8], whole: bool) -> Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(head, whole);
    Encoding(detector.guess(None, Utf8Detection::Allow))
}
