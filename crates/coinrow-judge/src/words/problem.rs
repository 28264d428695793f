//! A problem's data in words.

use crate::message::Result;
use crate::problems::{Answer, Case, Draw, Framing, Part, Problem, Subject, joined};

impl Problem {
    fn values_name(&self) -> &'static str {
        if self.subject == Subject::Row { "values" } else { "counts" }
    }

    /// The input's format.
    pub fn describe_input(&self) -> String {
        let values = format!("n {}", self.values_name());
        let name = |part: &Part| match part {
            Part::Len | Part::Count => "n",
            Part::Values => &values,
            Part::Column => "n values, one to a line",
            Part::Wrapped => "n values, over one or more lines",
            Part::List => "a list of whole numbers like [1,5,2]",
            Part::TakeCount => "k",
            Part::Takes => "k takes",
            Part::TwoTakes => "K, L",
            Part::NewLine => "",
        };
        let lines = self
            .parts
            .split(|part| *part == Part::NewLine)
            .map(|line| line.iter().map(name).collect::<Vec<_>>().join(", "));
        let case = lines.collect::<Vec<_>>().join(" / ");
        match self.framing {
            Framing::One => case,
            Framing::Lines | Framing::UntilEnd => format!("one case on each line: {case}"),
            Framing::Counted(_) => format!("the number of cases, then for each: {case}"),
            Framing::UntilZero => format!("for each case: {case}, and then a 0"),
        }
    }

    /// What is answered.
    pub fn describe_answer(&self) -> String {
        let each = match self.subject {
            Subject::EachCount => ", for each count, on one line",
            Subject::EveryCount => ", for each count from 1 to n, on one line",
            _ => "",
        };
        match self.answer {
            Answer::Words { win, loss, .. } => format!("{win} if first wins, {loss} if second does{each}"),
            Answer::FirstTotal => "first's total".into(),
            Answer::BothTotals => "first's total, then second's".into(),
            Answer::Margin => "first's total minus second's".into(),
        }
    }

    /// What is answered for a draw.
    pub fn describe_draw(&self) -> &'static str {
        match self.answer {
            Answer::Words { draw: Draw::Impossible, .. } => "cannot happen",
            Answer::Words { draw: Draw::Unspecified, .. } => {
                "not stated; judge answers false, and check takes either answer"
            }
            Answer::Words { draw: Draw::CountsAsWin, .. } => "counts as a win for first",
            Answer::Words { draw: Draw::Named(word), .. } => word,
            _ => "needs no rule, since the answer is a number",
        }
    }

    /// The limits on a case, and whose they are.
    pub fn describe_limits(&self) -> String {
        self.list_limits()
            + if self.limits.stated { "" } else { " (coinrow's choice: the judge's are not known)" }
    }

    pub(crate) fn list_limits(&self) -> String {
        let limits = &self.limits;
        let (least, most) = limits.value;
        let mut parts = vec![match limits.len {
            (1, 1) => format!("n {least} to {most}"),
            (fewest, longest) => format!("n {fewest} to {longest}, {} {least} to {most}", self.values_name()),
        }];
        parts.extend(limits.even_len.then(|| "n even".into()));
        parts.extend(limits.odd_sum.then(|| "an odd sum".into()));
        if let Some(takes) = limits.takes {
            let largest = takes.largest.map_or("n".into(), |largest| largest.to_string());
            let count = if takes.count.0 == takes.count.1 { "" } else { "up to " };
            parts.push(match takes.loose {
                true => format!("{count}{} takes, which may repeat or be more than n", takes.count.1),
                false => format!("{count}{} distinct takes from 1 to {largest}", takes.count.1),
            });
            parts.extend(takes.ascending.then(|| "ascending".into()));
            parts.extend(takes.has_one.then(|| "1 among them".into()));
        }
        if let Framing::Counted(most) = self.framing {
            parts.push(format!("up to {most} cases"));
        }
        parts.extend(self.seconds.map(|seconds| format!("{seconds} s")));
        parts.join(", ")
    }

    /// The `solve` command for a case, or for its last game if it has several.
    ///
    /// # Errors
    ///
    /// If the case's takes are not a take set.
    pub fn solve_command(&self, case: &Case) -> Result<String> {
        let coins = match self.subject {
            Subject::Row | Subject::Counts => joined(&case.values, " "),
            Subject::Ones => joined(&vec![1; case.values[0] as usize], " "),
            Subject::EachCount | Subject::EveryCount => joined(&case.values[case.values.len() - 1..], ""),
        };
        Ok(format!("coinrow solve {} {coins}", self.rules_for(case)?))
    }
}
