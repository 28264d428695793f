//! The moves in a wrong answer.

use coinrow::words::{first_mistake, position, quote};

use super::explanation::Block;
use crate::diagnosis::finding::Moves;

pub(super) fn blocks(moves: &Moves, has_right_values: bool) -> Vec<Block> {
    let (sentence, details) = match moves {
        Moves::Perfect if has_right_values => {
            ("Your moves are perfect, but the answer is not laid out as the problem asks, or has more after it.".into(), None)
        }
        Moves::Perfect => ("Your moves are perfect, but the rest of the answer is wrong.".into(), None),
        Moves::Mistaken(start, review) => {
            let told = first_mistake(start, review).unwrap_or_default();
            let (mistake, details) = told.split_once('\n').unwrap_or_default();
            (format!("Any perfect play passes, but yours has a mistake. {mistake}"), Some(textwrap::dedent(details)))
        }
        Moves::Stuck { game, turn, words } if words.is_empty() => {
            (format!("Your answer has no move for turn {turn}, where the game is not over."), Some(position(game)))
        }
        Moves::Stuck { game, turn, words } => (
            format!("At turn {turn} your answer has {}, which is no legal move there in the problem's notation.", quote(words)),
            Some(position(game)),
        ),
    };
    [Block::Paragraph(sentence)].into_iter().chain(details.map(Block::Formula)).collect()
}
