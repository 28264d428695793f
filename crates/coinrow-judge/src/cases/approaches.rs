//! The wrong approaches that people take, as programs. A cause is named only when one of them
//! gives the same answers as the user's code.

use coinrow::{Game, Kind, Move, Outcome, Player};
use serde::{Deserialize, Serialize};

use crate::problems::error::Result;
use crate::problems::{Case, Ending, Problem, Subject};

/// Approaches that play a game out, or fill a table, are tried only up to this many coins.
const MAX_PLAYED: u64 = 5_000;
/// And those that solve at every turn, or answer for every count, up to this many.
const MAX_SOLVED: u64 = 200;

/// A known mistake that gives the code's answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// Something is kept from one case to the next.
    KeptState,
    /// One input is answered in two ways.
    Unsteady,
    /// One answer, whatever the input.
    Constant,
    /// Right, but for draws.
    TieRule,
    /// One player or both grab the most now.
    Greedy,
    /// An odd-or-even argument.
    Parity,
    /// 32-bit arithmetic that wraps.
    Overflow,
    /// A maximum that starts at 0.
    ZeroFloor,
    /// Misère play.
    LastCoinLoses,
    /// Normal play, where the last coin loses.
    LastCoinWins,
}

impl Cause {
    /// Those that the answers alone can show.
    pub(crate) const ALL: [Self; 8] = [
        Self::Constant,
        Self::TieRule,
        Self::Greedy,
        Self::Parity,
        Self::Overflow,
        Self::ZeroFloor,
        Self::LastCoinLoses,
        Self::LastCoinWins,
    ];

    /// Whether it is a way to do without a search, which code that has one does not use.
    pub(crate) fn is_a_shortcut(self) -> bool {
        matches!(self, Self::Greedy | Self::Parity)
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::KeptState => "kept-state",
            Self::Unsteady => "unsteady",
            Self::Constant => "constant",
            Self::TieRule => "tie-rule",
            Self::Greedy => "greedy",
            Self::Parity => "parity",
            Self::Overflow => "overflow",
            Self::ZeroFloor => "zero-floor",
            Self::LastCoinLoses => "last-coin-loses",
            Self::LastCoinWins => "last-coin-wins",
        }
    }
}

struct Approach {
    cause: Cause,
    /// The ways people write it, the commonest first.
    variants: &'static [fn(&Game) -> Option<Ending>],
}

const APPROACHES: &[Approach] = &[
    Approach {
        cause: Cause::TieRule,
        variants: &[
            |game| Some(with_draw_as(Ending::perfect(game).ok()?, Outcome::Loss)),
            |game| Some(with_draw_as(Ending::perfect(game).ok()?, Outcome::Win)),
        ],
    },
    Approach {
        cause: Cause::Greedy,
        variants: &[
            |game| play(game, [Some(grab); 2]),
            |game| play(game, [Some(grab_last); 2]),
            |game| play(game, [Some(most_coins); 2]),
            |game| play(game, [None, Some(grab)]),
            |game| play(game, [None, Some(grab_last)]),
            |game| play(game, [Some(grab), None]),
        ],
    },
    Approach {
        cause: Cause::Parity,
        variants: &[
            |game| alternate(game).map(|(even, odd)| Ending::of_totals(even.max(odd), even.min(odd))),
            |game| alternate(game).map(|(even, odd)| Ending::of_totals(even, odd)),
            |game| {
                alternate(game).map(|(even, odd)| {
                    if coins(game).is_multiple_of(2) {
                        Ending::of_totals(even.max(odd), even.min(odd))
                    } else {
                        Ending::of_totals(even, odd)
                    }
                })
            },
            |game| alternate(game).map(|(even, odd)| Ending::of_win(even != odd)),
            |game| alternate(game).map(|_| Ending::of_win(true)),
            |game| Some(Ending::of_win(coins(game).is_multiple_of(2))),
            |game| Some(Ending::of_win(!coins(game).is_multiple_of(2))),
        ],
    },
    Approach {
        cause: Cause::Overflow,
        variants: &[
            |game| {
                let (first, second) = game.solve().ok()?.totals()?;
                Some(Ending::of_totals(wrap(first), wrap(first) - wrap(first - second)))
            },
            |game| {
                Ending::perfect(game)
                    .ok()
                    .map(|Ending { totals, .. }| from_margin(game, totals.0 - totals.1, wrap))
            },
            |game| {
                table(game, |gain, _, reply| wrap(gain - reply), i128::MIN)
                    .map(|margin| from_margin(game, margin, wrap))
            },
            |game| {
                table(game, |gain, _, reply| wrap(gain - reply), i128::MIN)
                    .map(|margin| from_margin(game, margin, |sum| sum))
            },
            |game| {
                table(game, |_, sum, reply| wrap(sum - reply), i128::MIN)
                    .map(|first| Ending::of_totals(first, wrap(sum(game.row(0)) - first)))
            },
            |game| two_turn_table(game).map(|first| Ending::of_totals(first, wrap(sum(game.row(0)) - first))),
            |game| {
                Ending::perfect(game)
                    .ok()
                    .map(|Ending { totals, .. }| from_margin(game, wrap(totals.0 - totals.1), |sum| sum))
            },
            |game| {
                Ending::perfect(game).ok().map(|Ending { totals: (first, second), .. }| {
                    from_margin(game, first - second, |both| both - first - second + wrap(first + second))
                })
            },
        ],
    },
    Approach {
        cause: Cause::ZeroFloor,
        variants: &[
            |game| {
                table(game, |_, sum, reply| sum - reply, 0)
                    .map(|first| Ending::of_totals(first, sum(game.row(0)) - first))
            },
            |game| {
                table(game, |gain, _, reply| gain - reply, 0)
                    .map(|margin| from_margin(game, margin, |sum| sum))
            },
        ],
    },
    Approach { cause: Cause::LastCoinLoses, variants: &[|game| with_misere(game, true)] },
    Approach { cause: Cause::LastCoinWins, variants: &[|game| with_misere(game, false)] },
];

