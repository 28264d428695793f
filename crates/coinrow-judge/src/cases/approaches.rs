//! The other questions that wrong code answers: about other players, other rules or another quantity.

use std::collections::HashMap;

use coinrow::{Extras, Game, Grow, Kind, Outcome, Rules, Score, Side, TakeSet};

use super::cause::Cause;
use super::formulas::{self, Formula, sum};
use super::players::{self, Way};
use crate::problems::error::Result;
use crate::problems::{Case, Ending, Problem, Subject};

/// Of a case that asks about every count, only so many are answered.
const MAX_GAMES: usize = 200;
/// A set with a larger take is not varied.
const SMALL_TAKE: u64 = 9;
/// Those that `gen` aims its cases at.
#[rustfmt::skip]
const AIMED_AT: [Cause; 7] = [
    Cause::TieRule, Cause::Greedy, Cause::Parity, Cause::Overflow, Cause::ZeroFloor, Cause::LastCoinLoses,
    Cause::LastCoinWins,
];

/// A wrong way to answer a problem.
#[derive(Clone, Debug)]
pub(crate) enum Approach {
    /// The right one, with a draw taken for this.
    DrawAs(Outcome),
    /// First's way and second's.
    Players([Way; 2]),
    Formula(Cause, Formula),
    Rules(Difference),
    Quantity(Quantity),
}

/// How another game differs from the problem's.
#[derive(Clone, Debug)]
pub(crate) enum Difference {
    /// Coins are taken from the right.
    RightEnd,
    Ends(Kind),
    Takes(TakeSet),
    Grow(Option<Grow>),
    Score(Score),
    Misere(bool),
}

/// What is given in place of the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    /// The answer for second.
    Seconds,
    Total,
    Margin,
    /// The margin without its sign.
    Gap,
    LargerTotal,
    /// The winner, by whether the margin is over half of the sum.
    MarginAsTotal,
    /// The winner, by whether first's total is over 0.
    TotalAsMargin,
}

impl Approach {
    /// Those that make sense for a problem; of each cause, the commonest first.
    pub fn all(problem: &Problem) -> Vec<Self> {
        let mut all = vec![Self::DrawAs(Outcome::Loss), Self::DrawAs(Outcome::Win)];
        all.extend(ways(&problem.rules).into_iter().map(Self::Players));
        if problem.is_classic() {
            let lists = [
                (Cause::Parity, formulas::PARITY),
                (Cause::Overflow, formulas::OVERFLOW),
                (Cause::ZeroFloor, formulas::ZERO_FLOOR),
            ];
            all.extend(
                lists
                    .into_iter()
                    .flat_map(|(cause, list)| list.iter().map(move |&each| Self::Formula(cause, each))),
            );
        }
        all.extend(differences(problem).into_iter().map(Self::Rules));
        if problem.kind().has_values() {
            use Quantity::{Gap, LargerTotal, Margin, MarginAsTotal, Seconds, Total, TotalAsMargin};
            all.extend([Seconds, Total, Margin, Gap, LargerTotal].map(Self::Quantity));
            if problem.answer.has("winner") {
                all.extend([MarginAsTotal, TotalAsMargin].map(Self::Quantity));
            }
        }
        all
    }

    pub fn cause(&self) -> Cause {
        match self {
            Self::DrawAs(_) => Cause::TieRule,
            Self::Players([_, Way::Helps]) => Cause::HelpfulOpponent,
            Self::Players([_, Way::Absent | Way::Always(_)]) => Cause::PassiveOpponent,
            Self::Players([Way::Best, Way::Best]) => Cause::OtherRules,
            Self::Players(_) => Cause::Greedy,
            Self::Formula(cause, _) => *cause,
            Self::Rules(Difference::Misere(true)) => Cause::LastCoinLoses,
            Self::Rules(Difference::Misere(false)) => Cause::LastCoinWins,
            Self::Rules(_) => Cause::OtherRules,
            Self::Quantity(_) => Cause::OtherAnswer,
        }
    }

