//! Holding a Python function to a problem, in the caller's own process.

use std::cell::Cell;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use coinrow::words::quote;
use coinrow_cli::embedded;
use coinrow_judge::{Case, Exit, Form, Run, Runner, Stopped};
use pyo3::prelude::*;

use crate::question::{Failure, Settings, request};

#[pyclass(frozen, module = "coinrow._engine")]
pub struct Problem(coinrow_judge::Problem);

#[pymethods]
impl Problem {
    #[new]
    fn new(name: &str, settings: Settings, answer: Option<&str>) -> Result<Self, Failure> {
        let unknown = |text| anyhow!("`answer` is {}; use \"win\", \"total\" or \"margin\"", quote(text));
        let answer =
            answer.map(|text| embedded::answer_named(text).ok_or_else(|| unknown(text))).transpose()?;
        let with_rules = |kind| Ok(request(kind, &settings)?);
        let problem = embedded::varied(name, (!settings.is_empty()).then_some(&with_rules), answer, None)?;
        if problem.argument().is_none() {
            let id = problem.id();
            return Err(anyhow!(
                "{id} has more input than one row; give a whole program to `coinrow check {id}`"
            )
            .into());
        }
        Ok(Self(problem))
    }

    #[getter]
    fn id(&self) -> &str {
        self.0.id()
    }

    #[getter]
    fn functions(&self) -> Vec<&str> {
        self.0.functions()
    }

    fn arguments(&self, parameters: Vec<String>) -> Option<Vec<&'static str>> {
        embedded::arguments(&parameters, self.0.argument()?)
    }

    fn check(&self, py: Python, run: Py<PyAny>, seed: u64, beyond: bool) -> PyResult<(String, String)> {
        py.detach(|| {
            let caller = Caller { problem: &self.0, run, started: Instant::now(), raised: Cell::new(None) };
            let report = coinrow_judge::check(&self.0, &caller, seed, beyond);
            let report =
                report.map_err(|error| caller.raised.take().unwrap_or(Failure::from(error).into()))?;
            Ok(embedded::report(&self.0, report).map_err(Failure::from)?.into())
        })
    }
}

struct Caller<'p> {
    problem: &'p coinrow_judge::Problem,
    run: Py<PyAny>,
    started: Instant,
    /// Such as a `KeyboardInterrupt`, to be raised again as it is.
    raised: Cell<Option<PyErr>>,
}

impl Runner for Caller<'_> {
    fn form(&self) -> Form {
        Form::Function
    }

    fn run(&self, cases: &[Case]) -> Result<Run, Stopped> {
        let are_small = cases.iter().all(|case| self.problem.is_small(case));
        let rows: Vec<_> = cases.iter().map(Case::values).collect();
        let ran = Python::attach(|py| self.run.call1(py, (rows, are_small))?.extract(py));
        let (output, ending, account, seconds): (String, String, String, f64) = ran.map_err(|error| {
            self.raised.set(Some(error));
            "stopped by an exception"
        })?;
        let exit = match ending.as_str() {
            "crashed" => Exit::Crashed(account),
            "exhausted" => Exit::Exhausted(account),
            "timed-out" => Exit::TimedOut(Duration::try_from_secs_f64(seconds)?),
            _ => Exit::Done,
        };
        Ok(Run { exit, output, errors: String::new() })
    }

    /// Its text is not at hand, so it may.
    fn may_search(&self) -> bool {
        true
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }
}
