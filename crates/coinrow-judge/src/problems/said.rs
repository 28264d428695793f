//! Whether an answer is right. One that has moves is read, since any perfect game passes.

use coinrow::Game;

use super::answer::{Answer, Ending, Expected, MOVES, OfMoves};
use super::cursor::Cursor;
use super::error::Result;
use super::notation::Notation;
use super::play::Play;
use super::template::Piece;
use super::{Case, Framing, Problem};

/// An answer with moves, taken apart.
pub(crate) struct Said {
    /// Each field's, in order, as far as they could be read.
    values: Vec<String>,
    /// For each field of moves.
    pub plays: Vec<Play>,
    /// What follows it, if all of it could be read.
    rest: Option<String>,
}

impl Problem {
    pub(crate) fn accepts(&self, expected: &Expected, got: &str) -> Result<bool> {
        match self.said(expected, got)? {
            None => Ok(expected.accepted().any(|right| is_same(got, right))),
            Some(said) => {
                let fold = |text: &str| if self.answer.any_case { text.to_lowercase() } else { text.into() };
                Ok(self.right_with(expected, &said).iter().any(|right| is_same(&fold(got), &fold(right))))
            }
        }
    }

    pub(crate) fn accepts_all(&self, cases: &[Case], output: &str) -> Result<bool> {
        let expected =
            (1..).zip(cases).map(|(number, case)| self.expected(case, number)).collect::<Result<Vec<_>>>()?;
        let (answers, surplus) = self.answers_in(output, &expected)?;
        let right = self.rightness(&answers, &expected)?;
        Ok(!surplus && right == vec![true; cases.len()])
    }

    pub(crate) fn rightness(&self, answers: &[String], expected: &[Expected]) -> Result<Vec<bool>> {
        answers.iter().zip(expected).map(|(got, expected)| self.accepts(expected, got)).collect()
    }

    /// Each case's answer in what a program printed, whatever white space is round it, and whether more follows.
    pub(crate) fn answers_in(&self, output: &str, expected: &[Expected]) -> Result<(Vec<String>, bool)> {
        let words: Vec<_> = output.split_whitespace().collect();
        let (mut answers, mut left) = (Vec::new(), &words[..]);
        for (index, each) in expected.iter().enumerate() {
            let is_last = index + 1 == expected.len();
            let len = if is_last && self.asks_moves() {
                left.len()
            } else {
                self.next_len(each, left)?.min(left.len())
            };
            // A game that has no move may have nothing to print.
            if len == 0 && !each.text.trim().is_empty() {
                break;
            }
            let printed = left[..len].join(" ");
            // A command may print a function's result as JSON.
            let is_result = self.framing == Framing::Lines;
            answers.push(self.answer.respelt(if is_result { printed.trim_matches('"') } else { &printed }));
            left = &left[len..];
        }
        Ok((answers, !left.is_empty()))
    }

    /// How many of these words are the answer to one case.
    fn next_len(&self, expected: &Expected, words: &[&str]) -> Result<usize> {
        let len = |text: &str| text.split_whitespace().count();
        if self.asks_moves()
            && let Some(Said { rest: Some(rest), .. }) = self.said(expected, &words.join(" "))?
        {
            return Ok(words.len() - len(&rest));
        }
        let comes_next = |text: &&str| words.iter().copied().take(len(text)).eq(text.split_whitespace());
        Ok(len(expected.accepted().find(comes_next).unwrap_or(&expected.text)))
    }

    /// `None` unless the problem asks for moves.
    pub(crate) fn said(&self, expected: &Expected, got: &str) -> Result<Option<Said>> {
        let (Some(notation), Some(asked)) = (&self.answer.notation, &expected.of_moves) else {
            return Ok(None);
        };
        read(&self.answer, notation, &asked.game, got).map(Some)
    }

    /// The right answers that have the moves which were said. There are none unless those are right.
    fn right_with(&self, expected: &Expected, said: &Said) -> Vec<String> {
        let (Some(asked), Some(_)) = (&expected.of_moves, &said.rest) else { return Vec::new() };
        let with_ending = |&ending: &Ending| {
            let mut values = said.values.iter().cloned();
            self.answer.template.filled(|field| match values.next() {
                Some(moves) if MOVES.contains(&field) => moves,
                _ => self.answer.value(field, ending, asked.number),
            })
        };
        if said.plays.iter().all(Play::is_right) {
            asked.endings.iter().map(with_ending).collect()
        } else {
            Vec::new()
        }
    }

