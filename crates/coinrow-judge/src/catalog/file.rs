//! Problem files. Users keep these, so a key never changes its meaning, and a later version only adds.

use coinrow::noted;
use coinrow::{Kind, Request, Rules};

use super::answer_keys::{answer, check_moves};
use super::keys::Keys;
use crate::cases::{Generator, Shape};
use crate::problems::error::{Error, FileFlaw, Refusal, Result};
use crate::problems::{
    Framing, GROUPS, Limits, Part, Piece, Problem, Rows, Subject, TakeLimits, TakesMean, Widening, is_same,
};

/// A problem file of this size or more is refused.
pub const MAX_PROBLEM_BYTES: u64 = 1 << 20;
const VERSION: i64 = 2;
const SINCE_VERSION_2: [&str; 4] = ["move", "sides", "players", "weights"];
/// A right search with no memo then gets half.
const WEIGHTS: [i64; 3] = [20, 30, 50];
const MAX_WEIGHT: i64 = 1_000_000;
/// Each may need those before it.
const RULE_KEYS: [&str; 7] = ["take", "misere", "anywhere", "circle", "grow", "score", "against"];
const TAKE_KEYS: [&str; 5] = ["takes_mean", "largest_take", "take_one", "takes_ascend", "takes_repeat"];
#[rustfmt::skip]
pub(super) const KEYS: &[&str] = &[
    "version", "title", "aliases", "link", "rules",
    "game", "take", "misere", "anywhere", "circle", "grow", "score", "against", "ask",
    "coins", "values", "rows", "equal_rows", "signs", "even", "odd_sum",
    "seconds", "limits_stated", "parity_disputed", "first_always_wins",
    "takes", "takes_mean", "largest_take", "take_one", "takes_ascend", "takes_repeat",
    "function", "file_stem", "cases", "max_cases", "input", "answer", "winner", "any_case", "samples",
    "move", "sides", "players", "weights",
];
const MAX_LEN: i64 = 1_000_000;
const MAX_TAKES: i64 = 1_000;
/// JavaScript's numbers are exact up to here.
const MAX_ARGUMENT: i64 = 1_000_000_000_000_000;
const MAX_COUNT: i64 = 1_000_000_000_000_000_000;
const MAX_SECONDS: i64 = 3_600;

impl Problem {
    /// The problem in a file. `id` is what reports call it.
    ///
    /// # Errors
    ///
    /// For a mistake in the file, with its line and key; and for limits that the solver cannot answer.
    pub fn from_bytes(id: &str, bytes: &[u8]) -> Result<Self> {
        if bytes.len() as u64 >= MAX_PROBLEM_BYTES {
            return Err(Refusal::FileTooLarge.into());
        }
        Self::from_text(id, &coinrow::read::decode(bytes)?)
    }

    pub(super) fn from_text(id: &str, text: &str) -> Result<Self> {
        let (mut problem, keys) = (Self::parse_file(id, text)?, Keys::parse(text)?);
        problem.check_samples(&keys)?;
        let mut generator = Generator::new(problem.limits, problem.subject, 0);
        let size = generator.full_size();
        let largest =
            generator.draw(size, Shape::Largest).ok_or_else(|| keys.refuse("coins", FileFlaw::NoCaseFits))?;
        let is_read_back =
            problem.expected(&largest, 1).and_then(|right| problem.accepts(&right, &right.text));
        if !is_read_back.map_err(|error| keys.refuse("coins", FileFlaw::PastTheSolver(error)))? {
            return Err(keys.refuse(if keys.has("move") { "move" } else { "answer" }, FileFlaw::RunsTogether));
        }
        if problem.samples.is_empty() {
            problem.make_sample()?;
        }
        Ok(problem)
    }

    /// Without trying it out.
    pub(super) fn parse_file(id: &str, text: &str) -> Result<Self> {
        let keys = Keys::parse(text)?;
        let version = keys.number("version", (1, i64::MAX))?.ok_or_else(|| missing(&keys, "version", "2"))?;
        keys.only_if("version", version <= VERSION, FileFlaw::LaterVersion)?;
        keys.allow_only(KEYS)?;
        let Request { rules, against_greedy, .. } = game(&keys)?;
        let (subject, functions) = (subject(&keys, &rules)?, keys.texts("function")?);
        let limits = limits(&keys, &rules, subject)?;
        let is_called = !functions.is_empty() && !keys.has("input") && !keys.has("cases");
        let problem = Self {
            id: id.into(),
            title: keys.text("title")?.unwrap_or(id.into()),
            aliases: keys.texts("aliases")?,
            link: keys.text("link")?.unwrap_or_default(),
            statement: keys.text("rules")?,
            framing: if is_called { Framing::Lines } else { framing(&keys)? },
            parts: parts(&keys, subject, limits, is_called)?,
            answer: answer(&keys, &rules, limits)?,
            seconds: keys.number("seconds", (1, MAX_SECONDS))?.map(|seconds| seconds as u64),
            disputed: (keys.switch("parity_disputed")? == Some(true)).then_some(Widening::AnyParity),
            first_always_wins: keys.switch("first_always_wins")?.unwrap_or(false),
            is_game: false,
            file_stem: keys.text("file_stem")?,
            samples: keys.samples("samples")?,
            weights: weights(&keys)?,
            source: Some(text.into()),
            rules,
            against_greedy,
            subject,
            limits,
            functions,
        };
        for key in SINCE_VERSION_2 {
            keys.only_if(key, version > 1, FileFlaw::EarlierVersion)?;
        }
        keys.only_if("answer", version > 1 || !problem.asks_moves(), FileFlaw::EarlierVersion)?;
        check_moves(&problem, &keys)?;
        problem.check_together(&keys)?;
        Ok(problem)
    }

