//! What a trace found, as English sentences.

use coinrow::Side;

use crate::problems::joined;
use crate::trace::finding::{Blame, Flaw, UsersTable, WrongEntry};
use crate::trace::meaning::{Axis, Measure, Quantity, Whose};

/// In a rolling row, what stands for the number of writes.
const PASS: &str = "len";
const COINS_SHOWN: usize = 20;

impl UsersTable {
    /// What an entry means: `Your dp[k] holds the total of the player to move, for the last k coins.`
    pub fn meaning(&self) -> String {
        let (entry, verb) = match self.is_function {
            true => (format!("{}({})", self.name, self.labels.join(", ")), "returns"),
            false => {
                let (array, field) = self.name.split_at(self.name.find('.').unwrap_or(self.name.len()));
                (format!("{array}[{}]{field}", self.labels.join("][")), "holds")
            }
        };
        let verb =
            if self.is_sure { verb.into() } else { format!("seems to {}", verb.trim_end_matches('s')) };
        let rolling = if self.meaning.map.rolls() {
            format!(" It is a rolling row, and {PASS} grows by one with each write to a cell.")
        } else {
            String::new()
        };
        format!(
            "Your {entry} {verb} {}, {}{}{}.{rolling}",
            self.measure(),
            self.coins(),
            self.limit(),
            self.turn()
        )
    }

    /// Whether no other meaning fits nearly as well, so that the right values can be trusted.
    pub fn is_sure(&self) -> bool {
        self.is_sure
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
            Whose::Mover => "the player to move",
            Whose::Waiter => "the player who is not to move",
            Whose::Flagged { .. } => "one player",
            Whose::First => "the first player, whoever is to move",
        };
        match self.meaning.measure {
            Measure::Total => format!("the total of {player}"),
            Measure::Margin => format!("the margin (own total minus the other's) of {player}"),
            Measure::Wins { win: 1, loss: 0 } => format!("whether {player} wins"),
            Measure::Wins { win, loss } => format!("whether {player} wins ({win}) or loses ({loss})"),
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
        let counting = format!("(counting from {base})");
        let has_values = !matches!(self.meaning.measure, Measure::Wins { .. });
        match (start, end, gone, len) {
            (Some(start), ..) if !has_values => format!("once {} coins are gone", index(start, 0)),
            (.., Some(len)) if !has_values => format!("for {} coins", index(len, 0)),
            (Some(start), Some(end), ..) => {
                format!("for coins {} to {} {counting}", index(start, base), index(end, base - 1))
            }
            (Some(start), _, Some(gone), _) => format!(
                "once {} coins are gone from the left and {} from the right",
                index(start, 0),
                index(gone, 0)
            ),
            (Some(start), .., Some(len)) => {
                format!("for the {} coins from coin {} on {counting}", index(len, 0), index(start, base))
            }
            (Some(start), ..) => format!("for the coins from {} on {counting}", index(start, base)),
            (_, Some(end), _, Some(len)) => {
                format!("for the {} coins up to coin {} {counting}", index(len, 0), index(end, -1))
            }
            (_, _, Some(gone), Some(len)) => {
                format!("for {} coins, once {} are gone from the right", index(len, 0), index(gone, 0))
            }
            (.., len) => {
                format!("for the last {} coins", len.map(|len| index(len, 0)).unwrap_or_default())
            }
        }
    }

    fn limit(&self) -> String {
        match self.meaning.map.limit {
            Some((index, 1)) => format!(", with up to {} to take", self.labels[index]),
            Some((index, factor)) => format!(", with up to {factor}*{} to take", self.labels[index]),
            None => String::new(),
        }
    }

    fn turn(&self) -> String {
        match self.meaning.side {
            Whose::Flagged { index, moves_at } => {
                let is_flag =
                    self.cells.iter().any(|cell| cell.name.contains("true") || cell.name.contains("false"));
                let value = if is_flag { (moves_at == 1).to_string() } else { moves_at.to_string() };
                format!("; that player is to move when {} is {value}", self.labels[index])
            }
            _ => String::new(),
        }
    }
}

