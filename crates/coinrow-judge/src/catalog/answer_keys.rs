//! The keys of a problem file that say how its answer is written.

use coinrow::noted;
use std::collections::HashSet;

use coinrow::{Kind, Rules, Score, TakeSet};

use super::keys::Keys;
use crate::problems::error::{FileFlaw, Result};
use crate::problems::{
    Answer, Draw, FIELDS, Limits, MOVE_FIELDS, MOVES, Notation, Problem, Rows, Subject, Template,
};

/// Each move of a game is valued by a pass over the coins.
const MAX_PLAYED: i64 = 5_000;

pub(super) fn answer(keys: &Keys, rules: &Rules, limits: Limits) -> Result<Answer> {
    let has_values = rules.kind().has_values();
    let takes_all = limits.takes.is_none() && rules.take().contains(1) && rules.score() == Score::Taken;
    let can_draw = has_values && !(limits.odd_sum && takes_all);
    let words: Vec<_> = keys.texts("winner")?.iter().map(|word| word.trim().to_string()).collect();
    let open = if can_draw { Draw::Unspecified } else { Draw::Impossible };
    let (win, loss, draw) = match &words[..] {
        _ if words.iter().any(String::is_empty) => return Err(keys.refuse("winner", FileFlaw::Winners)),
        [] => ("true".into(), "false".into(), open),
        [win, loss] if win != loss => (win.clone(), loss.clone(), open),
        [win, loss, draw] if win != loss => {
            (win.clone(), loss.clone(), if can_draw { Draw::Named(draw.clone()) } else { open })
        }
        _ => return Err(keys.refuse("winner", FileFlaw::Winners)),
    };
    let any_case = keys.switch("any_case")?.unwrap_or(false);
    keys.only_if(
        "any_case",
        !any_case || win.to_lowercase() != loss.to_lowercase(),
        FileFlaw::Needs(noted!("winners that differ in more than case")),
    )?;
    let (template, known) = (keys.template("answer", "{winner}")?, &FIELDS[if has_values { 0 } else { 3 }..]);
    allow_only(keys, "answer", &template, known)?;
    let varies = template.fields().any(|field| field != "case");
    keys.only_if("answer", varies, FileFlaw::ConstantAnswer { known: known.into() })?;
    let has_moves = MOVES.iter().any(|field| template.has(field));
    for key in ["move", "sides", "players"] {
        keys.only_if(key, has_moves, FileFlaw::Needs(noted!("{moves} or {best_move} in the answer")))?;
    }
    let notation = has_moves.then(|| notation(keys, rules, limits)).transpose()?;
    Ok(Answer { template, notation, has_totals: has_values, win, loss, draw, any_case })
}

fn allow_only(keys: &Keys, key: &str, template: &Template, known: &[&'static str]) -> Result<()> {
    match template.fields().find(|field| !known.contains(field)) {
        Some(field) => {
            Err(keys.refuse(key, FileFlaw::UnknownField { field: field.into(), known: known.into() }))
        }
        None => Ok(()),
    }
}

fn notation(keys: &Keys, rules: &Rules, limits: Limits) -> Result<Notation> {
    let has_sides = rules.kind() == Kind::EitherEnd;
    let takes_one = limits.takes.is_none() && rules.grow().is_none() && *rules.take() == TakeSet::of([1])?;
    let usual = match (has_sides, takes_one) {
        (true, true) => "{side}",
        (true, false) => "{side}{take}",
        (false, _) => "{take}",
    };
    let template = keys.template("move", usual)?;
    allow_only(keys, "move", &template, &MOVE_FIELDS[..if rules.kind().has_values() { 4 } else { 2 }])?;
    let tells_move = template.has("coins")
        || (template.has("side") || !has_sides) && (template.has("take") || has_sides && takes_one);
    let is_each_once = template.fields().collect::<HashSet<_>>().len() == template.fields().count();
    keys.only_if("move", tells_move && is_each_once, FileFlaw::MoveIncomplete { usual })?;
    keys.only_if("sides", template.has("side"), FileFlaw::Needs(noted!("{side} in move")))?;
    keys.only_if("players", template.has("player"), FileFlaw::Needs(noted!("{player} in move")))?;
    Ok(Notation {
        template,
        sides: two_words(keys, "sides", ["L", "R"])?,
        players: two_words(keys, "players", ["1", "2"])?,
    })
}

fn two_words(keys: &Keys, key: &str, usual: [&'static str; 2]) -> Result<[String; 2]> {
    if !keys.has(key) {
        return Ok(usual.map(Into::into));
    }
    let words: Vec<_> = keys.texts(key)?.iter().map(|word| word.trim().to_string()).collect();
    match <[String; 2]>::try_from(words) {
        Ok([one, other])
            if !one.is_empty() && !other.is_empty() && one.to_lowercase() != other.to_lowercase() =>
        {
            Ok([one, other])
        }
        _ => Err(keys.refuse(key, FileFlaw::TwoWords { usual })),
    }
}

/// A move is a side and a count, so it must be plain which row that is in, and both must play perfectly.
pub(super) fn check_moves(problem: &Problem, keys: &Keys) -> Result<()> {
    if !problem.asks_moves() {
        return Ok(());
    }
    let (limits, rules) = (problem.limits, &problem.rules);
    let is_one_row = match problem.subject {
        Subject::Row => limits.rows == Rows::One,
        Subject::Counts | Subject::Ones => limits.len.1 == 1,
        _ => false,
    };
    let is_plain = is_one_row && !rules.is_circle() && !rules.is_anywhere() && !problem.against_greedy;
    keys.only_if("answer", is_plain, FileFlaw::MovesNeedOneRow)?;
    keys.only_if(
        "function",
        problem.answer.template.lone_field() == Some("best_move"),
        FileFlaw::MovesNeedProgram,
    )?;
    let coins = if problem.takes_row() { limits.len.1 as i64 } else { limits.value.1 };
    let fits = coins <= MAX_PLAYED || !problem.answer.has("moves");
    keys.only_if("coins", fits, FileFlaw::TooManyMoves { most: MAX_PLAYED })
}
