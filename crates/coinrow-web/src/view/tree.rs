//! The game tree of a small position, with each repeated position shown as such.

use std::collections::HashMap;

use coinrow::{Error, Game, Move, Player};
use serde::Serialize;

/// These also bound the depth of the recursion here.
const MAX_COINS: u64 = 30;
const MAX_NODES: u64 = 160;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tree {
    root: Node,
    /// The positions that a search meets with no memo, and how many of them differ.
    visited: u64,
    distinct: usize,
    can_unfold: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Node {
    /// The move that leads here.
    notation: String,
    coins: String,
    /// For the player to move, from here on.
    value: String,
    /// The same for every copy of a position.
    number: usize,
    is_repeat: bool,
    is_on_best_line: bool,
    children: Vec<Node>,
}

/// All that decides how a position plays: its rows, whether they are joined, and the largest take.
type Key = (Vec<(u64, Vec<i64>)>, bool, Option<u64>);

#[derive(Default)]
struct Builder {
    /// The size of the whole tree below each position.
    sizes: HashMap<Key, u64>,
    edges: u64,
    numbers: HashMap<Key, usize>,
    unfolds: bool,
}

impl Tree {
    /// `None` if it is too large to draw.
    pub fn new(game: &Game, unfolds_repeats: bool) -> Result<Option<Self>, Error> {
        let mut builder = Builder::default();
        let is_small = game.counts().fold(0, u64::saturating_add) <= MAX_COINS;
        let Some(visited) = is_small.then(|| builder.measure(game)).flatten() else { return Ok(None) };
        let can_unfold = visited <= MAX_NODES;
        builder.unfolds = unfolds_repeats && can_unfold;
        let root = builder.node(game, String::new(), true)?;
        Ok(Some(Self { root, visited, distinct: builder.sizes.len(), can_unfold }))
    }
}

impl Builder {
    fn measure(&mut self, game: &Game) -> Option<u64> {
        if let Some(&size) = self.sizes.get(&key(game)) {
            return Some(size);
        }
        let mut size = 1u64;
        for legal in game.legal_moves() {
            self.edges = Some(self.edges + 1).filter(|&edges| edges < MAX_NODES)?;
            size = size.saturating_add(self.measure(&after(game, legal).ok()?)?);
        }
        self.sizes.insert(key(game), size);
        Some(size)
    }

    fn node(&mut self, game: &Game, notation: String, is_on_best_line: bool) -> Result<Node, Error> {
        let solution = game.solve()?;
        let next_number = self.numbers.len() + 1;
        let number = *self.numbers.entry(key(game)).or_insert(next_number);
        let is_repeat = number != next_number && !game.is_over();

        // The best move is searched first, so that the best line is never cut short at a repeat.
        let mut moves: Vec<_> = game.legal_moves().filter(|_| self.unfolds || !is_repeat).collect();
        moves.sort_by_key(|&legal| Some(legal) != solution.best_move());
        let mut child = |legal: Move| {
            let is_best = is_on_best_line && Some(legal) == solution.best_move();
            self.node(&after(game, legal)?, game.notation(legal), is_best)
        };
        let children = moves.into_iter().map(&mut child).collect::<Result<_, _>>()?;

        let value = match solution.margin().zip(game.totals()) {
            Some((margin, (first, second))) => {
                let gained = margin - (first - second);
                let own = if game.to_move() == Player::First { gained } else { -gained };
                format!("{}{}", if own > 0 { "+" } else { "" }, game.amount(own))
            }
            None => crate::words::win_or_loss(solution.outcome().winner() == Some(game.to_move())),
        };
        Ok(Node { notation, coins: coins(game), value, number, is_repeat, is_on_best_line, children })
    }
}

fn after(game: &Game, legal: Move) -> Result<Game, Error> {
    let mut after = game.clone();
    after.play(legal).map(|()| after)
}

fn key(game: &Game) -> Key {
    let mut rows: Vec<_> = rows(game).map(|(row, count)| (count, game.row(row).to_vec())).collect();
    rows.sort_unstable();
    (rows, game.is_joined(), game.legal_moves().map(|legal| legal.take).max())
}

/// Those that have coins.
fn rows(game: &Game) -> impl Iterator<Item = (usize, u64)> {
    game.counts().enumerate().filter(|&(_, count)| count > 0)
}

fn coins(game: &Game) -> String {
    let row = |(row, count): (usize, u64)| match game.row(row) {
        [] => count.to_string(),
        values => values.iter().map(|&value| game.amount(value).to_string()).collect::<Vec<_>>().join(" "),
    };
    let rows = rows(game).map(row).collect::<Vec<_>>().join(" | ");
    let limit = game.rules().grow().and(game.legal_moves().map(|legal| legal.take).max());
    match limit {
        _ if rows.is_empty() => crate::words::no_coins(),
        Some(limit) => format!("{rows} (≤ {limit})"),
        None => rows,
    }
}
