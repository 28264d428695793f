//! What to run in some code: a function or the whole program, in each version that it holds.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Result, bail};
use coinrow::words::quote;
use coinrow_judge::{Given, Problem};

use super::languages::Language;
use super::outline::{Function, Outline, blanked};

/// Names that only code which reads its input has.
pub const READS_INPUT: [&str; 17] = [
    "cin",
    "scanf",
    "getchar",
    "getline",
    "stdin",
    "Stdin",
    "Scanner",
    "InputStreamReader",
    "input",
    "raw_input",
    "Scan",
    "Scanf",
    "readFileSync",
    "createInterface",
    "fgets",
    "fscanf",
    "ifstream",
];
const LENGTH_NAMES: [&str; 5] = ["n", "size", "length", "len", "count"];
const NAMES_LISTED: usize = 8;

/// What the user asked to have checked.
#[derive(Clone, Copy)]
pub struct Wanted<'w> {
    pub problem: &'static Problem,
    pub function: Option<&'w str>,
}

/// One solution, alone in a text where every line has its number in the user's file.
#[derive(Clone)]
pub struct Version {
    pub language: &'static Language,
    pub code: Outline,
    pub line: usize,
    /// `None` for a whole program.
    pub function: Option<Function>,
}

/// What a function is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Argument {
    Row,
    Length,
    Count,
    Signs,
}

impl Argument {
    /// Its name for the harnesses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Length => "length",
            Self::Count => "count",
            Self::Signs => "signs",
        }
    }

    /// What to give for these parameters, if they fit the problem.
    pub fn for_parameters(parameters: &[String], given: Given) -> Option<Vec<Self>> {
        let is_sequence = |parameter: &str| parameter.contains(['[', '*', '<']);
        let is_length =
            |parameter: &str| LENGTH_NAMES.iter().any(|name| parameter.eq_ignore_ascii_case(name));
        Some(match (parameters, given) {
            ([_], Given::Count) => vec![Self::Count],
            ([_], Given::Signs) => vec![Self::Signs],
            ([_], Given::List) => vec![Self::Row],
            ([first, second], Given::List) if is_sequence(second) && !is_sequence(first) => {
                vec![Self::Length, Self::Row]
            }
            ([first, _], Given::List) if is_length(first.split(':').next().unwrap_or_default().trim()) => {
                vec![Self::Length, Self::Row]
            }
            ([_, _], Given::List) => vec![Self::Row, Self::Length],
            _ => return None,
        })
    }
}

impl Wanted<'_> {
    fn names(&self) -> Vec<&str> {
        self.function.map_or(self.problem.functions(), |name| vec![name])
    }

    /// A game lays down no name, so its function is the one that no other calls.
    fn uncalled<'f>(&self, code: &Outline, functions: &'f [Function]) -> Option<&'f str> {
        let given = self.problem.argument()?;
        let is_candidate = |function: &&Function| {
            function.name != "main" && Argument::for_parameters(function.given(), given).is_some()
        };
        let calls = |caller: &Function, name: &str| {
            let body = code.tree_of(caller.range.clone());
            !["main", name].contains(&caller.name.as_str()) && code.names_in(body).any(|each| each == name)
        };
        let mut names: Vec<_> =
            functions.iter().filter(is_candidate).map(|function| &*function.name).collect();
        names.retain(|name| !functions.iter().any(|caller| calls(caller, name)));
        names.dedup();
        names.pop().filter(|_| names.is_empty())
    }

    /// At least one version, or the reason that there is none.
    pub fn versions(&self, code: &Outline, language: &'static Language) -> Result<Vec<Version>> {
        let functions = code.functions();
        let entries = self.entries(code, &functions);
        let reads_input = reads_input(code);
        let has_main = match language.is_script {
            true => {
                reads_input || entries.is_empty() && !code.mentions("Solution") && !self.problem.is_game()
            }
            false => code.mentions("main"),
        };
        let may_be_program = self.function.is_none() && has_main;
        let is_program = may_be_program
            && match entries.is_empty() {
                true => reads_input || self.problem.wants_program() && !self.problem.is_game(),
                false => reads_input && self.problem.wants_program(),
            };
        if is_program {
            return Ok(programs(code, &functions, language));
        }
        if entries.is_empty() {
            return Err(self.nothing_fits(&functions));
        }
        if self.problem.argument().is_none() {
            bail!(
                "{} has more input than one row; drop --function, and give a whole program",
                self.problem.id()
            );
        }
        let version = |(index, entry): (usize, &Function)| Version {
            language,
            code: Outline::new(alone(code, &functions, &entries, index), language),
            line: entry.line,
            function: Some(entry.clone()),
        };
        Ok(entries.iter().enumerate().map(version).collect())
    }

    /// The function that fits best, and any other versions of it.
    fn entries(&self, code: &Outline, functions: &[Function]) -> Vec<Function> {
        let is_in_solution =
            |function: &Function| function.owner().is_some_and(|owner| owner.contains("Solution"));
        let is_open = self.problem.is_game() && self.function.is_none();
        for name in self.names().into_iter().chain(is_open.then(|| self.uncalled(code, functions)).flatten())
        {
            let named = || functions.iter().filter(|function| folded(&function.name) == folded(name));
            let rank = |function: &&Function| {
                (
                    function.is_empty,
                    !is_in_solution(function),
                    function.parameters.len(),
                    function.name != name,
                )
            };
            let Some(best) = named().min_by_key(rank) else { continue };
            // An overload or a helper class may give the name another meaning.
            let is_version = |function: &&Function| {
                let is_alike = match function.top == best.top {
                    true => function.owners == best.owners && signature(function) == signature(best),
                    false => function.parameters.len() == best.parameters.len(),
                };
                let is_rival = function.owner() == best.owner() || is_in_solution(function);
                function.range == best.range
                    || is_alike && is_rival && !function.is_conditional && !function.is_empty
            };
            return named().filter(is_version).cloned().collect();
        }
        // The compiler knows better than our parser whether the code is wrong.
        let unparsed = self.names().into_iter().find(|name| code.has_error() && code.mentions(name));
        unparsed.map(|name| Function::unparsed(code, name)).into_iter().collect()
    }

    fn nothing_fits(&self, functions: &[Function]) -> anyhow::Error {
        let mut names: Vec<_> = functions.iter().map(|function| quote(&function.name)).collect();
        names.dedup();
        names.truncate(NAMES_LISTED);
        let found = if names.is_empty() { String::new() } else { format!(" (it has {})", names.join(", ")) };
        match self.names().first() {
            Some(name) => anyhow::anyhow!(
                "there is no function {} here{found}; name the one to call with --function, or check the problem's id",
                quote(name)
            ),
            None if self.problem.is_game() => anyhow::anyhow!(
                "this reads no input, and it is not clear which function to call{found}; name it with --function"
            ),
            None => anyhow::anyhow!(
                "{} needs a whole program, and this has no main{found}; add one, or name a function of the row with --function",
                self.problem.id()
            ),
        }
    }
}

