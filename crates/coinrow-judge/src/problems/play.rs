//! The moves that an answer gives, followed through the game.

use std::collections::HashSet;

use coinrow::{Game, Move, Referee};

use super::cursor::Cursor;
use super::error::Result;
use super::notation::Notation;

pub(crate) struct Play {
    /// The moves as far as they are legal, in the problem's own spelling.
    pub text: String,
    pub line: Vec<Move>,
    /// The position after them.
    pub end: Game,
    pub is_perfect: bool,
    /// Where a further move was due: the words that came instead, if any did.
    pub stuck_at: Option<String>,
}

/// One way to read the moves so far. The value of a coin may fit either end.
struct Branch {
    game: Game,
    /// Its last move, among all the steps.
    step: Option<usize>,
    /// How many moves came before its first mistake.
    perfect_moves: usize,
}

impl Play {
    /// Reads up to `most` moves. Of the ways to read them, it takes one that stays perfect longest.
    pub(super) fn read(notation: &Notation, start: &Game, cursor: &mut Cursor, most: usize) -> Result<Self> {
        let mut referee = Referee::new(start)?;
        let mut branches = vec![Branch { game: start.clone(), step: None, perfect_moves: 0 }];
        let (mut steps, mut moves, mut stuck_at) = (Vec::new(), Vec::new(), None);
        while moves.len() < most && !branches[0].game.is_over() {
            let (mut ahead, mut following) = (*cursor, Vec::new());
            let written = notation.read(&mut ahead);
            for branch in &branches {
                for (played, game) in written.iter().flat_map(|written| written.meanings(&branch.game)) {
                    let stays_perfect =
                        branch.perfect_moves == moves.len() && referee.is_perfect(&branch.game, played)?;
                    let perfect_moves = branch.perfect_moves + usize::from(stays_perfect);
                    following.push(Branch { game, step: Some(steps.len()), perfect_moves });
                    steps.push((branch.step, played));
                }
            }
            if following.is_empty() {
                stuck_at = Some(cursor.words(notation.words()).join(" "));
                break;
            }
            (*cursor, branches) = (ahead, best_of_each_position(following));
            moves.extend(written);
        }
        let best = branches.swap_remove(0);
        let back = std::iter::successors(best.step, |&step| steps[step].0);
        let mut line: Vec<_> = back.map(|step| steps[step].1).collect();
        line.reverse();
        let is_perfect = best.perfect_moves == line.len();
        Ok(Self { text: notation.write(&moves), line, end: best.game, is_perfect, stuck_at })
    }

    pub fn is_right(&self) -> bool {
        self.is_perfect && self.stuck_at.is_none()
    }
}

/// The best first. All have taken as many coins at each turn, so the row that is left is the whole position.
fn best_of_each_position(mut branches: Vec<Branch>) -> Vec<Branch> {
    if branches.len() > 1 {
        branches.sort_by_key(|branch| std::cmp::Reverse(branch.perfect_moves));
        let mut seen = HashSet::new();
        branches.retain(|branch| seen.insert(branch.game.row(0).to_vec()));
    }
    branches
}
