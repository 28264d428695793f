//! How a problem writes one move, and reads it back.

use coinrow::{Game, Kind, Move, Player, Side};

use super::cursor::Cursor;
use super::format::joined;
use super::template::{Piece, Template};

/// What a move's template may hold. The first two are for every game.
pub(crate) const MOVE_FIELDS: [&str; 4] = ["take", "player", "side", "coins"];
/// As `review` has it, so that white space can part the moves.
const BETWEEN_COINS: &str = "+";

#[derive(Clone, Debug)]
pub(crate) struct Notation {
    pub template: Template,
    /// The words for left and right.
    pub sides: [String; 2],
    /// Those for first and second.
    pub players: [String; 2],
}

/// One move as it is written, which may leave something open. 0 is left, or first.
#[derive(Default)]
pub(super) struct Written {
    side: Option<usize>,
    player: Option<usize>,
    take: Option<u64>,
    coins: Vec<i64>,
}

impl Notation {
    /// A legal line from this position.
    pub fn write_line(&self, start: &Game, line: &[Move]) -> String {
        let mut game = start.clone();
        let write = |&played: &Move| {
            let written = Written {
                side: Some(usize::from(played.side == Side::Right)),
                player: Some(player_in(&game)),
                take: Some(played.take),
                coins: game.coins_taken(played).into(),
            };
            game.play(played).ok().map(|()| written)
        };
        self.write(&Vec::from_iter(line.iter().map_while(write)))
    }

    /// A move of several words gets a line of its own.
    pub(super) fn write(&self, moves: &[Written]) -> String {
        let one = |written: &Written| {
            self.template.filled(|field| match field {
                "side" => self.sides[written.side.unwrap_or_default()].clone(),
                "player" => self.players[written.player.unwrap_or_default()].clone(),
                "take" => written.take.unwrap_or_default().to_string(),
                _ => joined(&written.coins, BETWEEN_COINS),
            })
        };
        let moves: Vec<_> = moves.iter().map(one).collect();
        moves.join(if moves.iter().any(|each| each.contains(' ')) { "\n" } else { " " })
    }

    pub(super) fn read(&self, cursor: &mut Cursor) -> Option<Written> {
        let (mut ahead, mut written) = (*cursor, Written::default());
        for piece in self.template.pieces() {
            match piece {
                Piece::Text(text) => ahead.text(text)?,
                Piece::Field("side") => written.side = Some(ahead.one_of(&self.sides)?),
                Piece::Field("player") => written.player = Some(ahead.one_of(&self.players)?),
                Piece::Field("take") => written.take = Some(ahead.number()?),
                Piece::Field(_) => {
                    written.coins = vec![ahead.number()?];
                    while ahead.text(BETWEEN_COINS).is_some() {
                        written.coins.push(ahead.number()?);
                    }
                }
            }
        }
        *cursor = ahead;
        Some(written)
    }

    /// How many words a move has.
    pub(super) fn words(&self) -> usize {
        self.write(&[Written { coins: vec![0], ..Written::default() }]).split_whitespace().count()
    }
}

impl Written {
    /// The legal moves that it may stand for, each with the position after it.
    pub fn meanings(&self, game: &Game) -> Vec<(Move, Game)> {
        let sides: &[Side] = match (game.rules().kind(), self.side) {
            _ if self.player.is_some_and(|player| player != player_in(game)) => &[],
            (Kind::LastCoin, _) => &[Side::Unnamed],
            (_, Some(1)) => &[Side::Right],
            (Kind::EitherEnd, None) => &[Side::Left, Side::Right],
            _ => &[Side::Left],
        };
        let take = self.take.unwrap_or(self.coins.len().max(1) as u64);
        let meaning = |&side: &Side| {
            let (played, mut after) = (Move::new(0, side, take), game.clone());
            let taken = game.coins_taken(played);
            // From the right, the coins may be listed as they lie or as they are picked up.
            let is_reversed = side == Side::Right && taken.iter().rev().eq(&self.coins);
            let has_its_coins = self.coins.is_empty() || taken == self.coins || is_reversed;
            (has_its_coins && after.play(played).is_ok()).then_some((played, after))
        };
        sides.iter().filter_map(meaning).collect()
    }
}

fn player_in(game: &Game) -> usize {
    usize::from(game.to_move() == Player::Second)
}
