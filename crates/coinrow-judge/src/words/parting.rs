//! Where an answer parts from the game.

use coinrow::words::{
    clauses, coin_count, listed, period, player, sentences, taken, taken_coins, turn, verdict,
};
use coinrow::{Game, Kind, Move, Outcome};
use coinrow::{say, word};

use super::explanation::Block;
use crate::diagnosis::finding::{Opening, Parting, Pattern, Reach};
use crate::problems::joined;

const COINS_LISTED: usize = 8;
const ROW_CHARS: usize = 20;
const MOVES_SHOWN: usize = 8;

/// One step of the recurrence with its numbers, and for a count the pattern. `wants_leads` is whether
/// nothing else says where to look.
pub(super) fn step(parting: &Parting, wants_leads: bool) -> Vec<Block> {
    let has_values = parting.game.totals().is_some();
    let play =
        if parting.is_against_greedy { word!("first's best play against greed") } else { word!("best play") };
    if parting.openings.is_empty() {
        return vec![Block::Paragraph(sentences([verdict(&parting.solution), say!("First has no move.")]))];
    }
    let lead = match (parting.has_more, parting.is_right_on_rest && wants_leads) {
        (true, _) => say!("Some first moves, the best among them, with {play} after each:", play),
        (false, true) => say!(
            "Each first move, with {play} after it (your own code is right on each row that is left):",
            play
        ),
        (false, false) => say!("Each first move, with {play} after it:", play),
    };
    let start = sentences([verdict(&parting.solution), lead]);
    let headings = if has_values {
        &[word!("First takes"), word!("and leaves"), word!("where second scores"), word!("so first ends")][..]
    } else {
        &[word!("First takes"), word!("and leaves"), word!("where second, to move,")]
    };
    let rows = parting.openings.iter().map(|opening| row(parting, opening));
    let mut blocks = vec![
        Block::Paragraph(start),
        Block::Table([headings.iter().map(|&each| each.into()).collect()].into_iter().chain(rows).collect()),
    ];
    blocks.extend(parting.pattern.as_ref().map(side_by_side));
    let legend = parting
        .pattern
        .as_ref()
        .map(|_| say!("W is a win for first, L a loss, and ! an answer that is wrong."));
    let proved = parting.period.as_ref().and_then(|proved| Some(period(proved).lines().next()?.to_string()));
    let said = sentences(legend.into_iter().chain(proved));
    if !said.is_empty() {
        blocks.push(Block::Paragraph(said));
    }
    blocks
}

fn row(parting: &Parting, Opening { played, leaves, result }: &Opening) -> Vec<String> {
    let mut cells = vec![take(parting, &parting.game, *played), left(parting, leaves)];
    match result.totals() {
        Some((first, second)) if parting.asks_margin => {
            cells.extend([
                second.to_string(),
                say!(
                    "{own} to {other}, a margin of {margin}",
                    own = first,
                    other = second,
                    margin = first - second
                ),
            ]);
        }
        Some((first, second)) => {
            cells.extend([second.to_string(), say!("{own} to {other}", own = first, other = second)])
        }
        None => {
            cells.push(if result.outcome() == Outcome::Win { word!("loses") } else { word!("wins") }.into())
        }
    }
    cells
}

/// Where all coins are alike, or are taken from one end, only what matters is said.
fn take(parting: &Parting, game: &Game, played: Move) -> String {
    if parting.is_of_counts && game.totals().is_some() {
        return coin_count(played.take.into());
    }
    let has_one_place = game.rules().kind() == Kind::OneEnd || game.counts().sum::<u64>() == played.take;
    if has_one_place && game.counts().len() == 1 { taken_coins(game, played) } else { taken(game, played) }
}

fn left(parting: &Parting, game: &Game) -> String {
    let row = |(index, count): (usize, u64)| match game.row(index) {
        _ if parting.is_of_counts && game.counts().len() > 1 => count.to_string(),
        _ if count == 0 => say!("nothing"),
        values
            if parting.is_of_counts
                || values.len() > COINS_LISTED
                || joined(values, " ").len() > ROW_CHARS =>
        {
            coin_count(count.into())
        }
        values => joined(values, " "),
    };
    let more = (game.counts().len() > COINS_LISTED).then(|| "…".into());
    listed(game.counts().enumerate().take(COINS_LISTED).map(row).chain(more))
}

fn side_by_side(pattern: &Pattern) -> Block {
    let letter = |wins: bool| if wins { 'W' } else { 'L' };
    let line = |name: &str, cell: &dyn Fn(i64, bool, Option<bool>) -> String| {
        [name.into()]
            .into_iter()
            .chain(pattern.iter().map(|&(count, right, own)| cell(count, right, own)))
            .collect()
    };
    Block::Grid(vec![
        line(word!("coins"), &|count, _, _| format!("{count} ")),
        line(word!("true"), &|_, right, _| format!("{} ", letter(right))),
        line(word!("yours"), &|_, right, own| {
            format!("{}{}", own.map_or('?', letter), if own == Some(right) { ' ' } else { '!' })
        }),
    ])
}

/// `is_codes_own` is whether the idea has shown that the code plays so.
pub(super) fn reach(parting: &Parting, reach: &Reach, is_codes_own: bool) -> String {
    let (moves, mistake) = match reach {
        Reach::NoPlay { is_sum: true } => {
            return say!(
                "No play gives your answer. It is the sum of all the coins, as if second never took any."
            );
        }
        Reach::NoPlay { is_sum: false } => {
            return say!("No play gives your answer, however badly either player chooses.");
        }
        Reach::Play { moves, mistake } => (moves, mistake),
    };
    let turn = |(index, (game, played)): (usize, &(Game, Move))| {
        turn(game.to_move(), &take(parting, game, *played), index == 0)
    };
    let mut turns: Vec<_> = moves.iter().enumerate().take(MOVES_SHOWN).map(turn).collect();
    if moves.len() > MOVES_SHOWN {
        turns.push(say!("and so on"));
    }
    let start = if is_codes_own {
        word!("Your answer comes from a play like this")
    } else {
        word!("Your answer needs a play like this")
    };
    let (game, player) = (&moves[mistake.turn as usize - 1].0, player(mistake.player));
    let (played, better) = (take(parting, game, mistake.played), take(parting, game, mistake.better));
    say!(
        "{start}: {turns}. But with {rest} left, {player} would not take {played}, since {better} does better.",
        start,
        turns = clauses(turns),
        rest = left(parting, game),
        player,
        played,
        better
    )
}
