//! A message's id comes from its English, so that a change to that leaves no stale translation in use.

const WORDS_KEPT: usize = 5;

/// Its first words, and six digits of its FNV-1a hash: `there-are-no-coins-1f0c3a`. The page's `language.js` has a twin.
pub fn message_id(english: &str) -> String {
    let hash = english
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let words =
        english.split(|character: char| !character.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let start: String = words.take(WORDS_KEPT).flat_map(|word| [word, "-"]).collect();
    format!("{}{:06x}", start.to_ascii_lowercase(), hash >> 8)
}
