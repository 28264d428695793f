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
    pub anywhere: bool,
    pub scores_remaining: bool,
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
                _ if state.joined || self.spec.anywhere => (0..n).map(Side::At).collect(),
                Kind::LastCoin => vec![Side::Unnamed],
                Kind::OneEnd => vec![Side::Left],
                _ => vec![Side::Left, Side::Right],
            };
            for &side in &sides {
                let cut = match side {
                    Side::At(coin) if !state.joined => coin,
                    _ => 0,
                };
                let fits = |k: usize| cut + k < n || (cut + k == n && (cut > 0 || side == sides[0]));
                let divides = |k: usize| self.spec.take.0 != "divisors" || (k < n && n.is_multiple_of(k));
                for &k in state.takes.iter().filter(|&&k| fits(k) && divides(k)) {
                    let mut rest = row.clone();
                    match side {
                        Side::At(coin) if state.joined => rest.rotate_left(coin),
                        Side::Right => rest.rotate_right(k),
                        _ => {}
                    }
                    let taken: Vec<_> = rest.drain(cut..cut + k).collect();
                    let scored = if self.spec.scores_remaining { &rest } else { &taken };
                    let gain = scored.iter().copied().map(i128::from).sum();
                    let mut next = State { joined: false, ..state.clone() };
                    if 0 < cut && cut < rest.len() {
                        next.rows.push(rest.split_off(cut));
                    }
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
        // Without this the orders of the pieces would be too many.
        let state = &mut state.clone();
        if self.spec.anywhere {
            state.rows.retain(|row| !row.is_empty());
            state.rows.sort();
        }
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

    /// First's margin, if second always plays the first of the moves that gain the most.
    pub fn against_greedy(&self, state: &State, first_moves: bool) -> i128 {
        match first_moves {
            true => {
                self.moves(state).iter().map(|(_, gain, next)| gain + self.against_greedy(next, false)).max()
            }
            false => self.greedy(state).map(|(_, gain, next)| self.against_greedy(&next, true) - gain),
        }
        .unwrap_or(0)
    }

    pub fn greedy(&self, state: &State) -> Option<(Move, i128, State)> {
        self.moves(state).into_iter().min_by_key(|each| -each.1)
    }

    /// What the player to move and the other take, with the best move at every turn.
    pub fn totals(&mut self, state: &State) -> (i128, i128) {
        self.best(state).map_or((0, 0), |(_, gain, next)| {
            let (theirs, mine) = self.totals(&next);
            (gain + mine, theirs)
        })
    }
}
