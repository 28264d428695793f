//! The rules of play, said once: which moves are legal, and what they do.

use std::sync::OnceLock;

use super::{Grow, Kind, Move, Rules, Score, Side};

/// Coins between two stored prefix sums: one byte a coin, and a short walk.
const SUM_STRIDE: usize = 16;
/// For each number up to a count's square root, which is tried on the way up and again down.
const STEPS_PER_DIVISION: u64 = 8;

/// What stays fixed during a game.
#[derive(Debug)]
pub(crate) struct Board {
    pub rules: Rules,
    /// Empty for `last-coin`. A circle is stored twice over, so every arc is a slice.
    pub rows: Vec<Vec<i64>>,
    pub places: u8,
    prefix_sums: OnceLock<Vec<Vec<i128>>>,
}

/// The coins left in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub start: usize,
    pub len: u64,
}

/// All that decides the rest of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub spans: Vec<Span>,
    /// The most that a move may take, where that grows.
    pub limit: u64,
    /// Whether the row is a circle that nobody has opened.
    pub joined: bool,
}

/// The part of a position that one move replaces.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Change {
    pub row: usize,
    pub span: Span,
    pub limit: u64,
    joined: bool,
    last_row: LastRow,
}

/// What a change does at the end of the list of rows.
#[derive(Clone, Copy, Debug)]
enum LastRow {
    Stays,
    /// The right piece of a split row, of this many coins.
    Comes(u64),
    Goes,
}

impl Change {
    /// The coins in the right piece, if the move splits its row; or else 0.
    pub fn split_off(self) -> u64 {
        if let LastRow::Comes(len) = self.last_row { len } else { 0 }
    }
}

impl Span {
    /// The length as an index. Only counts in `last-coin` can be too large for one.
    pub fn size(self) -> usize {
        self.len as usize
    }

    pub fn end(self) -> usize {
        self.start + self.size()
    }
}

impl Position {
    /// Applies a change, and returns the one that undoes it.
    pub fn apply(&mut self, change: Change) -> Change {
        let last_row = match change.last_row {
            LastRow::Stays => LastRow::Stays,
            LastRow::Comes(len) => {
                self.spans.push(Span { start: 0, len });
                LastRow::Goes
            }
            LastRow::Goes => self.spans.pop().map_or(LastRow::Stays, |span| LastRow::Comes(span.len)),
        };
        Change {
            last_row,
            row: change.row,
            span: std::mem::replace(&mut self.spans[change.row], change.span),
            limit: std::mem::replace(&mut self.limit, change.limit),
            joined: std::mem::replace(&mut self.joined, change.joined),
        }
    }

    pub fn coin_count(&self) -> u128 {
        self.spans.iter().map(|span| u128::from(span.len)).sum()
    }

    pub fn longest_row(&self) -> u64 {
        self.spans.iter().map(|span| span.len).max().unwrap_or(0)
    }
}

impl Board {
    pub fn new(rules: Rules, mut rows: Vec<Vec<i64>>, places: u8) -> Self {
        if rules.circle {
            rows.iter_mut().for_each(|row| row.extend_from_within(..));
        }
        Self { rules, rows, places, prefix_sums: OnceLock::new() }
    }

    pub fn opening(&self, lengths: impl IntoIterator<Item = u64>) -> Position {
        let opening_limit = self.rules.grow.and(self.rules.take.as_limit());
        Position {
            spans: lengths.into_iter().map(|len| Span { start: 0, len }).collect(),
            limit: opening_limit.unwrap_or(u64::MAX),
            joined: self.rules.circle,
        }
    }

    /// The legal moves, in the order that breaks ties between optimal ones.
    pub fn moves<'a>(&'a self, at: &'a Position) -> impl Iterator<Item = Move> + 'a {
        std::iter::successors(self.next_move(at, None), move |&last| self.next_move(at, Some(last)))
    }

