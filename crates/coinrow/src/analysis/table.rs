//! The dynamic-programming table that a learner would write.

use crate::game::{Game, Kind, Move, Position, Span};
use crate::message::{BadRules, Limit, Obstacle, Result};
use crate::solve::Solver;

const MAX_LIST: u64 = 2_000;
const MAX_SQUARE: u64 = 100;

/// What a table's entries hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// The total of the player to move; in `last-coin`, whether that player wins.
    #[default]
    Total,
    /// That total minus the opponent's.
    Margin,
}

/// Where an entry stands, counting from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cell {
    /// In `last-coin` and `one-end`: this many coins are left.
    Left(usize),
    /// In `either-end`: the coins from the first index to the second, inclusive.
    Stretch(usize, usize),
    /// With a growing limit: this many coins are left, and a move may take up to this many.
    Limited(usize, usize),
}

/// One entry of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// Whether the player to move wins.
    Wins(bool),
    /// A total or a margin.
    Score(i128),
}

/// The result of every position in a game of one row.
///
/// ```
/// use coinrow::{Cell, Entry, Game, Measure};
///
/// let table = Game::either_end([3, 2, 10, 4]).table(Measure::Total)?;
/// assert_eq!(table.entry(Cell::Stretch(0, 3)), Some(Entry::Score(13)));
/// # Ok::<(), coinrow::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) game: Game,
    pub(crate) measure: Measure,
    /// By length, then by start or by limit.
    results: Vec<Vec<Stretch>>,
}

#[derive(Clone, Copy, Debug)]
struct Stretch {
    value: i128,
    /// What the player to move scores in all.
    total: i128,
    best: Option<Move>,
}

/// One move's part in an entry.
pub(crate) struct Term {
    pub played: Move,
    pub taken: Span,
    pub gain: i128,
    /// `None` if no coin is left in `either-end`.
    pub leaves: Option<Cell>,
    /// The entry there.
    pub reply: i128,
    /// All that both players go on to score there.
    pub shared: i128,
    /// The mover's margin after this move.
    pub margin: i128,
    pub best: bool,
}

pub(super) fn table(game: &Game, measure: Measure) -> Result<Table> {
    check_table(game, measure)?;
    let mut table = Table { game: game.clone(), measure, results: Vec::new() };
    // Under a growing limit, a solver knows only the positions that play can reach.
    let mut solver = (!table.has_limits()).then(|| Solver::new(game)).transpose()?;
    for len in 0..=table.size() {
        let work_out = |at: &Position| match &mut solver {
            Some(solver) => Ok(table.best_of(at, solver.best(at)?.1)),
            None => Ok(table.best_of(at, game.board.moves(at))),
        };
        let results = table.positions_of_length(len).iter().map(work_out).collect::<Result<_>>()?;
        table.results.push(results);
    }
    Ok(table)
}

fn check_table(game: &Game, measure: Measure) -> Result<()> {
    let rules = game.rules();
    let obstacles = [
        (game.counts().len() > 1, Obstacle::SeveralRows),
        (rules.grow.is_some() && rules.kind == Kind::EitherEnd, Obstacle::GrowingLimit),
        (rules.anywhere, Obstacle::Splits),
        (game.is_joined(), Obstacle::Circle),
    ];
    if let Some((_, obstacle)) = obstacles.into_iter().find(|obstacle| obstacle.0) {
        return Err(BadRules::NoTable(obstacle).into());
    }
    if measure == Measure::Margin && !rules.kind.has_values() {
        return Err(BadRules::MarginsWithoutValues.into());
    }
    let len = game.position.longest_row();
    let most = if rules.kind == Kind::EitherEnd || rules.grow.is_some() { MAX_SQUARE } else { MAX_LIST };
    if len > most { Err(Limit::TableSize { len, most }.into()) } else { Ok(()) }
}

impl Table {
    /// The number of coins.
    pub fn size(&self) -> usize {
        self.game.position.spans[0].size()
    }

    /// Whether the cells are [`Cell::Stretch`].
    pub fn is_square(&self) -> bool {
        self.game.rules().kind == Kind::EitherEnd
    }

    /// Whether the cells are [`Cell::Limited`].
    pub fn has_limits(&self) -> bool {
        self.game.rules().grow.is_some()
    }

    /// The cell of the whole row. `None` for an empty row in `either-end`.
    pub fn whole(&self) -> Option<Cell> {
        self.cell_of(&self.game.position)
    }

    /// An entry, or `None` if the table has no such cell.
    pub fn entry(&self, cell: Cell) -> Option<Entry> {
        let result = self.result(&self.position_of(cell)?);
        Some(match self.game.rules().kind {
            Kind::LastCoin => Entry::Wins(result.value > 0),
            _ => Entry::Score(self.measured(result)),
        })
    }