impl Function {
    /// Its parameters, but for Python's `self`.
    pub fn given(&self) -> &[String] {
        &self.parameters[usize::from(self.parameters.first().is_some_and(|first| first == "self"))..]
    }

    /// The usual shape, for a function in code that does not parse.
    fn unparsed(code: &Outline, name: &str) -> Self {
        let place = code.nodes().find(|node| code.of(*node) == name).map(|node| node.start_position().row);
        let is_in_class = code.mentions("Solution");
        Self {
            name: name.into(),
            line: place.unwrap_or(0) + 1,
            parameters: vec!["int".into()],
            owners: is_in_class.then(|| "Solution".into()).into_iter().collect(),
            is_in_class,
            qualifier: None,
            header: String::new(),
            range: 0..0,
            top: 0..0,
            is_conditional: false,
            is_empty: false,
        }
    }
}

/// `firstWillWin`, `FirstWillWin` and `first_will_win` are one name.
pub fn folded(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

pub fn reads_input(code: &Outline) -> bool {
    code.items().into_iter().flat_map(|item| code.names_in(item)).any(|name| READS_INPUT.contains(&name))
}

fn programs(code: &Outline, functions: &[Function], language: &'static Language) -> Vec<Version> {
    let is_main =
        |function: &&Function| function.name == "main" && !function.is_conditional && !language.is_script;
    let first = functions.iter().find(is_main);
    let clashes = |main: &&Function| first.is_some_and(|first| first.owners == main.owners);
    let mains: Vec<_> = functions.iter().filter(is_main).filter(clashes).cloned().collect();
    let first_line = code.items().first().map_or(0, |item| item.start_position().row) + 1;
    let version = |index: usize| Version {
        language,
        code: Outline::new(alone(code, functions, &mains, index), language),
        line: mains.get(index).map_or(first_line, |main| main.line),
        function: None,
    };
    (0..mains.len().max(1)).map(version).collect()
}

/// What tells overloads apart: the parameters without their last word, which is a name.
fn signature(function: &Function) -> Vec<String> {
    let without_name = |parameter: &String| match parameter.contains(':') && !parameter.contains("::") {
        true => String::new(),
        false => parameter.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').replace(' ', ""),
    };
    function.parameters.iter().map(without_name).collect()
}

/// The text of one version: of all that is defined twice, it keeps its own.
fn alone(code: &Outline, functions: &[Function], entries: &[Function], index: usize) -> String {
    let [_, _, ..] = entries else { return code.text.clone() };
    let entry = &entries[index];
    let mut definitions: BTreeMap<String, Vec<Range<usize>>> = BTreeMap::new();
    for item in code.items() {
        let overload = functions.iter().find(|function| function.range == item.byte_range()).map(signature);
        if let Some(name) = code.declared(item) {
            definitions
                .entry(format!("{} {name} {overload:?}", item.kind()))
                .or_default()
                .push(item.byte_range());
        }
    }
    for method in functions.iter().filter(|function| function.is_in_class && function.top == entry.top) {
        let key = format!("{:?} {} {:?}", method.owners, method.name, signature(method));
        definitions.entry(key).or_default().push(method.range.clone());
    }
    let others = definitions.into_values().flat_map(|mut ranges| {
        let own = ranges
            .iter()
            .position(|range| range.contains(&entry.range.start))
            .or((ranges.len() == entries.len()).then_some(index))
            .or(ranges.iter().rposition(|range| range.start < entry.range.start));
        ranges.remove(own.unwrap_or(0));
        ranges
    });
    blanked(&code.text, others)
}
