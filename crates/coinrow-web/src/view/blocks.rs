//! Text that was laid out for a terminal, as parts that a narrow screen can lay out again.

use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
pub enum Block {
    Prose(String),
    /// One line, which must not wrap as prose does.
    Formula(String),
    /// Lines whose columns line up.
    Aligned(String),
}

/// Indented lines are formulas, and a sentence that runs over several lines is joined.
pub fn of(text: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        match (line.strip_prefix("  "), blocks.last_mut()) {
            (Some(formula), _) => blocks.push(Block::Formula(formula.into())),
            (None, Some(Block::Prose(start))) if !start.ends_with(['.', ':', '。', '：']) => {
                *start += &format!(" {line}")
            }
            (None, _) => blocks.push(Block::Prose(line.into())),
        }
    }
    blocks
}

/// A recurrence's formula is its second line.
pub fn of_recurrence(text: &str) -> Vec<Block> {
    of(&text.replacen('\n', "\n  ", 1))
}
