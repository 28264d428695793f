//! What a table can mean: which position an entry's indices stand for, and what it says of that.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Meaning {
    pub map: Map,
    pub measure: Measure,
    pub side: Whose,
}

/// From indices to a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map {
    /// Two in `either-end`, and one in the other games.
    pub axes: Vec<Axis>,
    /// The index that gives a growing limit, and what it is multiplied by.
    pub limit: Option<(usize, i64)>,
}

/// An index plus `offset` is a `Quantity`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Axis {
    /// `None` in a rolling row: how many times the cell has been written.
    pub index: Option<usize>,
    pub quantity: Quantity,
    pub offset: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(crate) enum Quantity {
    /// The coins gone from the left.
    Start,
    /// Those and the coins that remain.
    End,
    /// The coins gone from the right.
    GoneFromRight,
    Len,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Total,
    Margin,
    Wins { win: i128, loss: i128 },
}

/// Whose result an entry gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whose {
    Mover,
    /// The player who is not to move.
    Waiter,
    /// The one who is to move when this index has this value.
    Flagged {
        index: usize,
        moves_at: i64,
    },
    /// The first player's, who is to move when an even number of coins are gone.
    First,
}

impl Map {
    pub fn rolls(&self) -> bool {
        self.axes.iter().any(|axis| axis.index.is_none())
    }

    pub fn uses(&self, index: usize) -> bool {
        self.axes.iter().any(|axis| axis.index == Some(index))
            || self.limit.is_some_and(|limit| limit.0 == index)
    }
}
