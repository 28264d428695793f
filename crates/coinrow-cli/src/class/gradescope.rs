//! Who handed in each of Gradescope's folders.

use std::collections::HashMap;

use anyhow::{Result, anyhow};
use yaml_rust2::{Yaml, YamlLoader};

use super::file::File;
use crate::output;
use crate::words::class as words;

pub struct Submitter {
    pub name: String,
    /// The student's number, or else their address.
    pub id: Option<String>,
}

pub struct Submission {
    pub submitters: Vec<Submitter>,
    pub time: String,
}

/// By the name of the folder.
pub fn submissions(list: &File) -> Result<HashMap<String, Submission>> {
    let refuse = |error: &dyn std::fmt::Display| anyhow!(words::bad_list(output::path(&list.shown), error));
    let text = coinrow::read::decode(&std::fs::read(list.location()?)?).map_err(|error| refuse(&error))?;
    let documents = YamlLoader::load_from_str(&text).map_err(|error| refuse(&error))?;
    let submitter = |person: &Yaml| {
        let id = field(person, "sid").or_else(|| field(person, "email"));
        Some(Submitter { name: field(person, "name").or(id.clone())?, id })
    };
    let submission = |(folder, about): (&Yaml, &Yaml)| {
        let submitters = value(about, "submitters").as_vec()?.iter().filter_map(submitter).collect();
        let time = field(about, "created_at").unwrap_or_default();
        Some((folder.as_str()?.into(), Submission { submitters, time }))
    };
    Ok(documents.iter().filter_map(Yaml::as_hash).flatten().filter_map(submission).collect())
}

/// Ruby writes a colon before each key.
fn value<'y>(map: &'y Yaml, key: &str) -> &'y Yaml {
    let is_key = |own: &Yaml| own.as_str().is_some_and(|own| own.trim_start_matches(':') == key);
    map.as_hash()
        .and_then(|map| map.iter().find(|pair| is_key(pair.0)))
        .map_or(&Yaml::BadValue, |pair| pair.1)
}

fn field(map: &Yaml, key: &str) -> Option<String> {
    match value(map, key) {
        Yaml::String(text) | Yaml::Real(text) if !text.is_empty() => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}