    /// The legal move that follows `last` in that order, or the first one.
    pub fn next_move(&self, at: &Position, last: Option<Move>) -> Option<Move> {
        let mut cursor = last.unwrap_or(Move::new(0, self.first_side(at), 0));
        while cursor.row < at.spans.len() {
            if let next @ Some(_) = self.next_in_row(at, cursor) {
                return next;
            }
            cursor = Move::new(cursor.row + 1, self.first_side(at), 0);
        }
        None
    }

    /// The legal moves in one row, in that order.
    pub fn moves_in_row<'a>(&'a self, at: &'a Position, row: usize) -> impl Iterator<Item = Move> + 'a {
        let mut last = Move::new(row, self.first_side(at), 0);
        std::iter::from_fn(move || self.next_in_row(at, last).inspect(|&next| last = next))
    }

    #[inline(always)]
    fn next_in_row(&self, at: &Position, mut cursor: Move) -> Option<Move> {
        let len = at.spans[cursor.row].len;
        loop {
            let most = self.most(at, len, cursor.side);
            if let Some(take) = self.take_above(cursor.take, len).filter(|&take| take <= most) {
                return Some(Move { take, ..cursor });
            }
            cursor = Move::new(cursor.row, self.next_side(at, cursor.side, len)?, 0);
        }
    }

    /// The move as `moves` lists it, if it is legal.
    pub fn legal(&self, at: &Position, wanted: Move) -> Option<Move> {
        let len = at.spans.get(wanted.row)?.len;
        let first_side = self.first_side(at);
        let open = match (first_side, wanted.side) {
            (Side::At(_), Side::At(coin)) => (coin as u64) < len,
            (Side::Left, Side::Right) => self.rules.kind == Kind::EitherEnd,
            (Side::Unnamed, Side::Right) => true,
            (first, side) => first == side,
        };
        let listed_first = (wanted.take == len && !self.can_split(at)) || first_side == Side::Unnamed;
        let side = if listed_first { first_side } else { wanted.side };
        let allowed = wanted.take > 0 && self.take_above(wanted.take - 1, len) == Some(wanted.take);
        (open && allowed && wanted.take <= self.most(at, len, side)).then_some(Move { side, ..wanted })
    }

    /// The first of the moves that take the most coins from a row.
    pub fn largest_move(&self, at: &Position, row: usize) -> Option<Move> {
        let len = at.spans[row].len;
        let take = match self.rules.grow {
            Some(_) => Some(len.min(at.limit)).filter(|&most| most > 0),
            None => self.rules.take.largest_in_row(len),
        };
        take.map(|take| Move::new(row, self.first_side(at), take))
    }

    /// The work of listing the moves, beyond a step or two for each.
    pub fn steps_to_list(&self, at: &Position) -> u64 {
        if self.rules.take.is_divisors() {
            at.spans.iter().map(|&span| self.steps_to_list_row(span)).sum()
        } else {
            0
        }
    }

    pub fn steps_to_list_row(&self, row: Span) -> u64 {
        if self.rules.take.is_divisors() { STEPS_PER_DIVISION * row.len.isqrt() } else { 0 }
    }

    /// What a legal move does.
    pub fn change(&self, at: &Position, legal: Move) -> Change {
        let Span { start, len } = at.spans[legal.row];
        let left = len - legal.take;
        let (start, len, last_row) = match legal.side {
            Side::Left => (start + legal.take as usize, left, LastRow::Stays),
            Side::At(coin) if self.can_split(at) && (1..left).contains(&(coin as u64)) => {
                (start, coin as u64, LastRow::Comes(left - coin as u64))
            }
            Side::At(coin) if !self.rules.anywhere => {
                ((coin + legal.take as usize) % len as usize, left, LastRow::Stays)
            }
            _ => (start, left, LastRow::Stays),
        };
        let limit = self.limit_after(at.limit, legal.take);
        Change { row: legal.row, span: Span { start, len }, limit, joined: false, last_row }
    }