    /// With only yes or no for each count, a short period matches some way to play by chance.
    pub fn may_fit_by_chance(&self, problem: &Problem) -> bool {
        problem.kind() == Kind::LastCoin && !matches!(self, Self::Rules(_))
    }

    /// Whether it is a way to do without a search.
    pub fn is_a_shortcut(&self) -> bool {
        match self {
            Self::Players(ways) => !ways.iter().any(|way| way.searches()),
            _ => self.cause() == Cause::Parity,
        }
    }

    /// What it answers, with any draw taken for `draw`.
    pub fn answer(&self, problem: &Problem, case: &Case, draw: Outcome) -> Option<String> {
        let word = |game: Result<Game>| match self {
            Self::Quantity(quantity) => quantity.word(problem, &game.ok()?, draw),
            _ => Some(problem.answer.word(with_draw_as(self.ending(problem, &game.ok()?)?, draw), 1)),
        };
        problem.games(case).ok()?.take(MAX_GAMES).map(word).collect()
    }

    /// `None` for another quantity.
    pub fn ending(&self, problem: &Problem, game: &Game) -> Option<Ending> {
        match self {
            Self::DrawAs(outcome) => Some(with_draw_as(right_ending(problem, game)?, *outcome)),
            Self::Players(ways) => Some(players::play(game, *ways)?.1),
            Self::Formula(_, formula) => formula(game),
            Self::Rules(difference) => right_ending(problem, &difference.game(game)?),
            Self::Quantity(_) => None,
        }
    }
}

fn ways(rules: &Rules) -> Vec<[Way; 2]> {
    let mut greedy = vec![Way::Grabs, Way::GrabsLast];
    match rules.kind() {
        Kind::OneEnd => greedy.extend([Way::TakesMost, Way::TakesWhilePositive, Way::LooksOneAhead]),
        Kind::EitherEnd => greedy.push(Way::LooksOneAhead),
        _ => {}
    }
    let mut ways: Vec<_> = greedy.iter().map(|&way| [way; 2]).collect();
    ways.extend(greedy.iter().flat_map(|&way| [[Way::Best, way], [way, Way::Best]]));
    let others = [Way::Best, Way::Helps, Way::Absent, Way::Always(Side::Left), Way::Always(Side::Right)];
    ways.extend(others.map(|way| [Way::Best, way]));
    ways
}

fn differences(problem: &Problem) -> Vec<Difference> {
    let (rules, mut differences) = (&problem.rules, Vec::new());
    let takes: Vec<_> = (1..=SMALL_TAKE * SMALL_TAKE).filter(|&take| rules.take().contains(take)).collect();
    // With a take of 1 from one end there is no choice, and that is the odd-or-even argument.
    let has_choice = |takes: &[u64], kind: Kind| takes != [1] || kind != Kind::OneEnd;
    match rules.kind() {
        Kind::OneEnd => differences.extend([Difference::RightEnd, Difference::Ends(Kind::EitherEnd)]),
        Kind::EitherEnd if has_choice(&takes, Kind::OneEnd) => {
            differences.push(Difference::Ends(Kind::OneEnd))
        }
        Kind::EitherEnd => {}
        _ => differences.extend([true, false].map(Difference::Misere)),
    }
    if rules.kind().has_values() {
        differences.extend([Score::Taken, Score::Remaining].map(Difference::Score));
    }
    if let [fewer @ .., largest @ ..=SMALL_TAKE] = &takes[..]
        && !problem.has_own_takes()
    {
        let sets = [fewer.to_vec(), [&takes[..], &[largest + 1]].concat(), (1..=*largest).collect()];
        let sets = sets.into_iter().filter(|set| has_choice(set, rules.kind()));
        differences.extend(sets.filter_map(|set| TakeSet::of(set).ok()).map(Difference::Takes));
    }
    if rules.grow().is_some() {
        differences.extend([None, Some(Grow::DoubleLast), Some(Grow::DoubleMax)].map(Difference::Grow));
    }
    differences
}

