//! Which encoding some bytes are in, or that they are not text.

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::message::{BadInput, Result};

/// How archives, spreadsheets, documents and images start.
const SIGNATURES: [&[u8]; 7] =
    [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf"];

/// A whole file as text, in whichever encoding the reader would find in it.
///
/// # Errors
///
/// If the bytes are not text.
pub fn decode(bytes: &[u8]) -> Result<String> {
    Ok(detect(bytes, true)?.decode(bytes).0.into_owned())
}

/// Unless `head` is the `whole` text, it may end inside a character.
pub(super) fn detect(head: &[u8], whole: bool) -> Result<&'static Encoding> {
    if head.starts_with(b"\xff\xfe\0\0") || SIGNATURES.iter().any(|signature| head.starts_with(signature)) {
        return Err(BadInput::NotText.into());
    }
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return Ok(encoding);
    }
    if head.contains(&0) {
        let zeros = |offset| head.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
        return match (zeros(0), zeros(1)) {
            (even, odd) if odd > 8 * even && odd > head.len() / 4 => Ok(UTF_16LE),
            (even, odd) if even > 8 * odd && even > head.len() / 4 => Ok(UTF_16BE),
            _ => Err(BadInput::NotText.into()),
        };
    }
    let decodes = |encoding: &'static Encoding| {
        let mut text = String::with_capacity(3 * head.len() + 16);
        let mut decoder = encoding.new_decoder_without_bom_handling();
        decoder.decode_to_string_without_replacement(head, &mut text, whole).0
            == encoding_rs::DecoderResult::InputEmpty
    };
    Ok(if head.is_ascii() {
        UTF_8
    } else {
        [UTF_8, GBK].into_iter().find(|&each| decodes(each)).unwrap_or(WINDOWS_1252)
    })
}
