//! What an entry should be, given the values that the code has for the entries after it.

use super::truth::{Position, Truth};

/// One way that play can go on, for one move or two.
#[derive(Clone, Copy)]
pub(super) struct Term {
    /// For the player to move.
    pub margin: i128,
    /// The position whose value it takes.
    pub leaf: Position,
}

pub(super) struct Recurrence {
    pub margin: i128,
    pub terms: Vec<Term>,
}

impl Recurrence {
    /// Looks `plies` moves ahead, 1 or 2, to the margins that `own` gives.
    pub fn new(truth: &Truth, at: Position, plies: usize, own: &dyn Fn(Position) -> i128) -> Self {
        let (mut best, mut terms) = (None, Vec::new());
        for choice in &truth.solve(at).choices {
            let reply = match plies {
                1 => Self::of_leaf(choice.leaves, own(choice.leaves)),
                _ => Self::new(truth, choice.leaves, 1, own),
            };
            best = best.max(Some(choice.gain - reply.margin));
            terms.extend(reply.terms.iter().map(|term| Term { margin: choice.gain - term.margin, ..*term }));
        }
        best.map_or_else(|| Self::of_leaf(at, truth.margin(at)), |margin| Self { margin, terms })
    }

    fn of_leaf(leaf: Position, margin: i128) -> Self {
        Self { margin, terms: vec![Term { margin, leaf }] }
    }

    pub fn has_term(&self, margin: i128) -> bool {
        self.terms.iter().any(|term| term.margin == margin)
    }
}
