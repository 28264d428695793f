//! Mistakes in a problem file, each with its cure.

use coinrow::words::{Terms, quote};

use crate::problems::error::FileFlaw;

/// A file names a setting by its key.
const KEYS: Terms = Terms::new(|setting, value| {
    Some(value.map_or(setting.name().into(), |value| format!("{} = \"{value}\"", setting.name())))
});

pub(super) fn mistake(line: Option<usize>, key: &str, flaw: &FileFlaw) -> String {
    let place = match (line, flaw) {
        (Some(line), FileFlaw::UnknownKey { .. }) => format!("line {line}: "),
        (Some(line), _) if key.is_empty() => format!("line {line}: "),
        (Some(line), _) => format!("line {line}, key {}: ", quote(key)),
        (None, _) => String::new(),
    };
    place + &sentence(key, flaw)
}

fn sentence(key: &str, flaw: &FileFlaw) -> String {
    let fields = |known: &[&str]| format!("{{{}}}", known.join("}, {"));
    match flaw {
        FileFlaw::NotToml(how) => {
            format!("this is not TOML ({}); write key = value, with text in straight quotes", how.trim())
        }
        FileFlaw::LaterVersion => "this coinrow reads versions 1 and 2; install a later one".into(),
        FileFlaw::EarlierVersion => "moves and weights came with version 2; write version = 2".into(),
        FileFlaw::Twice => "it is given twice; remove one".into(),
        FileFlaw::UnknownKey { closest: Some(closest), .. } => {
            format!("{} is not a key; did you mean {closest}?", quote(key))
        }
        FileFlaw::UnknownKey { known, .. } => {
            format!("{} is not a key; remove it, or use one of {}", quote(key), known.join(", "))
        }
        FileFlaw::Missing { example } => {
            format!("the key {key} is missing; add a line like {key} = {example}")
        }
        FileFlaw::WrongType { example } => format!("its value is of the wrong kind; write {example}"),
        FileFlaw::NotAChoice { text, names } => {
            format!("{} is not one of its values; write \"{}\"", quote(text), names.join("\" or \""))
        }
        FileFlaw::Backwards => "the least is above the most; put the smaller number first".into(),
        FileFlaw::OutOfBounds { least, most } => {
            format!("it is past a limit; keep it from {least} to {most}")
        }
        FileFlaw::Rules(error) => KEYS.error(error),
        FileFlaw::Needs(what) => format!("it has a meaning only with {what}; remove it"),
        FileFlaw::TakesAndTake => {
            "it says how many takes the input gives, so take and grow cannot fix them too; \
             remove one, or for fixed takes write take = \"1..3\""
                .into()
        }
        FileFlaw::RowsOfValues => {
            "an input can list one row of values or two; write [2, 2], or remove it".into()
        }
        FileFlaw::NotAName => "it is not a plain name; use only letters, digits and _".into(),
        FileFlaw::NotOneArgument => "a function is given one row or one count, and this input \
            has more; remove it, for a whole program"
            .into(),
        FileFlaw::ZeroCannotEnd => "a 0 can end the input only if no case starts with one; \
            start the input with {n}, of 1 or more"
            .into(),
        FileFlaw::UnpairedBrace => "its braces do not pair up; write each field like {first}".into(),
        FileFlaw::UnknownField { field, known } => {
            format!("{} is no field of this problem; use {}", quote(&format!("{{{field}}}")), fields(known))
        }
        FileFlaw::TextInInput(text) => format!(
            "an input holds only numbers, so {} cannot stand in it; leave only fields, spaces and \\n",
            quote(text)
        ),
        FileFlaw::InputIncomplete { usual } => {
            format!("it must give each field once, and a list after its length; write it like {usual:?}")
        }
        FileFlaw::ConstantAnswer { known } => {
            format!("it would be the same for every game; put a field in it: {}", fields(known))
        }
        FileFlaw::Winners => "it needs different words for first and second, and may have a third for \
            a draw; write it like [\"Ann\", \"Ben\", \"Tie\"]"
            .into(),
        FileFlaw::TwoWords { usual } => format!("it needs two different words; write it like {usual:?}"),
        FileFlaw::MoveIncomplete { usual } => {
            format!("it must say which move is made, with no field twice; write it like {usual:?}")
        }
        FileFlaw::MovesNeedOneRow => {
            "moves can be asked for only where two perfect players take from the ends of \
            one row; ask for the totals or the winner"
                .into()
        }
        FileFlaw::MovesNeedProgram => {
            "a function can return {best_move} alone, and no other answer with moves; \
            remove it, for a whole program"
                .into()
        }
        FileFlaw::TooManyMoves { most } => {
            format!(
                "with {{moves}} in the answer it is past a limit; keep it to {most}, or ask for {{best_move}}"
            )
        }
        FileFlaw::RunsTogether => {
            "its fields run together, and could not be told apart; put a space between them".into()
        }
        FileFlaw::NoWeight => "no group counts; give one a weight above 0".into(),
        FileFlaw::NoCaseFits => "no case keeps to all the limits; widen them".into(),
        FileFlaw::PastTheSolver(error) => format!("coinrow cannot answer the largest case: {error}"),
        FileFlaw::BadSample { number, error } => format!("in sample {number}, {error}"),
        FileFlaw::SampleOutsideLimits { number } => {
            format!("sample {number} is outside the limits; change it, or remove the samples")
        }
        FileFlaw::WrongSample { number, right } => format!(
            "under these rules the output of sample {number} is {}; correct it, or remove the samples",
            quote(right)
        ),
    }
}