impl Blame {
    /// Its name in JSON.
    pub fn kind(&self) -> &'static str {
        match self.flaw {
            Flaw::ReadsEarly { .. } | Flaw::ReadsUnwritten { .. } | Flaw::EmptyMemo => "read",
            Flaw::Answer | Flaw::AnswersFromOther | Flaw::AnswerInput { .. } | Flaw::Shortcut => "answer",
            Flaw::Mended { .. } => "change",
            _ => "entry",
        }
    }

    /// What the line does, without a full stop, to stand above it.
    pub fn heading(&self) -> String {
        let line = self.line;
        let written_at = self.written_at.filter(|at| !self.lines.contains(at));
        let first = written_at.map_or("The first wrong entry".into(), |at| {
            format!("The first wrong entry, written at line {at},")
        });
        match self.flaw {
            Flaw::Value if self.written_at == Some(line) => {
                format!("The first wrong entry is written at line {line}")
            }
            Flaw::Value => format!("{first} goes wrong at line {line}"),
            Flaw::StrayRead => format!(
                "{first} goes wrong at line {line}, which reads the entry of a position that play cannot reach from it"
            ),
            Flaw::SkipsMove => {
                format!("{first} goes wrong at line {line}, which keeps a legal move from being tried")
            }
            Flaw::IllegalMove => {
                format!("{first} goes wrong at line {line}, which tries a move that the rules forbid")
            }
            Flaw::BaseTooWide => {
                format!("{first} is sent by line {line} to a base case that fits only fewer coins")
            }
            Flaw::Start => format!("{first} keeps the starting value from line {line}, which no move gives"),
            Flaw::Recalls => {
                format!("{first} comes from a memo that holds nothing for its position; see line {line}")
            }
            Flaw::EmptyMemo => format!(
                "The memo starts with other values than line {line} takes for \"unknown\", so nothing is ever worked out"
            ),
            Flaw::ReadsEarly { .. } => format!("Line {line} reads an entry before it is finished"),
            Flaw::ReadsUnwritten { .. } => format!("Line {line} reads an entry that is never worked out"),
            Flaw::Answer => {
                format!("What the answer takes from the table is right. It goes wrong at line {line}")
            }
            Flaw::AnswersFromOther => {
                format!("Line {line} makes the answer from an entry that is not the whole row's")
            }
            Flaw::AnswerInput { .. } => {
                format!("What the answer takes from the table is right. A sum goes wrong at line {line}")
            }
            Flaw::Shortcut => format!("On this input the table is never used. Line {line} gives the answer"),
            Flaw::Mended { .. } => {
                format!("Of the small changes that were tried, only those at line {line} cure it")
            }
        }
    }

    /// What is known of the entry, without the line at fault.
    pub fn as_symptom(&self) -> Option<String> {
        Some(format!("The first wrong entry is written at line {}. {}", self.written_at?, self.detail()?))
    }

    /// The entry and its right value, to stand below the line.
    pub fn detail(&self) -> Option<String> {
        if let Flaw::AnswerInput { name, value, sum } = &self.flaw {
            return Some(format!("{name} ends as {value}, and the coins add up to {sum}."));
        }
        if let Flaw::Mended { cases, .. } = &self.flaw {
            let wrong = |entry: &WrongEntry| {
                format!(
                    " As it is, {}, {}, is {}{}.",
                    entry.name,
                    entry.position(),
                    entry.value,
                    entry.should_be()
                )
            };
            let wrong = self.entry.as_ref().map(wrong).unwrap_or_default();
            return Some(format!(
                "With that change it answers this input rightly, and {cases} others.{wrong}"
            ));
        }
        let entry = self.entry.as_ref()?;
        let subject = format!("{}, {},", entry.name, entry.position());
        let check = |what: &str, loops: &[usize]| {
            let lines: Vec<_> = loops.iter().map(usize::to_string).collect();
            match &lines[..] {
                [] => format!("Check {what} your loops."),
                [line] => format!("Check {what} the loop at line {line}."),
                [earlier @ .., last] => {
                    format!("Check {what} the loops at lines {} and {last}.", earlier.join(", "))
                }
            }
        };
        let (value, should) = (&entry.value, entry.should_be());
        Some(match &self.flaw {
            Flaw::Answer | Flaw::AnswersFromOther => format!("{subject} is {value}."),
            Flaw::ReadsEarly { loops } => {
                format!("{subject} is still {value} there{should}. {}", check("the order of", loops))
            }
            Flaw::ReadsUnwritten { loops } => {
                format!(
                    "{subject} is still {value}{should}. {}",
                    check("your base cases, and the bounds of", loops)
                )
            }
            _ => format!("{subject} is {value}{should}."),
        })
    }
}

impl WrongEntry {
    fn position(&self) -> String {
        let coins = match (self.count, self.coins.len()) {
            (0, _) => "for no coins".into(),
            (1, 0) => "for 1 coin".into(),
            (1, 1) => format!("for the coin {}", self.coins[0]),
            (count, 1..=COINS_SHOWN) if count > 1 => format!("for the coins {}", joined(&self.coins, " ")),
            (count, _) => format!("for {count} coins"),
        };
        if self.limit > 0 { format!("{coins} with up to {} to take", self.limit) } else { coins }
    }

    fn should_be(&self) -> String {
        let Some(right) = &self.right else { return ", which is wrong for each meaning that fits".into() };
        let reason = match (self.best_move(), self.is_movers) {
            (None, _) => "there is no move".into(),
            (Some(_), _) if self.coins.is_empty() && !self.mover_wins => {
                "every move leaves the other player a win".into()
            }
            (Some(best), true) => best,
            (Some(best), false) => format!("for the other player, who is to move, it is best to {best}"),
        };
        format!(" and should be {right}: {reason}")
    }

    /// The move that earns the right value: `take 1 + 1, and leave the 3`.
    pub fn best_move(&self) -> Option<String> {
        let best = self.best?;
        let (take, rest) = (best.take as usize, self.count - best.take as usize);
        if self.coins.is_empty() || self.count > COINS_SHOWN {
            let end = if best.side == Side::Right { " on the right" } else { "" };
            return Some(format!("take {take}{end}, and leave {rest}"));
        }
        let ((taken, left), end) = match best.side {
            Side::Right => ((&self.coins[rest..], &self.coins[..rest]), "right"),
            _ => (self.coins.split_at(take), "left"),
        };
        let taken = format!("{}{}", if take == 1 { "the " } else { "" }, joined(taken, " + "));
        Some(match left {
            [] => format!("take {taken}"),
            [coin] => format!("take {taken} on the {end}, and leave the {coin}"),
            _ => format!("take {taken} on the {end}, and leave {}", joined(left, " ")),
        })
    }
}