    /// What no one key can show to be wrong.
    fn check_together(&self, keys: &Keys) -> Result<()> {
        // These become parts of file names and of code.
        let is_name =
            |name: &String| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        keys.only_if("function", self.functions.iter().all(is_name), FileFlaw::NotAName)?;
        keys.only_if("file_stem", self.file_stem.iter().all(is_name), FileFlaw::NotAName)?;
        keys.only_if("function", self.argument().is_some(), FileFlaw::NotOneArgument)?;
        keys.only_if(
            "signs",
            self.framing == Framing::Lines,
            FileFlaw::Needs(noted!("a function, and no input or cases")),
        )?;
        let is_exact = self.functions.is_empty() || self.limits.value.1 <= MAX_ARGUMENT;
        keys.only_if("coins", is_exact, FileFlaw::OutOfBounds { least: 0, most: MAX_ARGUMENT })?;
        let least = if self.parts[0] == Part::Len { self.limits.len.0 as i64 } else { self.limits.value.0 };
        let can_end = least > 0 && matches!(self.parts[0], Part::Len | Part::Count);
        keys.only_if("cases", self.framing != Framing::UntilZero || can_end, FileFlaw::ZeroCannotEnd)?;
        keys.only_if(
            "max_cases",
            matches!(self.framing, Framing::Counted(_)),
            FileFlaw::Needs("cases = \"counted\""),
        )
    }

    fn check_samples(&self, keys: &Keys) -> Result<()> {
        for (number, (input, output)) in (1..).zip(&self.samples) {
            let refuse = |flaw| keys.refuse("samples", flaw);
            let judged = self.parse(input).and_then(|cases| Ok((self.judge_all(&cases)?, cases)));
            let (right, cases) = judged.map_err(|error| refuse(FileFlaw::BadSample { number, error }))?;
            if !cases.iter().all(|case| self.limits.allow(case)) {
                return Err(refuse(FileFlaw::SampleOutsideLimits { number }));
            }
            let is_right =
                if self.asks_moves() { self.accepts_all(&cases, output)? } else { is_same(&right, output) };
            if !is_right {
                return Err(refuse(FileFlaw::WrongSample { number, right }));
            }
        }
        Ok(())
    }
}

fn missing(keys: &Keys, key: &str, example: &'static str) -> Error {
    keys.refuse(key, FileFlaw::Missing { example })
}

fn game(keys: &Keys) -> Result<Request> {
    let game = keys.text("game")?.ok_or_else(|| missing(keys, "game", "\"one-end\""))?;
    let mut request =
        Request::new(game.trim().parse().map_err(|error| keys.refuse("game", FileFlaw::Rules(error)))?);
    for key in RULE_KEYS {
        if let Some(value) = keys.option(key)? {
            let set = request.set(key, &value).and_then(|()| request.rules.validate());
            set.map_err(|error| keys.refuse(key, FileFlaw::Rules(error)))?;
        }
    }
    Ok(request)
}

fn subject(keys: &Keys, rules: &Rules) -> Result<Subject> {
    let has_values = rules.kind().has_values();
    keys.only_if("ask", !has_values, FileFlaw::Needs("game = \"last-coin\""))?;
    keys.only_if(
        "signs",
        !has_values && !keys.has("ask") && !keys.has("rows"),
        FileFlaw::Needs(noted!("game = \"last-coin\", and no ask or rows")),
    )?;
    let lists_values =
        !keys.has("input") || keys.template("input", "")?.fields().any(|field| field.starts_with("values"));
    Ok(match keys.choice("ask", &["game", "each-row", "every-count"])? {
        Some("each-row") => Subject::EachCount,
        Some("every-count") => {
            let is_plain = *rules == Rules::new(Kind::LastCoin).with_take(rules.take().clone());
            keys.only_if(
                "ask",
                is_plain && !keys.has("rows"),
                FileFlaw::Needs(noted!("one row, and no rule but the takes")),
            )?;
            Subject::EveryCount
        }
        _ if keys.has("signs") => Subject::Signs,
        _ if !has_values => Subject::Counts,
        _ if !lists_values && keys.range("values", (i64::MIN, i64::MAX))? == Some((1, 1)) => Subject::Ones,
        _ => Subject::Row,
    })
}

