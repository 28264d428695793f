//! Our problems, and the names that people know them by.

use std::sync::LazyLock;

use coinrow_code::{Topic, Wanted};

use crate::problems::Problem;
use crate::problems::error::{Refusal, Result};

const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/problems.rs"));
/// Games that look like ours and are not. A line has a title, and then its other names.
const OTHER_GAMES: &str = include_str!("../../problems/other-games.txt");
const NUMERALS: [(&str, &str); 3] = [("i", "lintcode-394"), ("ii", "lintcode-395"), ("iii", "lintcode-396")];
const ROMAN: [&str; 10] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];
const SITE_NAMES: [(&str, &str); 4] =
    [("lc", "leetcode"), ("力扣", "leetcode"), ("boj", "baekjoon"), ("geeksforgeeks", "gfg")];
/// The parts of an address that tell no problems apart.
const PATH_WORDS: [&str; 13] = [
    "problem",
    "problems",
    "problemset",
    "task",
    "tasks",
    "contests",
    "challenges",
    "external",
    "pdf",
    "showproblem",
    "php",
    "id",
    "1",
];
const LEAST_LIKENESS: f64 = 0.6;

static PROBLEMS: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    let load = |&(id, text)| Problem::parse_file(id, text).unwrap_or_else(|error| panic!("{id}: {error}"));
    FILES.iter().map(load).collect()
});

impl Problem {
    /// Every known problem.
    pub fn all() -> &'static [Self] {
        &PROBLEMS
    }

    /// The problem with this id, title, alias or link, or with the numeral `I`, `II` or `III`.
    ///
    /// # Errors
    ///
    /// If there are several, or none. The error names them, or the closest.
    pub fn find(name: &str) -> Result<&'static Self> {
        let wanted = words(name);
        let numeral = NUMERALS.iter().find(|numeral| wanted == [numeral.0]).map(|numeral| numeral.1);
        let is_meant = |problem: &&Self| match Link::new(name) {
            Some(link) => problem.is_at(&link),
            None => {
                numeral == Some(&problem.id)
                    || problem.names().any(|known| is_same(known, &problem.id, &wanted))
            }
        };
        let name = name.to_string();
        Err(match Self::all().iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [problem] => return Ok(problem),
            [] => match other_game(&name) {
                Some(title) => Refusal::OtherGame { title },
                None if Link::new(&name).is_some() => Refusal::UnknownProblem { closest: None, name },
                None => Refusal::UnknownProblem { closest: closest(&wanted), name },
            },
            ref several => Refusal::SeveralProblems { name, problems: several.to_vec() },
        }
        .into())
    }

    /// What to look for in a solution's file. `function` is the name that the user gave theirs.
    pub fn wanted<'w>(&'w self, function: Option<&'w str>) -> Wanted<'w> {
        Wanted {
            problem: &self.id,
            judges_names: self.functions(),
            function,
            given: self.argument(),
            wants_program: self.wants_program(),
            is_game: self.is_game,
            topic,
        }
    }

    /// The problems that some text has links to.
    ///
    /// # Errors
    ///
    /// If it has none, and links to a game that only looks like ours.
    pub(super) fn linked_in(text: &str) -> Result<Vec<&'static Self>> {
        let pieces = text.split(|c: char| !c.is_ascii_graphic() || "\"'()<>[]`,;*".contains(c));
        let links: Vec<_> = pieces.filter_map(|piece| Some((piece, Link::new(piece)?))).collect();
        let linked: Vec<_> =
            Self::all().iter().filter(|problem| links.iter().any(|link| problem.is_at(&link.1))).collect();
        match links.iter().find_map(|link| other_game(link.0)) {
            Some(title) if linked.is_empty() => Err(Refusal::OtherGame { title }.into()),
            _ => Ok(linked),
        }
    }

    /// Checks that a function of this one parameter is not that of a game that only looks like ours.
    ///
    /// # Errors
    ///
    /// If it is.
    pub(super) fn rule_out_look_alikes(function: &str, parameter: &str) -> Result<()> {
        let named = |word: &String| other_game(&format!("{function}({word})"));
        words(parameter)
            .iter()
            .find_map(named)
            .map_or(Ok(()), |title| Err(Refusal::OtherGame { title }.into()))
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        [&self.id, &self.title].into_iter().chain(&self.aliases).map(String::as_str)
    }

    fn is_at(&self, link: &Link) -> bool {
        let mut own = [&self.link].into_iter().chain(&self.aliases).filter_map(|own| Link::new(own));
        // Sites move their pages, but keep the number or the title in the address.
        own.any(|own| {
            let mut keys = own.path.iter().filter(|part| !PATH_WORDS.contains(&part.as_str())).peekable();
            own.site == link.site
                && (link.names(&self.title)
                    || keys.peek().is_some() && keys.all(|key| link.path.contains(key)))
        })
    }
}

