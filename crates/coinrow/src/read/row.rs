//! A row while it is read: its coins, and their decimal places and unit.

use crate::message::{BadInput, Place, Result};
use crate::number::{Amount, Number, Unit};
use crate::solve::Streaming;
use crate::stream::Coins;

#[derive(Default)]
pub(super) struct Row {
    pub coins: Coins,
    pub places: u8,
    /// `Some(None)` once a coin has come without one.
    unit: Option<Option<Unit>>,
}

impl Row {
    pub fn new(streaming: Option<Streaming>) -> Self {
        Self { coins: Coins::new(streaming), ..Self::default() }
    }

    pub fn len(&self) -> u64 {
        self.coins.len()
    }

    pub fn push(&mut self, number: Number, place: Place) -> Result<()> {
        self.use_unit(number.unit).map_err(|error| error.at(place))?;
        self.scale_to(number.places).map_err(|error| error.at(place))?;
        let units = number.units.checked_mul(10i64.pow((self.places - number.places).into()));
        self.coins.push(units.ok_or_else(|| BadInput::TooLargeWhenScaled { places: self.places }.at(place))?)
    }

    /// Whether numbers without a unit can be appended.
    pub fn takes_plain_coins(&self) -> bool {
        self.unit.flatten().is_none()
    }

    /// Joins two rows. At most one of them may be long.
    pub fn append(&mut self, mut later: Self) -> Result<()> {
        self.match_units(&later)?;
        later.scale_to(self.places)?;
        self.coins.append(later.coins)
    }

    /// Checks that another row is in the same units, and takes on its decimal places.
    pub fn match_units(&mut self, other: &Self) -> Result<()> {
        if let Some(unit) = other.unit {
            self.use_unit(unit)?;
        }
        self.scale_to(other.places)
    }

    pub fn scale_to(&mut self, places: u8) -> Result<()> {
        if places > self.places {
            let factor = 10i64.pow((places - self.places).into());
            self.coins.scale(factor).ok_or(BadInput::TooLargeWhenScaled { places })?;
            self.places = places;
        }
        Ok(())
    }

    /// The first coin, or 0.
    pub fn first(&self) -> Amount {
        Amount { units: self.coins.first().unwrap_or(0).into(), places: self.places }
    }

    /// The last coin, or 0.
    pub fn last(&self) -> Amount {
        Amount { units: self.coins.last().unwrap_or(0).into(), places: self.places }
    }

    /// The last coin, if it is the sum of two or more before it.
    pub fn last_if_sum(&self) -> Option<Amount> {
        Some(self.last()).filter(|last| self.len() > 2 && self.coins.stats().sum == 2 * last.units)
    }

    /// Its one number, if that could be the length of a row.
    pub fn as_length(&self) -> Option<u64> {
        let is_plain = self.len() == 1 && self.places == 0 && self.unit.flatten().is_none_or(Unit::is_thing);
        u64::try_from(self.last().units).ok().filter(|_| is_plain)
    }

    /// Whether it is one number with a noun, as `21 matches` is.
    pub fn is_count_of_things(&self) -> bool {
        self.len() == 1 && self.unit.flatten().is_some_and(Unit::is_thing)
    }

    fn use_unit(&mut self, unit: Option<Unit>) -> Result<()> {
        match (*self.unit.get_or_insert(unit), unit) {
            (None, None) => Ok(()),
            (Some(known), Some(new)) if known.is(new) => Ok(()),
            (known, new) => Err(BadInput::MixedUnits(known, new).into()),
        }
    }
}