    /// The cells that the best moves pass through, from the whole row on.
    pub fn path(&self) -> Vec<Cell> {
        let next = |at: &Position| Some(self.after(at, self.result(at).best?));
        std::iter::successors(Some(self.game.position.clone()), next)
            .filter_map(|at| self.cell_of(&at))
            .collect()
    }

    /// The cells that an entry is worked out from: one for each legal move that leaves a cell.
    pub fn reads(&self, cell: Cell) -> Vec<Cell> {
        self.terms(cell).into_iter().flatten().filter_map(|term| term.leaves).collect()
    }

    /// The total of the player to move, whatever the measure; 0 where there is no such cell.
    pub(crate) fn total(&self, cell: Cell) -> i128 {
        self.position_of(cell).map_or(0, |at| self.result(&at).total)
    }

    /// Each legal move in a cell, with the neighbour that it leads to.
    pub(crate) fn terms(&self, cell: Cell) -> Option<Vec<Term>> {
        let (board, at) = (&self.game.board, self.position_of(cell)?);
        let term = |played| {
            let left = self.after(&at, played);
            let reply = self.result(&left);
            Term {
                played,
                taken: board.taken(&at, played),
                gain: board.gain(&at, played),
                leaves: self.cell_of(&left),
                reply: self.measured(reply),
                shared: 2 * reply.total - reply.value,
                margin: board.gain(&at, played) - reply.value,
                best: self.result(&at).best == Some(played),
            }
        };
        Some(board.moves(&at).map(term).collect())
    }

    fn measured(&self, result: Stretch) -> i128 {
        match self.measure {
            Measure::Total => result.total,
            Measure::Margin => result.value,
        }
    }

    fn after(&self, at: &Position, played: Move) -> Position {
        let mut at = at.clone();
        at.apply(self.game.board.change(&at, played));
        at
    }

    /// The first of the best of these moves, from the results of the shorter positions.
    fn best_of(&self, at: &Position, moves: impl IntoIterator<Item = Move>) -> Stretch {
        let (board, mut after) = (&self.game.board, at.clone());
        let mut result = Stretch { value: board.value_when_stuck(), total: 0, best: None };
        for legal in moves {
            let undo = after.apply(board.change(at, legal));
            let reply = self.result(&after);
            after.apply(undo);
            let value = board.gain(at, legal) - reply.value;
            if result.best.is_none() || value > result.value {
                result = Stretch { value, total: value + reply.total, best: Some(legal) };
            }
        }
        result
    }

    fn result(&self, at: &Position) -> Stretch {
        let slot = match self.cell_of(at) {
            Some(Cell::Stretch(start, _)) => start,
            Some(Cell::Limited(_, limit)) => limit - 1,
            _ => 0,
        };
        self.results[at.spans[0].size()][slot]
    }

    fn positions_of_length(&self, len: usize) -> Vec<Position> {
        if self.has_limits() {
            return (1..=len.max(1))
                .map(|limit| Position { limit: limit as u64, ..self.position(0, len) })
                .collect();
        }
        let last_start = if self.is_square() { self.size() - len } else { 0 };
        (0..=last_start).map(|start| self.position(start, len)).collect()
    }

    fn position(&self, start: usize, len: usize) -> Position {
        let whole = self.game.position.spans[0];
        let start =
            if self.game.rules().kind == Kind::OneEnd { whole.end() - len } else { whole.start + start };
        Position { spans: vec![Span { start, len: len as u64 }], ..self.game.position }
    }

    fn position_of(&self, cell: Cell) -> Option<Position> {
        match (cell, self.is_square(), self.has_limits()) {
            (Cell::Left(len), false, false) if len <= self.size() => Some(self.position(0, len)),
            (Cell::Stretch(x, y), true, _) if x <= y && y < self.size() => Some(self.position(x, y - x + 1)),
            (Cell::Limited(len, limit @ 1..), _, true) if len <= self.size() => {
                Some(Position { limit: limit as u64, ..self.position(0, len) })
            }
            _ => None,
        }
    }

    fn cell_of(&self, at: &Position) -> Option<Cell> {
        let span = at.spans[0];
        if self.is_square() {
            let start = span.start - self.game.position.spans[0].start;
            return (span.len > 0).then(|| Cell::Stretch(start, start + span.size() - 1));
        }
        // A limit above the coins that are left plays like their number.
        let limit = at.limit.min(span.len.max(1)) as usize;
        Some(if self.has_limits() { Cell::Limited(span.size(), limit) } else { Cell::Left(span.size()) })
    }
}
