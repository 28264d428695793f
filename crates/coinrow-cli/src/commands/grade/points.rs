//! A mark, exact to a hundredth.

use std::fmt;
use std::str::FromStr;

use coinrow_judge::GroupMark;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::words::grading as words;

const MOST: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    hundredths: u64,
}

impl Points {
    pub const USUAL: Self = Self { hundredths: 100 * 100 };

    /// The part of these that some of the groups are worth, to the nearest hundredth.
    pub fn share(self, groups: &[GroupMark], counts: impl Fn(&GroupMark) -> bool) -> Self {
        let whole: u64 = groups.iter().map(|group| group.weight).sum();
        let part: u64 = groups.iter().filter(|group| counts(group)).map(|group| group.weight).sum();
        Self { hundredths: (2 * self.hundredths * part + whole) / (2 * whole) }
    }
}

impl FromStr for Points {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (whole, fraction) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
        let digits = format!("{whole}{:0<2}", fraction.trim_end_matches('0'));
        // `1,000` may be a thousand.
        let is_plain = digits.len() == whole.len() + 2 && !(text.contains(',') && fraction.len() == 3);
        match digits.parse() {
            Ok(hundredths) if is_plain && (1..=100 * MOST).contains(&hundredths) => Ok(Self { hundredths }),
            _ => Err(words::bad_points(MOST)),
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:02}", self.hundredths / 100, self.hundredths % 100);
        f.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.to_string()).map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}
