//! A whole report.

use coinrow::{Game, Move, Side};
use textwrap::{Options, WordSplitter};

use super::{Palette, escaped, tables};
use crate::diagnosis::finding::{Logged, Place};
use crate::report::{BestPlay, Coverage, Fault, Finding, Report};
use crate::trial::Verdict;

/// A longer input or output is shortened.
pub const SHOWN_CHARS: usize = 2_000;
const COLUMNS: usize = 80;
const QUOTED_CHARS: usize = 160;
const COINS_LISTED: usize = 4;

impl Report {
    /// All but its notes.
    pub fn text(&self, palette: Palette) -> String {
        let Palette { good, bad } = palette;
        match &self.finding {
            Finding::CompileError(complaint) => format!("{bad}Compile error.{bad:#}\n{}", escaped(complaint)),
            Finding::Fault(fault) => {
                let blocks = [self.fields(fault, palette)].into_iter().chain(explanation(fault, palette));
                blocks.collect::<Vec<_>>().join("\n\n")
            }
            Finding::Passed(coverage) => {
                let (passed, problem) = (format!("{good}Passed{good:#}"), &self.problem);
                let cases = if self.cases == 1 { "1 case".into() } else { format!("{} cases", self.cases) };
                let headline = if let Some(part) = self.passed_only {
                    format!(
                        "{passed} only on {part}: no fault there in {problem}, but others fail. See the notes."
                    )
                } else if self.notes.is_empty() {
                    format!("{passed}: no fault in {cases} of {problem}.")
                } else {
                    format!("{passed}: no fault in {cases} of {problem}, but see the notes.")
                };
                let mut lines = vec![headline, not_covered(*coverage).into()];
                if !self.prints.is_empty() {
                    lines.push(field("Prints", &self.prints));
                }
                lines.join("\n")
            }
        }
    }

    fn fields(&self, fault: &Fault, Palette { bad, .. }: Palette) -> String {
        let (failure, problem) = (&fault.failure, &self.problem);
        let headline = match failure.verdict() {
            Verdict::Crash => format!("{bad}Crash{bad:#} on {problem}."),
            Verdict::Timeout => format!("{bad}Timeout{bad:#} on {problem}."),
            _ => format!("{bad}Wrong answer{bad:#} on {problem}."),
        };
        let got = failure.got();
        let mut lines = vec![
            headline,
            field("Input", &fault.input),
            field("Expected", &failure.expected),
            field("Got", if got.is_empty() { "(nothing)" } else { &got }),
        ];
        if !self.prints.is_empty() {
            lines.push(field("Prints", &self.prints));
        } else if !failure.errors.is_empty() {
            lines.push(field("Stderr", &failure.errors));
        }
        lines.extend(fault.best_play.as_ref().map(|play| field("Why", &best_play(play))));
        lines.extend(fault.diagnosis.cause.map(|cause| field("Cause", cause.explanation())));
        lines.extend(self.replay.as_ref().map(|replay| format!("Replay:   {}", escaped(replay))));
        lines.join("\n")
    }
}

fn not_covered(coverage: Coverage) -> &'static str {
    match coverage {
        Coverage::OneInput => "Not covered: any other input.",
        Coverage::WithinLimits => {
            "Not covered: cases that were not tried, inputs outside the limits (--beyond tries some), and the judge's own time and memory limits."
        }
        Coverage::BeyondLimits => {
            "Not covered: cases that were not tried, and the judge's own time and memory limits."
        }
    }
}

fn field(name: &str, text: &str) -> String {
    let ellipsis = text.chars().nth(SHOWN_CHARS).map_or("", |_| " … (--json has all of it)");
    let text = escaped(text.chars().take(SHOWN_CHARS).collect::<String>().trim_end());
    format!("{:10}{}{ellipsis}", format!("{name}:"), text.replace('\n', "\n          "))
}

/// Who wins, and then a line for each move.
fn best_play(play: &BestPlay) -> String {
    let verdict = coinrow::words::verdict(&play.solution);
    let mut lines = vec![match (play.moves.is_empty(), play.is_against_greedy) {
        (true, _) => verdict,
        (false, true) => format!("{verdict} With first's best play:"),
        (false, false) => format!("{verdict} With best play:"),
    }];
    lines.extend(play.moves.iter().map(|(game, played)| in_words(game, *played)));
    if play.goes_on {
        lines.push("and so on".into());
    }
    lines.join("\n")
}

fn in_words(game: &Game, played: Move) -> String {
    let values: Vec<_> = game.coins_taken(played).iter().take(COINS_LISTED + 1).map(i64::to_string).collect();
    let coins = match (values.len(), played.take) {
        (1..=COINS_LISTED, _) => format!("the {}", values.join(" and ")),
        (_, 1) => "1 coin".into(),
        (_, take) => format!("{take} coins"),
    };
    let player = game.to_move();
    let taken = match played.side {
        Side::Left => format!("{player} takes {coins} on the left"),
        Side::Right => format!("{player} takes {coins} on the right"),
        Side::At(index) => format!("{player} takes {coins} at place {}", index + 1),
        _ => format!("{player} takes {coins}"),
    };
    if game.counts().count() > 1 { format!("{taken} from row {}", played.row + 1) } else { taken }
}

/// What follows the failing input, a paragraph at a time: the table's meaning, the line, and the tables.
fn explanation(fault: &Fault, palette: Palette) -> Vec<String> {
    let diagnosis = &fault.diagnosis;
    let mut blocks = Vec::new();
    if let Some(table) = diagnosis.table() {
        let is_cured = diagnosis.place.as_ref().is_some_and(|place| place.cure.is_some());
        let mut sentences = vec![table.meaning()];
        sentences.extend(diagnosis.symptom().map(|symptom| symptom.sentences(is_cured)));
        if diagnosis.place.is_none() {
            sentences.push("No one line could be shown to be at fault.".into());
        }
        blocks.push(wrapped(&sentences.join("\n")));
    }
    if let Some(place) = &diagnosis.place {
        blocks.extend([format!("{}:", place.heading()), quoted(place)]);
        blocks.extend(place.cure.as_ref().map(|cure| cure.evidence()));
    }
    let unexplained = match (&diagnosis.log, &diagnosis.place) {
        (Some(Logged::Table(table, _)), _) => {
            return blocks.into_iter().chain(tables::compared(table, palette)).collect();
        }
        (Some(Logged::UnknownTable), None) => "Your table's meaning was not recognised, so no line is named.",
        // A named cause says more than a table that the code does not have.
        (Some(Logged::NoTable), None) if diagnosis.cause.is_none() => {
            "No table was found in your code, so no line is named."
        }
        _ => return blocks,
    };
    let true_table = fault.best_play.as_ref().and_then(|play| tables::true_table(&play.game, palette));
    blocks.push(true_table.map_or(unexplained.into(), |table| format!("{unexplained}\n{table}")));
    blocks
}

fn quoted(place: &Place) -> String {
    let line = |label: &str, text: &str| {
        let text: String = text.chars().take(QUOTED_CHARS).collect();
        format!("{label:>6} | {}", escaped(&text.replace('\t', "    ")))
    };
    let own = line(&place.line.to_string(), &place.text);
    match &place.cure {
        Some(cure) => format!("{own}\n{}", line("try", &cure.text)),
        None => own,
    }
}

fn wrapped(text: &str) -> String {
    textwrap::fill(
        &escaped(text),
        Options::new(COLUMNS).break_words(false).word_splitter(WordSplitter::NoHyphenation),
    )
}
