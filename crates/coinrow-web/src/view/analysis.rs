//! The answers: all that Play hides until it is asked.

use coinrow::{Error, Extras, Game, Move, Player, Request, Review, ScoredMove, Solution, words};
use serde::Serialize;

use super::board::MOVES_LISTED;
use super::line::{Line, Step};
use super::table::Explained;
use super::tree::Tree;
use super::{Asked, solve};
use crate::words::PAGE;
use crate::words::{no_review, slip};

/// With more legal moves than this, only those that are listed get a score.
const MOVES_SCORED: usize = 100_000;
/// The moves of the rest of the game that are listed at first, and when all are asked for.
const REST_LISTED: [usize; 2] = [24, 5_000];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    /// About the position shown.
    verdict: String,
    winner: Option<Player>,
    opening_verdict: String,
    /// The listed moves and the best one.
    choices: Vec<Choice>,
    /// Perfect play from here.
    rest: Vec<Step>,
    is_rest_cut: bool,
    mistakes: Vec<Slip>,
    review: String,
    table: Explained,
    tree: Option<Tree>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Choice {
    #[serde(flatten)]
    step: Step,
    result: String,
    /// For the player to move.
    prospect: &'static str,
    is_best: bool,
}

#[derive(Serialize)]
struct Slip {
    turn: u64,
    text: String,
}

impl Analysis {
    pub(super) fn new(request: &Request, start: &Game, line: &Line, asked: &Asked) -> Result<Self, Error> {
        let game = &line.game;
        let review = match request.require_perfect_play() {
            Ok(()) => Ok(start.review(&line.moves)?),
            Err(refusal) => Err(refusal),
        };
        let [opening, here] = match &review {
            Ok(review) => [review.perfect.clone(), review.result.clone()],
            Err(_) => [solve(request, start, Extras::default())?, solve(request, game, Extras::default())?],
        };
        let rest = rest(request, game, review.as_ref().ok(), asked.lists_whole_game)?;
        Ok(Self {
            verdict: words::verdict(&here),
            winner: here.outcome().winner(),
            opening_verdict: words::verdict(&opening),
            choices: choices(request, game, &here)?,
            is_rest_cut: !rest.game.is_over(),
            rest: rest.steps,
            mistakes: review.as_ref().map(|review| slips(start, review)).unwrap_or_default(),
            review: match &review {
                Ok(_) if line.moves.is_empty() => String::new(),
                Ok(review) => PAGE.review(start, review),
                Err(refusal) => no_review(refusal),
            },
            table: Explained::new(request, start, asked),
            tree: review.is_ok().then(|| Tree::new(game, asked.unfolds_repeats)).transpose()?.flatten(),
        })
    }
}

fn rest(request: &Request, game: &Game, review: Option<&Review>, is_whole: bool) -> Result<Line, Error> {
    let (mut rest, most) = (Line::new(game), REST_LISTED[usize::from(is_whole)]);
    let playout = || solve(request, game, Extras::default().with_playout(true));
    match review {
        Some(review) if !is_whole => rest.play(review.finish.iter().copied().take(most))?,
        // A game that is too long to play out still has the start that a review gives.
        Some(review) => match playout() {
            Ok(solution) => rest.play(solution.playout().unwrap_or_default().iter().copied().take(most))?,
            Err(_) => rest.play(review.finish.iter().copied())?,
        },
        None => rest.play(playout()?.playout().unwrap_or_default().iter().copied().take(most))?,
    }
    Ok(rest)
}

fn slips(start: &Game, review: &Review) -> Vec<Slip> {
    let (mut game, mut mistakes, mut slips) = (start.clone(), review.mistakes.iter().peekable(), Vec::new());
    for (turn, &played) in (1..).zip(&review.line) {
        if let Some(mistake) = mistakes.next_if(|mistake| mistake.turn == turn) {
            let cost = mistake.cost.map(|cost| game.amount(cost));
            slips.push(Slip { turn, text: slip(cost, &words::taken(&game, mistake.better)) });
        }
        if game.play(played).is_err() {
            break;
        }
    }
    slips
}

fn choices(request: &Request, game: &Game, here: &Solution) -> Result<Vec<Choice>, Error> {
    let mut listed: Vec<_> = game.legal_moves().take(MOVES_LISTED).collect();
    listed.extend(here.best_move().filter(|best| !listed.contains(best)));
    let are_few = game.legal_moves().nth(MOVES_SCORED).is_none();
    let all = are_few.then(|| solve(request, game, Extras::default().with_moves(true))).transpose()?;
    let scored = all.as_ref().and_then(Solution::moves).unwrap_or_default();
    let is_forced = request.against_greedy && game.to_move() == Player::Second;
    let choice = |played: Move| {
        let (outcome, margin) = match scored.iter().find(|each| each.played == played) {
            Some(&ScoredMove { outcome, margin, .. }) => (outcome, margin),
            None => {
                let mut after = game.clone();
                after.play(played)?;
                solve(request, &after, Extras::default())
                    .map(|solution| (solution.outcome(), solution.margin()))?
            }
        };
        let prospect =
            outcome.winner().map_or("draw", |winner| if winner == game.to_move() { "win" } else { "loss" });
        let is_best = if margin.is_some() { margin == here.margin() } else { prospect == "win" };
        Ok(Choice {
            step: Step::new(game, played),
            result: words::prospect(game, outcome, margin),
            prospect,
            is_best: is_best && !is_forced,
        })
    };
    listed.into_iter().map(choice).collect()
}
