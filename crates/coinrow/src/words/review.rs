//! A review in words, written for someone who is sure that their line wins.

use super::{Terms, capitalised, coins, grouped, position, prospect, result, taken};
use crate::analysis::{Mistake, Review};
use crate::game::{Game, Kind, Move};
use crate::message::Setting;

/// Mistakes without a continuation that get a line of their own.
const BRIEF_MISTAKES: usize = 20;
const MOVES_SHOWN: usize = 20;

/// The review of a line that starts at `start`, as paragraphs in the command's [`Terms`].
pub fn review(start: &Game, review: &Review) -> String {
    paragraphs(Terms::COMMAND, start, review)
}

pub(super) fn paragraphs(terms: Terms, start: &Game, review: &Review) -> String {
    let mut paragraphs = vec![summary(start, review)];
    let (mut game, mut line) = (start.clone(), review.line.iter());
    let (mut brief, mut unlisted) = (0, 0u64);
    for mistake in &review.mistakes {
        brief += usize::from(mistake.continuation.is_none());
        if mistake.continuation.is_none() && brief > BRIEF_MISTAKES {
            unlisted += 1;
            continue;
        }
        while game.moves_played + 1 < mistake.turn
            && line.next().is_some_and(|&played| game.play(played).is_ok())
        {}
        paragraphs.push(describe(&game, mistake));
    }
    if unlisted > 0 {
        let more = terms.say(format!("There are {} more mistakes", grouped(unlisted)));
        paragraphs.push(format!("{}.", more.cure_by(Setting::Json, "{} lists them all")));
    }
    paragraphs.join("\n\n")
}

fn summary(start: &Game, review: &Review) -> String {
    let (reached, perfect) = (result(&review.result), result(&review.perfect));
    let is_draw = review.result.outcome().winner().is_none();
    let mut lines = vec![format!("In this line {}{reached}.", if is_draw { "it is " } else { "" })];
    if !review.line.is_empty() {
        lines.push(format!("  Played: {}", turns(start, &review.line)));
    }
    if !review.finish.is_empty() {
        let mut end = start.clone();
        let _ = review.line.iter().try_for_each(|&played| end.play(played));
        lines.push(format!("  Finished perfectly: {}", turns(&end, &review.finish)));
    }
    lines.push(match (review.turning_point(), review.mistakes.len()) {
        (_, 0) => "No mistakes: neither player could have done better.".into(),
        (Some(Mistake { player, turn, .. }), _) => {
            let slip = review.mistakes.iter().find(|mistake| mistake.player == *player).map_or(*turn, |first| first.turn);
            let decides = if slip == *turn { String::new() } else { format!(", and decisively at turn {turn}") };
            format!("But that needs {player}'s help: {player} slips at turn {slip}{decides}.\nWith perfect play by both: {perfect}.")
        }
        (None, 1) => format!("It has 1 mistake. With perfect play by both: {perfect}."),
        (None, count) => format!("It has {} mistakes. With perfect play by both: {perfect}.", grouped(count as u64)),
    });
    lines.join("\n")
}

fn describe(game: &Game, mistake: &Mistake) -> String {
    let Mistake { turn, player, played, better, .. } = *mistake;
    let loss = match (mistake.outcome_before.winner(), mistake.outcome_after) {
        _ if mistake.outcome_before == mistake.outcome_after => None,
        (Some(_), after) if after.winner().is_none() => {
            Some(format!("turns the win into {}", prospect(game, after, None)))
        }
        (Some(_), _) => Some("throws the win away".into()),
        (None, _) => Some("throws the draw away".into()),
    };
    let cost = mistake.cost.map(|cost| format!("costs {} of margin", game.amount(cost)));
    let damage = cost.into_iter().chain(loss).collect::<Vec<_>>().join(" and ");
    let mut lines = vec![
        format!("Turn {turn}: {player} took {}, which {damage}.", taken(game, played)),
        format!("  {}", position(game)),
        format!("  Better: {} ({}).", taken(game, better), game.notation(better)),
    ];
    if let Some(continuation) = &mistake.continuation {
        lines.push(format!("  Then: {}", turns(game, &continuation.moves)));
        let assurance = if continuation.result.outcome().winner() == Some(player) {
            format!(", and no other play by {} does better", player.other())
        } else {
            String::new()
        };
        lines.push(format!("  {}{assurance}.", capitalised(&result(&continuation.result))));
    }
    lines.join("\n")
}

/// `first 3, second 4, first 10`: what each player takes in turn.
fn turns(start: &Game, line: &[Move]) -> String {
    let mut game = start.clone();
    let describe = |&played: &Move| {
        let typed = game.notation(played);
        let text = match game.coins_taken(played) {
            [] => format!("{} {typed}", game.to_move()),
            values if game.rules().kind == Kind::OneEnd && game.counts().len() == 1 => {
                format!("{} {}", game.to_move(), coins(&game, values, "+"))
            }
            values => format!("{} {} ({typed})", game.to_move(), coins(&game, values, "+")),
        };
        game.play(played).ok().map(|()| text)
    };
    let mut shown: Vec<_> = line.iter().take(MOVES_SHOWN).map_while(describe).collect();
    if line.len() > MOVES_SHOWN {
        shown.push("…".into());
    }
    shown.join(", ")
}
