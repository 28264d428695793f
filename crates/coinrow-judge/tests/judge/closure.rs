//! A closure in place of the user's code, which says itself how long it took.

use std::time::Duration;

use coinrow_judge::{
    Crash, CrashKind, Exit, Form, Input, Manner, Pace, Problem, Program, Ready, Report, Run, Solution,
    Stopped, json,
};

/// It is given a case's values, and those of the earlier cases of the same run.
type Answer = dyn Fn(&[i64], &[Vec<i64>]) -> Result<String, Exit>;
type Cost = dyn Fn(&[i64]) -> Duration;

pub struct Closure {
    problem: &'static Problem,
    answer: Box<Answer>,
    form: Form,
    cost: Box<Cost>,
    /// What quick restarts print, if it has them.
    restarted: Option<fn(&[i64]) -> String>,
}

impl Closure {
    fn new(problem: &'static Problem, answer: Box<Answer>) -> Self {
        Self { problem, answer, form: Form::Function, cost: Box::new(|_| Duration::ZERO), restarted: None }
    }

    pub fn with_state(
        id: &str,
        answer: impl Fn(&[i64], &[Vec<i64>]) -> Result<String, Exit> + 'static,
    ) -> Self {
        Self::new(Problem::find(id).unwrap(), Box::new(answer))
    }

    pub fn function(id: &str, answer: impl Fn(&[i64]) -> String + 'static) -> Self {
        Self::with_state(id, move |values, _| Ok(answer(values)))
    }

    /// For a problem that is not in the catalog.
    pub fn program(file: &str, answer: impl Fn(&[i64]) -> String + 'static) -> Self {
        let problem = Box::leak(Box::new(Problem::from_bytes("a.toml", file.as_bytes()).unwrap()));
        Self::new(problem, Box::new(move |values, _| Ok(answer(values)))).into_program()
    }

    pub fn into_program(self) -> Self {
        Self { form: Form::Program, ..self }
    }

    pub fn with_restarts(self, answer: fn(&[i64]) -> String) -> Self {
        Self { restarted: Some(answer), ..self }
    }

    /// The time that each case takes.
    pub fn with_cost(self, cost: impl Fn(&[i64]) -> Duration + 'static) -> Self {
        Self { cost: Box::new(cost), ..self }
    }

    pub fn solution(self) -> Solution<'static> {
        let (form, has_restarts) = (self.form, self.restarted.is_some());
        Solution::running(Ready {
            has_restarts,
            ..Ready::new(self, form, Pace { starts: 60, work: 1_000_000 })
        })
    }

    pub fn report(self) -> Report {
        coinrow_judge::check(self.problem, self.solution(), 0, false).unwrap().explain(&|_| {}).unwrap()
    }

    pub fn check(self) -> Checked {
        Checked::from(self.report())
    }

    fn run_one(&self, input: &Input, manner: Manner) -> Run {
        let cases: Vec<Vec<i64>> = match self.form {
            Form::Function => {
                let values = |line: &str| line.split(' ').skip(1).map(|word| word.parse().unwrap()).collect();
                input.text.lines().map(values).collect()
            }
            Form::Program => {
                self.problem.parse(&input.text).unwrap().iter().map(|case| case.values().into()).collect()
            }
        };
        let mut run = Run::default();
        for (index, values) in cases.iter().enumerate() {
            run.took += (self.cost)(values);
            let answer = match self.restarted {
                Some(restarted) if manner == Manner::Quick => Ok(restarted(values)),
                _ => (self.answer)(values, &cases[..index]),
            };
            match answer {
                Ok(answer) => run.output += &(answer + "\n"),
                Err(exit) => return Run { exit, ..run },
            }
        }
        run
    }
}

impl Program for Closure {
    fn run(&self, inputs: &[Input], manner: Manner) -> Result<Vec<Run>, Stopped> {
        Ok(inputs.iter().map(|input| self.run_one(input, manner)).collect())
    }
}

/// A report, in the terms that tests ask about.
#[derive(Debug, PartialEq)]
pub struct Checked {
    pub verdict: &'static str,
    pub cases: usize,
    /// The failing input's cases.
    pub failing: Vec<Vec<i64>>,
    pub cause: &'static str,
    pub notes: String,
}

impl From<Report> for Checked {
    fn from(report: Report) -> Self {
        let json = json::Report::from(&report);
        Self {
            verdict: report.verdict().name(),
            cases: report.cases,
            failing: report
                .failing_cases()
                .unwrap_or_default()
                .iter()
                .map(|case| case.values().into())
                .collect(),
            cause: json.fault.and_then(|fault| fault.cause).map_or("", |cause| cause.name()),
            notes: json.notes.join("\n"),
        }
    }
}

pub fn crash(account: &str) -> Exit {
    Exit::Crashed(Crash::new(CrashKind::reported(account), None))
}

pub fn timeout() -> Exit {
    Exit::TimedOut(Duration::from_secs(1))
}

/// The margin of `either-end` from the textbook table, with each entry passed through `keep`.
pub fn margin(coins: &[i64], keep: impl Fn(i64) -> i64) -> i64 {
    let mut margins = vec![0; coins.len() + 1];
    for len in 1..=coins.len() {
        for x in 0..=coins.len() - len {
            margins[x] = keep(coins[x] - margins[x + 1]).max(keep(coins[x + len - 1] - margins[x]));
        }
    }
    margins[0]
}

pub fn exact(coins: &[i64]) -> i64 {
    margin(coins, |entry| entry)
}

pub fn greedy(mut coins: &[i64]) -> i64 {
    let (mut lead, mut sign) = (0, 1);
    while let (Some(left), Some(right)) = (coins.first(), coins.last()) {
        lead += sign * left.max(right);
        coins = if left >= right { &coins[1..] } else { &coins[..coins.len() - 1] };
        sign = -sign;
    }
    lead
}
