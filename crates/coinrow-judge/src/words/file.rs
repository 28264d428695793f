//! Mistakes in a problem file, each with its cure.

use coinrow::words::{Terms, listed, quote, translated, with_or};
use coinrow::{say, word};

use crate::problems::error::FileFlaw;

/// A file names a setting by its key.
const KEYS: Terms = Terms::new(|setting, value| {
    Some(value.map_or(setting.name().into(), |value| format!("{} = \"{value}\"", setting.name())))
});

pub(super) fn mistake(line: Option<usize>, key: &str, flaw: &FileFlaw) -> String {
    let (names_key, flaw) =
        (!key.is_empty() && !matches!(flaw, FileFlaw::UnknownKey { .. }), sentence(key, flaw));
    match line {
        Some(line) if names_key => say!("line {line}, key {key}: {flaw}", line, key = quote(key), flaw),
        Some(line) => say!("line {line}: {flaw}", line, flaw),
        None => flaw,
    }
}

fn sentence(key: &str, flaw: &FileFlaw) -> String {
    let fields = |known: &[&str]| listed(known.iter().map(|field| format!("{{{field}}}")));
    match flaw {
        FileFlaw::NotToml(how) => {
            say!(
                "this is not TOML ({how}); write key = value, with text in straight quotes",
                how = how.trim()
            )
        }
        FileFlaw::LaterVersion => say!("this coinrow reads versions 1 and 2; install a later one"),
        FileFlaw::EarlierVersion => say!("moves and weights came with version 2; write version = 2"),
        FileFlaw::Twice => say!("it is given twice; remove one"),
        FileFlaw::UnknownKey { closest: Some(closest), .. } => {
            say!("{key} is not a key; did you mean {closest}?", key = quote(key), closest)
        }
        FileFlaw::UnknownKey { known, .. } => {
            say!(
                "{key} is not a key; remove it, or use one of {keys}",
                key = quote(key),
                keys = listed(*known)
            )
        }
        FileFlaw::Missing { example } => {
            say!("the key {key} is missing; add a line like {key} = {example}", key, example)
        }
        FileFlaw::WrongType { example } => {
            say!("its value is of the wrong kind; write {example}", example = translated(example))
        }
        FileFlaw::NotAChoice { text, names } => {
            say!(
                "{text} is not one of its values; write {names}",
                text = quote(text),
                names = with_or(names.iter().map(|name| quote(name)))
            )
        }
        FileFlaw::Backwards => say!("the least is above the most; put the smaller number first"),
        FileFlaw::OutOfBounds { least, most } => {
            say!("it is past a limit; keep it from {least} to {most}", least, most)
        }
        FileFlaw::Rules(error) => KEYS.error(error),
        FileFlaw::Needs(what) => {
            say!("it has a meaning only with {what}; remove it", what = translated(what))
        }
        FileFlaw::TakesAndTake => {
            say!(
                "it says how many takes the input gives, so take and grow cannot fix them too; \
             remove one, or for fixed takes write take = \"1..3\""
            )
        }
        FileFlaw::RowsOfValues => {
            say!("an input can list one row of values or two; write [2, 2], or remove it")
        }
        FileFlaw::NotAName => say!("it is not a plain name; use only letters, digits and _"),
        FileFlaw::NotOneArgument => say!(
            "a function is given one row or one count, and this input \
            has more; remove it, for a whole program"
        ),
        FileFlaw::ZeroCannotEnd => word!(
            "a 0 can end the input only if no case starts with one; \
            start the input with {n}, of 1 or more"
        )
        .into(),
        FileFlaw::UnpairedBrace => word!("its braces do not pair up; write each field like {first}").into(),
        FileFlaw::UnknownField { field, known } => {
            say!(
                "{field} is no field of this problem; use {fields}",
                field = quote(&format!("{{{field}}}")),
                fields = fields(known)
            )
        }
        FileFlaw::TextInInput(text) => say!(
            "an input holds only numbers, so {text} cannot stand in it; leave only fields, spaces and \\n",
            text = quote(text)
        ),
        FileFlaw::InputIncomplete { usual } => {
            say!(
                "it must give each field once, and a list after its length; write it like {usual}",
                usual = format!("{usual:?}")
            )
        }
        FileFlaw::ConstantAnswer { known } => {
            say!("it would be the same for every game; put a field in it: {fields}", fields = fields(known))
        }
        FileFlaw::Winners => say!(
            "it needs different words for first and second, and may have a third for \
            a draw; write it like [\"Ann\", \"Ben\", \"Tie\"]"
        ),
        FileFlaw::TwoWords { usual } => {
            say!("it needs two different words; write it like {usual}", usual = format!("{usual:?}"))
        }
        FileFlaw::MoveIncomplete { usual } => {
            say!(
                "it must say which move is made, with no field twice; write it like {usual}",
                usual = format!("{usual:?}")
            )
        }
        FileFlaw::MovesNeedOneRow => {
            say!(
                "moves can be asked for only where two perfect players take from the ends of \
            one row; ask for the totals or the winner"
            )
        }
        FileFlaw::MovesNeedProgram => word!(
            "a function can return {best_move} alone, and no other answer with moves; \
            remove it, for a whole program"
        )
        .into(),
        FileFlaw::TooManyMoves { most } => {
            say!(
                "with {{moves}} in the answer it is past a limit; keep it to {most}, or ask for {{best_move}}",
                most
            )
        }
        FileFlaw::RunsTogether => {
            say!("its fields run together, and could not be told apart; put a space between them")
        }
        FileFlaw::NoWeight => say!("no group counts; give one a weight above 0"),
        FileFlaw::NoCaseFits => say!("no case keeps to all the limits; widen them"),
        FileFlaw::PastTheSolver(error) => say!("coinrow cannot answer the largest case: {error}", error),
        FileFlaw::BadSample { number, error } => say!("in sample {number}, {error}", number, error),
        FileFlaw::SampleOutsideLimits { number } => {
            say!("sample {number} is outside the limits; change it, or remove the samples", number)
        }
        FileFlaw::WrongSample { number, right } => say!(
            "under these rules the output of sample {number} is {right}; correct it, or remove the samples",
            number,
            right = quote(right)
        ),
    }
}
