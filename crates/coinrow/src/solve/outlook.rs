//! How large a search will be, so that one which cannot finish is refused early.

use crate::game::{Board, Grow, Kind, Position};

/// A larger table of counts is not filled. Its answer would be past any limit.
const MAX_TABLE: u64 = 10_000_000;
/// Of these first takes, the common divisor is found.
const TAKES_SAMPLED: usize = 64;

/// An estimate of a whole search.
#[derive(Clone, Copy)]
pub(crate) struct Outlook {
    pub positions: u128,
    pub moves_each: u128,
}

/// A lower bound on the positions, from those that the smallest take alone reaches.
pub(super) fn fewest_positions(board: &Board, at: &Position) -> u128 {
    let turns = at.spans.iter().map(|span| u128::from(span.len / board.rules.take.smallest()));
    let product = match board.rules.kind {
        Kind::LastCoin => return turns.sum(),
        Kind::OneEnd => turns.map(|turns| turns + 1).fold(1, u128::saturating_mul),
        Kind::EitherEnd => turns.map(|turns| turns * (turns + 1) / 2 + 1).fold(1, u128::saturating_mul),
    };
    // Over n²/5 stretches can each arise with n/8 limits, if the limit grows from the usual start.
    let limit_varies = board.rules.kind == Kind::EitherEnd && board.rules.grow.is_some() && at.limit <= 2;
    (product - 1).max(if limit_varies { u128::from(at.longest_row()).saturating_pow(3) / 50 } else { 0 })
}

impl Outlook {
    /// Its factors are fitted to searches of 10⁵ to 10⁶ positions, and lean low, so that a game within the limits is
    /// not refused.
    pub fn of(board: &Board, at: &Position) -> Self {
        let (rules, longest) = (&board.rules, u128::from(at.longest_row()));
        let lens = || at.spans.iter().map(|span| span.len);
        let step = rules.take.in_row(at.longest_row()).take(TAKES_SAMPLED).fold(0, gcd).max(1);
        let steps = || lens().map(|len| len / if rules.grow.is_some() { 1 } else { step });
        let stretches =
            |len: u128| if at.joined { len * len * u128::from(step) } else { len * (len + 1) / 2 + 1 };
        let remainders = match rules.kind {
            Kind::LastCoin if rules.anywhere => partitions(at, rules.take.smallest()) / 2,
            Kind::LastCoin => multisets(steps().collect()),
            Kind::OneEnd => steps().map(|len| u128::from(len) + 1).fold(1, u128::saturating_mul),
            Kind::EitherEnd => steps().map(|len| stretches(len.into())).fold(1, u128::saturating_mul),
        };
        let takes_within =
            |part: u64| lens().map(|len| rules.take.in_row(len / part).count() as u128).sum::<u128>();
        // In `last-coin` the first winning move ends the trials.
        let (limits, moves_each) = match (rules.kind, rules.grow) {
            (Kind::LastCoin, None) => (1, if rules.anywhere { 20 } else { 5 }),
            (Kind::LastCoin, Some(Grow::DoubleLast)) => (longest.max(2).ilog2().into(), 7),
            (Kind::LastCoin, Some(Grow::DoubleMax)) => (longest / 4, at.coin_count().isqrt()),
            (Kind::OneEnd, None) => (1, takes_within(2)),
            (Kind::OneEnd, Some(_)) => (longest / 4, at.coin_count() / 4),
            (Kind::EitherEnd, None) => (1, 2 * takes_within(4)),
            (Kind::EitherEnd, Some(_)) => (longest / 8, at.coin_count() / 3),
        };
        Self { positions: remainders.saturating_mul(limits.max(1)), moves_each }
    }
}

fn gcd(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { gcd(other, one % other) }
}

/// The ways to leave at most these counts, in any order.
fn multisets(mut lens: Vec<u64>) -> u128 {
    lens.sort_unstable();
    if lens.iter().fold(0, |sum: u64, &len| sum.saturating_add(len)) > MAX_TABLE {
        return u128::MAX;
    }
    // By the largest count so far.
    let mut ways = vec![1u64];
    for len in lens {
        ways.resize(len as usize + 1, 0);
        (1..ways.len()).for_each(|count| ways[count] = ways[count].saturating_add(ways[count - 1]));
    }
    ways.into_iter().map(u128::from).sum()
}

/// The ways to leave pieces that still have a move, with a take between each two.
fn partitions(at: &Position, smallest: u64) -> u128 {
    let room = at.coin_count() + at.spans.len() as u128 * u128::from(smallest);
    if room.saturating_mul(at.longest_row().into()) > MAX_TABLE.into() {
        return u128::MAX;
    }
    // By the room that the pieces fill.
    let mut ways = vec![0u64; room as usize + 1];
    ways[0] = 1;
    for size in (smallest..=at.longest_row()).map(|piece| (piece + smallest) as usize) {
        (size..ways.len()).for_each(|filled| ways[filled] = ways[filled].saturating_add(ways[filled - size]));
    }
    ways.into_iter().map(u128::from).sum()
}
