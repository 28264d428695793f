//! The moves so far, and where they lead.

use coinrow::{Error, Game, Move, Player, Side, words};
use serde::Serialize;

const TAKEN_DRAWN: usize = 24;

pub struct Line {
    pub game: Game,
    pub moves: Vec<Move>,
    pub steps: Vec<Step>,
    /// The faces of the coins that each player took last.
    pub taken: [Vec<String>; 2],
    /// Under `anywhere`, of each row.
    pub origins: Vec<Origin>,
}

/// Where a piece's first coin stood at the start.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    pub row: usize,
    pub offset: u64,
}

#[derive(Serialize)]
pub struct Step {
    pub notation: String,
    player: Player,
    label: String,
}

impl Step {
    pub fn new(game: &Game, played: Move) -> Self {
        Self { notation: game.notation(played), player: game.to_move(), label: words::taken(game, played) }
    }
}

pub fn typed_moves(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| ",，[]".contains(c) || c.is_whitespace()).filter(|typed| !typed.is_empty())
}

impl Line {
    pub fn new(start: &Game) -> Self {
        let origins = (0..start.counts().len()).map(|row| Origin { row, offset: 0 }).collect();
        Self { origins, game: start.clone(), moves: Vec::new(), steps: Vec::new(), taken: Default::default() }
    }

    /// Plays typed moves, up to the first that is not legal.
    pub fn follow(&mut self, text: &str) -> Result<(), Error> {
        typed_moves(text).try_for_each(|typed| self.play(self.game.parse_line(typed)?))
    }

    pub fn play(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), Error> {
        for played in moves {
            let (game, values) = (&self.game, self.game.coins_taken(played));
            let hand = &mut self.taken[usize::from(game.to_move() == Player::Second)];
            let face = |index: usize| values.get(index).map(|&value| game.amount(value).to_string());
            hand.extend(
                (0..played.take.min(TAKEN_DRAWN as u64) as usize)
                    .map(|index| face(index).unwrap_or_default()),
            );
            hand.drain(..hand.len().saturating_sub(TAKEN_DRAWN));
            self.steps.push(Step::new(game, played));
            self.moves.push(played);
            let was_joined = self.game.is_joined();
            self.game.play(played)?;
            if let Side::At(coin) = played.side {
                let origin = self.origins[played.row];
                let past_move = Origin {
                    offset: origin.offset.saturating_add(coin as u64).saturating_add(played.take),
                    ..origin
                };
                if self.game.counts().len() > self.origins.len() {
                    self.origins.push(past_move);
                } else if coin == 0 || was_joined {
                    self.origins[played.row] = past_move;
                }
            }
        }
        Ok(())
    }
}
