//! A problem's data in words.

use std::num::NonZero;

use crate::problems::error::Result;
use crate::problems::{
    Case, Draw, Framing, Notation, Part, Problem, Rows, Subject, TakesMean, joined, options,
};

impl Problem {
    /// Its rules, in a sentence.
    pub fn statement(&self) -> String {
        if let Some(own) = &self.statement {
            return own.clone();
        }
        let mut sentence = coinrow::words::rules(&self.rules);
        if self.against_greedy {
            sentence += coinrow::words::AGAINST_GREEDY;
        }
        match sentence.split_once(" coin") {
            Some((_, rest)) if self.has_own_takes() => {
                format!("Take a given number of coins{}", rest.trim_start_matches('s'))
            }
            _ => sentence,
        }
    }

    fn values_name(&self) -> &'static str {
        if self.subject == Subject::Row { "values" } else { "counts" }
    }

    /// The input's format.
    pub fn describe_input(&self) -> String {
        let how_many =
            if self.parts.contains(&Part::Len) { "n".into() } else { self.limits.len.0.to_string() };
        let values = format!("{how_many} {}", self.values_name());
        let fixed_takes = if self.parts.contains(&Part::TakeCount) { None } else { self.limits.takes };
        let other_values = if self.parts.contains(&Part::OtherLen) { "m values" } else { &values };
        let in_lines = |values: &str, width: Option<NonZero<usize>>| match width.map(NonZero::get) {
            None => values.into(),
            Some(1) => format!("{values}, one to a line"),
            Some(_) => format!("{values}, over one or more lines"),
        };
        let name = |part: &Part| match part {
            Part::Len | Part::Count => "n".into(),
            Part::Values(width) => in_lines(&values, *width),
            Part::OtherLen => "m".into(),
            Part::OtherValues(width) => in_lines(other_values, *width),
            Part::Signs => "a string like \"++-+\"".into(),
            Part::List => "a list of whole numbers like [1,5,2]".into(),
            Part::TakeCount => "k".into(),
            Part::Takes => match fixed_takes.map(|takes| takes.count.0 - takes.implied) {
                None => "k takes".into(),
                Some(1) => "K".into(),
                Some(2) => "K, L".into(),
                Some(count) => format!("{count} takes"),
            },
            Part::NewLine => String::new(),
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
        let meaning = |field: &str| match field {
            "first" => "first's total".into(),
            "second" => "second's total".into(),
            "margin" => "first's total minus second's".into(),
            "moves" => format!("the moves of any perfect game, each as {}", self.describe_move()),
            "best_move" => format!("any best first move, as {}", self.describe_move()),
            "case" => "the number of the case".into(),
            _ => format!("{} if first wins, {} if second does{each}", self.answer.win, self.answer.loss),
        };
        let template = &self.answer.template;
        match template.lone_field() {
            Some(field) => meaning(field),
            None if template.filled(str::to_string) == "first second" => {
                "first's total, then second's".into()
            }
            None => template.filled(|field| format!("<{}>", meaning(field))),
        }
    }

    fn describe_move(&self) -> String {
        let Some(Notation { template, sides, players }) = &self.answer.notation else { return String::new() };
        let meaning = |field: &str| match field {
            "side" => sides.join(" or "),
            "player" => players.join(" or "),
            "take" => "the number of coins".into(),
            _ => "the values taken, with + between them".to_string(),
        };
        template
            .lone_field()
            .map_or_else(|| template.filled(|field| format!("<{}>", meaning(field))), meaning)
    }

    /// What is answered for a draw.
    pub fn describe_draw(&self) -> String {
        let answer = &self.answer;
        match &answer.draw {
            _ if !answer.has("winner") && self.asks_moves() => {
                "needs no rule, since the answer names no winner".into()
            }
            _ if !answer.has("winner") => "needs no rule, since the answer is a number".into(),
            Draw::Impossible => "cannot happen".into(),
            Draw::Unspecified => {
                format!("not stated; judge answers {}, and check takes either answer", answer.loss)
            }
            Draw::Named(word) if *word == answer.win => "counts as a win for first".into(),
            Draw::Named(word) if *word == answer.loss => "counts as a win for second".into(),
            Draw::Named(word) => word.clone(),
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
            (fewest, longest) if self.subject == Subject::Signs => format!("{fewest} to {longest} signs"),
            (fewest, longest) if limits.rows == Rows::Two => {
                format!("n and m {fewest} to {longest}, values {least} to {most}")
            }
            (1, 1) if self.subject != Subject::Row => format!("n {least} to {most}"),
            _ if self.parts.iter().all(|part| !matches!(part, Part::Len | Part::List)) => {
                format!("{} {least} to {most}", self.values_name())
            }
            (fewest, longest) => format!("n {fewest} to {longest}, {} {least} to {most}", self.values_name()),
        }];
        parts.extend(limits.longest_run.map(|longest| format!("runs of up to {longest}")));
        parts.extend(limits.even_len.then(|| "n even".into()));
        parts.extend(limits.odd_sum.then(|| "an odd sum".into()));
        if let Some(takes) = limits.takes {
            let largest = takes.largest.map_or("n".into(), |largest| largest.to_string());
            let count = if takes.count.0 == takes.count.1 { "" } else { "up to " };
            parts.push(match (takes.mean, takes.loose) {
                (TakesMean::Range, _) => format!("1 ≤ K ≤ L ≤ {largest}"),
                (_, false) if takes.count == (1, 1) => format!("K 1 to {largest}"),
                (_, true) => format!("{count}{} takes, which may repeat or be more than n", takes.count.1),
                (_, false) => format!("{count}{} distinct takes from 1 to {largest}", takes.count.1),
            });
            parts.extend((takes.ascending && takes.mean == TakesMean::Set).then(|| "ascending".into()));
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
            Subject::Row if self.limits.rows != Rows::One => {
                format!("'[[{}],[{}]]'", joined(&case.values, ","), joined(&case.other_row, ","))
            }
            Subject::Row | Subject::Counts => joined(&case.values, " "),
            Subject::Signs => joined(&case.runs(), " "),
            Subject::Ones => joined(&vec![1; case.values[0] as usize], " "),
            Subject::EachCount | Subject::EveryCount => joined(&case.values[case.values.len() - 1..], ""),
        };
        Ok(format!("coinrow solve {} {coins}", options(&self.rules_for(case)?, self.against_greedy)))
    }
}
