//! What a diagnosis found.

use coinrow::Side;
use coinrow::words::{sentences, with_and};
use coinrow::{say, word};

use crate::diagnosis::finding::{Cure, Place, PlaceKind, Sign, Symptom, UsersTable, WrongEntry};
use crate::diagnosis::meaning::{Axis, Measure, Quantity, Whose};
use crate::problems::joined;

/// In a rolling row, what stands for the number of writes.
const PASS: &str = "len";
const COINS_SHOWN: usize = 20;

impl UsersTable {
    /// What an entry means: `Your dp[k] holds the total of the player to move, for the last k coins.`
    pub fn meaning(&self) -> String {
        let entry = if self.is_function {
            format!("{}({})", self.name, self.labels.join(", "))
        } else {
            let (array, field) = self.name.split_at(self.name.find('.').unwrap_or(self.name.len()));
            format!("{array}[{}]{field}", self.labels.join("]["))
        };
        let what = say!(
            "{measure}, {coins}{limit}{turn}",
            measure = self.measure(),
            coins = self.coins(),
            limit = self.limit(),
            turn = self.turn()
        );
        let sentence = match (self.is_function, self.is_sure) {
            (true, true) => say!("Your {entry} returns {what}.", entry, what),
            (true, false) => say!("Your {entry} seems to return {what}.", entry, what),
            (false, true) => say!("Your {entry} holds {what}.", entry, what),
            (false, false) => say!("Your {entry} seems to hold {what}.", entry, what),
        };
        if self.meaning.map.rolls() {
            return say!(
                "{sentence} It is a rolling row, and {pass} grows by one with each write to a cell.",
                sentence,
                pass = PASS
            );
        }
        sentence
    }

    /// What each of a cell's indices is called.
    pub fn axes(&self) -> Vec<&str> {
        self.meaning
            .map
            .rolls()
            .then_some(PASS)
            .into_iter()
            .chain(self.labels.iter().map(String::as_str))
            .collect()
    }

    fn measure(&self) -> String {
        let player = match self.meaning.side {
            Whose::Mover => word!("the player to move"),
            Whose::Waiter => word!("the player who is not to move"),
            Whose::Flagged { .. } => word!("one player"),
            Whose::First => word!("the first player, whoever is to move"),
        };
        match self.meaning.measure {
            Measure::Total => say!("the total of {player}", player),
            Measure::Margin => say!("the margin (own total minus the other's) of {player}", player),
            Measure::Wins { win: 1, loss: 0 } => say!("whether {player} wins", player),
            Measure::Wins { win, loss } => {
                say!("whether {player} wins ({win}) or loses ({loss})", player, win, loss)
            }
        }
    }

    fn coins(&self) -> String {
        let find = |quantity| self.meaning.map.axes.iter().find(|axis| axis.quantity == quantity);
        let [start, end, gone, len] =
            [Quantity::Start, Quantity::End, Quantity::GoneFromRight, Quantity::Len].map(find);
        let base = i64::from(start.is_some_and(|start| start.offset == -1));
        let index = |axis: &Axis, shift: i64| {
            let label = axis.index.map_or(PASS, |index| &self.labels[index]);
            match axis.offset + shift {
                0 => label.into(),
                offset => format!("{label}{offset:+}"),
            }
        };
        let counting = say!("(counting from {base})", base);
        let has_values = !matches!(self.meaning.measure, Measure::Wins { .. });
        match (start, end, gone, len) {
            (Some(start), ..) if !has_values => say!("once {start} coins are gone", start = index(start, 0)),
            (.., Some(len)) if !has_values => say!("for {len} coins", len = index(len, 0)),
            (Some(start), Some(end), ..) => {
                say!(
                    "for coins {start} to {end} {counting}",
                    start = index(start, base),
                    end = index(end, base - 1),
                    counting
                )
            }
            (Some(start), _, Some(gone), _) => say!(
                "once {start} coins are gone from the left and {gone} from the right",
                start = index(start, 0),
                gone = index(gone, 0)
            ),
            (Some(start), .., Some(len)) => {
                say!(
                    "for the {len} coins from coin {start} on {counting}",
                    len = index(len, 0),
                    start = index(start, base),
                    counting
                )
            }
            (Some(start), ..) => {
                say!("for the coins from {start} on {counting}", start = index(start, base), counting)
            }
            (_, Some(end), _, Some(len)) => {
                say!(
                    "for the {len} coins up to coin {end} {counting}",
                    len = index(len, 0),
                    end = index(end, -1),
                    counting
                )
            }
            (_, _, Some(gone), Some(len)) => {
                say!(
                    "for {len} coins, once {gone} are gone from the right",
                    len = index(len, 0),
                    gone = index(gone, 0)
                )
            }
            (.., len) => {
                say!("for the last {len} coins", len = len.map(|len| index(len, 0)).unwrap_or_default())
            }
        }
    }

    fn limit(&self) -> String {
        match self.meaning.map.limit {
            Some((index, 1)) => say!(", with up to {label} to take", label = self.labels[index]),
            Some((index, factor)) => {
                say!(", with up to {factor}*{label} to take", factor, label = self.labels[index])
            }
            None => String::new(),
        }
    }

