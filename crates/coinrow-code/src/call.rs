//! What a problem asks of a solution, and what its function is given.

const LENGTH_NAMES: [&str; 5] = ["n", "size", "length", "len", "count"];
/// The types of a number, and its usual name where there are no types.
const NUMBER_WORDS: [&str; 6] = ["int", "long", "i32", "i64", "number", "n"];
const LIST_NAMES: [&str; 4] = ["values", "nums", "piles", "arr"];

/// What a case is, as one argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Given {
    /// One number.
    Count,
    /// The coins' values, or the rows' counts.
    List,
    /// A string of `+` and `-`, for the values 1 and 0.
    Signs,
}

/// What to look for in a file.
#[derive(Clone, Debug)]
pub struct Wanted<'w> {
    /// The problem's id.
    pub problem: &'w str,
    /// The names that the judge has given its function.
    pub judges_names: Vec<&'w str>,
    /// The name that the user gave, which overrules those.
    pub function: Option<&'w str>,
    /// `None` if a case is more than one argument.
    pub given: Option<Given>,
    /// Whether the judge runs a whole program.
    pub wants_program: bool,
    /// Whether it is only a game, so that a function may have any name.
    pub is_game: bool,
    /// What a heading in a write-up says that the code below it is for, if it says. It is given the problem's id.
    pub topic: fn(&str, &str) -> Option<Topic>,
}

/// Which problem a heading names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The one that is wanted.
    This,
    /// Another, whose function has the same name.
    Namesake,
}

/// What is passed for one parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The list.
    Row,
    /// Its length.
    Length,
    /// The one number.
    Count,
    /// The string.
    Signs,
}

impl Given {
    /// Whether a lone parameter, as it is written, is plainly for something else: a number for a list, or the reverse.
    pub(crate) fn rules_out(self, parameter: &str) -> bool {
        let is_list = parameter.contains(['[', '*', '<']) || parameter.to_lowercase().contains("list");
        let mut words = parameter.split(|c: char| !c.is_alphanumeric() && c != '_');
        let is_number = !is_list && words.any(|word| NUMBER_WORDS.contains(&word));
        match self {
            Self::Count => is_list || LIST_NAMES.contains(&parameter),
            Self::List => is_number,
            Self::Signs => false,
        }
    }

    /// The argument that holds it.
    pub fn argument(self) -> Argument {
        match self {
            Self::List => Argument::Row,
            Self::Count => Argument::Count,
            Self::Signs => Argument::Signs,
        }
    }
}

impl Wanted<'_> {
    pub(crate) fn names(&self) -> Vec<&str> {
        self.function.map_or_else(|| self.judges_names.clone(), |name| vec![name])
    }

    /// Whether the code mentions a name of the function, however it is spelt.
    pub fn is_named_in(&self, text: &str) -> bool {
        let text = folded(text);
        self.names().iter().any(|name| text.contains(&folded(name)))
    }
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

    /// What to pass for these parameters, as they are written, if they fit.
    pub fn for_parameters(parameters: &[String], given: Given) -> Option<Vec<Self>> {
        let is_sequence = |parameter: &str| parameter.contains(['[', '*', '<']);
        let is_length = |parameter: &str| {
            let name = parameter.split(':').next().unwrap_or_default().trim();
            LENGTH_NAMES.iter().any(|known| name.eq_ignore_ascii_case(known))
        };
        match (parameters, given) {
            ([_], _) => Some(vec![given.argument()]),
            ([first, second], Given::List)
                if is_length(first) || is_sequence(second) && !is_sequence(first) =>
            {
                Some(vec![Self::Length, Self::Row])
            }
            ([_, _], Given::List) => Some(vec![Self::Row, Self::Length]),
            _ => None,
        }
    }
}

/// `firstWillWin`, `FirstWillWin` and `first_will_win` are one name.
pub(crate) fn folded(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}
