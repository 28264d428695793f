//! Errors in words, but for those about the text of the coins.

use std::fmt;

use super::terms::{Sentence, Terms};
use super::{grouped, input, listed, quote};
use crate::game::Kind;
use crate::message::{
    BadMove, BadRules, Cause, Error, IoFailure, Job, Limit, MoveFlaw, Obstacle, Place, Setting,
};

const WRITE_TAKES: &str = "write takes of 1 or more, like 1,3,4 or 1..5, or name any, squares, primes, fibonacci, powers:2 or divisors";

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Terms::COMMAND.error(self))
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text { line, column } => write!(f, "line {line}, column {column}"),
            Self::Argument(number) => write!(f, "coin argument {number}"),
            Self::Turn(turn) => write!(f, "turn {turn}"),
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
    let is_not = |text: &str, what: &str| terms.say(format!("{} is not {what}", quote(text)));
    let [take, misere, circle, grow, anywhere, score] =
        [Setting::Take, Setting::Misere, Setting::Circle, Setting::Grow, Setting::Anywhere, Setting::Score]
            .map(|setting| terms.name(setting));
    let [last_coin, one_end, either_end] = terms.games();
    match cause {
        BadRules::UnknownGame(name) => {
            is_not(name, "a game").cure(format!("name {last_coin} (I), {one_end} (II) or {either_end} (III)"))
        }
        BadRules::UnknownGrowth(name) => is_not(name, "a way to grow").cure("name double-last or double-max"),
        BadRules::UnknownLevel(name) => is_not(name, "a level").cure("name easy, medium, perfect or greedy"),
        BadRules::UnknownScore(name) => is_not(name, "a way to score").cure("name taken or remaining"),
        BadRules::UnknownOpponent(name) => is_not(name, "an opponent to solve against").cure("name greedy"),
        BadRules::UnknownLayout(name) => {
            is_not(name, "a layout").cure("name auto, plain, counted, lines or cases")
        }
        BadRules::UnknownEncoding(label) => {
            is_not(label, "an encoding").cure("name one such as utf-8, gbk, big5, shift_jis or windows-1252")
        }
        BadRules::UnknownSetting { name, known } => is_not(name, "a setting")
            .cure(format!("name {}", listed(known.iter().map(|each| each.name()), "or"))),
        BadRules::NotOnOrOff { setting, text } => {
            is_not(text, &format!("a value of {}", terms.name(*setting))).cure("give true or false")
        }
        BadRules::UnknownVectors { name, known } => terms
            .say(format!("COINROW_VECTORS is {}, not a set of instructions", quote(name)))
            .cure("unset it")
            .cure(format!("set it to {}", listed(known.iter(), "or"))),
        BadRules::NotATake(text) => is_not(text, "a take").cure(WRITE_TAKES),
        BadRules::EmptyRange { low, high } => {
            terms.say(format!("the range {low}..{high} is empty")).cure("put the smaller take first")
        }
        BadRules::TakeOfZero => {
            terms.say("a take of 0 would be a pass, which no game allows").cure(WRITE_TAKES)
        }
        BadRules::NoTakes => terms.say("the take set is empty").cure(WRITE_TAKES),
        BadRules::MisereWithValues { game } => terms
            .say(format!(
                "{misere} is about who moves last, but {} is won by the larger total",
                terms.game_called(game)
            ))
            .cure("drop it")
            .cure(format!("play {last_coin}")),
        BadRules::BadBase => terms.say("powers need a base of 2 or more").cure("write it like powers:2"),
        BadRules::AnywhereWithValues { game } => terms
            .say(format!(
                "{anywhere} takes coins from the middle of a row, but {} takes them from an end",
                terms.game_called(game)
            ))
            .cure("drop it")
            .cure(format!("play {last_coin}")),
        BadRules::AnywhereWithGrowth => terms
            .say(format!(
                "{anywhere} makes each piece of a row a game of its own, and {grow} would tie them together"
            ))
            .cure("drop one"),
        BadRules::DivisorsWithValues { game } => terms
            .say(format!(
                "divisors are those of a count, but {} is played on values",
                terms.game_called(game)
            ))
            .cure("name other takes")
            .cure(format!("play {last_coin}")),
        BadRules::NeedsValues(setting) => terms
            .say(format!(
                "{} is about what coins are worth, and in {last_coin} they have no values",
                terms.name(*setting)
            ))
            .cure("drop it")
            .cure(format!("play {one_end} or {either_end}")),
        BadRules::RemainingInCircle => terms
            .say(format!("{score} counts what is left of a row with two ends, and {circle} joins them"))
            .cure("drop one"),
        BadRules::RemainingInRows { rows } => terms
            .say(format!("{score} counts what is left of one row, and there are {rows}"))
            .cure("give one row")
            .cure("drop it"),
        BadRules::AgainstOnlySolves => terms
            .say(format!(
                "{} fixes second's moves, but reviews and tables are of perfect play by both",
                terms.name(Setting::Against)
            ))
            .cure("drop it")
            .cure_by(Setting::Playout, "solve with {} to see that game"),
        BadRules::CircleWithOneEnd { game, has_values } => {
            let sentence =
                terms.say(format!("{circle} needs both ends open, and {} has one", terms.game_called(game)));
            let sentence = sentence.cure("drop it").cure(format!("play {either_end}"));
            if *has_values { sentence } else { sentence.cure_by(Setting::Anywhere, "add {}") }
        }
        BadRules::CircleOfRows { rows } => terms
            .say(format!("{circle} joins the ends of one row, and there are {rows}"))
            .cure("give one row")
            .cure("drop it"),
        BadRules::GrowthWithoutLimit { take: given } => terms
            .say(format!(
                "with {grow}, {take} gives the opening limit, and {} is not 1 up to a limit",
                quote(given)
            ))
            .cure("write it like 1..3, or any"),
        BadRules::CountsForValues { game } => terms
            .say(format!("{} needs the coins' values, not counts", terms.game_called(game)))
            .cure("use Game::with_rows"),
        BadRules::ValuesForCounts => {
            terms.say(format!("{last_coin} needs counts, not values")).cure("use Game::with_counts")
        }
        BadRules::LineValuesWithoutValues => terms
            .say(format!("{last_coin} has no values for {}", terms.name(Setting::LineValues)))
            .cure_by(Setting::Line, "give the takes with {}"),
        BadRules::MarginsWithoutValues => terms.say(format!("{last_coin} has no margins")).cure_by_value(
            Setting::Table,
            "margin",
            "drop {}",
        ),
        BadRules::NoTable(obstacle) => terms
            .say(match obstacle {
                Obstacle::SeveralRows => "several rows have no simple table".into(),
                Obstacle::GrowingLimit => format!("{either_end} with a growing limit has no simple table"),
                Obstacle::Circle => "a circle has no simple table".into(),
                Obstacle::Splits => "rows that split have no simple table".into(),
            })
            .cure_by(Setting::Moves, "solve {} scores every move instead"),
        BadRules::NoGrundyValues => terms
            .say(format!("only {last_coin} with a fixed take set has Grundy values"))
            .cure_by(Setting::Moves, "solve {} scores every move instead"),
        BadRules::NoMisereTheory => terms
            .say(format!("with {misere}, Grundy values do not decide this game, so it is searched"))
            .cure_by(Setting::Moves, "solve {} scores every move instead"),
        BadRules::NoSuchCell { entry, size, is_square, has_limits } => {
            let sentence = terms.say(format!("the table has no entry {entry}"));
            match (is_square, size) {
                (true, 0) => sentence.cure("give some coins"),
                (true, _) => sentence.cure_by(
                    Setting::Cell,
                    &format!("give {{}} X,Y with X at most Y, and Y at most {}", size - 1),
                ),
                (false, _) if *has_limits => sentence.cure_by(
                    Setting::Cell,
                    &format!("give {{}} N,M: the coins left, from 0 to {size}, and the limit, from 1"),
                ),
                (false, _) => sentence.cure_by(
                    Setting::Cell,
                    &format!("give {{}} N, the number of coins left, from 0 to {size}"),
                ),
            }
        }
    }
}

