//! A review in words, written for someone who is sure that their line wins.

use super::{Terms, clauses, coins, ended, grouped, player as name_of, position, result, taken};
use crate::analysis::{Mistake, Review};
use crate::game::{Game, Kind, Move, Outcome, Player};
use crate::message::Setting;
use crate::say;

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
        let more = terms.say(say!("There are {unlisted} more mistakes", unlisted = grouped(unlisted)));
        paragraphs
            .push(ended(more.cure_by(Setting::Json, |setting| say!("{setting} lists them all", setting))));
    }
    paragraphs.join("\n\n")
}

fn summary(start: &Game, review: &Review) -> String {
    let (reached, perfect) = (result(&review.result), result(&review.perfect));
    let mut lines = vec![say!("Played this way, {reached}.", reached)];
    if !review.line.is_empty() {
        lines.push(say!("  Moves: {moves}", moves = turns(start, &review.line)));
    }
    if !review.finish.is_empty() {
        let mut end = start.clone();
        let _ = review.line.iter().try_for_each(|&played| end.play(played));
        lines.push(say!("  The rest, played perfectly: {moves}", moves = turns(&end, &review.finish)));
    }
    lines.push(match (review.turning_point(), review.mistakes.len()) {
        (_, 0) => say!("No mistakes: neither player could have done better."),
        (Some(Mistake { player, turn, .. }), _) => {
            say!(
                "But only because the {player} player makes a mistake at turn {turn}.",
                player = name_of(*player),
                turn
            )
        }
        (None, 1) => say!("There is 1 mistake on the way."),
        (None, count) => say!("There are {count} mistakes on the way.", count = grouped(count as u64)),
    });
    lines.extend(review.mistakes.first().map(|_| say!("If both play perfectly, {perfect}.", perfect)));
    lines.join("\n")
}

/// `margins` are first's under perfect play, before the mistake and after it.
fn describe(game: &Game, mistake: &Mistake, margins: [Option<i128>; 2]) -> String {
    let Mistake { turn, player, played, better, .. } = *mistake;
    let prospect = |outcome: Outcome, margin: Option<i128>| match (
        outcome.winner().map(|winner| winner == player),
        margin.map(|margin| game.amount(margin.abs())),
    ) {
        (None, _) => say!("a draw"),
        (Some(true), None) => say!("a win"),
        (Some(true), Some(margin)) => say!("a win by {margin}", margin),
        (Some(false), None) => say!("a loss"),
        (Some(false), Some(margin)) => say!("a loss by {margin}", margin),
    };
    let (before, after) =
        (prospect(mistake.outcome_before, margins[0]), prospect(mistake.outcome_after, margins[1]));
    let mut lines = vec![
        say!(
            "Turn {turn}: the {player} player took {coins}, which turns {before} into {after}.",
            turn,
            player = name_of(player),
            coins = taken(game, played),
            before,
            after
        ),
        format!("  {}", position(game)),
        say!(
            "  Better: take {coins} (move {notation}).",
            coins = taken(game, better),
            notation = game.notation(better)
        ),
    ];
    if let Some(continuation) = &mistake.continuation {
        lines.push(say!("  Best play from there: {moves}", moves = turns(game, &continuation.moves)));
        let result = result(&continuation.result);
        lines.push(if continuation.result.outcome().winner() == Some(player) {
            say!(
                "  Then {result}, and the {other} can do no better.",
                result,
                other = name_of(player.other())
            )
        } else {
            say!("  Then {result}.", result)
        });
    }
    lines.join("\n")
}

/// `first takes 3, second 4, first 10`.
fn turns(start: &Game, line: &[Move]) -> String {
    let mut game = start.clone();
    let describe = |&played: &Move| {
        let typed = game.notation(played);
        let coins = match game.coins_taken(played) {
            [] if game.rules().anywhere => taken(&game, played),
            [] => typed,
            values if game.rules().kind == Kind::OneEnd && game.counts().len() == 1 => {
                coins(&game, values, "+")
            }
            values => format!("{} ({typed})", coins(&game, values, "+")),
        };
        let text = turn(game.to_move(), &coins, game.moves_played == start.moves_played);
        game.play(played).ok().map(|()| text)
    };
    let mut shown: Vec<_> = line.iter().take(MOVES_SHOWN).map_while(describe).collect();
    if line.len() > MOVES_SHOWN {
        shown.push("…".into());
    }
    clauses(shown)
}

/// One of a list of moves, of which only the first has a verb.
pub fn turn(player: Player, coins: &str, is_first: bool) -> String {
    let player = name_of(player);
    if is_first {
        say!("{player} takes {coins}", player, coins)
    } else {
        say!("{player} {coins}", player, coins)
    }
}
