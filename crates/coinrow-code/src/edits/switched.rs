//! A copy of the code that holds many edits, each behind a switch, so that one build serves for all.

use std::collections::{BTreeMap, BTreeSet};

use super::candidate::Candidate;
use crate::syntax::{Wrap, spliced};
use crate::version::{Purpose, Version};

/// Ends each line that holds an alternative, with its edit's number, until the lines have been counted.
const MARK: char = '\0';

/// The copy. A run makes the edit whose number it is given, or none if no edit has that number.
pub struct Switched {
    /// What to build.
    pub version: Version,
    /// By line of the copy.
    origins: Vec<Origin>,
}

#[derive(Clone, Copy)]
enum Origin {
    /// A part of this line of the user's.
    Line(usize),
    /// An alternative for the edit with this number.
    Edit(usize),
}

impl Switched {
    /// With the candidates whose indices are `chosen`. An index is the edit's number.
    pub fn new(version: &Version, candidates: &[Candidate], chosen: &BTreeSet<usize>) -> Option<Self> {
        let dialect = version.dialect().filter(|_| !version.text().contains(MARK))?;
        let mut hosts: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &number in chosen {
            for alternative in &candidates[number].alternatives {
                let key = (alternative.host.start, alternative.host.end, alternative.is_statement);
                hosts.entry(key).or_default().push((number, &alternative.text));
            }
        }
        let mut wraps: Vec<_> = dialect.preamble(&version.code).into_iter().collect();
        for ((start, end, is_statement), alternatives) in hosts {
            // A compiler's complaint names a line, so each alternative has its own.
            let mut open = if is_statement { dialect.discard() + "(\n" } else { "(\n".into() };
            let mut step = format!("{}() {} ", dialect.recorder("step"), dialect.and());
            for (number, text) in alternatives {
                let test = format!("{}{}({number})", std::mem::take(&mut step), dialect.recorder("tries"));
                open += &format!("{}{MARK}{number}\n", dialect.either(&test, text));
            }
            wraps.push(Wrap { range: start..end, open: open + "(", close: "))".into() });
        }
        let (text, origins) = unmarked(&spliced(version.text(), 0..version.text().len(), &wraps));
        Some(Self { version: version.copy(text, Purpose::Switched), origins })
    }

    /// The edits to do without, if the compiler complains of this line of the copy. An edit may
    /// change a type, and then the complaint falls beside it, so `is_thorough` takes all on its line.
    pub fn suspects(&self, line: usize, candidates: &[Candidate], is_thorough: bool) -> Vec<usize> {
        let all = 0..candidates.len();
        let on_line = |line: usize| all.clone().filter(|&number| candidates[number].line == line).collect();
        match line.checked_sub(1).and_then(|index| self.origins.get(index)) {
            None => Vec::new(),
            Some(&Origin::Line(line)) => on_line(line),
            Some(&Origin::Edit(number)) if is_thorough => on_line(candidates[number].line),
            Some(&Origin::Edit(number)) => vec![number],
        }
    }
}

/// The text without its marks, and where each of its lines comes from.
fn unmarked(marked: &str) -> (String, Vec<Origin>) {
    let (mut text, mut origins, mut users_line) = (String::new(), Vec::new(), 1);
    let mut lines = marked.lines().peekable();
    while let Some(line) = lines.next() {
        let (line, number) = line.split_once(MARK).unwrap_or((line, ""));
        match number.parse() {
            Ok(number) => origins.push(Origin::Edit(number)),
            Err(_) => {
                origins.push(Origin::Line(users_line));
                if !lines.peek().is_some_and(|next| next.contains(MARK)) {
                    users_line += 1;
                }
            }
        }
        text += line;
        text.push('\n');
    }
    (text, origins)
}
