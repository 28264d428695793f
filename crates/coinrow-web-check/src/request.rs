//! What the page asks: the fields of its form.

use coinrow_code::{Language, Source};
use coinrow_judge::{Problem, Stopped, Variation};
use serde::Deserialize;

/// An empty text means that it is not given.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Request {
    pub code: String,
    /// The ending of a file's name.
    language: String,
    problem: String,
    function: String,
    pub beyond: bool,
    /// To the quiz.
    pub answers: Vec<String>,
}

impl Request {
    /// `None` for a write-up.
    pub fn language(&self) -> Option<Language> {
        if self.language.is_empty() {
            Language::of_pasted(&self.code)
        } else {
            Language::named(&self.language)
        }
    }

    /// The code as a file, under the name that the page suggests for it.
    pub fn source(&self) -> Result<Source, Stopped> {
        let name = match self.language() {
            Some(Language::Java) => "Solution.java".into(),
            Some(language) => format!("solution.{}", language.extension()),
            None => "solution.md".into(),
        };
        // The mark says that it is UTF-8, whatever a `coding:` line in it said of the file that it came from.
        Ok(Source::new(&name, format!("\u{feff}{}", self.code).into_bytes())?)
    }

    pub fn function(&self) -> Option<&str> {
        Some(self.function.trim()).filter(|name| !name.is_empty())
    }

    pub fn picked(&self) -> Option<Result<Problem, coinrow_judge::Error>> {
        let variation = Variation { function: self.function(), ..Variation::default() };
        (!self.problem.is_empty()).then(|| variation.of_name(&self.problem))
    }

    /// The one that was picked, or else the one that the code shows.
    pub fn problem(&self, source: &Source) -> Result<Problem, coinrow_judge::Error> {
        self.picked().unwrap_or_else(|| Ok(Problem::recognise(source)?.0.clone()))
    }
}
