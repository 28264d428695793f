//! What an entry should be, given the values that the code has for the entries after it.

use super::truth::{Position, Truth};

pub(super) struct Recurrence {
    /// For the player to move.
    pub margin: i128,
    /// The same after each way that play can go on.
    terms: Vec<i128>,
}

impl Recurrence {
    /// Looks `plies` moves ahead, 1 or 2, to the margins that `own` gives.
    pub fn new(truth: &Truth, at: Position, plies: usize, own: &dyn Fn(Position) -> i128) -> Self {
        let (mut best, mut terms) = (None, Vec::new());
        for choice in &truth.solve(at).choices {
            let reply = match plies {
                1 => Self::of_leaf(own(choice.leaves)),
                _ => Self::new(truth, choice.leaves, 1, own),
            };
            best = best.max(Some(choice.gain - reply.margin));
            terms.extend(reply.terms.iter().map(|term| choice.gain - term));
        }
        best.map_or_else(|| Self::of_leaf(truth.margin(at)), |margin| Self { margin, terms })
    }

    fn of_leaf(margin: i128) -> Self {
        Self { margin, terms: vec![margin] }
    }

    pub fn has_term(&self, margin: i128) -> bool {
        self.terms.contains(&margin)
    }
}
