//! Finding the first row that has some mark, among many, while they change one at a time.

/// A binary tree with a leaf for each row. Each node has the marks of all the rows under it, and node 1 is the root.
pub(super) struct RowMarks {
    nodes: Vec<u128>,
}

impl RowMarks {
    pub fn new(marks: impl ExactSizeIterator<Item = u128>) -> Self {
        let width = marks.len().next_power_of_two();
        let mut nodes = vec![0; 2 * width];
        nodes[width..].iter_mut().zip(marks).for_each(|(leaf, marks)| *leaf = marks);
        (1..width).rev().for_each(|node| nodes[node] = nodes[2 * node] | nodes[2 * node + 1]);
        Self { nodes }
    }

    /// How many rows there is room for.
    pub fn width(&self) -> usize {
        self.nodes.len() / 2
    }

    pub fn set(&mut self, row: usize, mut marks: u128) {
        let mut node = self.width() + row;
        while node > 0 && std::mem::replace(&mut self.nodes[node], marks) != marks {
            (marks, node) = (marks | self.nodes[node ^ 1], node / 2);
        }
    }

    /// The first row from this one on that has any of these marks.
    pub fn first(&self, from: usize, wanted: u128) -> Option<usize> {
        let mut node = (from < self.width()).then_some(self.width() + from)?;
        while self.nodes[node] & wanted == 0 {
            // The next subtree to the right.
            node = (node + 1) >> (node + 1).trailing_zeros();
            if node == 1 {
                return None;
            }
        }
        while node < self.width() {
            node = 2 * node + usize::from(self.nodes[2 * node] & wanted == 0);
        }
        Some(node - self.width())
    }
}
