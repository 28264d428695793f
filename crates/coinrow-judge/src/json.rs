//! A report and a problem as `--json` has them. `docs/json.md` describes each field.

#![allow(missing_docs)]

use serde::{Deserialize, Deserializer, Serialize};

use crate::cases::Cause;
use crate::diagnosis::finding::{self, Diagnosis, Patch, PlaceKind, UsersTable, WrongEntry};
use crate::problems::Problem;
use crate::problems::error::Error;
use crate::report::{self, Finding};
use crate::trial::Verdict;
use crate::words::Palette;

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub verdict: Verdict,
    pub cases: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub passed_only: Option<String>,
    #[serde(flatten)]
    pub fault: Option<Fault>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub prints: String,
    #[serde(default)]
    pub fix: Option<Fix>,
    pub notes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Fix {
    pub patch: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
    pub cases: usize,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Fault {
    pub input: Option<String>,
    pub expected: Option<String>,
    pub got: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub stderr: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// Given, if only as `null`, for a wrong answer and a crash.
    #[serde(rename = "where", default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub place: Option<Option<Place>>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub explanation: String,
    pub replay: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Place {
    pub line: usize,
    pub kind: PlaceKind,
    pub text: String,
    pub changed: Option<String>,
    pub meaning: Option<String>,
    pub entry: Option<Entry>,
    pub explanation: String,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub coins: Vec<i64>,
    pub count: usize,
    pub got: String,
    pub expected: Option<String>,
    pub best_move: Option<String>,
}

#[derive(Serialize)]
pub struct Description<'p> {
    pub id: &'p str,
    pub title: &'p str,
    pub game: coinrow::Kind,
    pub rules: String,
    pub input: String,
    pub answer: String,
    pub draw: String,
    pub limits: String,
    pub functions: Vec<&'p str>,
    pub link: &'p str,
    pub solve: String,
    pub samples: Vec<Sample<'p>>,
}

#[derive(Serialize)]
pub struct Sample<'p> {
    pub input: &'p str,
    pub output: &'p str,
}

/// Tells a field that is `null` from one that is left out.
fn given<'d, D: Deserializer<'d>>(field: D) -> Result<Option<Option<Place>>, D::Error> {
    Deserialize::deserialize(field).map(Some)
}

impl From<&report::Report> for Report {
    fn from(report: &report::Report) -> Self {
        let fault = match &report.finding {
            Finding::Passed(_) => None,
            Finding::CompileError(complaint) => Some(Fault { got: complaint.clone(), ..Fault::default() }),
            Finding::Fault(fault) => {
                let (failure, diagnosis) = (&fault.failure, &fault.diagnosis);
                let place = diagnosis
                    .place
                    .as_ref()
                    .map(|place| Place::new(place, diagnosis, report.holds_patch_back));
                Some(Fault {
                    input: Some(fault.input.clone()),
                    expected: Some(failure.expected.clone()),
                    got: failure.got(),
                    stderr: failure.errors.clone(),
                    cause: diagnosis.cause(),
                    explanation: report.explanation(Palette::PLAIN),
                    place: (failure.verdict() != Verdict::Timeout).then_some(place),
                    replay: report.replay.clone(),
                })
            }
        };
        let notes = report.notes.iter().map(ToString::to_string).collect();
        let passed_only = report.passed_only.map(|part| part.to_string());
        Self {
            verdict: report.verdict(),
            cases: report.cases,
            passed_only,
            fault,
            fix: report.shown_patch().map(Fix::new),
            prints: report.prints.clone(),
            notes,
        }
    }
}

impl Place {
    fn new(place: &finding::Place, diagnosis: &Diagnosis, holds_patch_back: bool) -> Self {
        let (symptom, cure) = (diagnosis.symptom(), place.cure.as_ref());
        let sentences = [
            symptom.map(|symptom| symptom.sentences(cure.is_some())),
            Some(coinrow::words::ended(place.heading())),
            cure.map(|cure| cure.evidence()),
        ];
        Self {
            line: place.line,
            kind: place.kind,
            text: place.text.clone(),
            changed: cure.filter(|_| !holds_patch_back).map(|cure| cure.text.clone()),
            meaning: diagnosis.table().map(UsersTable::meaning),
            entry: symptom.map(|symptom| Entry::new(&symptom.entry)),
            explanation: coinrow::words::sentences(sentences.into_iter().flatten()),
        }
    }
}

impl Fix {
    fn new(Patch { diff, cases, .. }: &Patch) -> Self {
        Self { patch: diff.unified.clone(), encoding: diff.encoding.map(Into::into), cases: *cases }
    }
}

impl Entry {
    fn new(entry: &WrongEntry) -> Self {
        Self {
            name: entry.name.clone(),
            coins: entry.coins.clone(),
            count: entry.count,
            got: entry.value.clone(),
            expected: entry.right.clone(),
            best_move: entry.best_move(),
        }
    }
}

impl<'p> Description<'p> {
    pub fn of(problem: &'p Problem) -> Result<Self, Error> {
        Ok(Self {
            id: problem.id(),
            title: problem.title(),
            game: problem.kind(),
            rules: problem.statement(),
            input: problem.describe_input(),
            answer: problem.describe_answer(),
            draw: problem.describe_draw(),
            limits: problem.describe_limits(),
            functions: problem.functions(),
            link: problem.link(),
            solve: problem.solve_command(&problem.parse(problem.samples()[0].0)?[0])?,
            samples: problem.samples().iter().map(|&(input, output)| Sample { input, output }).collect(),
        })
    }
}
