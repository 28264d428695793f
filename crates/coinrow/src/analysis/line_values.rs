//! A line written as the values of the coins taken: `0,1,6`, or `1+2,4` where moves take
//! several.

use crate::game::{Game, Move, split_line};
use crate::message::{Error, ErrorKind, Place, Result};
use crate::solve::{Budget, Solver};
use crate::words::quote;

/// Ways to read the line that are followed at once.
const MAX_READINGS: usize = 200;
/// Rows' worth of positions kept over the whole line.
const MAX_KEPT: usize = 5_000_000;
const STEPS_PER_MOVE_TRIED: u64 = 30;

/// A position that the values so far can lead to.
struct Reading {
    game: Game,
    /// The moves that fit the next value, and the readings that they lead to.
    next: Vec<(Move, usize)>,
}

impl Game {
    /// Reads a line given as the values taken, with `+` between the coins of one move.
    ///
    /// Where a value fits several moves, the rest of the line decides. If that leaves a choice,
    /// the better move is assumed, and where the choice matters the second result says so.
    pub fn parse_line_values(&self, text: &str) -> Result<(Vec<Move>, Option<String>)> {
        if !self.rules().kind.has_values() {
            return Err(Error::rules(
                "last-coin has no values for --line-values",
                "give the takes with --line",
            ));
        }
        let mut turns = self.follow_every_reading(text)?;
        for turn in (1..turns.len()).rev() {
            let (earlier, later) = turns.split_at_mut(turn);
            let fits_the_rest = |index: usize| later.len() == 1 || !later[0][index].next.is_empty();
            earlier[turn - 1]
                .iter_mut()
                .for_each(|reading| reading.next.retain(|&(_, index)| fits_the_rest(index)));
        }

        let mut solver = Solver::new(self)?;
        let (mut line, mut first_choice, mut matters) = (Vec::new(), None, false);
        let mut index = 0;
        for (readings, following) in turns.iter().zip(&turns[1..]) {
            let reading = &readings[index];
            let mut chosen = reading.next[0];
            let mut open: Vec<_> =
                readings.iter().flat_map(|reading| &reading.next).map(|next| next.1).collect();
            open.dedup();
            if open.len() > 1 {
                let mut values = vec![None; following.len()];
                for index in open {
                    values[index] = Some(solver.value(&following[index].game.position)?);
                }
                chosen = *reading.next.iter().min_by_key(|next| values[next.1]).unwrap_or(&chosen);
                matters |= values.iter().flatten().any(|&value| Some(value) != values[chosen.1]);
                let other = reading.next.iter().find(|next| next.1 != chosen.1);
                first_choice = first_choice.or(other.map(|other| (&reading.game, chosen.0, other.0)));
            }
            line.push(chosen.0);
            index = chosen.1;
        }
        let note = first_choice.filter(|_| matters).map(|(game, chosen, other)| {
            let (turn, chosen, other) = (game.moves_played + 1, game.notation(chosen), game.notation(other));
            format!(
                "at turn {turn} both {chosen} and {other} take that value, and the choice matters; \
                 it was read as {chosen}, so give the moves with --line if you meant {other}"
            )
        });
        Ok((line, note))
    }

    fn follow_every_reading(&self, text: &str) -> Result<Vec<Vec<Reading>>> {
        let mut turns = vec![vec![Reading { game: self.clone(), next: Vec::new() }]];
        let (mut kept, mut budget) = (0, Budget::default());
        let joined = text.split('+').map(str::trim).collect::<Vec<_>>().join("+");
        for (turn, typed) in split_line(&joined).enumerate() {
            let wanted: Option<Vec<i64>> =
                typed.split('+').filter(|part| !part.is_empty()).map(|part| self.parse_coin(part)).collect();
            let mut following: Vec<Reading> = Vec::new();
            for Reading { game, next } in &mut turns[turn] {
                for legal in game.legal_moves() {
                    budget.spend(STEPS_PER_MOVE_TRIED)?;
                    let taken = game.coins_taken(legal);
                    if !wanted.as_ref().is_some_and(|wanted| taken == wanted || taken.iter().rev().eq(wanted))
                    {
                        continue;
                    }
                    let mut after = game.clone();
                    after.advance(legal);
                    let known = following.iter().position(|reading| reading.game.plays_like(&after));
                    next.push((legal, known.unwrap_or(following.len())));
                    if known.is_none() {
                        kept += after.counts().len() + 3;
                        following.push(Reading { game: after, next: Vec::new() });
                    }
                    if following.len() > MAX_READINGS || kept > MAX_KEPT {
                        let cause = format!(
                            "so many coins match that the line has more readings than the limit of {MAX_READINGS} at once"
                        );
                        let error = Error::new(ErrorKind::Limit, cause, "give the moves with --line");
                        return Err(error.at(Place::Turn(game.moves_played + 1)));
                    }
                }
            }
            if following.is_empty() {
                let game = &turns[turn][0].game;
                let values = |legal| crate::words::coins(game, game.coins_taken(legal), "+");
                return Err(game.refuse_listing(format!("no legal move takes {}", quote(typed)), values));
            }
            turns.push(following);
        }
        Ok(turns)
    }

    fn plays_like(&self, other: &Self) -> bool {
        self.position == other.position
            || (self.position.limit == other.position.limit
                && (0..self.counts().len()).all(|row| self.row(row) == other.row(row)))
    }

    /// A typed value in this game's units.
    fn parse_coin(&self, typed: &str) -> Option<i64> {
        let typed = typed.trim_start_matches('$').replace('−', "-");
        let (whole, fraction) = typed.split_once('.').unwrap_or((&typed, ""));
        let (fraction, places) = (fraction.trim_end_matches('0'), usize::from(self.board.places));
        (fraction.len() <= places).then(|| format!("{whole}{fraction:0<places$}").parse().ok())?
    }
}