/// Of the problems whose function is named like that of problem `id`, the one that a heading names.
fn topic(id: &str, heading: &str) -> Option<Topic> {
    let own = Problem::all().iter().find(|problem| problem.id == id)?;
    let heading = words(heading);
    let length_of_name = |problem: &Problem| {
        let numeral = NUMERALS.iter().find(|numeral| numeral.1 == problem.id && heading == [numeral.0]);
        let names = problem.names().chain(numeral.map(|numeral| numeral.0)).map(words);
        names.filter(|name| heading.windows(name.len()).any(|part| part == name)).map(|name| name.len()).max()
    };
    let namesakes =
        Problem::all().iter().filter(|other| other.functions.iter().any(|name| own.functions.contains(name)));
    // "Coins in a Line II" holds "Coins in a Line".
    let (_, named) =
        namesakes.filter_map(|other| Some((length_of_name(other)?, other))).max_by_key(|each| each.0)?;
    Some(if named.id == own.id || named.rules == own.rules { Topic::This } else { Topic::Namesake })
}

/// A web address, in lower case.
struct Link {
    /// Such as `leetcode`, whatever the country.
    site: String,
    path: Vec<String>,
}

impl Link {
    fn new(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let (host, path) = text.rsplit("://").next()?.split_once('/')?;
        let mut labels = host.rsplit('.').skip(1).filter(|label| !["com", "edu"].contains(label));
        let site = labels.next().filter(|_| !host.contains(' '))?.trim_end_matches("-cn").into();
        // What follows these is about a solution, or how the reader came.
        let path = ["/solution", "/submissions", "?env", "#"]
            .iter()
            .fold(path, |path, mark| path.split(mark).next().unwrap_or(path));
        Some(Self {
            site,
            path: path
                .split(['/', '?', '=', '&', '.'])
                .filter(|part| !part.is_empty())
                .map(Into::into)
                .collect(),
        })
    }

    fn names(&self, title: &str) -> bool {
        self.path.iter().any(|part| words(part) == words(title))
    }
}

/// The runs of letters and of digits, in lower case, with look-alike characters folded.
fn words(name: &str) -> Vec<String> {
    let mut plain = String::new();
    for character in name.chars().map(coinrow::plain_character).flat_map(char::to_lowercase) {
        match character {
            '\'' => {}
            'ⅰ'..='ⅹ' => plain += &format!(" {}", ROMAN[character as usize - 'ⅰ' as usize]),
            _ => plain.push(character),
        }
    }
    let class = |c: &char| (c.is_alphanumeric(), c.is_ascii_digit(), c.is_ascii());
    let characters: Vec<_> = plain.chars().collect();
    let runs = characters.chunk_by(|a, b| class(a) == class(b)).filter(|run| run[0].is_alphanumeric());
    let in_full =
        |word: String| SITE_NAMES.iter().find(|site| site.0 == word).map_or(word, |site| site.1.into());
    runs.map(String::from_iter).map(in_full).collect()
}

/// A title may follow its id, or the number in that: `486. Predict the Winner`.
fn is_same(known: &str, id: &str, wanted: &[String]) -> bool {
    let (known, id) = (words(known).concat(), words(id));
    let prefixes = [String::new(), id.concat(), id[0].clone(), id[id.len() - 1].clone()];
    prefixes.into_iter().any(|prefix| prefix + &known == wanted.concat())
}

fn other_game(name: &str) -> Option<&'static str> {
    OTHER_GAMES.lines().find_map(|line| {
        let names: Vec<_> = line.split(" | ").collect();
        let is_meant = match Link::new(name) {
            Some(link) => link.names(names[0]),
            None => names.iter().any(|known| is_same(known, names[1], &words(name))),
        };
        is_meant.then_some(names[0])
    })
}

/// A name with another number is another problem, however alike it looks.
fn closest(wanted: &[String]) -> Option<&'static str> {
    let numbers = |words: &[String]| -> Vec<String> {
        words
            .iter()
            .filter(|word| ROMAN.contains(&word.as_str()) || word.parse::<u64>().is_ok())
            .cloned()
            .collect()
    };
    let likeness = |problem: &Problem| {
        let alike = problem.names().map(words).filter(|known| numbers(known) == numbers(wanted));
        let each = alike.map(|known| match known.ends_with(wanted) && known == words(&problem.id) {
            true => 1.0,
            false => strsim::normalized_damerau_levenshtein(&known.concat(), &wanted.concat()),
        });
        each.fold(0.0, f64::max)
    };
    let closest = Problem::all().iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (!wanted.is_empty() && likeness(closest) > LEAST_LIKENESS).then_some(&closest.id)
}
