//! What the page can say before any code is run.

use coinrow::Kind;
use coinrow_code::{Language, Source};
use coinrow_judge::{Problem, Quiz, Stopped, Variation};
use serde::Serialize;

use crate::request::Request;
use crate::sandbox;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    /// By its name and its ending; `None` for a write-up.
    language: Option<[&'static str; 2]>,
    runs_here: bool,
    /// The id of the problem that it will be held to.
    problem: Option<String>,
    /// Those that the code itself shows.
    fitting: Vec<&'static str>,
    error: Option<String>,
    file: String,
    command: String,
    inputs: Vec<String>,
    choices: Vec<String>,
}

/// The judges' problems, and then the bare games.
pub fn problems() -> Result<Vec<Problem>, coinrow_judge::Error> {
    let mut all = Problem::all().to_vec();
    for kind in [Kind::LastCoin, Kind::OneEnd, Kind::EitherEnd] {
        all.push(Variation::default().of_name(&kind.to_string())?);
    }
    Ok(all)
}

impl Survey {
    pub fn new(request: &Request) -> Self {
        let mut survey = Self::default();
        if let Err(error) = survey.fill(request) {
            survey.error = Some(error.to_string());
        }
        survey
    }

    fn fill(&mut self, request: &Request) -> Result<(), Stopped> {
        let source = request.source()?;
        self.language = source.language().map(|language| [language.name(), language.extension()]);
        self.runs_here = source.language().is_none_or(sandbox::runs);
        self.file = source.name().into();
        let shown = Problem::recognise(&source).map(|(problem, _)| problem);
        self.fitting = match &shown {
            Ok(problem) => vec![problem.id()],
            Err(error) => error.fitting_problems().unwrap_or_default().iter().map(|each| each.id()).collect(),
        };
        let problem = match request.picked().unwrap_or_else(|| shown.cloned()) {
            Err(error) if error.fitting_problems().is_some() => return Ok(()),
            problem => problem?,
        };
        self.problem = Some(problem.id().into());
        self.command = command(request, &problem, &source);
        if let (None, Some(found)) = (source.language(), languages_in(&source, &problem, request)) {
            self.runs_here = found.into_iter().any(sandbox::runs);
        }
        if !self.runs_here {
            let Quiz { inputs, choices, .. } = Quiz::new(&problem)?;
            (self.inputs, self.choices) = (inputs, choices);
        }
        Ok(())
    }
}

/// `None` for a write-up with no solution.
fn languages_in(source: &Source, problem: &Problem, request: &Request) -> Option<Vec<Language>> {
    let parts = coinrow_code::parts(source, &problem.wanted(request.function())).ok()?;
    Some(parts.iter().flat_map(|part| &part.readings).flatten().map(|version| version.language).collect())
}

fn command(request: &Request, problem: &Problem, source: &Source) -> String {
    let mut words = vec!["coinrow", "check", problem.id(), source.name()];
    // A link may bring any text, and this is made to be pasted into a shell.
    let is_name = |name: &&str| name.chars().all(|character| character.is_alphanumeric() || character == '_');
    words.extend(request.function().filter(is_name).into_iter().flat_map(|name| ["--function", name]));
    words.extend(request.beyond.then_some("--beyond"));
    words.join(" ")
}
