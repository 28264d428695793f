//! Moves as people type them: `L`, `R3`, `2`, `2:L`, `@5x2`. Rows and coins count from 1.

use super::{Game, Kind, Move, Side};
use crate::message::{BadMove, Error, MoveFlaw, Place, Result};
use crate::number::plain_character;

/// Legal moves named in one message.
const MOVES_LISTED: usize = 12;

pub(super) fn parse_line(start: &Game, text: &str) -> Result<Vec<Move>> {
    let mut game = start.clone();
    let mut line = Vec::new();
    for typed in split_line(text) {
        let legal = parse_move(&game, typed)
            .and_then(|wanted| game.board.legal(&game.position, wanted).ok_or(MoveFlaw::Illegal))
            .map_err(|flaw| refuse_move(&game, typed, flaw, |legal| notation(&game, legal)))?;
        game.advance(legal);
        line.push(legal);
    }
    Ok(line)
}

pub(super) fn notation(game: &Game, written: Move) -> String {
    let Move { row, side, take } = written;
    let body = match (side, take) {
        (Side::Unnamed, _) => take.to_string(),
        (Side::Left, _) if game.rules().kind == Kind::OneEnd => take.to_string(),
        (Side::Left, 1) => "L".into(),
        (Side::Left, _) => format!("L{take}"),
        (Side::Right, 1) => "R".into(),
        (Side::Right, _) => format!("R{take}"),
        (Side::At(coin), 1) => format!("@{}", coin as u128 + 1),
        (Side::At(coin), _) => format!("@{}x{take}", coin as u128 + 1),
    };
    if game.counts().len() > 1 || row > 0 { format!("{}:{body}", row as u128 + 1) } else { body }
}

/// The error for a bad move, which lists the legal ones as `name` writes them.
pub(crate) fn refuse_move(game: &Game, typed: &str, flaw: MoveFlaw, name: impl Fn(Move) -> String) -> Error {
    let legal = game.legal_moves().take(MOVES_LISTED).map(name).collect();
    let has_more = game.legal_moves().nth(MOVES_LISTED).is_some();
    Error::from(BadMove { typed: typed.into(), flaw, legal, has_more }).at(Place::Turn(game.moves_played + 1))
}

fn parse_move(game: &Game, typed: &str) -> Result<Move, MoveFlaw> {
    let from_one = |text: &str| text.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let typed: String = typed.chars().map(|each| plain_character(each).to_ascii_lowercase()).collect();
    let (row, body) = match typed.split_once(':') {
        Some((row, body)) => (from_one(row).ok_or(MoveFlaw::NoSuchRow)?, body),
        None if game.counts().len() > 1 => return Err(MoveFlaw::RowMissing),
        None => (0, typed.as_str()),
    };
    let ends = [("left", Side::Left), ("right", Side::Right), ("l", Side::Left), ("r", Side::Right)];
    let named_end = ends.iter().find_map(|&(name, side)| Some((side, body.strip_prefix(name)?)));
    let (side, take) = if let Some(opening) = body.strip_prefix('@') {
        let (coin, take) = opening.split_once('x').unwrap_or((opening, "1"));
        (Side::At(from_one(coin).ok_or(MoveFlaw::NoSuchCoin)?), take)
    } else if let Some((side, take)) = named_end {
        (side, if take.is_empty() { "1" } else { take })
    } else {
        match game.rules().kind {
            Kind::LastCoin if !game.rules().anywhere => (Side::Unnamed, body),
            Kind::OneEnd => (Side::Left, body),
            _ if body.parse::<i128>().is_ok() => {
                return Err(MoveFlaw::SideMissing);
            }
            _ => return Err(MoveFlaw::NotAMove),
        }
    };
    Ok(Move::new(row, side, take.parse().map_err(|_| MoveFlaw::NotAMove)?))
}

/// The turns of a typed line, which may stand in brackets.
pub(crate) fn split_line(text: &str) -> impl Iterator<Item = &str> {
    let inner = text.trim().trim_start_matches('[').trim_end_matches(']');
    inner.split(|c: char| plain_character(c) == ',' || c.is_whitespace()).filter(|part| !part.is_empty())
}