fn limits(keys: &Keys, rules: &Rules, subject: Subject) -> Result<Limits> {
    let has_values = rules.kind().has_values();
    keys.only_if(
        "values",
        has_values,
        FileFlaw::Needs(noted!("a game with values; in last-coin, coins gives the count")),
    )?;
    let most_coins = if has_values || subject == Subject::EveryCount { MAX_LEN } else { MAX_COUNT };
    let coins = keys.range("coins", (0, most_coins))?.ok_or_else(|| missing(keys, "coins", "[1, 12]"))?;
    let (len, value) = match subject {
        Subject::Row => (
            coins,
            keys.range("values", (-MAX_ARGUMENT, MAX_ARGUMENT))?
                .ok_or_else(|| missing(keys, "values", "[1, 100]"))?,
        ),
        Subject::Signs => (keys.range("signs", (1, MAX_LEN))?.unwrap_or_default(), (0, 1)),
        _ => (keys.range("rows", (1, MAX_LEN))?.unwrap_or((1, 1)), coins),
    };
    for key in ["even", "odd_sum", "parity_disputed"] {
        keys.only_if(key, subject == Subject::Row, FileFlaw::Needs(noted!("a row of values")))?;
    }
    Ok(Limits {
        len: (len.0 as usize, len.1 as usize),
        value,
        rows: rows(keys, rules, subject)?,
        longest_run: (subject == Subject::Signs).then_some(coins.1),
        even_len: keys.switch("even")?.unwrap_or(false),
        odd_sum: keys.switch("odd_sum")?.unwrap_or(false),
        takes: take_limits(keys, subject != Subject::Row && len.1 == 1)?,
        stated: keys.switch("limits_stated")?.unwrap_or(true),
    })
}

fn rows(keys: &Keys, rules: &Rules, subject: Subject) -> Result<Rows> {
    let stated = keys.range("rows", (1, MAX_LEN))?.filter(|_| rules.kind().has_values()).unwrap_or((1, 1));
    let is_two = subject == Subject::Row && stated == (2, 2);
    keys.only_if("rows", is_two || stated == (1, 1), FileFlaw::RowsOfValues)?;
    keys.only_if("equal_rows", is_two, FileFlaw::Needs(noted!("values, and rows = [2, 2]")))?;
    Ok(match keys.switch("equal_rows")? {
        Some(true) => Rows::TwoOfOneLength,
        _ if is_two => Rows::Two,
        _ => Rows::One,
    })
}

fn take_limits(keys: &Keys, is_one_count: bool) -> Result<Option<TakeLimits>> {
    for key in TAKE_KEYS {
        keys.only_if(key, keys.has("takes"), FileFlaw::Needs(noted!("takes, for how many the input gives")))?;
    }
    let Some((fewest, most)) = keys.range("takes", (1, MAX_TAKES))? else { return Ok(None) };
    keys.only_if("takes", !keys.has("take") && !keys.has("grow"), FileFlaw::TakesAndTake)?;
    let (largest, one) =
        (keys.number("largest_take", (1, MAX_COUNT))?, keys.choice("take_one", &["listed", "implied"])?);
    if largest.is_none() && !is_one_count {
        return Err(missing(keys, "largest_take", "10"));
    }
    let (mean, count) = match keys.choice("takes_mean", &["set", "up-to", "range"])? {
        Some("up-to") => (TakesMean::UpTo, (1, 1)),
        Some("range") => (TakesMean::Range, (2, 2)),
        _ => (TakesMean::Set, (fewest, most)),
    };
    let needs = noted!("takes = [1, 1] for up-to, or takes = [2, 2] for range, and no take_one");
    keys.only_if(
        "takes_mean",
        count == (fewest, most) && (mean == TakesMean::Set || one.is_none()),
        FileFlaw::Needs(needs),
    )?;
    let implied = usize::from(one == Some("implied"));
    Ok(Some(TakeLimits {
        mean,
        count: (fewest as usize + implied, most as usize + implied),
        largest,
        has_one: one.is_some(),
        implied,
        // The 1 that is not written must come first.
        ascending: implied > 0 || mean == TakesMean::Range || keys.switch("takes_ascend")?.unwrap_or(false),
        loose: mean == TakesMean::Range || keys.switch("takes_repeat")?.unwrap_or(false),
    }))
}

