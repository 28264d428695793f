//! The definition of truth: the whole game tree, on copied rows. It shares no code with the
//! product, and is short enough to check by eye.

use std::collections::HashMap;

use coinrow::{Grow, Kind, Move, Side};

#[derive(Clone, Debug)]
pub struct Spec {
    pub kind: Kind,
    /// As typed, and spelled out.
    pub take: (String, Vec<usize>),
    pub misere: bool,
    pub circle: bool,
    pub grow: Option<Grow>,
    /// All zeros in `last-coin`.
    pub rows: Vec<Vec<i64>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub rows: Vec<Vec<i64>>,
    takes: Vec<usize>,
    joined: bool,
}

pub struct Brute {
    spec: Spec,
    known: HashMap<State, i128>,
}

impl Brute {
    pub fn new(spec: &Spec) -> (Self, State) {
        let start = State { rows: spec.rows.clone(), takes: spec.take.1.clone(), joined: spec.circle };
        (Self { spec: spec.clone(), known: HashMap::new() }, start)
    }

    /// Each move with what it gains and where it leads, in the order that breaks ties.
    pub fn moves(&self, state: &State) -> Vec<(Move, i128, State)> {
        let mut moves = Vec::new();
        for (index, row) in state.rows.iter().enumerate() {
            let n = row.len();
            let sides = match self.spec.kind {
                _ if state.joined => (0..n).map(Side::At).collect(),
                Kind::LastCoin => vec![Side::Unnamed],
                Kind::OneEnd => vec![Side::Left],
                _ => vec![Side::Left, Side::Right],
            };
            for &side in &sides {
                for &k in state.takes.iter().filter(|&&k| k < n || (k == n && side == sides[0])) {
                    let mut rest = row.clone();
                    match side {
                        Side::At(coin) => rest.rotate_left(coin),
                        Side::Right => rest.rotate_right(k),
                        _ => {}
                    }
                    let gain = rest.drain(..k).map(i128::from).sum();
                    let mut next = State { joined: false, ..state.clone() };
                    next.rows[index] = rest;
                    match self.spec.grow {
                        Some(Grow::DoubleLast) => next.takes = (1..=2 * k).collect(),
                        Some(_) => next.takes = (1..=state.takes.len().max(2 * k)).collect(),
                        None => {}
                    }
                    moves.push((Move::new(index, side, k as u64), gain, next));
                }
            }
        }
        moves
    }

    /// The margin of the player to move; 1 or -1 in `last-coin`.
    pub fn value(&mut self, state: &State) -> i128 {
        if let Some(&known) = self.known.get(state) {
            return known;
        }
        let stuck = match self.spec.kind {
            Kind::LastCoin if self.spec.misere => 1,
            Kind::LastCoin => -1,
            _ => 0,
        };
        let value =
            self.moves(state).iter().map(|(_, gain, next)| gain - self.value(next)).max().unwrap_or(stuck);
        self.known.insert(state.clone(), value);
        value
    }

    pub fn best(&mut self, state: &State) -> Option<(Move, i128, State)> {
        let value = self.value(state);
        self.moves(state).into_iter().find(|(_, gain, next)| gain - self.value(next) == value)
    }

    /// What the player to move and the other take, with the best move at every turn.
    pub fn totals(&mut self, state: &State) -> (i128, i128) {
        self.best(state).map_or((0, 0), |(_, gain, next)| {
            let (theirs, mine) = self.totals(&next);
            (gain + mine, theirs)
        })
    }
}