    pub fn limit_after(&self, limit: u64, take: u64) -> u64 {
        match self.rules.grow {
            None => limit,
            Some(Grow::DoubleLast) => take.saturating_mul(2),
            Some(Grow::DoubleMax) => take.saturating_mul(2).max(limit),
        }
    }

    /// The coins that a legal move takes.
    pub fn taken(&self, at: &Position, legal: Move) -> Span {
        let span = at.spans[legal.row];
        let start = match legal.side {
            Side::Left | Side::Unnamed => span.start,
            Side::Right => span.end() - legal.take as usize,
            Side::At(coin) => coin,
        };
        Span { start, len: legal.take }
    }

    /// What a legal move adds to its player's total.
    pub fn gain(&self, at: &Position, legal: Move) -> i128 {
        let scored = match self.rules.score {
            Score::Taken => self.taken(at, legal),
            Score::Remaining => self.change(at, legal).span,
        };
        self.sum(legal.row, scored)
    }

    /// The value, to the player to move, of having no move. `last-coin` scores 1 for a win
    /// and -1 for a loss, so that one search serves every game.
    pub fn value_when_stuck(&self) -> i128 {
        match (self.rules.kind.has_values(), self.rules.misere) {
            (true, _) => 0,
            (false, true) => 1,
            (false, false) => -1,
        }
    }

    /// The values in a span: none in `last-coin`.
    pub fn coins(&self, row: usize, span: Span) -> &[i64] {
        self.rows.get(row).map_or(&[], |coins| &coins[span.start..span.end()])
    }

    pub fn sum(&self, row: usize, span: Span) -> i128 {
        let coins = self.coins(row, span);
        if coins.len() <= SUM_STRIDE {
            return sum(coins);
        }
        let stored =
            &self.prefix_sums.get_or_init(|| self.rows.iter().map(|row| strided_sums(row)).collect())[row];
        let prefix =
            |end: usize| stored[end / SUM_STRIDE] + sum(&self.rows[row][end - end % SUM_STRIDE..end]);
        prefix(span.end()) - prefix(span.start)
    }

    pub fn first_side(&self, at: &Position) -> Side {
        match self.rules.kind {
            _ if at.joined || self.rules.anywhere => Side::At(0),
            Kind::LastCoin => Side::Unnamed,
            _ => Side::Left,
        }
    }

    fn can_split(&self, at: &Position) -> bool {
        self.rules.anywhere && !at.joined
    }

    fn next_side(&self, at: &Position, side: Side, len: u64) -> Option<Side> {
        match side {
            Side::Left if self.rules.kind == Kind::EitherEnd => Some(Side::Right),
            // A row may be far too long to walk along when no take fits any more.
            Side::At(coin) if coin as u64 + 1 < len => Some(Side::At(coin.checked_add(1)?))
                .filter(|&next| self.most(at, len, next) >= self.rules.take.smallest()),
            _ => None,
        }
    }

    /// Taking a whole row is listed once, under the first side.
    fn most(&self, at: &Position, len: u64, side: Side) -> u64 {
        let out_of_reach = match side {
            Side::At(coin) if self.can_split(at) => coin as u64,
            _ => u64::from(side != self.first_side(at)),
        };
        len.saturating_sub(out_of_reach).min(at.limit)
    }

    fn take_above(&self, take: u64, len: u64) -> Option<u64> {
        match self.rules.grow {
            Some(_) => take.checked_add(1),
            None => self.rules.take.next_in_row(take, len),
        }
    }
}

pub(crate) fn sum(coins: &[i64]) -> i128 {
    coins.iter().map(|&coin| i128::from(coin)).sum()
}

fn strided_sums(coins: &[i64]) -> Vec<i128> {
    let running = coins.chunks_exact(SUM_STRIDE).scan(0, |total, chunk| {
        *total += sum(chunk);
        Some(*total)
    });
    std::iter::once(0).chain(running).collect()
}
