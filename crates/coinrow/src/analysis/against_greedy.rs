//! The most that first can gain when second is greedy. Second has no choice, so this is a maximum
//! over first's moves alone, each with its fixed reply.
//!
//! Cost: each of first's moves, and each reply to it, in every position that first can meet.

use super::{greedy, rolling};
use crate::game::{Board, Change, Extras, Game, Move, Outcome, Player, Position, ScoredMove, Solution};
use crate::message::{BadRules, Result, Setting};
use crate::solve::{Budget, Memo, Outlook};

struct Exploiter<'a> {
    board: &'a Board,
    /// For positions with first to move.
    memo: Memo<'a>,
    budget: Budget,
}

/// A move of first's and its reply, being tried.
struct Round {
    trying: Move,
    /// What the two add to first's margin.
    gain: i128,
    undo: [Option<Change>; 2],
    /// Of the moves tried before it.
    best: i128,
}

pub(super) fn solve(start: &Game, extras: Extras) -> Result<Solution> {
    if !start.rules().kind.has_values() {
        return Err(BadRules::NeedsValues(Setting::Against).into());
    }
    if rolling::applies_to(start) {
        return rolling::solve(start, extras);
    }
    let memo = Memo::new(&start.board, || {
        // First moves in half of the positions, and second's fixed replies rule out more.
        let outlook = Outlook::of(&start.board, &start.position);
        Outlook { positions: outlook.positions / 4, ..outlook }
    });
    let mut exploiter = Exploiter { board: &start.board, memo, budget: Budget::default() };
    let (mut game, mut line) = (start.clone(), Vec::new());
    while let Some(next) = exploiter.next_move(&game)? {
        game.advance(next);
        line.push(next);
    }
    let score = |played| {
        let margin = exploiter.margin_after(start, played)?;
        Ok(ScoredMove { played, outcome: Outcome::of_margin(margin), margin: Some(margin) })
    };
    Ok(Solution {
        kind: start.rules().kind,
        places: start.decimal_places(),
        outcome: Outcome::of_margin(game.final_margin(0)),
        totals: game.totals(),
        to_move: start.to_move(),
        best_move: line.first().copied(),
        method: "against-greedy",
        moves: extras.moves.then(|| start.legal_moves().map(score).collect::<Result<_>>()).transpose()?,
        playout: extras.playout.then_some(line),
    })
}

impl Exploiter<'_> {
    fn next_move(&mut self, game: &Game) -> Result<Option<Move>> {
        if game.to_move() == Player::Second {
            return greedy::next_move(self.board, &game.position, &mut self.budget);
        }
        let best = game.final_margin(self.value(game.position.clone())?);
        for legal in game.legal_moves() {
            if self.margin_after(game, legal)? == best {
                return Ok(Some(legal));
            }
        }
        Ok(None)
    }

    /// First's margin at the end, if the player to move starts with `legal`.
    fn margin_after(&mut self, game: &Game, legal: Move) -> Result<i128> {
        let mut game = game.clone();
        game.advance(legal);
        if game.to_move() == Player::Second
            && let Some(reply) = self.next_move(&game)?
        {
            game.advance(reply);
        }
        Ok(game.final_margin(0) + self.value(game.position)?)
    }

    /// What first, who is to move, adds to the margin from here on.
    fn value(&mut self, mut at: Position) -> Result<i128> {
        let mut stack: Vec<Round> = Vec::new();
        loop {
            let known = self.memo.visit(&at, &mut self.budget)?;
            let mut value = known.unwrap_or(0);
            let mut next = known
                .map_or_else(|| self.board.next_move(&at, None), |_| None)
                .map(|first| (first, i128::MIN));
            // Hand the value up until some position has another move to try.
            while next.is_none() {
                let Some(round) = stack.pop() else { return Ok(value) };
                for undo in round.undo.into_iter().flatten() {
                    at.apply(undo);
                }
                value = round.best.max(round.gain + value);
                next = self.board.next_move(&at, Some(round.trying)).map(|next| (next, value));
                if next.is_none() {
                    self.memo.insert(&at, value);
                }
            }
            if let Some((trying, best)) = next {
                stack.push(self.play_round(&mut at, trying, best)?);
            }
        }
    }

    fn play_round(&mut self, at: &mut Position, trying: Move, best: i128) -> Result<Round> {
        let board = self.board;
        let mut gain = board.gain(at, trying);
        let undo_move = at.apply(board.change(at, trying));
        let undo_reply = greedy::next_move(board, at, &mut self.budget)?.map(|reply| {
            gain -= board.gain(at, reply);
            at.apply(board.change(at, reply))
        });
        Ok(Round { trying, gain, undo: [undo_reply, Some(undo_move)], best })
    }
}
