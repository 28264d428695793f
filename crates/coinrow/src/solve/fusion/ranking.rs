//! Values in descending order, whose alternating sum can be corrected for a few changes without
//! another pass.

use super::turn_sign;

#[derive(Default)]
pub(super) struct Ranking {
    values: Vec<i128>,
    /// The alternating sum of each prefix.
    margins: Vec<i128>,
}

impl Ranking {
    pub fn new(mut values: Vec<i128>) -> Self {
        values.sort_by(|a, b| b.cmp(a));
        let mut margins = vec![0];
        for (index, value) in values.iter().enumerate() {
            margins.push(margins[index] + turn_sign(index) * value);
        }
        Self { values, margins }
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// The alternating sum with these values added. Equal values cancel in it, so adding a
    /// value that is there removes it.
    pub fn margin_with(&self, mut added: Vec<i128>) -> i128 {
        added.sort_by(|a, b| b.cmp(a));
        let (mut margin, mut done) = (0, 0);
        for (index, &value) in added.iter().enumerate() {
            let rank = match added[..index].last() {
                Some(&last) if last == value => done,
                _ => self.values.partition_point(|&ranked| ranked > value),
            };
            margin += turn_sign(index) * (self.margins[rank] - self.margins[done])
                + turn_sign(rank + index) * value;
            done = rank;
        }
        margin + turn_sign(added.len()) * (self.margins[self.len()] - self.margins[done])
    }
}
