//! Errors in words, but for those about the text of the coins.

use std::fmt;

use super::terms::{Sentence, Terms};
use super::{grouped, input, listed, quote, with_or};
use crate::game::Kind;
use crate::message::{
    BadMove, BadRules, Cause, Error, IoFailure, Job, Limit, MoveFlaw, Obstacle, Place, Setting,
};
use crate::{say, word};

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Terms::COMMAND.error(self))
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text { line, column } => f.write_str(&say!("line {line}, column {column}", line, column)),
            Self::Argument(number) => f.write_str(&say!("coin argument {number}", number)),
            Self::Turn(turn) => f.write_str(&say!("turn {turn}", turn)),
        }
    }
}

pub(super) fn sentence(terms: Terms, error: &Error) -> Sentence {
    match error.cause() {
        Cause::Rules(cause) => bad_rules(terms, cause),
        Cause::Input(cause) => {
            let advised = |sentence, advice| input::advised(sentence, cause, advice);
            error.advice().iter().fold(input::sentence(terms, cause), advised)
        }
        Cause::Move(cause) => bad_move(terms, cause),
        Cause::Limit(cause) => limit(terms, cause),
        Cause::Io(cause) => io_failure(terms, cause),
    }
}

fn bad_rules(terms: Terms, cause: &BadRules) -> Sentence {
    let is_not = |text: &str, what: &str| terms.say(say!("{text} is not {what}", text = quote(text), what));
    let [take, misere, circle, grow, anywhere, score] =
        [Setting::Take, Setting::Misere, Setting::Circle, Setting::Grow, Setting::Anywhere, Setting::Score]
            .map(|setting| terms.name(setting));
    let [last_coin, one_end, either_end] = terms.games();
    match cause {
        BadRules::UnknownGame(name) => is_not(name, word!("a game")).cure(say!(
            "name {last_coin} (I), {one_end} (II) or {either_end} (III)",
            last_coin,
            one_end,
            either_end
        )),
        BadRules::UnknownGrowth(name) => {
            is_not(name, word!("a way to grow")).cure(word!("name double-last or double-max"))
        }
        BadRules::UnknownLevel(name) => {
            is_not(name, word!("a level")).cure(word!("name easy, medium, perfect or greedy"))
        }
        BadRules::UnknownScore(name) => {
            is_not(name, word!("a way to score")).cure(word!("name taken or remaining"))
        }
        BadRules::UnknownOpponent(name) => {
            is_not(name, word!("an opponent to solve against")).cure(word!("name greedy"))
        }
        BadRules::UnknownLayout(name) => {
            is_not(name, word!("a layout")).cure(word!("name auto, plain, counted, lines or cases"))
        }
        BadRules::UnknownEncoding(label) => is_not(label, word!("an encoding"))
            .cure(word!("name one such as utf-8, gbk, big5, shift_jis or windows-1252")),
        BadRules::UnknownSetting { name, known } => is_not(name, word!("a setting"))
            .cure(say!("name {names}", names = with_or(known.iter().map(|each| each.name())))),
        BadRules::NotOnOrOff { setting, text } => {
            is_not(text, &say!("a value of {option}", option = terms.name(*setting)))
                .cure(word!("give true or false"))
        }
        BadRules::UnknownVectors { name, known } => terms
            .say(say!("COINROW_VECTORS is {name}, not a set of instructions", name = quote(name)))
            .cure(word!("unset it"))
            .cure(say!("set it to {names}", names = with_or(known.iter()))),
        BadRules::NotATake(text) => is_not(text, word!("a take")).cure(write_takes()),
        BadRules::EmptyRange { low, high } => terms
            .say(say!("the range {low}..{high} is empty", low, high))
            .cure(word!("put the smaller take first")),
        BadRules::TakeOfZero => {
            terms.say(word!("a take of 0 would be a pass, which no game allows")).cure(write_takes())
        }
        BadRules::NoTakes => terms.say(word!("the take set is empty")).cure(write_takes()),
        BadRules::MisereWithValues { game } => terms
            .say(say!(
                "{misere} is about who moves last, but {game} is won by the larger total",
                misere,
                game = terms.game_called(game)
            ))
            .cure(word!("drop it"))
            .cure(say!("play {last_coin}", last_coin)),
        BadRules::BadBase => {
            terms.say(word!("powers need a base of 2 or more")).cure(word!("write it like powers:2"))
        }
        BadRules::AnywhereWithValues { game } => terms
            .say(say!(
                "{anywhere} takes coins from the middle of a row, but {game} takes them from an end",
                anywhere,
                game = terms.game_called(game)
            ))
            .cure(word!("drop it"))
            .cure(say!("play {last_coin}", last_coin)),
        BadRules::AnywhereWithGrowth => terms
            .say(say!(
                "{anywhere} makes each piece of a row a game of its own, and {grow} would tie them together",
                anywhere,
                grow
            ))
            .cure(word!("drop one")),
        BadRules::DivisorsWithValues { game } => terms
            .say(say!(
                "divisors are those of a count, but {game} is played on values",
                game = terms.game_called(game)
            ))
            .cure(word!("name other takes"))
            .cure(say!("play {last_coin}", last_coin)),
        BadRules::NeedsValues(setting) => terms
            .say(say!(
                "{option} is about what coins are worth, and in {last_coin} they have no values",
                option = terms.name(*setting),
                last_coin
            ))
            .cure(word!("drop it"))
            .cure(say!("play {one_end} or {either_end}", one_end, either_end)),
        BadRules::RemainingInCircle => terms
            .say(say!(
                "{score} counts what is left of a row with two ends, and {circle} joins them",
                score,
                circle
            ))
            .cure(word!("drop one")),
        BadRules::RemainingInRows { rows } => terms
            .say(say!("{score} counts what is left of one row, and there are {rows}", score, rows))
            .cure(word!("give one row"))
            .cure(word!("drop it")),
        BadRules::AgainstOnlySolves => terms
            .say(say!(
                "{option} fixes second's moves, but reviews and tables are of perfect play by both",
                option = terms.name(Setting::Against)
            ))
            .cure(word!("drop it"))
            .cure_by(Setting::Playout, |setting| say!("solve with {setting} to see that game", setting)),
        BadRules::CircleWithOneEnd { game, has_values } => {
            let sentence = terms.say(say!(
                "{circle} needs both ends open, and {game} has one",
                circle,
                game = terms.game_called(game)
            ));
            let sentence = sentence.cure(word!("drop it")).cure(say!("play {either_end}", either_end));
            if *has_values {
                sentence
            } else {
                sentence.cure_by(Setting::Anywhere, |setting| say!("add {setting}", setting))
            }
        }
        BadRules::CircleOfRows { rows } => terms
            .say(say!("{circle} joins the ends of one row, and there are {rows}", circle, rows))
            .cure(word!("give one row"))
            .cure(word!("drop it")),
        BadRules::GrowthWithoutLimit { take: given } => terms
            .say(say!(
                "with {grow}, {take} gives the opening limit, and {given} is not 1 up to a limit",
                grow,
                take,
                given = quote(given)
            ))
            .cure(word!("write it like 1..3, or any")),
        BadRules::CountsForValues { game } => terms
            .say(say!("{game} needs the coins' values, not counts", game = terms.game_called(game)))
            .cure(word!("use Game::with_rows")),
        BadRules::ValuesForCounts => terms
            .say(say!("{last_coin} needs counts, not values", last_coin))
            .cure(word!("use Game::with_counts")),
        BadRules::LineValuesWithoutValues => terms
            .say(say!(
                "{last_coin} has no values for {option}",
                last_coin,
                option = terms.name(Setting::LineValues)
            ))
            .cure_by(Setting::Line, |setting| say!("give the takes with {setting}", setting)),
        BadRules::MarginsWithoutValues => terms
            .say(say!("{last_coin} has no margins", last_coin))
            .cure_by_value(Setting::Table, "margin", |setting| say!("drop {setting}", setting)),
        BadRules::NoTable(obstacle) => terms
            .say(match obstacle {
                Obstacle::SeveralRows => say!("several rows have no simple table"),
                Obstacle::GrowingLimit => {
                    say!("{either_end} with a growing limit has no simple table", either_end)
                }
                Obstacle::Circle => say!("a circle has no simple table"),
                Obstacle::Splits => say!("rows that split have no simple table"),
            })
            .cure_by(Setting::Moves, |setting| say!("solve {setting} scores every move instead", setting)),
        BadRules::NoGrundyValues => terms
            .say(say!("only {last_coin} with a fixed take set has Grundy values", last_coin))
            .cure_by(Setting::Moves, |setting| say!("solve {setting} scores every move instead", setting)),
        BadRules::NoMisereTheory => terms
            .say(say!("with {misere}, Grundy values do not decide this game, so it is searched", misere))
            .cure_by(Setting::Moves, |setting| say!("solve {setting} scores every move instead", setting)),
        BadRules::NoSuchCell { entry, size, is_square, has_limits } => {
            let sentence = terms.say(say!("the table has no entry {entry}", entry));
            match (is_square, size) {
                (true, 0) => sentence.cure(word!("give some coins")),
                (true, _) => sentence.cure_by(Setting::Cell, |setting| {
                    say!(
                        "give {setting} X,Y with X at most Y, and Y at most {last}",
                        setting,
                        last = size - 1
                    )
                }),
                (false, _) if *has_limits => sentence.cure_by(Setting::Cell, |setting| {
                    say!(
                        "give {setting} N,M: the coins left, from 0 to {size}, and the limit, from 1",
                        setting,
                        size
                    )
                }),
                (false, _) => sentence.cure_by(Setting::Cell, |setting| {
                    say!("give {setting} N, the number of coins left, from 0 to {size}", setting, size)
                }),
            }
        }
    }
}