/// The first of the `possible` causes with a variant that gives exactly these answers.
pub(crate) fn explain(problem: &Problem, observed: &[(Case, String)], possible: &[Cause]) -> Option<Cause> {
    if observed.len() > 1 && observed.iter().all(|each| each.1 == observed[0].1) {
        return possible.contains(&Cause::Constant).then_some(Cause::Constant);
    }
    let reproduces = |variant: &fn(&Game) -> Option<Ending>, draw| {
        let model = |game: &Game| variant(game).map(|ending| with_draw_as(ending, draw));
        observed.iter().all(|(case, got)| answer_by(problem, case, &model).as_ref() == Some(got))
    };
    let draws = [Outcome::Draw, Outcome::Win, Outcome::Loss];
    // With only yes or no for each count, a short period matches these two by chance.
    let may_be_chance =
        |cause| problem.kind() == Kind::LastCoin && matches!(cause, Cause::Greedy | Cause::Parity);
    let fits = |approach: &&Approach| {
        possible.contains(&approach.cause)
            && !may_be_chance(approach.cause)
            && approach.variants.iter().any(|variant| draws.iter().any(|&draw| reproduces(variant, draw)))
    };
    APPROACHES.iter().find(fits).map(|approach| approach.cause)
}

/// The approaches whose commonest form answers this case wrongly.
///
/// # Errors
///
/// If the case is past a limit of the solver.
pub fn defeated_by(problem: &Problem, case: &Case) -> Result<Vec<Cause>> {
    let right = problem.judge(case, 1)?;
    let is_cut_short = problem.subject == Subject::EveryCount;
    let is_wrong = |answer: String| if is_cut_short { !right.starts_with(&answer) } else { answer != right };
    let fails = |approach: &&Approach| match approach.cause {
        Cause::TieRule if !problem.answer.has("winner") => false,
        _ => approach
            .variants
            .iter()
            .find_map(|variant| answer_by(problem, case, variant))
            .is_some_and(is_wrong),
    };
    Ok(APPROACHES.iter().filter(fails).map(|approach| approach.cause).collect())
}

/// The first few of these cases that defeat each approach.
pub(crate) fn aimed_cases(problem: &Problem, cases: Vec<Case>, per_cause: usize) -> Result<Vec<Case>> {
    let mut hits = std::collections::HashMap::new();
    let mut aimed = Vec::new();
    for case in cases {
        let count_hit = |cause| *hits.entry(cause).and_modify(|count| *count += 1).or_insert(1) <= per_cause;
        if defeated_by(problem, &case)?.into_iter().map(count_hit).filter(|&wanted| wanted).count() > 0 {
            aimed.push(case);
        }
    }
    Ok(aimed)
}

fn answer_by(problem: &Problem, case: &Case, model: &dyn Fn(&Game) -> Option<Ending>) -> Option<String> {
    if !problem.is_classic() {
        return None;
    }
    let games = problem.games(case).ok()?.take(MAX_SOLVED as usize);
    games.map(|game| Some(problem.answer.word(model(&game.ok()?)?, 1))).collect()
}

fn with_draw_as(ending: Ending, outcome: Outcome) -> Ending {
    if ending.outcome == Outcome::Draw { Ending { outcome, ..ending } } else { ending }
}

fn with_misere(game: &Game, misere: bool) -> Option<Ending> {
    let counts: Vec<_> = game.counts().collect();
    Ending::perfect(&Game::with_counts(game.rules().clone().with_misere(misere), counts).ok()?).ok()
}

