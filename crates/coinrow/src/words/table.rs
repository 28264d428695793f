//! A table's recurrence, and one entry worked out.

use super::{coin_count, coins, labelled};
use crate::analysis::{Cell, Entry, Measure, Table, Term};
use crate::game::{Grow, Kind, Rules, Score, Side};
use crate::message::{BadRules, Result};
use crate::{say, word};

/// Take sets up to this size are written out term by term.
const SPELLED_TAKES: usize = 3;
const TERMS_SHOWN: usize = 24;

/// What an entry means, then the recurrence in one line.
pub fn recurrence(table: &Table) -> String {
    let (rules, name) = (table.game.rules(), name(table));
    if let Some(grow) = rules.grow {
        return growing_recurrence(table, grow);
    }
    let takes = spelled_takes(rules);
    let for_each = |term: &dyn Fn(&str) -> String, separator: &str| match &takes {
        Some(takes) => takes.iter().map(|take| term(take)).collect::<Vec<_>>().join(separator),
        None if rules.take.is_divisors() => say!("{term} for each divisor k of n below n", term = term("k")),
        None => format!("{} for k in {}", term("k"), rules.take),
    };
    let what = quantity(table);
    let sides = |take: &str| format!("{name}[x+{take}][y], {name}[x][y-{take}]");
    let (meaning, formula) = match (rules.kind, table.measure) {
        (Kind::LastCoin, _) => (
            say!(
                "win[n]: does the player to move win with n coins? With no legal move, {answer}.",
                answer = at_the_end(rules)
            ),
            match &takes {
                Some(_) => format!("win[n] = {}", for_each(&|take| format!("not win[n-{take}]"), " or ")),
                None => format!("win[n] = any({})", for_each(&|take| format!("not win[n-{take}]"), "")),
            },
        ),
        (kind, measure) => {
            let (entry, stretch) = match kind {
                Kind::OneEnd => (format!("{name}[n]"), word!("with the last n coins left")),
                _ => (format!("{name}[x][y]"), word!("on coins x to y")),
            };
            let formula = match (kind, measure) {
                (_, Measure::Total) if !rules.shares_the_coins() => own_share(rules),
                (Kind::OneEnd, _) if rules.score == Score::Remaining => {
                    format!(
                        "max({})",
                        for_each(&|take| format!("sum(last n-{take}) - margin[n-{take}]"), ", ")
                    )
                }
                _ if rules.score == Score::Remaining => {
                    let both = |take: &str| {
                        format!(
                            "sum(x+{take}..y) - margin[x+{take}][y], sum(x..y-{take}) - margin[x][y-{take}]"
                        )
                    };
                    format!("max({})", for_each(&both, ", "))
                }
                (Kind::OneEnd, Measure::Total) => {
                    format!("sum(last n) - min({})", for_each(&|take| format!("total[n-{take}]"), ", "))
                }
                (Kind::OneEnd, _) => {
                    format!("max({})", for_each(&|take| format!("sum(next {take}) - margin[n-{take}]"), ", "))
                }
                (_, Measure::Total) => format!("sum(x..y) - min({})", for_each(&sides, ", ")),
                _ if rules.take.as_limit() == Some(1) => {
                    "max(coin[x] - margin[x+1][y], coin[y] - margin[x][y-1])".into()
                }
                _ => format!(
                    "max(sum(left k) - margin[x+k][y], sum(right k) - margin[x][y-k] for k in {})",
                    rules.take
                ),
            };
            (
                say!(
                    "{entry}: the {what} of the player to move {stretch}; 0 with no legal move.",
                    entry,
                    what,
                    stretch
                ),
                format!("{entry} = {formula}"),
            )
        }
    };
    format!("{meaning}\n{formula}")
}

/// The recurrence of totals that need not add up to the coins.
fn own_share(rules: &Rules) -> String {
    if rules.score == Score::Remaining {
        say!("coins left + own share of the rest, for the move with the best margin")
    } else {
        say!("coins taken + own share of the rest, for the move with the best margin")
    }
}

fn quantity(table: &Table) -> &'static str {
    if table.measure == Measure::Total { word!("total") } else { word!("margin") }
}

/// Whether the player who has no move wins.
fn at_the_end(rules: &Rules) -> &'static str {
    if rules.misere { word!("yes") } else { word!("no") }
}

fn growing_recurrence(table: &Table, grow: Grow) -> String {
    let (rules, name) = (table.game.rules(), name(table));
    let next = format!("{name}[n-k][{}]", if grow == Grow::DoubleMax { "max(m, 2*k)" } else { "2*k" });
    let formula = match (rules.kind, table.measure) {
        (Kind::LastCoin, _) => format!("any(not {next} for k in 1..m)"),
        (_, Measure::Total) if !rules.shares_the_coins() => own_share(rules),
        _ if rules.score == Score::Remaining => format!("max(sum(last n-k) - {next} for k in 1..m)"),
        (_, Measure::Total) => format!("sum(last n) - min({next} for k in 1..m)"),
        _ => format!("max(sum(next k) - {next} for k in 1..m)"),
    };
    let meaning = match rules.kind {
        Kind::LastCoin => say!(
            "win[n][m]: does the player to move win with n coins, and up to m to take? With no coins, {answer}.",
            answer = at_the_end(rules)
        ),
        _ => say!(
            "{name}[n][m]: the {what} of the player to move with the last n coins left, and up to m to take; 0 with no coins.",
            name,
            what = quantity(table)
        ),
    };
    format!("{meaning}\n{name}[n][m] = {formula}\n{}", word!("A limit above n is the same as n."))
}

