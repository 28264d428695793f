//! The moves in a wrong answer.

use coinrow::say;
use coinrow::words::{first_mistake, position, quote};

use super::explanation::Block;
use crate::diagnosis::finding::Moves;

pub(super) fn blocks(moves: &Moves, has_right_values: bool) -> Vec<Block> {
    let (sentence, details) = match moves {
        Moves::Perfect if has_right_values => (
            say!(
                "Your moves are perfect, but the answer is not laid out as the problem asks, or has more after it."
            ),
            None,
        ),
        Moves::Perfect => (say!("Your moves are perfect, but the rest of the answer is wrong."), None),
        Moves::Mistaken(start, review) => {
            let told = first_mistake(start, review).unwrap_or_default();
            let (mistake, details) = told.split_once('\n').unwrap_or_default();
            (
                say!("Any perfect play passes, but yours has a mistake. {mistake}", mistake),
                Some(textwrap::dedent(details)),
            )
        }
        Moves::Stuck { game, turn, words } if words.is_empty() => (
            say!("Your answer has no move for turn {turn}, where the game is not over.", turn),
            Some(position(game)),
        ),
        Moves::Stuck { game, turn, words } => (
            say!(
                "At turn {turn} your answer has {words}, which is no legal move there in the problem's notation.",
                turn,
                words = quote(words)
            ),
            Some(position(game)),
        ),
    };
    [Block::Paragraph(sentence)].into_iter().chain(details.map(Block::Formula)).collect()
}
