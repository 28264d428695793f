//! A row while it is read: its coins, or for a long one its two ends and a digest.

use super::fault;
use super::number::{CENT, Number};
use crate::game::Kind;
use crate::kernel::{self, Stats};
use crate::message::{Error, ErrorKind, Place, Result};
use crate::stream::{Block, Digest};

/// Coins kept at each end of a long row: more than are ever shown.
pub(super) const EDGE: usize = 16;
/// Coins gathered before they are digested.
const GATHERED: usize = 16 * 1024;

#[derive(Default)]
pub(super) struct Row {
    /// All the coins, or those after the digest.
    pub coins: Vec<i64>,
    pub long: Option<Box<Long>>,
    pub places: u8,
    /// The game that the row may be digested for.
    pub digests_for: Option<Kind>,
    /// `Some(None)` once a coin has come without one.
    currency: Option<Option<char>>,
}

/// The part of a long row before its last coins.
pub(super) struct Long {
    pub head: Vec<i64>,
    pub digest: Digest,
    /// Of the digested coins.
    pub len: u64,
    pub stats: Stats,
}

impl Long {
    fn push(&mut self, block: &Block) -> Result<()> {
        self.len += block.len;
        self.stats = self.stats.merged(block.stats);
        self.digest.push(block)
    }
}

impl Row {
    pub fn new(digests_for: Option<Kind>) -> Self {
        Self { digests_for, ..Self::default() }
    }

    pub fn len(&self) -> u64 {
        self.coins.len() as u64 + self.long.as_ref().map_or(0, |long| long.head.len() as u64 + long.len)
    }

    pub fn push(&mut self, number: Number, place: Place) -> Result<()> {
        self.use_currency(number.currency).map_err(|error| error.at(place))?;
        self.scale_to(number.places).map_err(|error| error.at(place))?;
        let units = number.units.checked_mul(10i64.pow((self.places - number.places).into()));
        self.coins.push(units.ok_or_else(|| past_limit_when_scaled(self.places).at(place))?);
        self.digest_if_long()
    }

    /// Whether whole numbers can be appended as they are.
    pub fn takes_plain_coins(&self) -> bool {
        self.places == 0 && self.currency != Some(Some(CENT))
    }

    /// Appends a digested block, if any, and then some coins.
    pub fn extend(&mut self, block: Option<&Block>, coins: &[i64]) -> Result<()> {
        if let Some(block) = block
            && let Some(long) = self.digest_all_but(0)?
        {
            long.push(block)?;
        }
        self.coins.extend_from_slice(coins);
        self.digest_if_long()
    }

    fn digest_if_long(&mut self) -> Result<()> {
        if self.coins.len() >= GATHERED {
            self.digest_all_but(EDGE)?;
        }
        Ok(())
    }

    /// The row must have more than `EDGE + kept` coins.
    pub fn digest_all_but(&mut self, kept: usize) -> Result<Option<&mut Long>> {
        let Some(kind) = self.digests_for else { return Ok(None) };
        let long = self.long.get_or_insert_with(|| {
            let head = self.coins.drain(..EDGE).collect();
            Box::new(Long { head, digest: Digest::new(kind), len: 0, stats: Stats::default() })
        });
        let coins = self.coins.drain(..self.coins.len() - kept).collect();
        long.push(&Block::new(coins, kind, &mut Vec::new()))?;
        Ok(Some(long))
    }

    pub fn remove_first(&mut self) {
        self.long.as_mut().map_or(&mut self.coins, |long| &mut long.head).remove(0);
    }

    /// Joins two rows. At most one of them may be long.
    pub fn append(&mut self, mut later: Self) -> Result<()> {
        self.match_units(&mut later)?;
        later.scale_to(self.places)?;
        match &mut later.long {
            Some(_) if self.long.is_some() => return Err(two_long_rows()),
            Some(long) => {
                long.head.splice(..0, self.coins.drain(..));
                *self = later;
            }
            None => self.coins.append(&mut later.coins),
        }
        Ok(())
    }

    /// Checks that another row is in the same units, and takes on its decimal places.
    pub fn match_units(&mut self, other: &mut Self) -> Result<()> {
        other.currency.map_or(Ok(()), |currency| self.use_currency(currency))?;
        self.scale_to(other.places)
    }

    pub fn scale_to(&mut self, places: u8) -> Result<()> {
        if places <= self.places {
            return Ok(());
        }
        let factor = 10i64.pow((places - self.places).into());
        let Stats { min, max, .. } = self.stats();
        min.checked_mul(factor).and(max.checked_mul(factor)).ok_or_else(|| past_limit_when_scaled(places))?;
        self.coins.iter_mut().for_each(|coin| *coin *= factor);
        if let Some(long) = &mut self.long {
            long.head.iter_mut().for_each(|coin| *coin *= factor);
            let Stats { min, max, sum } = long.stats;
            long.stats = Stats { min: min * factor, max: max * factor, sum: sum * i128::from(factor) };
            long.digest.scale(factor);
        }
        self.places = places;
        Ok(())
    }

    pub fn stats(&self) -> Stats {
        let before = self.long.as_ref().map(|long| long.stats.merged(kernel::stats(&long.head)));
        before.unwrap_or_default().merged(kernel::stats(&self.coins))
    }

    /// A sign on one coin only, as spreadsheets show it, covers the rest; but not cents.
    fn use_currency(&mut self, currency: Option<char>) -> Result<()> {
        match (*self.currency.get_or_insert(currency), currency) {
            (known, new) if known == new => {}
            (None, Some(new)) if new != CENT => self.currency = Some(currency),
            (Some(known), None) if known != CENT => {}
            (known, new) => {
                let name = |currency: Option<char>| currency.map_or("no unit".into(), String::from);
                let cause = format!("the coins have mixed units, {} and {}", name(known), name(new));
                return Err(Error::new(ErrorKind::Input, cause, "write them all in one unit"));
            }
        }
        Ok(())
    }
}

fn past_limit_when_scaled(places: u8) -> Error {
    let cause = format!(
        "scaled by the game's {places} decimal places, a coin is past the limit of 9223372036854775807 (i64)"
    );
    Error::new(ErrorKind::Input, cause, "use fewer places or smaller values")
}

pub(super) fn two_long_rows() -> Error {
    Error::new(
        ErrorKind::Input,
        "a very long list shares its game with another",
        "write several rows in outer brackets, like [[1,2],[3,4]], or one row as one list",
    )
}

pub(super) fn broken_promise(
    place: Place,
    promised: impl std::fmt::Display,
    found: u64,
    cure: &str,
) -> Error {
    let follow = if found == 1 { "follows" } else { "follow" };
    fault(place, format!("this line promises {promised} coins and {found} {follow}"), cure)
}