fn write_takes() -> String {
    say!(
        "write takes of 1 or more, like 1,3,4 or 1..5, or name any, squares, primes, fibonacci, powers:2 or divisors"
    )
}

fn bad_move(terms: Terms, BadMove { typed, flaw, legal, has_more }: &BadMove) -> Sentence {
    let typed = quote(typed);
    let fact = match flaw {
        MoveFlaw::NotAMove => say!("{typed} is not a move", typed),
        MoveFlaw::NoSuchRow => say!("{typed} names no row (rows count from 1)", typed),
        MoveFlaw::NoSuchCoin => say!("{typed} names no coin (coins count from 1)", typed),
        MoveFlaw::RowMissing => say!("{typed} does not say which row", typed),
        MoveFlaw::SideMissing => say!("{typed} does not say where to take from", typed),
        MoveFlaw::Illegal => say!("{typed} is not a legal move", typed),
        MoveFlaw::NoSuchValues => say!("no legal move takes {typed}", typed),
    };
    terms.say(fact).cure(match &legal[..] {
        [] => say!("the game is over and has no legal moves, so end the line before it"),
        [only] => say!("the only legal move is {only}", only),
        _ if *has_more => say!("the legal moves are {names}, and more", names = listed(legal)),
        _ => say!("the legal moves are {names}", names = listed(legal)),
    })
}