    fn turn(&self) -> String {
        match self.meaning.side {
            Whose::Flagged { index, moves_at } => {
                let is_flag =
                    self.cells.iter().any(|cell| cell.name.contains("true") || cell.name.contains("false"));
                let value = if is_flag { (moves_at == 1).to_string() } else { moves_at.to_string() };
                say!("; that player is to move when {label} is {value}", label = self.labels[index], value)
            }
            _ => String::new(),
        }
    }
}

impl Place {
    /// Without a full stop, to stand above the line.
    pub fn heading(&self) -> String {
        let line = self.line;
        match self.kind {
            PlaceKind::Entry => say!("It goes wrong at line {line}", line),
            PlaceKind::Answer => say!("The answer goes wrong at line {line}", line),
            PlaceKind::Read => say!("That read is at line {line}", line),
            PlaceKind::Change => say!("A small change at line {line} cures the fault", line),
            PlaceKind::Cause => say!("That is at line {line}", line),
            PlaceKind::Crash => say!("It crashes at line {line}", line),
        }
    }
}

impl Cure {
    pub fn evidence(&self) -> String {
        say!(
            "With that change it answers this input rightly, and {other_cases} others.",
            other_cases = self.other_cases
        )
    }
}

impl Symptom {
    /// Where there is a cure, the reader needs no advice on where to look.
    pub fn sentences(&self, is_cured: bool) -> String {
        let Self { line, entry, .. } = self;
        let (name, position, value, should) =
            (&entry.name, entry.position(), &entry.value, entry.should_be());
        match &self.sign {
            Sign::WrongEntry => {
                say!(
                    "The first wrong entry is written at line {line}. {name}, {position}, is {value}{should}.",
                    line,
                    name,
                    position,
                    value,
                    should
                )
            }
            Sign::ReadEarly { loops } => {
                let seen = say!(
                    "Line {line} reads {name}, {position}, before it is finished. It is still {value} there{should}.",
                    line,
                    name,
                    position,
                    value,
                    should
                );
                if is_cured {
                    seen
                } else {
                    sentences([seen, say!("Check the order of {loops}.", loops = the_loops(loops))])
                }
            }
            Sign::Unwritten { loops } => {
                let seen = say!(
                    "Line {line} reads {name}, {position}, which is never worked out. It is still {value}{should}.",
                    line,
                    name,
                    position,
                    value,
                    should
                );
                if is_cured {
                    seen
                } else {
                    sentences([
                        seen,
                        say!("Check your base cases, and the bounds of {loops}.", loops = the_loops(loops)),
                    ])
                }
            }
            Sign::AnswersFromPart => {
                say!(
                    "The answer is made from {name}, {position}, which is not the whole row.",
                    name,
                    position
                )
            }
            Sign::RightEntry => {
                say!(
                    "The answer is made from {name}, {position}, which is rightly {value}.",
                    name,
                    position,
                    value
                )
            }
        }
    }
}

fn the_loops(lines: &[usize]) -> String {
    match lines {
        [] => say!("your loops"),
        [line] => say!("the loop at line {line}", line),
        _ => say!("the loops at lines {names}", names = with_and(lines)),
    }
}

impl WrongEntry {
    fn position(&self) -> String {
        let coins = match (self.count, self.coins.len()) {
            (0, _) => say!("for no coins"),
            (1, 0) => say!("for 1 coin"),
            (1, 1) => say!("for the coin {coins}", coins = self.coins[0]),
            (count, 1..=COINS_SHOWN) if count > 1 => {
                say!("for the coins {coins}", coins = joined(&self.coins, " "))
            }
            (count, _) => say!("for {count} coins", count),
        };
        if self.limit > 0 {
            say!("{coins} with up to {limit} to take", coins, limit = self.limit)
        } else {
            coins
        }
    }

    fn should_be(&self) -> String {
        let Some(right) = &self.right else { return say!(", which is wrong for each meaning that fits") };
        let reason = match (self.best_move(), self.is_movers) {
            (None, _) => say!("there is no move"),
            (Some(_), _) if self.coins.is_empty() && !self.mover_wins => {
                say!("every move leaves the other player a win")
            }
            (Some(best), true) => best,
            (Some(best), false) => say!("for the other player, who is to move, it is best to {best}", best),
        };
        say!(" and should be {right}: {reason}", right, reason)
    }

    /// The move that earns the right value: `take 1 + 1, and leave the 3`.
    pub fn best_move(&self) -> Option<String> {
        let best = self.best?;
        let (take, rest) = (best.take as usize, self.count - best.take as usize);
        if self.coins.is_empty() || self.count > COINS_SHOWN {
            return Some(match best.side {
                Side::Right => say!("take {take} on the right, and leave {rest}", take, rest),
                _ => say!("take {take}, and leave {rest}", take, rest),
            });
        }
        let (taken, left) = match best.side {
            Side::Right => (&self.coins[rest..], &self.coins[..rest]),
            _ => self.coins.split_at(take),
        };
        let named = |coins: &[i64], separator: &str| match coins {
            [coin] => say!("the {coin}", coin),
            _ => joined(coins, separator),
        };
        let (taken, rest) = (named(taken, " + "), named(left, " "));
        Some(match best.side {
            _ if left.is_empty() => say!("take {taken}", taken),
            Side::Right => say!("take {taken} on the right, and leave {rest}", taken, rest),
            _ => say!("take {taken} on the left, and leave {rest}", taken, rest),
        })
    }
}
