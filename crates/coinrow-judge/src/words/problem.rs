//! A problem's data in words.

use std::num::NonZero;

use coinrow::words::{clauses, listed, rules_of_play, translated, with_or};
use coinrow::{say, word};

use crate::problems::error::Result;
use crate::problems::{
    Case, Draw, Framing, Notation, Part, Problem, Rows, Subject, TakesMean, joined, options,
};

impl Problem {
    /// Its rules, in a sentence.
    pub fn statement(&self) -> String {
        match &self.statement {
            Some(own) => translated(own),
            None => rules_of_play(&self.rules, self.against_greedy, self.has_own_takes()),
        }
    }

    fn values_name(&self) -> &'static str {
        if self.subject == Subject::Row { word!("values") } else { word!("counts") }
    }

    /// The input's format.
    pub fn describe_input(&self) -> String {
        let how_many =
            if self.parts.contains(&Part::Len) { "n".into() } else { self.limits.len.0.to_string() };
        let values = say!("{how_many} {values}", how_many, values = self.values_name());
        let fixed_takes = if self.parts.contains(&Part::TakeCount) { None } else { self.limits.takes };
        let other_values = if self.parts.contains(&Part::OtherLen) { word!("m values") } else { &values };
        let in_lines = |values: &str, width: Option<NonZero<usize>>| match width.map(NonZero::get) {
            None => values.into(),
            Some(1) => say!("{values}, one to a line", values),
            Some(_) => say!("{values}, over one or more lines", values),
        };
        let name = |part: &Part| match part {
            Part::Len | Part::Count => "n".into(),
            Part::Values(width) => in_lines(&values, *width),
            Part::OtherLen => "m".into(),
            Part::OtherValues(width) => in_lines(other_values, *width),
            Part::Signs => say!("a string like \"++-+\""),
            Part::List => say!("a list of whole numbers like [1,5,2]"),
            Part::TakeCount => "k".into(),
            Part::Takes => match fixed_takes.map(|takes| takes.count.0 - takes.implied) {
                None => say!("k takes"),
                Some(1) => "K".into(),
                Some(2) => "K, L".into(),
                Some(count) => say!("{count} takes", count),
            },
            Part::NewLine => String::new(),
        };
        let lines = self.parts.split(|part| *part == Part::NewLine).map(|line| listed(line.iter().map(name)));
        let case = lines.collect::<Vec<_>>().join(" / ");
        match self.framing {
            Framing::One => case,
            Framing::Lines | Framing::UntilEnd => say!("one case on each line: {case}", case),
            Framing::Counted(_) => say!("the number of cases, then for each: {case}", case),
            Framing::UntilZero => say!("for each case: {case}, and then a 0", case),
        }
    }

    /// What is answered.
    pub fn describe_answer(&self) -> String {
        let each = match self.subject {
            Subject::EachCount => word!(", for each count, on one line"),
            Subject::EveryCount => word!(", for each count from 1 to n, on one line"),
            _ => "",
        };
        let meaning = |field: &str| match field {
            "first" => say!("first's total"),
            "second" => say!("second's total"),
            "margin" => say!("first's total minus second's"),
            "moves" => say!("the moves of any perfect game, each as {form}", form = self.describe_move()),
            "best_move" => say!("any best first move, as {form}", form = self.describe_move()),
            "case" => say!("the number of the case"),
            _ => say!(
                "{win} if first wins, {loss} if second does{each}",
                win = self.answer.win,
                loss = self.answer.loss,
                each
            ),
        };
        let template = &self.answer.template;
        match template.lone_field() {
            Some(field) => meaning(field),
            None if template.filled(str::to_string) == "first second" => {
                say!("first's total, then second's")
            }
            None => template.filled(|field| format!("<{}>", meaning(field))),
        }
    }

    fn describe_move(&self) -> String {
        let Some(Notation { template, sides, players }) = &self.answer.notation else { return String::new() };
        let meaning = |field: &str| match field {
            "side" => with_or(sides),
            "player" => with_or(players),
            "take" => say!("the number of coins"),
            _ => say!("the values taken, with + between them"),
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
                say!("needs no rule, since the answer names no winner")
            }
            _ if !answer.has("winner") => say!("needs no rule, since the answer is a number"),
            Draw::Impossible => say!("cannot happen"),
            Draw::Unspecified => {
                say!("not stated; judge answers {loss}, and check takes either answer", loss = answer.loss)
            }
            Draw::Named(word) if *word == answer.win => say!("counts as a win for first"),
            Draw::Named(word) if *word == answer.loss => say!("counts as a win for second"),
            Draw::Named(word) => word.clone(),
        }
    }

    /// The limits on a case, and whose they are.
    pub fn describe_limits(&self) -> String {
        self.list_limits()
            + if self.limits.stated { "" } else { word!(" (coinrow's choice: the judge's are not known)") }
    }

    pub(crate) fn list_limits(&self) -> String {
        let limits = &self.limits;
        let (least, most) = limits.value;
        let mut parts = vec![match limits.len {
            (fewest, longest) if self.subject == Subject::Signs => {
                say!("{fewest} to {longest} signs", fewest, longest)
            }
            (fewest, longest) if limits.rows == Rows::Two => {
                say!("n and m {fewest} to {longest}, values {least} to {most}", fewest, longest, least, most)
            }
            (1, 1) if self.subject != Subject::Row => say!("n {least} to {most}", least, most),
            _ if self.parts.iter().all(|part| !matches!(part, Part::Len | Part::List)) => {
                say!("{values} {least} to {most}", values = self.values_name(), least, most)
            }
            (fewest, longest) => say!(
                "n {fewest} to {longest}, {values} {least} to {most}",
                fewest,
                longest,
                values = self.values_name(),
                least,
                most
            ),
        }];
        parts.extend(limits.longest_run.map(|longest| say!("runs of up to {longest}", longest)));
        parts.extend(limits.even_len.then(|| say!("n even")));
        parts.extend(limits.odd_sum.then(|| say!("an odd sum")));
        if let Some(takes) = limits.takes {
            let largest = takes.largest.map_or("n".into(), |largest| largest.to_string());
            let (fewest, most) = takes.count;
            let count = if fewest == most { most.to_string() } else { say!("up to {most}", most) };
            parts.push(match (takes.mean, takes.loose) {
                (TakesMean::Range, _) => format!("1 ≤ K ≤ L ≤ {largest}"),
                (_, false) if takes.count == (1, 1) => say!("K 1 to {largest}", largest),
                (_, true) => say!("{count} takes, which may repeat or be more than n", count),
                (_, false) => say!("{count} distinct takes from 1 to {largest}", count, largest),
            });
            parts.extend((takes.ascending && takes.mean == TakesMean::Set).then(|| say!("ascending")));
            parts.extend(takes.has_one.then(|| say!("1 among them")));
        }
        if let Framing::Counted(most) = self.framing {
            parts.push(say!("up to {most} cases", most));
        }
        parts.extend(self.seconds.map(|seconds| say!("{seconds} s", seconds)));
        clauses(parts)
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
