//! A line written as the values of the coins taken: `0,1,6`, or `1+2,4` where moves take
//! several.

use crate::game::{Game, Move, refuse_move, split_line};
use crate::message::{BadRules, Error, Limit, MoveFlaw, Note, Place, Remark, Result};
use crate::number;
use crate::solve::{Budget, Solver};

/// Ways to read the line that are followed at once.
const MAX_BRANCHES: usize = 200;
/// Rows' worth of positions kept over the whole line.
const MAX_KEPT: usize = 5_000_000;
const STEPS_PER_MOVE_TRIED: u64 = 30;
/// Of a move that is named in an error.
const VALUES_NAMED: usize = 12;

/// The moves that some values were read as.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ValuesLine {
    /// A legal move for each turn.
    pub moves: Vec<Move>,
    /// Says so if the values left a choice that matters.
    pub note: Option<Note>,
}

/// A position that the values so far can lead to.
struct Branch {
    game: Game,
    /// The moves that fit the next value, and the branches that they lead to.
    next: Vec<(Move, usize)>,
}

pub(super) fn read(start: &Game, text: &str) -> Result<ValuesLine> {
    if !start.rules().kind.has_values() {
        return Err(BadRules::LineValuesWithoutValues.into());
    }
    let mut turns = follow_every_branch(start, text)?;
    drop_dead_ends(&mut turns);

    let mut solver = Solver::new(start)?;
    let (mut moves, mut first_choice, mut matters) = (Vec::new(), None, false);
    let mut index = 0;
    for (branches, following) in turns.iter().zip(&turns[1..]) {
        let branch = &branches[index];
        let mut chosen = branch.next[0];
        let mut open: Vec<_> = branches.iter().flat_map(|branch| &branch.next).map(|next| next.1).collect();
        open.dedup();
        if open.len() > 1 {
            let mut values = vec![None; following.len()];
            for index in open {
                values[index] = Some(solver.evaluate(&following[index].game.position)?.value);
            }
            chosen = *branch.next.iter().min_by_key(|next| values[next.1]).unwrap_or(&chosen);
            matters |= values.iter().flatten().any(|&value| Some(value) != values[chosen.1]);
            let other = branch.next.iter().find(|next| next.1 != chosen.1);
            first_choice = first_choice.or(other.map(|other| (&branch.game, chosen.0, other.0)));
        }
        moves.push(chosen.0);
        index = chosen.1;
    }
    let note = first_choice.filter(|_| matters).map(|(game, chosen, other)| {
        let (turn, chosen, other) = (game.moves_played + 1, game.notation(chosen), game.notation(other));
        Note::from(Remark::ChoiceMatters { turn, chosen, other })
    });
    Ok(ValuesLine { moves, note })
}

/// The branches before each turn, and after the last.
fn follow_every_branch(start: &Game, text: &str) -> Result<Vec<Vec<Branch>>> {
    let mut turns = vec![vec![Branch { game: start.clone(), next: Vec::new() }]];
    let (mut kept, mut budget) = (0, Budget::default());
    let joined = with_moves_joined(start, text);
    for (turn, typed) in split_line(&joined).enumerate() {
        let wanted: Option<Vec<i64>> =
            typed.split('+').filter(|part| !part.is_empty()).map(|part| parse_coin(start, part)).collect();
        let mut following: Vec<Branch> = Vec::new();
        for Branch { game, next } in &mut turns[turn] {
            for legal in game.legal_moves() {
                budget.spend(STEPS_PER_MOVE_TRIED)?;
                let taken = game.coins_taken(legal);
                if !wanted.as_ref().is_some_and(|wanted| taken == wanted || taken.iter().rev().eq(wanted)) {
                    continue;
                }
                let mut after = game.clone();
                after.advance(legal);
                let known = following.iter().position(|branch| play_alike(&branch.game, &after));
                next.push((legal, known.unwrap_or(following.len())));
                if known.is_none() {
                    kept += after.counts().len() + 3;
                    following.push(Branch { game: after, next: Vec::new() });
                }
                if following.len() > MAX_BRANCHES || kept > MAX_KEPT {
                    let turn = Place::Turn(game.moves_played + 1);
                    return Err(Limit::LineReadings { most: MAX_BRANCHES as u64 }.at(turn));
                }
            }
        }
        if following.is_empty() {
            return Err(no_move_takes(&turns[turn][0].game, typed));
        }
        turns.push(following);
    }
    Ok(turns)
}

/// The line with `+` alone between the coins of a move. People also put a move in brackets, or
/// `and` between its coins; but where a move takes just one, `and` can only part two moves.
fn with_moves_joined(game: &Game, text: &str) -> String {
    let text: String = text.to_lowercase().chars().map(number::plain_character).collect();
    let takes_several = game.rules().grow.is_some() || game.rules().take.as_limit() != Some(1);
    let text = text.replace(", and ", ", ").replace(" and ", if takes_several { "+" } else { "," });
    let text = text.split('+').map(str::trim).collect::<Vec<_>>().join("+");
    let has_several_groups = text.matches(['(', '[']).count() > 1;
    let mut joined = String::new();
    for piece in text.split_inclusive(['(', ')', '[', ']']) {
        let is_move = has_several_groups && piece.ends_with([')', ']']);
        let values: Vec<_> = split_line(piece.trim_end_matches(['(', ')', '[', ']'])).collect();
        joined += &(values.join(if is_move { "+" } else { "," }) + ",");
    }
    joined
}

/// Keeps only the moves from which the rest of the line can be played.
fn drop_dead_ends(turns: &mut [Vec<Branch>]) {
    for turn in (1..turns.len().saturating_sub(1)).rev() {
        let (earlier, later) = turns.split_at_mut(turn);
        for branch in &mut earlier[turn - 1] {
            branch.next.retain(|&(_, index)| !later[0][index].next.is_empty());
        }
    }
}

fn no_move_takes(game: &Game, typed: &str) -> Error {
    refuse_move(game, typed, MoveFlaw::NoSuchValues, |legal| {
        let coins = game.coins_taken(legal);
        let named = coins.iter().take(VALUES_NAMED).map(|&coin| game.amount(coin).to_string());
        named.chain(coins.get(VALUES_NAMED).map(|_| "…".into())).collect::<Vec<_>>().join("+")
    })
}

fn play_alike(game: &Game, other: &Game) -> bool {
    game.position == other.position
        || (game.position.limit == other.position.limit
            && (0..game.counts().len()).all(|row| game.row(row) == other.row(row)))
}

/// A typed value in the game's units.
fn parse_coin(game: &Game, typed: &str) -> Option<i64> {
    let number = number::parse(typed, false).ok()?;
    let missing_places = game.decimal_places().checked_sub(number.places)?;
    number.units.checked_mul(10i64.pow(missing_places.into()))
}
