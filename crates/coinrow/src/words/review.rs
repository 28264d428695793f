//! A review in words, written for someone who is sure that their line wins.

use super::{Terms, coins, grouped, position, result, taken};
use crate::analysis::{Mistake, Review};
use crate::game::{Game, Kind, Move, Outcome};
use crate::message::Setting;

/// Mistakes without a continuation that get a line of their own.
const BRIEF_MISTAKES: usize = 20;
const MOVES_SHOWN: usize = 20;

/// The review of a line that starts at `start`, as paragraphs in the command's [`Terms`].
pub fn review(start: &Game, review: &Review) -> String {
    paragraphs(Terms::COMMAND, start, review)
}

/// The paragraph that [`review`] has for the line's first mistake: which move, what it cost, and a better one.
pub fn first_mistake(start: &Game, review: &Review) -> Option<String> {
    let mistake = review.mistakes.first()?;
    let mut game = start.clone();
    for &played in &review.line[..(mistake.turn - 1 - start.moves_played) as usize] {
        game.play(played).ok()?;
    }
    let before = review.perfect.margin();
    Some(describe(&game, mistake, [before, margin_after(mistake, before)]))
}

fn margin_after(mistake: &Mistake, before: Option<i128>) -> Option<i128> {
    before.zip(mistake.cost).map(|(margin, cost)| margin - mistake.player.sign() * cost)
}

pub(super) fn paragraphs(terms: Terms, start: &Game, review: &Review) -> String {
    let mut paragraphs = vec![summary(start, review)];
    let (mut game, mut line) = (start.clone(), review.line.iter());
    let (mut brief, mut unlisted) = (0, 0u64);
    // First's margin under perfect play, which only mistakes change.
    let mut margin = review.perfect.margin();
    for mistake in &review.mistakes {
        let before = margin;
        margin = margin_after(mistake, before);
        brief += usize::from(mistake.continuation.is_none());
        if mistake.continuation.is_none() && brief > BRIEF_MISTAKES {
            unlisted += 1;
            continue;
        }
        while game.moves_played + 1 < mistake.turn
            && line.next().is_some_and(|&played| game.play(played).is_ok())
        {}
        paragraphs.push(describe(&game, mistake, [before, margin]));
    }
    if unlisted > 0 {
        let more = terms.say(format!("There are {} more mistakes", grouped(unlisted)));
        paragraphs.push(format!("{}.", more.cure_by(Setting::Json, "{} lists them all")));
    }
    paragraphs.join("\n\n")
}

fn summary(start: &Game, review: &Review) -> String {
    let (reached, perfect) = (result(&review.result), result(&review.perfect));
    let mut lines = vec![format!("Played this way, {reached}.")];
    if !review.line.is_empty() {
        lines.push(format!("  Moves: {}", turns(start, &review.line)));
    }
    if !review.finish.is_empty() {
        let mut end = start.clone();
        let _ = review.line.iter().try_for_each(|&played| end.play(played));
        lines.push(format!("  The rest, played perfectly: {}", turns(&end, &review.finish)));
    }
    lines.push(match (review.turning_point(), review.mistakes.len()) {
        (_, 0) => "No mistakes: neither player could have done better.".into(),
        (Some(Mistake { player, turn, .. }), _) => {
            format!("But only because the {player} player makes a mistake at turn {turn}.")
        }
        (None, 1) => "There is 1 mistake on the way.".into(),
        (None, count) => format!("There are {} mistakes on the way.", grouped(count as u64)),
    });
    lines.extend(review.mistakes.first().map(|_| format!("If both play perfectly, {perfect}.")));
    lines.join("\n")
}

/// `margins` are first's under perfect play, before the mistake and after it.
fn describe(game: &Game, mistake: &Mistake, margins: [Option<i128>; 2]) -> String {
    let Mistake { turn, player, played, better, .. } = *mistake;
    let prospect = |outcome: Outcome, margin: Option<i128>| {
        let by = margin.map(|margin| format!(" by {}", game.amount(margin.abs()))).unwrap_or_default();
        match outcome.winner() {
            None => "a draw".to_string(),
            Some(winner) if winner == player => format!("a win{by}"),
            Some(_) => format!("a loss{by}"),
        }
    };
    let (before, after) =
        (prospect(mistake.outcome_before, margins[0]), prospect(mistake.outcome_after, margins[1]));
    let mut lines = vec![
        format!(
            "Turn {turn}: the {player} player took {}, which turns {before} into {after}.",
            taken(game, played)
        ),
        format!("  {}", position(game)),
        format!("  Better: take {} (move {}).", taken(game, better), game.notation(better)),
    ];
    if let Some(continuation) = &mistake.continuation {
        lines.push(format!("  Best play from there: {}", turns(game, &continuation.moves)));
        let assurance = if continuation.result.outcome().winner() == Some(player) {
            format!(", and the {} can do no better", player.other())
        } else {
            String::new()
        };
        lines.push(format!("  Then {}{assurance}.", result(&continuation.result)));
    }
    lines.join("\n")
}

/// `first takes 3, second 4, first 10`.
fn turns(start: &Game, line: &[Move]) -> String {
    let mut game = start.clone();
    let describe = |&played: &Move| {
        let typed = game.notation(played);
        let who = format!(
            "{}{}",
            game.to_move(),
            if game.moves_played == start.moves_played { " takes" } else { "" }
        );
        let text = match game.coins_taken(played) {
            [] if game.rules().anywhere => format!("{who} {}", taken(&game, played)),
            [] => format!("{who} {typed}"),
            values if game.rules().kind == Kind::OneEnd && game.counts().len() == 1 => {
                format!("{who} {}", coins(&game, values, "+"))
            }
            values => format!("{who} {} ({typed})", coins(&game, values, "+")),
        };
        game.play(played).ok().map(|()| text)
    };
    let mut shown: Vec<_> = line.iter().take(MOVES_SHOWN).map_while(describe).collect();
    if line.len() > MOVES_SHOWN {
        shown.push("…".into());
    }
    shown.join(", ")
}
