//! The keys of a problem file, each read as its type, with its line for any mistake.

use coinrow::noted;
use std::collections::BTreeMap;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::problems::Template;
use crate::problems::error::{Error, FileFlaw, Refusal, Result};

pub(super) struct Keys<'t> {
    text: &'t str,
    /// With where each key starts.
    values: BTreeMap<String, (usize, DeValue<'t>)>,
}

impl<'t> Keys<'t> {
    pub fn parse(text: &'t str) -> Result<Self> {
        let mut keys = Self { text, values: BTreeMap::new() };
        let table = DeTable::parse(text).map_err(|error| {
            let at = error.span().map_or(0, |span| span.start);
            let line_start = text[..at].rfind('\n').map_or(0, |end| end + 1);
            let key = text[line_start..]
                .lines()
                .next()
                .and_then(|line| line.split_once('='))
                .map_or("", |pair| pair.0.trim());
            keys.refuse_at(Some(at), key, FileFlaw::NotToml(error.message().into()))
        })?;
        for (key, value) in table.into_inner() {
            let (at, name) = (key.span().start, key.get_ref().to_lowercase().replace('-', "_"));
            if let Some((other, _)) = keys.values.insert(name.clone(), (at, value.into_inner())) {
                return Err(keys.refuse_at(Some(at.max(other)), &name, FileFlaw::Twice));
            }
        }
        Ok(keys)
    }

    pub fn allow_only(&self, known: &'static [&'static str]) -> Result<()> {
        let unknown = self.values.iter().filter(|(key, _)| !known.contains(&key.as_str()));
        let Some((key, _)) = unknown.min_by_key(|(_, value)| value.0) else { return Ok(()) };
        let distance = |known: &&&str| strsim::damerau_levenshtein(known, key);
        let closest = known.iter().min_by_key(distance).filter(|closest| distance(closest) <= 2).copied();
        Err(self.refuse(key, FileFlaw::UnknownKey { closest, known }))
    }

    pub fn has(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }

    pub fn refuse(&self, key: &str, flaw: FileFlaw) -> Error {
        self.refuse_at(self.values.get(key).map(|value| value.0), key, flaw)
    }

    fn refuse_at(&self, at: Option<usize>, key: &str, flaw: FileFlaw) -> Error {
        let line = at.map(|at| self.text[..at].matches('\n').count() + 1);
        Refusal::File { line, key: key.into(), flaw }.into()
    }

    /// Refuses a key that is there though `fits` is false.
    pub fn only_if(&self, key: &str, fits: bool, flaw: FileFlaw) -> Result<()> {
        if self.has(key) && !fits { Err(self.refuse(key, flaw)) } else { Ok(()) }
    }

    fn read<T>(
        &self,
        key: &str,
        example: &'static str,
        read: impl Fn(&DeValue) -> Option<T>,
    ) -> Result<Option<T>> {
        let value = |(_, value): &(usize, DeValue)| {
            read(value).ok_or_else(|| self.refuse(key, FileFlaw::WrongType { example }))
        };
        self.values.get(key).map(value).transpose()
    }

    pub fn text(&self, key: &str) -> Result<Option<String>> {
        self.read(key, noted!("text in quotes"), text)
    }

    pub fn texts(&self, key: &str) -> Result<Vec<String>> {
        let read = |value: &DeValue| text(value).map(|one| vec![one]).or_else(|| items(value, text));
        Ok(self
            .read(key, noted!("a list of texts in quotes, like [\"Ann\", \"Ben\"]"), read)?
            .unwrap_or_default())
    }

    /// A rule's value as it would be typed after its flag.
    pub fn option(&self, key: &str) -> Result<Option<String>> {
        let read = |value: &DeValue| {
            text(value)
                .or(value.as_bool().map(|on| on.to_string()))
                .or(number(value).map(|number| number.to_string()))
        };
        self.read(key, noted!("it as after its flag, like \"1,3\" or \"1..3\" or true"), read)
    }

    pub fn switch(&self, key: &str) -> Result<Option<bool>> {
        self.read(key, noted!("true or false, without quotes"), |value| value.as_bool())
    }

    pub fn number(&self, key: &str, bounds: (i64, i64)) -> Result<Option<i64>> {
        let read = self.read(key, noted!("a whole number, without quotes"), number)?;
        self.within(key, read.map(|number| (number, number)), bounds).map(|_| read)
    }

    /// The least and the most.
    pub fn range(&self, key: &str, bounds: (i64, i64)) -> Result<Option<(i64, i64)>> {
        let pair = |value: &DeValue| <[i64; 2]>::try_from(items(value, number)?).ok().map(Into::into);
        self.within(
            key,
            self.read(key, noted!("the least and the most as whole numbers, like [1, 12]"), pair)?,
            bounds,
        )
    }

    fn within(
        &self,
        key: &str,
        range: Option<(i64, i64)>,
        (least, most): (i64, i64),
    ) -> Result<Option<(i64, i64)>> {
        match range {
            Some((low, high)) if low > high => Err(self.refuse(key, FileFlaw::Backwards)),
            Some((low, high)) if low < least || high > most => {
                Err(self.refuse(key, FileFlaw::OutOfBounds { least, most }))
            }
            _ => Ok(range),
        }
    }

    pub fn choice(&self, key: &str, names: &'static [&'static str]) -> Result<Option<&'static str>> {
        let named = |text: String| {
            let name = names.iter().find(|name| name.eq_ignore_ascii_case(text.trim()));
            name.copied().ok_or_else(|| self.refuse(key, FileFlaw::NotAChoice { text, names }))
        };
        self.text(key)?.map(named).transpose()
    }

    pub fn template(&self, key: &str, default: &str) -> Result<Template> {
        let text = self.text(key)?.unwrap_or(default.into());
        Template::parse(&text).ok_or_else(|| self.refuse(key, FileFlaw::UnpairedBrace))
    }

    /// A whole number for each of these names, and for no other.
    pub fn numbers<const N: usize>(
        &self,
        key: &str,
        names: [&str; N],
        example: &'static str,
    ) -> Result<Option<[i64; N]>> {
        self.read(key, example, |value| {
            let table = value.as_table().filter(|table| table.len() == N)?;
            let named = |name: &str| {
                number(table.iter().find(|(own, _)| own.get_ref().eq_ignore_ascii_case(name))?.1.get_ref())
            };
            names.into_iter().map(named).collect::<Option<Vec<_>>>()?.try_into().ok()
        })
    }

    pub fn samples(&self, key: &str) -> Result<Vec<(String, String)>> {
        let sample = |value: &DeValue| {
            let field = |name| text(value.get(name)?.get_ref());
            field("input")
                .zip(field("output"))
                .filter(|_| value.as_table().is_some_and(|table| table.len() == 2))
        };
        Ok(self
            .read(key, noted!("a list like [{ input = \"3\", output = \"false\" }]"), |value| {
                items(value, sample)
            })?
            .unwrap_or_default())
    }
}

fn text(value: &DeValue) -> Option<String> {
    value.as_str().map(Into::into)
}

fn number(value: &DeValue) -> Option<i64> {
    value.as_integer().and_then(|number| i64::from_str_radix(number.as_str(), number.radix()).ok())
}

fn items<T>(value: &DeValue, read: impl Fn(&DeValue) -> Option<T>) -> Option<Vec<T>> {
    value.as_array()?.iter().map(Spanned::get_ref).map(read).collect()
}
