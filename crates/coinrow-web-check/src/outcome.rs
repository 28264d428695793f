//! What comes of a check, as the page shows it.

use coinrow::Game;
use coinrow_judge::{Problem, Quiz, Report, Solution, Stopped, Verdict, html, json};
use serde::Serialize;

use crate::request::Request;
use crate::sandbox::Sandbox;
use crate::{host, words};

/// The page plays longer games too, but nobody would.
const MOST_COINS_PLAYED: u64 = 200;

/// One for each solution in the text.
#[derive(Default, Serialize)]
pub struct Part {
    /// Where the text has several.
    heading: Option<String>,
    error: Option<String>,
    html: String,
    verdict: Option<Verdict>,
    cause: Option<coinrow_judge::Cause>,
    lines: Vec<usize>,
    mended: Option<String>,
    play: Option<Position>,
}

/// The fields of a link.
#[derive(Serialize)]
struct Position {
    game: String,
    coins: String,
    take: String,
    misere: bool,
    circle: bool,
    anywhere: bool,
    grow: String,
    score: String,
    level: &'static str,
}

/// The reports so far, and what is being done.
#[derive(Serialize)]
struct News<'n> {
    parts: Vec<&'n Part>,
    activity: &'n str,
}

pub fn of_running(request: &Request) -> Vec<Part> {
    run(request).unwrap_or_else(|error| vec![Part::refused(&*error)])
}

pub fn of_answers(request: &Request) -> Vec<Part> {
    let explain = || -> Result<Part, Stopped> {
        let problem = request.problem(&request.source()?)?;
        Ok(Part::new(
            &problem,
            &coinrow_judge::check_answers(&problem, &Quiz::new(&problem)?, &request.answers)?,
        ))
    };
    vec![explain().unwrap_or_else(|error| Part::refused(&*error))]
}

fn run(request: &Request) -> Result<Vec<Part>, Stopped> {
    let source = request.source()?;
    let problem = request.problem(&source)?;
    let sandbox = Sandbox { problem: &problem, name: source.name() };
    let solutions = coinrow_judge::solutions(&problem, request.function(), &source, &sandbox)?;
    let (has_several, mut parts) = (solutions.len() > 1, Vec::new());
    for solution in solutions {
        let origin = solution.origin().filter(|_| has_several);
        let heading = origin.map(|(line, language)| words::version(language.name(), line));
        let mut part = Part { heading, ..Part::default() };
        if let Err(error) = check(request, &problem, solution, &parts, &mut part) {
            part.error = Some(error.to_string());
        }
        parts.push(part);
    }
    Ok(parts)
}

/// Fills in the part: with the verdict as soon as that is known, and then with all of the report.
fn check(
    request: &Request,
    problem: &Problem,
    solution: Solution,
    earlier: &[Part],
    part: &mut Part,
) -> Result<(), Stopped> {
    let tell = |part: &Part, activity: &str| {
        host::tell(&News { parts: earlier.iter().chain([part]).collect(), activity });
    };
    tell(part, &words::searching());
    let judged = coinrow_judge::check(problem, solution, 0, request.beyond)?;
    *part = Part { heading: part.heading.take(), ..Part::new(problem, &judged.report) };
    let report = judged.explain(&|stage| tell(part, stage.activity()))?;
    *part = Part { heading: part.heading.take(), ..Part::new(problem, &report) };
    Ok(())
}

impl Part {
    fn new(problem: &Problem, report: &Report) -> Self {
        let mended = report.mended_file().map(String::from_utf8_lossy);
        Self {
            html: html::body(report),
            verdict: Some(report.verdict()),
            cause: json::Report::from(report).fault.and_then(|fault| fault.cause),
            lines: report.lines_at_fault(),
            mended: mended.map(|text| text.trim_start_matches('\u{feff}').into()),
            play: report.failing_game(problem).and_then(|game| Position::new(problem, &game)),
            ..Self::default()
        }
    }

    fn refused(error: &dyn std::error::Error) -> Self {
        Self { error: Some(error.to_string()), ..Self::default() }
    }
}

impl Position {
    fn new(problem: &Problem, game: &Game) -> Option<Self> {
        if game.is_over() || game.counts().fold(0, u64::saturating_add) > MOST_COINS_PLAYED {
            return None;
        }
        let rules = game.rules();
        let row = |(index, count): (usize, u64)| {
            if rules.kind().has_values() { format!("{:?}", game.row(index)) } else { count.to_string() }
        };
        let rows: Vec<_> = game.counts().enumerate().map(row).collect();
        Some(Self {
            game: rules.kind().to_string(),
            coins: if let [only] = &rows[..] { only.clone() } else { format!("[{}]", rows.join(", ")) },
            take: if *rules.take() == *coinrow::Rules::new(rules.kind()).take() {
                String::new()
            } else {
                rules.take().to_string()
            },
            misere: rules.is_misere(),
            circle: rules.is_circle(),
            anywhere: rules.is_anywhere(),
            grow: rules.grow().map(|grow| grow.to_string()).unwrap_or_default(),
            score: rules.score().to_string(),
            level: if problem.is_against_greedy() { "greedy" } else { "perfect" },
        })
    }
}
