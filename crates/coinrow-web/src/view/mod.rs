//! All that the page shows, worked out here so that its JavaScript only draws. `page/view.d.ts`
//! describes the same fields.

mod heat_map;

use coinrow::{Error, Extras, Game, Move, Player, ScoredMove, Side, Solution, words};
use serde::Serialize;

use crate::question::Question;
use crate::terms::PAGE;
use heat_map::HeatMap;

const ROWS_DRAWN: usize = 12;
const DRAWN_AT_EACH_END: u64 = 24;
const TAKEN_DRAWN: usize = 24;
const MOVES_LISTED: usize = 24;
/// With more legal moves than this, only those that are listed get a score.
const MOVES_SCORED: usize = 100_000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    echo: String,
    notes: Vec<String>,
    verdict: String,
    status: String,
    line: Vec<String>,
    is_over: bool,
    is_circle: bool,
    rows: Vec<Vec<Coin>>,
    hidden_rows: usize,
    hands: [Hand; 2],
    moves: Vec<Choice>,
    has_more_moves: bool,
    perfect_game: Vec<Step>,
    review: String,
    table: HeatMap,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Coin {
    /// `reach` is the move that a click on it plays, if any.
    Coin {
        value: String,
        reach: Option<Step>,
    },
    Gap {
        hidden: String,
    },
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Hand {
    coins: Vec<String>,
    total: String,
    is_to_move: bool,
}

#[derive(Serialize)]
struct Step {
    notation: String,
    player: Player,
    label: String,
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

impl Step {
    fn new(game: &Game, played: Move) -> Self {
        Self { notation: game.notation(played), player: game.to_move(), label: words::taken(game, played) }
    }
}

impl View {
    pub fn new(start: &Game, notes: Vec<String>, question: &Question, seed: u64) -> Result<Self, Error> {
        let mut line = start.parse_line(&question.line)?;
        let (mut game, mut hands) = (start.clone(), [Hand::default(), Hand::default()]);
        let mut steps =
            line.iter().map(|&played| play(&mut game, &mut hands, played)).collect::<Result<Vec<_>, _>>()?;
        if let Some(level) = question.level()?
            && let Some(reply) = game.opponent_move(level, seed)?
        {
            steps.push(play(&mut game, &mut hands, reply)?);
            line.push(reply);
        }
        hands[usize::from(game.to_move() == Player::Second)].is_to_move = !game.is_over();
        if let Some((first, second)) = game.totals() {
            (hands[0].total, hands[1].total) =
                (game.amount(first).to_string(), game.amount(second).to_string());
        }

        let review = start.review(&line)?;
        let mut ahead = game.clone();
        let perfect_game = review
            .finish
            .iter()
            .map(|&played| play(&mut ahead, &mut Default::default(), played))
            .collect::<Result<_, _>>()?;
        let latest = steps
            .last()
            .map(|step| format!("The {} player took {}. ", step.player, step.label))
            .unwrap_or_default();
        let now = if game.is_over() {
            format!("Game over. {}", words::verdict(&review.result))
        } else {
            format!("The {} player is to move.", game.to_move())
        };
        let moves = choices(&game, review.result.best_move(), review.result.margin())?;
        Ok(Self {
            echo: words::position(start),
            notes,
            verdict: words::verdict(&review.perfect),
            status: latest + &now,
            is_over: game.is_over(),
            is_circle: game.is_joined(),
            rows: game
                .counts()
                .take(ROWS_DRAWN)
                .enumerate()
                .map(|(row, count)| drawn_row(&game, row, count))
                .collect(),
            hidden_rows: game.counts().len().saturating_sub(ROWS_DRAWN),
            hands,
            has_more_moves: game.legal_moves().nth(moves.len()).is_some(),
            moves,
            perfect_game,
            review: if line.is_empty() { String::new() } else { PAGE.review(start, &review) },
            line: steps.into_iter().map(|step| step.notation).collect(),
            table: HeatMap::new(start, question),
        })
    }
}

fn play(game: &mut Game, hands: &mut [Hand; 2], played: Move) -> Result<Step, Error> {
    let (step, values) = (Step::new(game, played), game.coins_taken(played));
    let hand = &mut hands[usize::from(game.to_move() == Player::Second)].coins;
    let face =
        |index: usize| values.get(index).map(|&value| game.amount(value).to_string()).unwrap_or_default();
    hand.extend((0..played.take.min(TAKEN_DRAWN as u64) as usize).map(face));
    hand.drain(..hand.len().saturating_sub(TAKEN_DRAWN));
    game.play(played).map(|()| step)
}

/// The first legal moves and the best one, each with its result.
fn choices(game: &Game, best: Option<Move>, best_margin: Option<i128>) -> Result<Vec<Choice>, Error> {
    let mut listed: Vec<_> = game.legal_moves().take(MOVES_LISTED).collect();
    listed.extend(best.filter(|best| !listed.contains(best)));
    let are_few = game.legal_moves().nth(MOVES_SCORED).is_none();
    let all = are_few.then(|| game.solve_with(Extras::default().with_moves(true))).transpose()?;
    let scored = all.as_ref().and_then(Solution::moves).unwrap_or_default();
    let choice = |played: Move| {
        let (outcome, margin) = match scored.iter().find(|each| each.played == played) {
            Some(&ScoredMove { outcome, margin, .. }) => (outcome, margin),
            None => {
                let mut after = game.clone();
                after.play(played)?;
                after.solve().map(|solution| (solution.outcome(), solution.margin()))?
            }
        };
        let prospect =
            outcome.winner().map_or("draw", |winner| if winner == game.to_move() { "win" } else { "loss" });
        let is_best = if margin.is_some() { margin == best_margin } else { prospect == "win" };
        Ok(Choice {
            step: Step::new(game, played),
            result: words::prospect(game, outcome, margin),
            prospect,
            is_best,
        })
    };
    listed.into_iter().map(choice).collect()
}

fn drawn_row(game: &Game, row: usize, count: u64) -> Vec<Coin> {
    // A click on a coin takes it and those between it and the nearer open end.
    let reach = |index: u64| {
        let (from_left, from_right) = (index + 1, count - index);
        let mut ways = [(Side::At(index as usize), 1), (Side::Left, from_left), (Side::Right, from_right)];
        ways.sort_by_key(|way| way.1);
        let is_legal = |&wanted: &Move| game.clone().play(wanted).is_ok();
        let side_of =
            |side| if game.totals().is_none() && side == Side::Right { Side::Unnamed } else { side };
        ways.into_iter().map(|(side, take)| Move::new(row, side_of(side), take)).find(is_legal)
    };
    let coin = |index: u64| Coin::Coin {
        value: game
            .row(row)
            .get(index as usize)
            .map(|&value| game.amount(value).to_string())
            .unwrap_or_default(),
        reach: reach(index).map(|played| Step::new(game, played)),
    };
    if count <= 2 * DRAWN_AT_EACH_END + 1 {
        return (0..count).map(coin).collect();
    }
    let gap = Coin::Gap { hidden: (count - 2 * DRAWN_AT_EACH_END).to_string() };
    (0..DRAWN_AT_EACH_END)
        .map(coin)
        .chain([gap])
        .chain((count - DRAWN_AT_EACH_END..count).map(coin))
        .collect()
}
