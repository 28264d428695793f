//! The value of every stretch that a long line of moves passes through.
//!
//! Taken backwards, the stretch grows by a coin at a time, and fusing at either end is amortised
//! O(1). Its value is the alternating sum of its fused values in descending order, which a tree over
//! their ranks keeps up. Cost: O(n log n).

use std::collections::VecDeque;

use super::stack::Fused;
use crate::game::{Move, Side, Span};

pub(super) struct LineValues {
    /// The start and the value of each stretch, from the shortest.
    stretches: Vec<(usize, i128)>,
    shortest: u64,
}

impl LineValues {
    /// Each move of the line is legal, and takes one coin.
    pub fn new(row: &[i64], first: Span, line: &[Move]) -> Self {
        let from_left = line.iter().filter(|played| played.side == Side::Left).count();
        let last = Span { start: first.start + from_left, len: first.len - line.len() as u64 };
        // Every value that is ever in the valley, which holds indices into this.
        let mut values = Fused::of(&row[last.start..last.end()]).values();
        let at_first = values.len();
        let (mut valley, mut covered) = (VecDeque::from_iter(0..at_first), last.start..last.end());
        // Each value that comes or goes, and for each stretch its start and how many have by then.
        let (mut changes, mut steps) = (Vec::from_iter(0..at_first), vec![(last.start, at_first)]);
        for played in line.iter().rev() {
            let is_left = played.side == Side::Left;
            let coin = if is_left { covered.start - 1 } else { covered.end };
            covered = covered.start.min(coin)..covered.end.max(coin + 1);
            let mut value = i128::from(row[coin]);
            while let Some(inner) = valley.len().checked_sub(2)
                && let [peak, inner] = if is_left { [0, 1] } else { [inner + 1, inner] }.map(|at| valley[at])
                && values[peak] >= value.max(values[inner])
            {
                value += values[inner] - values[peak];
                changes.extend([peak, inner]);
                valley.drain(if is_left { 0..2 } else { valley.len() - 2..valley.len() });
            }
            valley.insert(if is_left { 0 } else { valley.len() }, values.len());
            changes.push(values.len());
            values.push(value);
            steps.push((covered.start, changes.len()));
        }

        let (mut ranked, mut done) = (Ranked::new(&values), 0);
        let value_at = |(start, changed): (usize, usize)| {
            changes[std::mem::replace(&mut done, changed)..changed]
                .iter()
                .for_each(|&index| ranked.toggle(index, values[index]));
            (start, ranked.margins[1])
        };
        Self { stretches: steps.into_iter().map(value_at).collect(), shortest: last.len }
    }

    /// `None` off the line.
    pub fn value(&self, span: Span) -> Option<i128> {
        let &(start, value) = self.stretches.get(span.len.checked_sub(self.shortest)? as usize)?;
        (start == span.start).then_some(value)
    }
}

/// A binary tree with a leaf for each value, in descending order. Node 1 is the root.
struct Ranked {
    leaves: Vec<usize>,
    /// Of the values that are present under each node: their alternating sum, and whether their number is odd.
    margins: Vec<i128>,
    is_odd: Vec<bool>,
}

impl Ranked {
    fn new(values: &[i128]) -> Self {
        let mut order: Vec<_> = (0..values.len()).collect();
        order.sort_unstable_by_key(|&index| std::cmp::Reverse(values[index]));
        let (width, mut leaves) = (values.len().next_power_of_two(), vec![0; values.len()]);
        order.iter().enumerate().for_each(|(rank, &index)| leaves[index] = width + rank);
        Self { leaves, margins: vec![0; 2 * width], is_odd: vec![false; 2 * width] }
    }

    fn toggle(&mut self, index: usize, value: i128) {
        let mut node = self.leaves[index];
        self.is_odd[node] ^= true;
        self.margins[node] = value - self.margins[node];
        while node > 1 {
            node /= 2;
            let (higher, lower) = (self.margins[2 * node], self.margins[2 * node + 1]);
            self.margins[node] =
                std::hint::select_unpredictable(self.is_odd[2 * node], higher - lower, higher + lower);
            self.is_odd[node] ^= true;
        }
    }
}
