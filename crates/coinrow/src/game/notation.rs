//! Moves as people type them: `L`, `R3`, `2`, `2:L`, `@5x2`. Rows and coins count from 1.

use super::{Game, Kind, Move, Side};
use crate::message::{Error, ErrorKind, Place, Result};
use crate::words::quote;

/// Legal moves named in one message.
const MOVES_LISTED: usize = 12;

impl Game {
    /// Reads moves separated by commas or spaces, and checks that each is legal in its turn.
    ///
    /// ```
    /// let mut game = coinrow::Game::either_end([3, 2, 10, 4]);
    /// for played in game.parse_line("R, right")? {
    ///     game.play(played)?;
    /// }
    /// assert_eq!(game.totals(), Some((4, 10)));
    /// # Ok::<(), coinrow::Error>(())
    /// ```
    pub fn parse_line(&self, text: &str) -> Result<Vec<Move>> {
        let mut game = self.clone();
        let read_and_play = |typed: &str| {
            let wanted =
                game.parse_move(typed).map_err(|why| game.refuse(format!("{} {why}", quote(typed))))?;
            let legal = game.check(wanted, Some(typed))?;
            game.advance(legal);
            Ok(legal)
        };
        split_line(text).map(read_and_play).collect()
    }

    /// A move as [`Game::parse_line`] reads it.
    pub fn notation(&self, written: Move) -> String {
        let Move { row, side, take } = written;
        let body = match (side, take) {
            (Side::Unnamed, _) => take.to_string(),
            (Side::Left, _) if self.rules().kind == Kind::OneEnd => take.to_string(),
            (Side::Left, 1) => "L".into(),
            (Side::Left, _) => format!("L{take}"),
            (Side::Right, 1) => "R".into(),
            (Side::Right, _) => format!("R{take}"),
            (Side::At(coin), 1) => format!("@{}", coin as u128 + 1),
            (Side::At(coin), _) => format!("@{}x{take}", coin as u128 + 1),
        };
        if self.counts().len() > 1 || row > 0 { format!("{}:{body}", row as u128 + 1) } else { body }
    }

    /// The move as `legal_moves` lists it, or the error that lists them.
    pub(crate) fn check(&self, wanted: Move, typed: Option<&str>) -> Result<Move> {
        self.board.legal(&self.position, wanted).ok_or_else(|| {
            let typed = typed.map_or_else(|| self.notation(wanted), String::from);
            self.refuse(format!("{} is not a legal move", quote(&typed)))
        })
    }

    fn refuse(&self, cause: String) -> Error {
        self.refuse_listing(cause, |legal| self.notation(legal))
    }

    pub(crate) fn refuse_listing(&self, cause: String, name: impl Fn(Move) -> String) -> Error {
        let mut names: Vec<_> = self.legal_moves().take(MOVES_LISTED + 1).map(name).collect();
        if let Some(extra) = names.get_mut(MOVES_LISTED) {
            *extra = "and more".into();
        }
        let cure = match &names[..] {
            [] => "the game is over and has no legal moves, so end the line before it".into(),
            [only] => format!("the only legal move is {only}"),
            _ => format!("the legal moves are {}", names.join(", ")),
        };
        Error::new(ErrorKind::Move, cause, cure).at(Place::Turn(self.moves_played + 1))
    }

    fn parse_move(&self, typed: &str) -> Result<Move, &'static str> {
        let from_one = |text: &str| text.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let typed = typed.to_ascii_lowercase();
        let (row, body) = match typed.split_once(':') {
            Some((row, body)) => (from_one(row).ok_or("names no row (rows count from 1)")?, body),
            None if self.counts().len() > 1 => return Err("does not say which row"),
            None => (0, typed.as_str()),
        };
        let ends = [("left", Side::Left), ("right", Side::Right), ("l", Side::Left), ("r", Side::Right)];
        let named_end = ends.iter().find_map(|&(name, side)| Some((side, body.strip_prefix(name)?)));
        let (side, take) = if let Some(opening) = body.strip_prefix('@') {
            let (coin, take) = opening.split_once('x').unwrap_or((opening, "1"));
            (Side::At(from_one(coin).ok_or("names no coin (coins count from 1)")?), take)
        } else if let Some((side, take)) = named_end {
            (side, if take.is_empty() { "1" } else { take })
        } else {
            match self.rules().kind {
                Kind::LastCoin => (Side::Unnamed, body),
                Kind::OneEnd => (Side::Left, body),
                Kind::EitherEnd if body.parse::<i128>().is_ok() => {
                    return Err("does not say where to take from");
                }
                Kind::EitherEnd => return Err("is not a move"),
            }
        };
        Ok(Move::new(row, side, take.parse().map_err(|_| "is not a move")?))
    }
}

/// The turns of a typed line, which may stand in brackets.
pub(crate) fn split_line(text: &str) -> impl Iterator<Item = &str> {
    let inner = text.trim().trim_start_matches('[').trim_end_matches(']');
    inner.split(|c: char| matches!(c, ',' | '，') || c.is_whitespace()).filter(|part| !part.is_empty())
}
