//! What an explanation says, and in what order: what is wrong, how to see it, and what to change.

use std::collections::BTreeSet;

use coinrow::words::{leading, sentences, with_and};
use coinrow::{say, word};
use coinrow_code::{ChangedLine, Fate};

use super::{idea, moves, parting, tables};
use crate::diagnosis::finding::{Diagnosis, Idea, Moves, Patch, PlaceKind, Reach};
use crate::report::{Finding, Report};
use crate::trial::Verdict;

/// A piece of an explanation, for the terminal and for the page.
pub(crate) enum Block {
    Paragraph(String),
    /// Lines that are not to be run together.
    Formula(String),
    /// Words in columns, under a heading.
    Table(Vec<Vec<String>>),
    /// Entries in columns, under a heading. Those that are wrong end in a mark.
    Grid(Vec<Vec<String>>),
    /// One of the code's.
    Line(usize, String),
    Diff(Vec<ChangedLine>),
}

pub(crate) fn blocks(report: &Report) -> Vec<Block> {
    let Finding::Fault(fault) = &report.finding else { return Vec::new() };
    let diagnosis = &fault.diagnosis;
    let mut blocks =
        Vec::from_iter(diagnosis.idea.as_ref().map(|idea| Block::Paragraph(idea::words(idea, diagnosis))));
    blocks.extend(diagnosis.moves.iter().flat_map(|found| moves::blocks(found, diagnosis.has_right_values)));
    if let Some(found) = &diagnosis.parting {
        blocks.extend(parting::step(found, diagnosis.idea.is_none() && diagnosis.patch.is_none()));
        // The first wrong entry says more than a play that the code may never have made.
        let is_spare = diagnosis.idea.is_none() && diagnosis.symptom().is_some();
        if let Some(reach) =
            found.reach.as_ref().filter(|reach| !is_spare || matches!(reach, Reach::NoPlay { .. }))
        {
            blocks.push(Block::Paragraph(parting::reach(
                found,
                reach,
                matches!(diagnosis.idea, Some(Idea::Approach { .. })),
            )));
        }
    }
    blocks.extend(table(diagnosis));
    if needs_recurrence(diagnosis, fault.failure.verdict()) {
        blocks.extend(diagnosis.textbook.iter().flat_map(|textbook| {
            let recurrence = coinrow::words::recurrence(textbook);
            let (meaning, formula) = recurrence.split_once('\n').unwrap_or_default();
            [
                Block::Paragraph(say!("You need this recurrence, for {meaning}", meaning)),
                Block::Formula(formula.into()),
            ]
        }));
    }
    blocks.extend(change(diagnosis, report.holds_patch_back));
    blocks
}

/// What the user's own table shows, where no idea says more.
fn table(diagnosis: &Diagnosis) -> Vec<Block> {
    let (None, Some(table)) = (&diagnosis.idea, diagnosis.table()) else { return Vec::new() };
    let is_cured =
        diagnosis.patch.is_some() || diagnosis.place.as_ref().is_some_and(|place| place.cure.is_some());
    if is_cured && diagnosis.symptom().is_none() {
        return Vec::new();
    }
    let said = [Some(table.meaning()), diagnosis.symptom().map(|symptom| symptom.sentences(is_cured))];
    let mut blocks = vec![Block::Paragraph(sentences(said.into_iter().flatten()))];
    if !is_cured
        && table.cells.iter().any(|cell| cell.value != cell.right)
        && let Some(rows) = tables::compared(table)
    {
        blocks.extend([
            Block::Grid(rows),
            Block::Paragraph(say!("{mark} marks the entries that are wrong.", mark = tables::WRONG)),
        ]);
    }
    blocks
}

fn needs_recurrence(diagnosis: &Diagnosis, verdict: Verdict) -> bool {
    match &diagnosis.idea {
        Some(idea @ Idea::Approach { .. }) => idea::is_about_play(idea) || diagnosis.patch.is_none(),
        Some(Idea::HelpedAtTimes | Idea::Constant { .. } | Idea::SpecialCase { .. }) => true,
        Some(Idea::SharedEntry(_) | Idea::Repeats(_) | Idea::Endless(_)) => diagnosis.patch.is_none(),
        Some(_) => false,
        None if diagnosis.has_right_values => {
            matches!(diagnosis.moves, Some(Moves::Mistaken(..))) && diagnosis.patch.is_none()
        }
        None => diagnosis.patch.is_none() && verdict != Verdict::Crash,
    }
}

fn change(diagnosis: &Diagnosis, holds_patch_back: bool) -> Vec<Block> {
    let mut blocks = Vec::new();
    if let Some(place) =
        diagnosis.place.as_ref().filter(|place| diagnosis.patch.is_none() || place.kind == PlaceKind::Crash)
    {
        blocks.extend([
            Block::Paragraph(leading(place.heading())),
            Block::Line(place.line, place.text.clone()),
        ]);
        if place.cure.is_some() {
            let rest = word!(
                "With a small change there it is right on small inputs, but runs out of time or memory on others, \
                so no patch is shown."
            );
            blocks.push(Block::Paragraph(rest.into()));
        }
    }
    match &diagnosis.patch {
        Some(patch) if holds_patch_back => blocks.push(Block::Paragraph(hint(patch))),
        Some(patch) => {
            blocks.extend([Block::Paragraph(proof(patch)), Block::Diff(outdented(&patch.diff.lines))])
        }
        None => {}
    }
    blocks
}

fn proof(Patch { cases, is_partial, .. }: &Patch) -> String {
    if *is_partial {
        say!(
            "With this change it passes a fresh check, though only on some of the inputs that a judge may give:"
        )
    } else {
        say!("With this change it passes a fresh check, of {cases} cases:", cases)
    }
}

fn hint(patch: &Patch) -> String {
    // A line's number in the user's file is less by the lines that have been added above it.
    let (mut numbers, mut added) = (BTreeSet::new(), 0);
    for line in &patch.diff.lines {
        match line.fate {
            Fate::Added => added += 1,
            Fate::Removed => {
                numbers.insert(line.number as isize);
                added -= 1;
            }
            Fate::Kept => drop(numbers.insert(line.number as isize - added)),
        }
    }
    let (has_several, lines) = (numbers.len() > 1, with_and(numbers));
    if has_several {
        say!("A small change at lines {lines} makes it pass.", lines)
    } else {
        say!("A small change at line {lines} makes it pass.", lines)
    }
}

/// Without the indent that all of them share.
fn outdented(lines: &[ChangedLine]) -> Vec<ChangedLine> {
    let indent = |line: &ChangedLine| line.text.len() - line.text.trim_start_matches([' ', '\t']).len();
    let shared = lines.iter().filter(|line| !line.text.is_empty()).map(indent).min().unwrap_or(0);
    lines
        .iter()
        .map(|line| ChangedLine { text: line.text.get(shared..).unwrap_or_default().into(), ..*line })
        .collect()
}