fn limit(terms: Terms, limit: &Limit) -> Sentence {
    match limit {
        Limit::Steps { most } => terms.say(say!("this needs more work than the limit of {most} steps", most = grouped(*most)))
            .cure(word!("use fewer coins, fewer rows or a smaller take set")),
        Limit::Memory { megabytes } => {
            terms.say(say!("this needs about {most} MB of memory, and the system will not give that much", most = grouped(*megabytes)))
                .cure(word!("use fewer coins"))
                .cure(word!("raise the limit on memory"))
        }
        Limit::Positions { most } => terms.say(say!("these rules have no fast method, and the search needs more than its limit of {most} positions", most = grouped(*most)))
        .cure(word!("use fewer coins, fewer rows or simpler rules")),
        Limit::Length { len, most, job } => {
            let either_end = terms.game(Kind::EitherEnd);
            let job = match job {
                Job::Circle => word!("a circle"),
                Job::CircleWithTakes => word!("a circle with takes other than 1"),
                Job::EitherEndWithTakes => &say!("{either_end} with takes other than 1", either_end),
                Job::AgainstGreedy => &say!("{either_end} against a greedy second", either_end),
                Job::GrowingLimit => word!("a growing limit"),
                Job::ListOfOutcomes => word!("a list of outcomes"),
                Job::EitherEndRemaining => &say!("{either_end} where a move scores what remains", either_end),
                Job::Divisors => word!("takes that are divisors"),
                Job::Primes => word!("takes that are primes"),
                Job::AnywhereWithoutPeriod => word!("taking from anywhere, where no period is found"),
                Job::MisereAnywhere => word!("misère play with these takes from anywhere"),
            };
            terms
                .say(say!("{len} coins are past the limit of {most} for {job}", len = grouped(*len), most = grouped(*most), job))
                .cure(word!("use fewer coins or simpler rules"))
        }
        Limit::NoPeriod { most } => {
            terms.say(say!("no period of this take set is proved within the limit of {most} coins", most = grouped(*most)))
                .cure(word!("use at most that many coins, or smaller takes"))
        }
        Limit::ScoredMoves { most } => {
            terms.say(say!("there are more legal moves than the limit of {most} for scoring them all", most = grouped(*most)))
                .cure_by(Setting::Moves, |setting| say!("turn off {setting} to get the best one", setting))
        }
        Limit::Playout { most } => {
            terms.say(say!("the game lasts longer than the limit of {most} moves for a playout", most = grouped(*most)))
                .cure_by(Setting::Playout, |setting| say!("turn off {setting} to get the best move", setting))
        }
        Limit::GreedyLine { most } => {
            terms.say(say!("the greedy game lasts longer than the limit of {most} moves", most = grouped(*most))).cure(word!("use fewer coins"))
        }
        Limit::LineReadings { most } => {
            terms.say(say!("so many coins match that the line has more readings than the limit of {most} at once", most = grouped(*most)))
                .cure_by(Setting::Line, |setting| say!("give the moves with {setting}", setting))
        }
        Limit::TableSize { len, most } => terms
            .say(say!("a table of {len} coins is too big to read: the limit is {most} coins", len = grouped(*len), most = grouped(*most)))
            .cure(word!("use fewer"))
            .cure_by(Setting::Moves, |setting| say!("solve {setting}", setting)),
        Limit::Streamed => {
            terms.say(word!("this row was streamed, and its coins were not kept")).cure(word!("read it without streaming"))
        }
        Limit::TokenLength { start, most } => terms
            .say(say!("{start} is longer than the limit of {most} characters for one token", start = quote(start), most = grouped(*most)))
            .cure(word!("separate the coins with spaces or commas")),
        Limit::Nesting { most } => terms.say(say!("brackets nest deeper than the limit of {most}", most = grouped(*most)))
            .cure(word!("write a row as [1,2] and several as [[1,2],[3,4]]")),
        Limit::Items { most } => {
            terms.say(say!("this game has more lists, labels and words than the limit of {most}", most = grouped(*most)))
                .cure(word!("give the coins alone"))
        }
        Limit::Rows { most } => terms.say(say!("this game has more rows or records than the limit of {most}", most = grouped(*most)))
            .cure(word!("give one row as one list")),
        Limit::LinesWithoutCoins { most } => {
            terms.say(say!("no row of coins comes within the limit of {most} lines", most = grouped(*most)))
                .cure(word!("give the coins as a list"))
        }
        Limit::TableBytes { mebibytes } => terms.say(say!("this table is past the limit of {most} MiB", most = grouped(*mebibytes)))
            .cure(word!("cut out the coins' column, which has no limit")),
    }
}

fn io_failure(terms: Terms, failure: &IoFailure) -> Sentence {
    match failure {
        IoFailure::Read(account) => {
            terms.say(say!("reading failed: {account}", account)).cure(word!("give a readable text file"))
        }
        IoFailure::FileShrank => terms
            .say(word!("the file shrank while it was read"))
            .cure(word!("try again once nothing writes to it")),
        IoFailure::Spool(account) => terms
            .say(say!("one-end keeps a long row in a temporary file, and that failed: {account}", account))
            .cure(word!("point TMPDIR at a folder with room"))
            .cure_by(Setting::File, |setting| say!("give a plain file with {setting}", setting)),
    }
}