/// How one entry comes from its neighbours, with the numbers filled in.
///
/// # Errors
///
/// If the table has no such cell.
pub fn cell(table: &Table, cell: Cell) -> Result<String> {
    let (Some(entry), Some(terms)) = (table.entry(cell), table.terms(cell)) else {
        let entry = label(table, cell);
        return Err(BadRules::NoSuchCell {
            entry,
            size: table.size(),
            is_square: table.is_square(),
            has_limits: table.has_limits(),
        }
        .into());
    };
    let value = match entry {
        Entry::Wins(wins) => wins.to_string(),
        Entry::Score(score) => table.game.amount(score).to_string(),
    };
    let row = table.game.row(0);
    let subject = match cell {
        Cell::Left(left) | Cell::Limited(left, _) if row.is_empty() || left == 0 => coin_count(left as u128),
        Cell::Left(left) | Cell::Limited(left, _) => {
            say!("the coins {coins}", coins = coins(&table.game, &row[row.len() - left..], " "))
        }
        Cell::Stretch(x, y) => say!("the coins {coins}", coins = coins(&table.game, &row[x..=y], " ")),
    };
    let mut lines =
        vec![say!("{entry} = {value}, for {subject}:", entry = label(table, cell), value, subject)];
    let shown = terms.iter().enumerate().filter(|(index, term)| *index < TERMS_SHOWN || term.best);
    lines.extend(shown.map(|(_, term)| format!("  {}", work_out(table, term))));
    match terms.len() {
        0 => lines.push(say!("  There is no legal move.")),
        count if count >= lines.len() => {
            lines.push(say!("  The other {count} moves are no better.", count = count + 1 - lines.len()))
        }
        _ => {}
    }
    Ok(lines.join("\n"))
}

fn work_out(table: &Table, term: &Term) -> String {
    let game = &table.game;
    let neighbour = term.leaves.map(|cell| label(table, cell));
    if game.rules().kind == Kind::LastCoin {
        let (take, entry) = (term.played.take, neighbour.unwrap_or_default());
        return if term.margin > 0 {
            say!("take {take}: {entry} = false, so this wins", take, entry)
        } else {
            say!("take {take}: {entry} = true, so this loses", take, entry)
        };
    }
    let number = |units: i128| {
        if units < 0 { format!("({})", game.amount(units)) } else { game.amount(units).to_string() }
    };
    let gain = term.gain;
    let neighbour = neighbour.unwrap_or("0".into());
    let (reply, shared) = (number(term.reply), number(term.shared));
    let sum = match table.measure {
        _ if term.leaves.is_none() => game.amount(gain).to_string(),
        Measure::Margin => {
            format!("{0} - {neighbour} = {0} - {reply} = {1}", game.amount(gain), game.amount(term.margin))
        }
        Measure::Total => {
            let total = game.amount(gain + term.shared - term.reply);
            let rest = say!("rest {shared}", shared);
            let sum =
                format!("{0} + {rest} - {neighbour} = {0} + {shared} - {reply} = {total}", game.amount(gain));
            if game.rules().shares_the_coins() {
                sum
            } else {
                say!("{sum} (margin {margin})", sum, margin = game.amount(term.margin))
            }
        }
    };
    let values = coins(game, game.board.coins(0, term.taken), "+");
    let taking = match term.played.side {
        Side::Right => say!("take {values} on the right", values),
        _ => say!("take {values} on the left", values),
    };
    let taking = match game.rules().score {
        Score::Remaining => say!("{taking}, leaving {sum}", taking, sum = game.amount(gain)),
        Score::Taken => taking,
    };
    let line = labelled(taking, sum);
    if term.best { format!("{line}  <- {}", word!("best")) } else { line }
}

fn name(table: &Table) -> &'static str {
    match (table.game.rules().kind, table.measure) {
        (Kind::LastCoin, _) => "win",
        (_, Measure::Total) => "total",
        (_, Measure::Margin) => "margin",
    }
}

fn label(table: &Table, cell: Cell) -> String {
    match cell {
        Cell::Left(left) => format!("{}[{left}]", name(table)),
        Cell::Stretch(x, y) | Cell::Limited(x, y) => format!("{}[{x}][{y}]", name(table)),
    }
}

fn spelled_takes(rules: &Rules) -> Option<Vec<String>> {
    let takes = std::iter::successors(Some(rules.take.smallest()), |&take| rules.take.next_above(take));
    let takes: Vec<_> = takes.take(SPELLED_TAKES + 1).map(|take| take.to_string()).collect();
    (takes.len() <= SPELLED_TAKES).then_some(takes)
}