fn weights(keys: &Keys) -> Result<[u64; 3]> {
    let example = noted!("a whole number for each group, like { tiny = 20, small = 30, full = 50 }");
    let weights = keys.numbers("weights", GROUPS, example)?.unwrap_or(WEIGHTS);
    let is_within = weights.iter().all(|weight| (0..=MAX_WEIGHT).contains(weight));
    keys.only_if("weights", is_within, FileFlaw::OutOfBounds { least: 0, most: MAX_WEIGHT })?;
    keys.only_if("weights", weights != [0; 3], FileFlaw::NoWeight)?;
    Ok(weights.map(i64::unsigned_abs))
}

fn framing(keys: &Keys) -> Result<Framing> {
    Ok(match keys.choice("cases", &["one", "counted", "until-end", "until-zero"])? {
        Some("counted") => Framing::Counted(keys.number("max_cases", (1, MAX_LEN))?.unwrap_or(100) as usize),
        Some("until-end") => Framing::UntilEnd,
        Some("until-zero") => Framing::UntilZero,
        _ => Framing::One,
    })
}

fn parts(keys: &Keys, subject: Subject, limits: Limits, is_called: bool) -> Result<Vec<Part>> {
    let (mut fields, mut usual) = match subject {
        Subject::Row => (vec![("n", Part::Len), ("values", Part::Values(None))], "{n}\n{values}".to_string()),
        _ if limits.len.1 > 1 => {
            (vec![("rows", Part::Len), ("counts", Part::Values(None))], "{rows}\n{counts}".into())
        }
        _ => (vec![("n", Part::Count)], "{n}".into()),
    };
    match limits.rows {
        _ if subject == Subject::Signs => return Ok(vec![Part::Signs]),
        Rows::One => {}
        Rows::Two => {
            fields.extend([("m", Part::OtherLen), ("other_values", Part::OtherValues(None))]);
            usual = "{n} {m}\n{values}\n{other_values}".into();
        }
        Rows::TwoOfOneLength => {
            fields.push(("other_values", Part::OtherValues(None)));
            usual += "\n{other_values}";
        }
    }
    if is_called {
        return Ok(vec![if fields.len() > 1 { Part::List } else { Part::Count }]);
    }
    if limits.takes.is_some() {
        fields.extend([("k", Part::TakeCount), ("takes", Part::Takes)]);
        usual += "\n{k}\n{takes}";
    }
    let names: Vec<_> = fields.iter().map(|field| field.0).collect();
    let mut parts = Vec::new();
    for piece in keys.template("input", &usual)?.pieces() {
        let piece = match piece {
            Piece::Field(field) => field,
            Piece::Text(text) => {
                keys.only_if("input", text.trim().is_empty(), FileFlaw::TextInInput(text.trim().into()))?;
                parts.extend(text.contains('\n').then_some(Part::NewLine));
                continue;
            }
        };
        let (name, width) = piece.split_once(':').map_or((piece, None), |(name, width)| (name, Some(width)));
        parts.push(match (fields.iter().find(|field| field.0 == name), width.map(str::parse)) {
            (Some(&(_, part)), None) => part,
            (Some((_, Part::Values(_))), Some(Ok(width))) => Part::Values(Some(width)),
            (Some((_, Part::OtherValues(_))), Some(Ok(width))) => Part::OtherValues(Some(width)),
            _ => {
                return Err(
                    keys.refuse("input", FileFlaw::UnknownField { field: piece.into(), known: names })
                );
            }
        });
    }
    // Each once, and a list after its length, which may be left out if it never varies.
    let kinds: Vec<_> = parts.iter().map(std::mem::discriminant).collect();
    let places = |part: Part| {
        (0..kinds.len()).filter(|&at| kinds[at] == std::mem::discriminant(&part)).collect::<Vec<_>>()
    };
    let is_fixed = |part| {
        if part != Part::TakeCount {
            limits.len.0 == limits.len.1
        } else {
            limits.takes.is_some_and(|takes| takes.count.0 == takes.count.1)
        }
    };
    let is_in_place = |(index, &(_, part)): (usize, &(&str, Part))| match (part, &places(part)[..]) {
        (Part::Len | Part::OtherLen | Part::TakeCount, []) => is_fixed(part),
        (Part::Len | Part::OtherLen | Part::TakeCount, &[at]) => {
            places(fields[index + 1].1).iter().all(|&list| at < list)
        }
        (Part::OtherValues(_), &[at]) => places(Part::Values(None)).iter().all(|&first| first < at),
        (_, places) => places.len() == 1,
    };
    keys.only_if("input", fields.iter().enumerate().all(is_in_place), FileFlaw::InputIncomplete { usual })?;
    Ok(parts)
}