fn coins(game: &Game) -> u64 {
    game.counts().fold(0, u64::saturating_add)
}

fn sum(coins: &[i64]) -> i128 {
    coins.iter().map(|&coin| i128::from(coin)).sum()
}

fn wrap(value: i128) -> i128 {
    (value as i32).into()
}

/// Totals as programs get them from a margin: half of the sum plus it.
fn from_margin(game: &Game, margin: i128, narrow: impl Fn(i128) -> i128) -> Ending {
    let first = narrow(sum(game.row(0)) + margin) / 2;
    if game.totals().is_some() {
        Ending::of_totals(first, first - narrow(margin))
    } else {
        Ending::perfect(game).unwrap_or(Ending::of_win(true))
    }
}

/// The sums at even and at odd positions.
fn alternate(game: &Game) -> Option<(i128, i128)> {
    let every_other = |skip| game.row(0).iter().skip(skip).step_by(2).map(|&coin| i128::from(coin)).sum();
    game.totals().map(|_| (every_other(0), every_other(1)))
}

type Strategy = fn(&Game) -> Option<Move>;

fn most_coins(game: &Game) -> Option<Move> {
    if game.rules().kind() == Kind::OneEnd { game.legal_moves().max_by_key(|each| each.take) } else { None }
}

fn grab(game: &Game) -> Option<Move> {
    game.greedy_move().ok()?
}

/// Of equal grabs, the last one listed.
fn grab_last(game: &Game) -> Option<Move> {
    let first = grab(game)?;
    let worth = |each: Move| game.totals().map_or(each.take.into(), |_| sum(game.coins_taken(each)));
    game.legal_moves().filter(|&each| worth(each) == worth(first)).last()
}

/// Plays first's and second's strategies out. `None` plays perfectly.
fn play(game: &Game, [first, second]: [Option<Strategy>; 2]) -> Option<Ending> {
    if coins(game) > if first.is_some() && second.is_some() { MAX_PLAYED } else { MAX_SOLVED } {
        return None;
    }
    let mut game = game.clone();
    while !game.is_over() {
        let chosen = match if game.to_move() == Player::First { first } else { second } {
            Some(strategy) => strategy(&game),
            None => game.solve().ok()?.best_move(),
        };
        game.play(chosen?).ok()?;
    }
    Ending::perfect(&game).ok()
}

/// The textbook table, with each choice scored from the coins it takes, the sum of the stretch
/// and the opponent's entry, and each maximum started at `start`.
fn table(game: &Game, score: fn(i128, i128, i128) -> i128, start: i128) -> Option<i128> {
    let (row, rules) = (game.row(0), game.rules());

    let both_ends = rules.kind() == Kind::EitherEnd;
    if game.totals().is_none()
        || rules.grow().is_some()
        || coins(game) > if both_ends { MAX_SOLVED } else { MAX_PLAYED }
    {
        return None;
    }
    let takes: Vec<_> = (1..=row.len()).filter(|&take| rules.take().contains(take as u64)).collect();
    // `entries[len][x]`; in `one-end` only suffixes are filled.
    let mut entries = vec![vec![0; row.len() + 1]];
    for len in 1..=row.len() {
        let entry = |x: usize| {
            let stretch = if both_ends { &row[x..x + len] } else { &row[row.len() - len..] };
            let total = sum(stretch);
            let choices = takes.iter().filter(|&&take| take <= len).flat_map(|&take| {
                let replies = &entries[len - take];
                let left = score(sum(&stretch[..take]), total, replies[if both_ends { x + take } else { 0 }]);
                [Some(left), both_ends.then(|| score(sum(&stretch[len - take..]), total, replies[x]))]
            });
            choices.flatten().fold(start, i128::max)
        };
        let diagonal = (0..if both_ends { row.len() - len + 1 } else { 1 }).map(entry).collect();
        entries.push(diagonal);
    }
    Some(entries[row.len()][0])
}

/// The other textbook table for `either-end`, which looks two turns ahead, in 32 bits.
fn two_turn_table(game: &Game) -> Option<i128> {
    let row = game.row(0);
    if *game.rules() != coinrow::Rules::new(Kind::EitherEnd) || coins(game) > MAX_SOLVED {
        return None;
    }
    let mut shorter = vec![0; row.len() + 3];
    for len in (2 - row.len() % 2..=row.len()).step_by(2) {
        let entry = |x: usize| {
            wrap(i128::from(row[x]) + shorter[x + 1].min(shorter[x + 2]))
                .max(wrap(i128::from(row[x + len - 1]) + shorter[x].min(shorter[x + 1])))
        };
        shorter = (0..=row.len() - len).map(entry).collect();
    }
    Some(shorter[0])
}
