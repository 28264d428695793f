//! The mistakes in a line of moves.

use crate::game::{Extras, Game, Move, Outcome, Player, Solution};
use crate::message::Result;
use crate::solve::Solver;

/// Mistakes of each player that are followed up with a continuation.
const CONTINUED_MISTAKES: usize = 5;
/// The most moves in a continuation.
const CONTINUATION: usize = 40;

/// A line of moves, held against perfect play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// The line, as [`Game::legal_moves`] spells it.
    pub line: Vec<Move>,
    /// The mistakes, in order of play.
    pub mistakes: Vec<Mistake>,
    /// Perfect play from the start of the line.
    pub perfect: Solution,
    /// The end of the line, finished by perfect play if it stops early.
    pub result: Solution,
    /// The first 40 moves of that finish.
    pub finish: Vec<Move>,
}

/// A move that gives margin away or, in `last-coin`, throws a win away.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mistake {
    /// The turn, counting from 1.
    pub turn: u64,
    /// Who made it.
    pub player: Player,
    /// What was played.
    pub played: Move,
    /// The best move.
    pub better: Move,
    /// The margin given away. `None` in `last-coin`.
    pub cost: Option<i128>,
    /// The outcome for first under perfect play, before this move.
    pub outcome_before: Outcome,
    /// The same, after it.
    pub outcome_after: Outcome,
    /// How the game goes from the better move on. Only each player's first five mistakes, and
    /// the first that changes the outcome, have one.
    pub continuation: Option<Continuation>,
}

/// Perfect play from some turn on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Continuation {
    /// Its first 40 moves.
    pub moves: Vec<Move>,
    /// How it ends.
    pub result: Solution,
}

impl Review {
    /// The mistake that explains why the line's outcome is not the game's: the first by the
    /// player it went against that changes the outcome.
    pub fn turning_point(&self) -> Option<&Mistake> {
        let rank =
            |outcome| [Outcome::Loss, Outcome::Draw, Outcome::Win].iter().position(|&each| each == outcome);
        let (promised, reached) = (rank(self.perfect.outcome()), rank(self.result.outcome()));
        let victim = if reached > promised { Player::Second } else { Player::First };
        let decides =
            |mistake: &&Mistake| mistake.player == victim && mistake.outcome_before != mistake.outcome_after;
        self.mistakes.iter().find(decides).filter(|_| promised != reached)
    }
}

pub(super) fn review(start: &Game, line: &[Move]) -> Result<Review> {
    let mut solver = Solver::new(start)?;
    let perfect = solver.solve(start, Extras::default())?;
    let mut game = start.clone();
    let legal = |&wanted| game.check(wanted).inspect(|&played| game.advance(played));
    let line: Vec<_> = line.iter().map(legal).collect::<Result<_>>()?;
    solver.foresee(&start.position, &line);

    let (mut game, mut mistakes, mut change) = (start.clone(), Vec::new(), None);
    // For each player: the mistakes so far, and whether one changed the outcome.
    let mut records = [(0, false); 2];
    for &played in &line {
        let mut valued = solver.evaluate_onward(&game.position, change)?;
        change = Some(game.board.change(&game.position, played));
        let (value, score) = (valued.value, valued.score(played)?);
        if score < value
            && let Some(better) = valued.best_move()?
        {
            let [outcome_before, outcome_after] =
                [value, score].map(|rest| Outcome::of_margin(game.final_margin(rest)));
            let (count, decided) = &mut records[game.to_move() as usize];
            let decides = outcome_before != outcome_after;
            let continued = *count < CONTINUED_MISTAKES || (decides && !*decided);
            (*count, *decided) = (*count + 1, *decided || decides);
            // A continuation takes the solver elsewhere.
            change = change.filter(|_| !continued);
            mistakes.push(Mistake {
                turn: game.moves_played + 1,
                player: game.to_move(),
                played,
                better,
                cost: game.totals().map(|_| value - score),
                outcome_before,
                outcome_after,
                continuation: continued.then(|| continuation(&mut solver, &game)).transpose()?,
            });
        }
        game.advance(played);
    }
    let Continuation { moves: finish, result } = continuation(&mut solver, &game)?;
    Ok(Review { line, mistakes, perfect, result, finish })
}

fn continuation(solver: &mut Solver, game: &Game) -> Result<Continuation> {
    Ok(Continuation {
        moves: solver.best_line(game, CONTINUATION)?,
        result: solver.solve(game, Extras::default())?,
    })
}