    /// An answer as [`Answer::word`] would have it, so that it can be held against other ways to play.
    pub(crate) fn gist(&self, expected: &Expected, got: &str) -> Result<Option<String>> {
        let Some(said) = self.said(expected, got)? else { return Ok(Some(got.into())) };
        if said.rest.as_deref().is_none_or(|rest| !rest.trim().is_empty()) {
            return Ok(None);
        }
        let endings = said.plays.iter().map(|play| Ending::perfect(&play.end)).collect::<Result<Vec<_>>>()?;
        let (mut values, mut endings) = (said.values.into_iter(), endings.into_iter());
        Ok(Some(self.answer.template.filled(|field| {
            let value = values.next().unwrap_or_default();
            let ending = if MOVES.contains(&field) { endings.next() } else { None };
            ending.map_or(value, |ending| self.answer.value(field, ending, 1))
        })))
    }

    /// Whether the fields that could be read are right, but for the moves.
    pub(crate) fn has_right_values(&self, expected: &Expected, said: &Said) -> bool {
        let is_right = |asked: &OfMoves, ending: Ending| {
            let mut fields = self.answer.template.fields().zip(&said.values);
            fields.all(|(field, own)| {
                MOVES.contains(&field) || *own == self.answer.value(field, ending, asked.number)
            })
        };
        expected.of_moves.iter().any(|asked| asked.endings.iter().any(|&ending| is_right(asked, ending)))
    }

    /// Whether some output has the numbers and the moves of a right answer and no others, whatever is round them.
    pub(crate) fn has_right_moves_in(&self, expected: &Expected, output: &str) -> Result<bool> {
        let (Some(notation), Some(asked)) = (&self.answer.notation, &expected.of_moves) else {
            return Ok(false);
        };
        let sift = |text: &str| sifted(&self.answer, notation, text);
        let spaced = |text: &str| format!(" {} ", sift(text));
        let bare = Answer {
            template: self.answer.template.with_texts(spaced),
            any_case: true,
            ..self.answer.clone()
        };
        let bare_moves = Notation { template: notation.template.with_texts(spaced), ..notation.clone() };
        let said = read(&bare, &bare_moves, &asked.game, &sift(output))?;
        Ok(self.right_with(expected, &said).iter().any(|right| sift(right) == sift(output)))
    }
}

fn read(answer: &Answer, notation: &Notation, game: &Game, text: &str) -> Result<Said> {
    let mut cursor = Cursor { rest: text, any_case: answer.any_case };
    let (mut said, winners) = (Said { values: Vec::new(), plays: Vec::new(), rest: None }, answer.winners());
    for piece in answer.template.pieces() {
        let value = match piece {
            Piece::Text(text) if cursor.text(text).is_some() => continue,
            Piece::Text(_) => None,
            Piece::Field("winner") => cursor.one_of(&winners).map(|index| winners[index].into()),
            Piece::Field(field) if MOVES.contains(&field) => {
                let play =
                    Play::read(notation, game, &mut cursor, if field == "moves" { usize::MAX } else { 1 })?;
                let value = play.stuck_at.is_none().then(|| play.text.clone());
                said.plays.push(play);
                value
            }
            Piece::Field(_) => cursor.number::<i128>().map(|number| number.to_string()),
        };
        let Some(value) = value else { return Ok(said) };
        said.values.push(value);
    }
    Ok(Said { rest: Some(cursor.rest.into()), ..said })
}

/// The numbers in some text and the words that have a meaning in the answer, in lower case and parted by spaces.
fn sifted(answer: &Answer, notation: &Notation, text: &str) -> String {
    let used = [("side", &notation.sides), ("player", &notation.players)].into_iter();
    let of_moves = used.filter(|(field, _)| notation.template.has(field)).flat_map(|(_, words)| words);
    let winners = if answer.template.has("winner") { answer.winners() } else { Vec::new() };
    let own: Vec<_> = of_moves.map(String::as_str).chain(winners).flat_map(runs).collect();
    let meant = |run: String| {
        let letters: Vec<_> = run.chars().map(String::from).collect();
        if own.contains(&run) || run == "+" || run.parse::<i128>().is_ok() {
            vec![run]
        } else if letters.iter().all(|letter| own.contains(letter)) {
            letters
        } else {
            Vec::new()
        }
    };
    runs(text).into_iter().flat_map(meant).collect::<Vec<_>>().join(" ")
}

/// Its numbers, its words in lower case, and each other sign.
fn runs(text: &str) -> Vec<String> {
    let characters: Vec<_> = text.to_lowercase().chars().collect();
    let goes_on = |a: &char, b: &char| {
        a.is_alphabetic() && b.is_alphabetic() || (a.is_ascii_digit() || *a == '-') && b.is_ascii_digit()
    };
    characters.chunk_by(goes_on).map(String::from_iter).filter(|run| !run.trim().is_empty()).collect()
}

/// White space is no part of an answer.
pub(crate) fn is_same(got: &str, right: &str) -> bool {
    got.split_whitespace().eq(right.split_whitespace())
}
