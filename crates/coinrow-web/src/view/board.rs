//! The coins as they lie, and each way to make a move.

use coinrow::{Game, Move, Side};
use serde::Serialize;

use super::line::{Line, Step};

const ROWS_DRAWN: usize = 12;
const DRAWN_AT_EACH_END: u64 = 24;
const DRAWN_WHOLE: u64 = 2 * DRAWN_AT_EACH_END + 1;
pub const MOVES_LISTED: usize = 24;
const TAKES_OFFERED: u64 = 12;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    has_values: bool,
    is_circle: bool,
    /// The coins in the longest row at the start, so that they keep their size through a game.
    width: u64,
    rows: Vec<Row>,
    hidden_rows: usize,
    hands: [Hand; 2],
    /// The first legal moves.
    moves: Vec<Step>,
    has_more_moves: bool,
    /// Where a click names a place: the takes that it may stand for, and the one that it does.
    click_takes: Vec<u64>,
    click_take: u64,
}

#[derive(Serialize)]
struct Row {
    /// One, unless a row has been split and is drawn with its holes.
    pieces: Vec<Piece>,
    coins: Vec<Spot>,
}

#[derive(Serialize)]
struct Piece {
    /// As moves name it, from 1.
    number: usize,
    count: String,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Spot {
    Coin {
        value: String,
        reach: Option<Reach>,
    },
    Gap {
        hidden: String,
    },
    /// Where one has been taken.
    Hole,
}

/// The move that a click on a coin plays.
#[derive(Serialize)]
struct Reach {
    #[serde(flatten)]
    step: Step,
    take: u64,
    /// Whether it takes the coins before that one, and not those after it.
    backwards: bool,
}

#[derive(Serialize)]
struct Hand {
    coins: Vec<String>,
    total: String,
}

impl Board {
    pub fn new(start: &Game, line: &Line, click_take: u64) -> Self {
        let game = &line.game;
        let click_takes = takes_from_a_place(game);
        let click_take = Some(click_take).filter(|take| click_takes.contains(take));
        let click_take = click_take.or(click_takes.first().copied()).unwrap_or(1);
        // Of many rows, those that are used up would hide those that are not.
        let has_room = game.counts().len() <= ROWS_DRAWN && !game.rules().is_anywhere();
        let mut left: Vec<_> =
            game.counts().enumerate().filter(|&(_, count)| has_room || count > 0).collect();
        left.sort_by_key(|&(row, _)| line.origins[row]);
        let has_holes = game.rules().is_anywhere()
            && start.counts().len() <= ROWS_DRAWN
            && start.counts().all(|count| count <= DRAWN_WHOLE);
        let drawn = |&(row, count): &(usize, u64)| drawn_row(game, row, count, click_take);
        let in_place = |(whole, len): (usize, u64)| {
            let pieces = left.iter().filter(|piece| line.origins[piece.0].row == whole);
            with_holes(len, pieces.map(|piece| (line.origins[piece.0].offset, drawn(piece))))
        };
        let (rows, hidden_rows) = match has_holes {
            true => (start.counts().enumerate().map(in_place).collect(), 0),
            false => {
                (left.iter().take(ROWS_DRAWN).map(drawn).collect(), left.len().saturating_sub(ROWS_DRAWN))
            }
        };
        let totals =
            game.totals().map(|(first, second)| [first, second].map(|total| game.amount(total).to_string()));
        let totals = totals.unwrap_or_default();
        Self {
            has_values: game.totals().is_some(),
            is_circle: game.is_joined(),
            width: start.counts().max().unwrap_or(0).min(DRAWN_WHOLE),
            rows,
            hidden_rows,
            hands: [0, 1]
                .map(|player| Hand { coins: line.taken[player].clone(), total: totals[player].clone() }),
            moves: game.legal_moves().take(MOVES_LISTED).map(|legal| Step::new(game, legal)).collect(),
            has_more_moves: game.legal_moves().nth(MOVES_LISTED).is_some(),
            click_takes,
            click_take,
        }
    }
}

/// A row of the start, from its pieces with their offsets. In a circle one may run over the end.
fn with_holes(len: u64, pieces: impl Iterator<Item = (u64, Row)>) -> Row {
    let mut whole = Row { pieces: Vec::new(), coins: (0..len).map(|_| Spot::Hole).collect() };
    for (offset, piece) in pieces {
        whole.pieces.extend(piece.pieces);
        (offset..).zip(piece.coins).for_each(|(place, coin)| whole.coins[(place % len) as usize] = coin);
    }
    whole
}

fn is_legal(game: &Game, wanted: Move) -> bool {
    game.clone().play(wanted).is_ok()
}

/// Those that are legal at the start of the longest row, if moves name a place.
fn takes_from_a_place(game: &Game) -> Vec<u64> {
    let longest = game.counts().enumerate().max_by_key(|&(_, count)| count).map_or(0, |(row, _)| row);
    let Some(Move { side: Side::At(_), take: least, .. }) = game.legal_moves().next() else {
        return Vec::new();
    };
    let takes = (0..TAKES_OFFERED).filter_map(|more| least.checked_add(more));
    takes.filter(|&take| is_legal(game, Move::new(longest, Side::At(0), take))).collect()
}

fn drawn_row(game: &Game, row: usize, count: u64, click_take: u64) -> Row {
    // A click on a coin takes from it on, or else up to it from the nearer open end.
    let reach = |index: u64| {
        let right = if game.totals().is_none() { Side::Unnamed } else { Side::Right };
        let mut ends = [(Side::Left, index + 1), (right, count - index)];
        ends.sort_by_key(|way| way.1);
        let place = usize::try_from(index).ok().map(|index| (Side::At(index), click_take));
        let mut ways = place.into_iter().chain(ends).map(|(side, take)| Move::new(row, side, take));
        let played = ways.find(|&wanted| is_legal(game, wanted))?;
        Some(Reach { step: Step::new(game, played), take: played.take, backwards: played.side == Side::Left })
    };
    let coin = |index: u64| Spot::Coin {
        value: game
            .row(row)
            .get(index as usize)
            .map(|&value| game.amount(value).to_string())
            .unwrap_or_default(),
        reach: reach(index),
    };
    let coins = if count <= DRAWN_WHOLE {
        (0..count).map(coin).collect()
    } else {
        let gap = Spot::Gap { hidden: (count - 2 * DRAWN_AT_EACH_END).to_string() };
        (0..DRAWN_AT_EACH_END)
            .map(coin)
            .chain([gap])
            .chain((count - DRAWN_AT_EACH_END..count).map(coin))
            .collect()
    };
    Row { pieces: vec![Piece { number: row + 1, count: count.to_string() }], coins }
}
