//! The true value of every position that a game of one row passes through.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use coinrow::{Game, Kind, Move, Outcome, Rules, Side, TakeSet};

/// Some of the row's coins. All empty positions are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Position {
    pub start: usize,
    pub len: usize,
    /// The most that may be taken, where that grows; otherwise 0.
    pub limit: usize,
}

/// A legal move.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub played: Move,
    pub gain: i128,
    pub leaves: Position,
}

pub(super) struct Solved {
    /// What the player to move gets over the other; without values, 1 for a win and -1 for a loss.
    pub margin: i128,
    pub choices: Vec<Choice>,
}

pub(super) struct Truth {
    pub rules: Rules,
    /// Empty in `last-coin`.
    pub coins: Vec<i64>,
    pub whole: Position,
    solved: RefCell<HashMap<Position, Rc<Solved>>>,
}

impl Position {
    pub fn new(start: usize, len: usize, limit: usize) -> Self {
        if len == 0 { Self::default() } else { Self { start, len, limit: limit.min(len) } }
    }
}

impl Truth {
    /// `None` for several rows, or more than `most` coins.
    pub fn new(game: &Game, most: u64) -> Option<Self> {
        let [size] = game.counts().collect::<Vec<_>>()[..] else { return None };
        (size <= most).then(|| Self {
            rules: game.rules().clone(),
            coins: game.row(0).to_vec(),
            whole: Position::new(0, size as usize, limit_in(game)),
            solved: RefCell::default(),
        })
    }

    pub fn has_values(&self) -> bool {
        self.rules.kind().has_values()
    }

    pub fn has_two_ends(&self) -> bool {
        self.rules.kind() == Kind::EitherEnd
    }

    pub fn coins(&self, at: Position) -> &[i64] {
        self.coins.get(at.start..at.start + at.len).unwrap_or_default()
    }

    pub fn sum(&self, at: Position) -> i128 {
        self.coins(at).iter().copied().map(i128::from).sum()
    }

    pub fn margin(&self, at: Position) -> i128 {
        self.solve(at).margin
    }

    pub fn solve(&self, at: Position) -> Rc<Solved> {
        let mut solved = self.solved.borrow_mut();
        let solve = || self.solve_anew(at).expect("a part of a game that was solved is a game too").into();
        Rc::clone(solved.entry(at).or_insert_with(solve))
    }

    fn solve_anew(&self, at: Position) -> Result<Solved, coinrow::Error> {
        let rules = match at.limit {
            0 => self.rules.clone(),
            limit => self.rules.clone().with_take(TakeSet::range(1..=limit as u64)?),
        };
        let game = match self.has_values() {
            true => Game::with_rows(rules, [self.coins(at).to_vec()])?,
            false => Game::with_counts(rules, [at.len as u64])?,
        };
        let choice = |played: Move| {
            let (mut next, take) = (game.clone(), played.take as usize);
            next.play(played)?;
            let start = at.start + if played.side == Side::Right { 0 } else { take };
            let gain = game.coins_taken(played).iter().copied().map(i128::from).sum();
            Ok(Choice { played, gain, leaves: Position::new(start, at.len - take, limit_in(&next)) })
        };
        let solution = game.solve()?;
        let margin = solution.margin().unwrap_or(if solution.outcome() == Outcome::Win { 1 } else { -1 });
        Ok(Solved { margin, choices: game.legal_moves().map(choice).collect::<Result<_, coinrow::Error>>()? })
    }
}

fn limit_in(game: &Game) -> usize {
    let largest = || game.legal_moves().map(|each| each.take as usize).max();
    game.rules().grow().and_then(|_| largest()).unwrap_or(0)
}
