//! The moves so far, and where they lead.

use coinrow::{Error, Game, Move, Player, words};
use serde::Serialize;

const TAKEN_DRAWN: usize = 24;

pub struct Line {
    pub game: Game,
    pub moves: Vec<Move>,
    pub steps: Vec<Step>,
    /// The faces of the coins that each player took last.
    pub taken: [Vec<String>; 2],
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

impl Line {
    pub fn new(start: &Game) -> Self {
        Self { game: start.clone(), moves: Vec::new(), steps: Vec::new(), taken: Default::default() }
    }

    /// Plays typed moves, up to the first that is not legal.
    pub fn follow(&mut self, text: &str) -> Result<(), Error> {
        let mut typed = text.split(|c: char| ",，[]".contains(c) || c.is_whitespace());
        typed.try_for_each(|typed| self.play(self.game.parse_line(typed)?))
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
            self.game.play(played)?;
        }
        Ok(())
    }
}