fn bad_move(terms: Terms, BadMove { typed, flaw, legal, has_more }: &BadMove) -> Sentence {
    let typed = quote(typed);
    let fact = match flaw {
        MoveFlaw::NotAMove => format!("{typed} is not a move"),
        MoveFlaw::NoSuchRow => format!("{typed} names no row (rows count from 1)"),
        MoveFlaw::NoSuchCoin => format!("{typed} names no coin (coins count from 1)"),
        MoveFlaw::RowMissing => format!("{typed} does not say which row"),
        MoveFlaw::SideMissing => format!("{typed} does not say where to take from"),
        MoveFlaw::Illegal => format!("{typed} is not a legal move"),
        MoveFlaw::NoSuchValues => format!("no legal move takes {typed}"),
    };
    terms.say(fact).cure(match &legal[..] {
        [] => "the game is over and has no legal moves, so end the line before it".into(),
        [only] => format!("the only legal move is {only}"),
        _ if *has_more => format!("the legal moves are {}, and more", legal.join(", ")),
        _ => format!("the legal moves are {}", legal.join(", ")),
    })
}

fn limit(terms: Terms, limit: &Limit) -> Sentence {
    let say = |template: &str, most: &u64| terms.say(template.replacen("{most}", &grouped(*most), 1));
    match limit {
        Limit::Steps { most } => say("this needs more work than the limit of {most} steps", most)
            .cure("use fewer coins, fewer rows or a smaller take set"),
        Limit::Memory { megabytes } => {
            say("this needs about {most} MB of memory, and the system will not give that much", megabytes)
                .cure("use fewer coins")
                .cure("raise the limit on memory")
        }
        Limit::Positions { most } => say(
            "these rules have no fast method, and the search needs more than its limit of {most} positions",
            most,
        )
        .cure("use fewer coins, fewer rows or simpler rules"),
        Limit::Length { len, most, job } => {
            let either_end = terms.game(Kind::EitherEnd);
            let job = match job {
                Job::Circle => "a circle",
                Job::CircleWithTakes => "a circle with takes other than 1",
                Job::EitherEndWithTakes => &format!("{either_end} with takes other than 1"),
                Job::AgainstGreedy => &format!("{either_end} against a greedy second"),
                Job::GrowingLimit => "a growing limit",
                Job::ListOfOutcomes => "a list of outcomes",
                Job::EitherEndRemaining => &format!("{either_end} where a move scores what remains"),
                Job::Divisors => "takes that are divisors",
                Job::Primes => "takes that are primes",
                Job::AnywhereWithoutPeriod => "taking from anywhere, where no period is found",
                Job::MisereAnywhere => "misère play with these takes from anywhere",
            };
            terms
                .say(format!("{} coins are past the limit of {} for {job}", grouped(*len), grouped(*most)))
                .cure("use fewer coins or simpler rules")
        }
        Limit::NoPeriod { most } => {
            say("no period of this take set is proved within the limit of {most} coins", most)
                .cure("use at most that many coins, or smaller takes")
        }
        Limit::ScoredMoves { most } => {
            say("there are more legal moves than the limit of {most} for scoring them all", most)
                .cure_by(Setting::Moves, "turn off {} to get the best one")
        }
        Limit::Playout { most } => {
            say("the game lasts longer than the limit of {most} moves for a playout", most)
                .cure_by(Setting::Playout, "turn off {} to get the best move")
        }
        Limit::GreedyLine { most } => {
            say("the greedy game lasts longer than the limit of {most} moves", most).cure("use fewer coins")
        }
        Limit::LineReadings { most } => {
            say("so many coins match that the line has more readings than the limit of {most} at once", most)
                .cure_by(Setting::Line, "give the moves with {}")
        }
        Limit::TableSize { len, most } => terms
            .say(format!(
                "a table of {} coins is too big to read: the limit is {} coins",
                grouped(*len),
                grouped(*most)
            ))
            .cure("use fewer")
            .cure_by(Setting::Moves, "solve {}"),
        Limit::Streamed => {
            terms.say("this row was streamed, and its coins were not kept").cure("read it without streaming")
        }
        Limit::TokenLength { start, most } => terms
            .say(format!(
                "{} is longer than the limit of {} characters for one token",
                quote(start),
                grouped(*most)
            ))
            .cure("separate the coins with spaces or commas"),
        Limit::Nesting { most } => say("brackets nest deeper than the limit of {most}", most)
            .cure("write a row as [1,2] and several as [[1,2],[3,4]]"),
        Limit::Items { most } => {
            say("this game has more lists, labels and words than the limit of {most}", most)
                .cure("give the coins alone")
        }
        Limit::Rows { most } => say("this game has more rows or records than the limit of {most}", most)
            .cure("give one row as one list"),
        Limit::LinesWithoutCoins { most } => {
            say("no row of coins comes within the limit of {most}  lines", most)
                .cure("give the coins as a list")
        }
        Limit::TableBytes { mebibytes } => say("this table is past the limit of {most} MiB", mebibytes)
            .cure("cut out the coins' column, which has no limit"),
    }
}

fn io_failure(terms: Terms, failure: &IoFailure) -> Sentence {
    match failure {
        IoFailure::Read(account) => {
            terms.say(format!("reading failed: {account}")).cure("give a readable text file")
        }
        IoFailure::FileShrank => {
            terms.say("the file shrank while it was read").cure("try again once nothing writes to it")
        }
        IoFailure::Spool(account) => terms
            .say(format!("one-end keeps a long row in a temporary file, and that failed: {account}"))
            .cure("point TMPDIR at a folder with room")
            .cure_by(Setting::File, "give a plain file with {}"),
    }
}
