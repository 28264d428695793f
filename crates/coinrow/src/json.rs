//! Results as JSON. The field names are a promise to programs: add, but never change.

use serde::ser::{Error as _, SerializeMap};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::analysis::{Cell, Entry, Grundy, Measure, Mistake, Pattern, Period, Review, Table};
use crate::game::{Game, Kind, Move, Outcome, Player, ScoredMove, Side, Solution};
use crate::message::Note;
use crate::number::Amount;

/// Serialises as an exact JSON number. Only `serde_json` understands it.
impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.to_string()).map_err(S::Error::custom)?.serialize(serializer)
    }
}

macro_rules! serialize_as_name {
    ($($named:ty),*) => {$(
        impl Serialize for $named {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}
serialize_as_name!(Kind, Note, Outcome, Player);

/// Implements `Serialize` as an object whose entries the body writes.
macro_rules! serialize_as_object {
    ($type:ty, |$value:pat_param, $map:ident| $body:block) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let ($value, mut $map) = (self, serializer.serialize_map(None)?);
                $body
                $map.end()
            }
        }
    };
}

/// Items with the decimal places of their game.
struct Scaled<'a, T: ?Sized>(&'a T, u8);

impl<T> Serialize for Scaled<'_, [T]>
where
    for<'a> Scaled<'a, T>: Serialize,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|item| Scaled(item, self.1)))
    }
}

fn write_move<M: SerializeMap>(map: &mut M, written: &Move) -> Result<(), M::Error> {
    map.serialize_entry("row", &written.row)?;
    match written.side {
        Side::Left => map.serialize_entry("side", "left")?,
        Side::Right => map.serialize_entry("side", "right")?,
        Side::At(coin) => map.serialize_entry("at", &coin)?,
        Side::Unnamed => {}
    }
    map.serialize_entry("take", &written.take)
}

fn write_result<M: SerializeMap>(map: &mut M, solution: &Solution) -> Result<(), M::Error> {
    map.serialize_entry("outcome", &solution.outcome)?;
    if let Some((first, second)) = solution.totals {
        for (name, units) in [("first", first), ("second", second), ("margin", first - second)] {
            map.serialize_entry(name, &Amount { units, places: solution.places })?;
        }
    }
    Ok(())
}

serialize_as_object!(Move, |written, map| {
    write_move(&mut map, written)?;
});

serialize_as_object!(Scaled<'_, ScoredMove>, |&Scaled(scored, places), map| {
    write_move(&mut map, &scored.played)?;
    map.serialize_entry("outcome", &scored.outcome)?;
    if let Some(units) = scored.margin {
        map.serialize_entry("margin", &Amount { units, places })?;
    }
});

serialize_as_object!(Solution, |solution, map| {
    map.serialize_entry("game", &solution.kind)?;
    write_result(&mut map, solution)?;
    map.serialize_entry("to_move", &solution.to_move)?;
    map.serialize_entry("best_move", &solution.best_move)?;
    map.serialize_entry("method", solution.method)?;
    if let Some(moves) = solution.moves() {
        map.serialize_entry("moves", &Scaled(moves, solution.places))?;
    }
    if let Some(playout) = solution.playout() {
        map.serialize_entry("playout", playout)?;
    }
});

serialize_as_object!(Game, |game, map| {
    map.serialize_entry("game", &game.rules().kind)?;
    map.serialize_entry("counts", &game.counts().collect::<Vec<_>>())?;
    if let Some((first, second)) = game.totals() {
        let row = |row| game.row(row).iter().map(|&coin| game.amount(coin)).collect();
        map.serialize_entry("rows", &(0..game.counts().len()).map(row).collect::<Vec<Vec<_>>>())?;
        map.serialize_entry("first", &game.amount(first))?;
        map.serialize_entry("second", &game.amount(second))?;
    }
    map.serialize_entry("to_move", &game.to_move())?;
    map.serialize_entry("over", &game.is_over())?;
});

serialize_as_object!(Scaled<'_, Mistake>, |&Scaled(mistake, places), map| {
    map.serialize_entry("turn", &mistake.turn)?;
    map.serialize_entry("player", &mistake.player)?;
    map.serialize_entry("played", &mistake.played)?;
    map.serialize_entry("better", &mistake.better)?;
    if let Some(units) = mistake.cost {
        map.serialize_entry("cost", &Amount { units, places })?;
    }
});

serialize_as_object!(Review, |review, map| {
    map.serialize_entry("game", &review.result.kind)?;
    write_result(&mut map, &review.result)?;
    map.serialize_entry("mistakes", &Scaled(&review.mistakes[..], review.result.places))?;
});

#[derive(Serialize)]
#[serde(untagged)]
enum Shown {
    Wins(bool),
    Score(Amount),
}

serialize_as_object!(Table, |table, map| {
    let shown = |cell| {
        table.entry(cell).map(|entry| match entry {
            Entry::Wins(wins) => Shown::Wins(wins),
            Entry::Score(units) => Shown::Score(table.game.amount(units)),
        })
    };
    map.serialize_entry("game", &table.game.rules().kind)?;
    if table.game.rules().kind.has_values() {
        map.serialize_entry("measure", if table.measure == Measure::Total { "total" } else { "margin" })?;
    }
    if table.is_square() {
        let row = |x| (0..table.size()).map(|y| shown(Cell::Stretch(x, y))).collect();
        map.serialize_entry("table", &(0..table.size()).map(row).collect::<Vec<Vec<_>>>())?;
    } else if table.has_limits() {
        let row = |left| (0..=table.size()).map(|limit| shown(Cell::Limited(left, limit))).collect();
        map.serialize_entry("table", &(0..=table.size()).map(row).collect::<Vec<Vec<_>>>())?;
    } else {
        map.serialize_entry("table", &(0..=table.size()).map(Cell::Left).map(shown).collect::<Vec<_>>())?;
    }
});

serialize_as_object!(Grundy, |grundy, map| {
    map.serialize_entry("game", &Kind::LastCoin)?;
    map.serialize_entry("grundy", &grundy.values)?;
    map.serialize_entry("rows", &grundy.rows)?;
    map.serialize_entry("xor", &grundy.xor)?;
});

/// A pattern, and the name of its list.
struct Named<'a>(Option<&'a Pattern>, &'static str);

fn write_pattern<M: SerializeMap>(map: &mut M, &Named(pattern, list): &Named) -> Result<(), M::Error> {
    map.serialize_entry("preperiod", &pattern.map(|pattern| pattern.preperiod))?;
    map.serialize_entry("period", &pattern.map(|pattern| pattern.period))?;
    map.serialize_entry(list, &pattern.map(|pattern| &pattern.listed))
}

serialize_as_object!(Named<'_>, |named, map| {
    write_pattern(&mut map, named)?;
});

serialize_as_object!(Period, |period, map| {
    write_pattern(&mut map, &Named(period.outcomes.as_ref(), "losing"))?;
    if !period.misere {
        map.serialize_entry("grundy", &period.grundy.as_ref().map(|grundy| Named(Some(grundy), "values")))?;
    }
    map.serialize_entry("notes", period.noted())?;
});
