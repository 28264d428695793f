//! All that the page shows, worked out here so that its JavaScript only draws. `page/view.d.ts`
//! describes the same fields.

mod analysis;
mod blocks;
mod board;
mod line;
mod refusal;
mod table;
mod tree;

use std::hash::{DefaultHasher, Hash, Hasher};

use coinrow::read::Reading;
use coinrow::{Deal, Error, Extras, Game, Level, Move, Player, Request, Solution, words};
use serde::{Deserialize, Serialize};

use crate::question::Question;
use crate::words::PAGE;
use analysis::Analysis;
use board::Board;
use line::{Line, Step};
use refusal::Refusal;

const GAMES_LISTED: usize = 500;

/// What the page asks for.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Asked {
    question: Question,
    /// Which of the games in the text, from 0.
    pick: usize,
    /// Whether to deal a row in place of the text.
    deals: bool,
    /// Moves to add to the line, to each of which the engine replies.
    next: String,
    /// Whether to add the best move.
    adds_best: bool,
    /// The player that the engine moves for, if any.
    engine: String,
    seed: u64,
    /// Until the game is over.
    hides_answers: bool,
    lists_whole_game: bool,
    /// Where a click names a place, and not a number of coins.
    click_take: u64,
    margins: bool,
    cell: Vec<usize>,
    unfolds_repeats: bool,
}

#[derive(Serialize)]
pub struct Reply {
    /// The game's name as the page's control has it, however a link spelt it.
    game: Option<String>,
    #[serde(flatten)]
    shown: Shown,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Shown {
    View(Box<View>),
    Refusal(Refusal),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct View {
    /// The same for any two texts that give one game.
    identity: String,
    /// The text of a row that was dealt.
    dealt: Option<String>,
    rules: String,
    echo: String,
    notes: Vec<String>,
    /// Each game in the text, if it has several.
    games: Vec<String>,
    has_more_games: bool,
    pick: usize,
    line: Vec<Step>,
    /// Why the line stops before its text does.
    line_error: Option<String>,
    /// Why the next move was not played.
    move_error: Option<String>,
    /// `None` once the game is over.
    to_move: Option<Player>,
    board: Board,
    analysis: Option<Analysis>,
}

pub fn reply(asked: &Asked) -> Reply {
    let kind = asked.question.game.parse::<coinrow::Kind>().ok();
    let shown = match View::new(asked) {
        Ok(view) => Shown::View(Box::new(view)),
        Err(error) => Shown::Refusal(Refusal::new(&error, kind.is_some())),
    };
    Reply { game: kind.map(|kind| kind.to_string()), shown }
}

impl View {
    fn new(asked: &Asked) -> Result<Self, Error> {
        let mut request = asked.question.request()?;
        let dealt = asked.deals.then(|| deal(&request, asked)).transpose()?;
        request.coins = dealt.clone().unwrap_or(request.coins);
        let readings = request.reader().text(&request.coins).take(GAMES_LISTED + 1);
        let mut readings: Vec<Reading> = readings.collect::<Result<_, _>>()?;
        let has_more_games = readings.len() > GAMES_LISTED;
        readings.truncate(GAMES_LISTED);
        let games = readings.iter().filter(|_| readings.len() > 1).map(Reading::echo).collect();
        let pick = if asked.pick < readings.len() { asked.pick } else { 0 };
        let reading = readings.swap_remove(pick);
        let notes = reading.noted().iter().map(|note| PAGE.note(note)).collect();
        let start = reading.into_game()?;

        let mut line = Line::new(&start);
        let line_error = line.follow(&asked.question.line).err();
        if asked.hides_answers && line.moves.is_empty() {
            // The engine and the review will need it, and by then the game has begun.
            solve(&request, &start, Extras::default())?;
        }
        let reply = |line: &mut Line| match asked.engine == line.game.to_move().to_string() {
            true => line.play(engine_move(&request, &line.game, asked)?),
            false => Ok(()),
        };
        reply(&mut line)?;
        let mut move_error = None;
        for typed in line::typed_moves(&asked.next) {
            move_error = line.follow(typed).err();
            if move_error.is_some() {
                break;
            }
            reply(&mut line)?;
        }
        if asked.adds_best {
            line.play(solve(&request, &line.game, Extras::default())?.best_move())?;
            reply(&mut line)?;
        }
        let is_over = line.game.is_over();
        let analysis =
            (is_over || !asked.hides_answers).then(|| Analysis::new(&request, &start, &line, asked));
        Ok(Self {
            identity: identity(&start),
            dealt,
            rules: words::rules_of_play(start.rules(), request.against_greedy, false),
            echo: words::position(&start),
            notes,
            games,
            has_more_games,
            pick,
            line_error: line_error.map(|error| PAGE.error(&error)),
            move_error: move_error.map(|error| PAGE.error(&error)),
            to_move: (!is_over).then(|| line.game.to_move()),
            analysis: analysis.transpose()?,
            board: Board::new(&start, &line, asked.click_take),
            line: line.steps,
        })
    }
}

fn deal(request: &Request, asked: &Asked) -> Result<String, Error> {
    let user = if asked.engine == Player::First.to_string() { Player::Second } else { Player::First };
    let game = Deal::new(&request.rules, user, asked.seed)?.game;
    Ok(match game.totals() {
        // Brackets keep the first coin from being taken for a count.
        Some(_) => format!("{:?}", game.row(0)),
        None => game.counts().sum::<u64>().to_string(),
    })
}

fn solve(request: &Request, game: &Game, extras: Extras) -> Result<Solution, Error> {
    if request.against_greedy { game.against_greedy(extras) } else { game.solve_with(extras) }
}

fn engine_move(request: &Request, game: &Game, asked: &Asked) -> Result<Option<Move>, Error> {
    match request.against_greedy {
        true => Ok(game.against_greedy(Extras::default())?.best_move()),
        false => game.opponent_move(asked.question.level()?.unwrap_or(Level::Perfect), asked.seed),
    }
}

fn identity(game: &Game) -> String {
    let mut hasher = DefaultHasher::new();
    (game.rules().to_string(), game.decimal_places()).hash(&mut hasher);
    game.counts().enumerate().for_each(|(row, count)| (count, game.row(row)).hash(&mut hasher));
    hasher.finish().to_string()
}
