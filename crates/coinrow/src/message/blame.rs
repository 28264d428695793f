//! Which setting an error is about, and which values of a setting would cure it.

use super::{Advice, BadInput, BadRules, Cause, Error, Setting, Way};

impl Error {
    /// The setting at fault, for a form to mark. `None` where it is the game's name, the coins or a move.
    pub fn setting(&self) -> Option<Setting> {
        use BadRules::*;
        let cause = match self.cause() {
            Cause::Rules(cause) => cause,
            Cause::Input(BadInput::ColumnWithoutTable(_) | BadInput::NoSuchColumn { .. }) => {
                return Some(Setting::Column);
            }
            _ => return None,
        };
        Some(match cause {
            NotATake(_) | EmptyRange { .. } | TakeOfZero | NoTakes | BadBase => Setting::Take,
            DivisorsWithValues { .. } | GrowthWithoutLimit { .. } => Setting::Take,
            UnknownGrowth(_) | AnywhereWithGrowth => Setting::Grow,
            UnknownScore(_) | RemainingInCircle | RemainingInRows { .. } => Setting::Score,
            UnknownOpponent(_) | AgainstOnlySolves => Setting::Against,
            CircleWithOneEnd { .. } | CircleOfRows { .. } => Setting::Circle,
            MisereWithValues { .. } => Setting::Misere,
            AnywhereWithValues { .. } => Setting::Anywhere,
            UnknownLayout(_) => Setting::Layout,
            UnknownEncoding(_) => Setting::Encoding,
            NotOnOrOff { setting, .. } | NeedsValues(setting) => *setting,
            _ => return None,
        })
    }

    /// Other ways to read the text, for a form to offer: each a setting and its value, which is empty
    /// to drop it.
    pub fn other_readings(&self) -> Vec<(Setting, String)> {
        let columns = match self.cause() {
            Cause::Input(
                BadInput::SeveralColumns { columns, .. } | BadInput::NoSuchColumn { columns, .. },
            ) => {
                let is_unique = |header: &String| {
                    columns.iter().filter(|other| other.header.as_ref() == Some(header)).count() == 1
                };
                let names = columns.iter().map(|column| {
                    // A header that is a number would be taken for a column's place.
                    let header = column
                        .header
                        .clone()
                        .filter(|header| is_unique(header) && header.parse::<usize>().is_err());
                    header.unwrap_or(column.number.to_string())
                });
                names.collect()
            }
            Cause::Input(BadInput::SeveralLabels(labels)) => labels.clone(),
            Cause::Input(BadInput::ColumnWithoutTable(_)) => vec![String::new()],
            _ => Vec::new(),
        };
        let advised = self.advice().iter().filter_map(|advice| match advice {
            Advice::Tried(Way::Column(_), _) if !columns.is_empty() => None,
            Advice::Tried(way, _) => {
                let (setting, value) = way.setting();
                Some((setting, value.into()))
            }
            Advice::TooLongToTry | Advice::Encoding(_) => None,
        });
        columns.iter().map(|column| (Setting::Column, column.clone())).chain(advised).collect()
    }
}