impl Difference {
    /// The same coins under the other rules.
    pub fn game(&self, game: &Game) -> Option<Game> {
        let own = game.rules().clone();
        let mut rows: Vec<_> = (0..game.counts().len()).map(|row| game.row(row).to_vec()).collect();
        let rules = match self {
            Self::RightEnd => {
                rows.iter_mut().for_each(|row| row.reverse());
                own
            }
            Self::Ends(kind) => Rules::new(*kind).with_take(own.take().clone()).with_score(own.score()),
            Self::Takes(take) => own.with_take(take.clone()),
            Self::Grow(grow) => own.with_grow(*grow),
            Self::Score(score) => own.with_score(*score),
            Self::Misere(misere) => own.with_misere(*misere),
        };
        if rules.kind().has_values() {
            Game::with_rows(rules, rows)
        } else {
            Game::with_counts(rules, Vec::from_iter(game.counts()))
        }
        .ok()
    }
}

impl Quantity {
    fn word(self, problem: &Problem, game: &Game, draw: Outcome) -> Option<String> {
        let ((first, second), answer) = (right_ending(problem, game)?.totals, &problem.answer);
        let by_totals = |first, second| answer.word(with_draw_as(Ending::of_totals(first, second), draw), 1);
        let number = match self {
            Self::Seconds => return Some(by_totals(second, first)),
            Self::MarginAsTotal => return Some(by_totals(2 * (first - second), sum(game.row(0)))),
            Self::TotalAsMargin => return Some(by_totals(first, 0)),
            Self::Total => first,
            Self::Margin => first - second,
            Self::Gap => (first - second).abs(),
            Self::LargerTotal => first.max(second),
        };
        Some(
            answer.respelt(
                &answer.template.filled(|field| if field == "case" { 1 } else { number }.to_string()),
            ),
        )
    }
}

fn right_ending(problem: &Problem, game: &Game) -> Option<Ending> {
    Some(Ending::of(&problem.solve(game, Extras::default()).ok()?))
}

fn with_draw_as(ending: Ending, outcome: Outcome) -> Ending {
    if ending.outcome == Outcome::Draw { Ending { outcome, ..ending } } else { ending }
}

/// The mistakes whose commonest form answers this case wrongly.
///
/// # Errors
///
/// If the case is past a limit of the solver.
pub fn defeated_by(problem: &Problem, case: &Case) -> Result<Vec<Cause>> {
    let right = problem.right_gist(case)?;
    let approaches = if problem.is_classic() { Approach::all(problem) } else { Vec::new() };
    let is_cut_short = problem.subject == Subject::EveryCount;
    let is_wrong = |answer: String| if is_cut_short { !right.starts_with(&answer) } else { answer != right };
    let fails = |cause: &Cause| {
        let mut forms = approaches.iter().filter(|approach| approach.cause() == *cause);
        (*cause != Cause::TieRule || problem.answer.has("winner"))
            && forms.find_map(|form| form.answer(problem, case, Outcome::Draw)).is_some_and(is_wrong)
    };
    let opens_badly = problem.answer.has("best_move") && is_greedy_opening_wrong(problem, case)?;
    Ok(AIMED_AT.into_iter().filter(|cause| fails(cause) || *cause == Cause::Greedy && opens_badly).collect())
}

fn is_greedy_opening_wrong(problem: &Problem, case: &Case) -> Result<bool> {
    let Some(game) = problem.games(case)?.next().transpose()? else { return Ok(false) };
    let greedy = if problem.kind().has_values() { game.greedy_move()? } else { None };
    Ok(!game.review(greedy.as_slice())?.mistakes.is_empty())
}

/// The first few of these cases that defeat each approach.
pub(crate) fn aimed_cases(problem: &Problem, cases: Vec<Case>, per_cause: usize) -> Result<Vec<Case>> {
    let mut hits = HashMap::new();
    let mut aimed = Vec::new();
    for case in cases {
        let count_hit = |cause| *hits.entry(cause).and_modify(|count| *count += 1).or_insert(1) <= per_cause;
        if defeated_by(problem, &case)?.into_iter().map(count_hit).filter(|&wanted| wanted).count() > 0 {
            aimed.push(case);
        }
    }
    Ok(aimed)
}
