//! Random games under every combination of the options.

use std::fmt::Debug;

use coinrow::{Game, Grow, Kind, Move, Rules, Score};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::brute::Spec;

/// Runs a seeded property test, and shrinks a failure.
pub fn for_all<T: Debug>(cases: u32, strategy: impl Strategy<Value = T>, test: impl Fn(T)) {
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    let result = TestRunner::new(config).run(&strategy, |case| {
        test(case);
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

impl Spec {
    pub fn game(&self) -> Game {
        let rules = Rules::new(self.kind).with_take(self.take.0.parse().unwrap());
        let rules = rules.with_misere(self.misere).with_circle(self.circle).with_grow(self.grow);
        let score = if self.scores_remaining { Score::Remaining } else { Score::Taken };
        let rules = rules.with_anywhere(self.anywhere).with_score(score);
        match self.kind {
            Kind::LastCoin => {
                Game::with_counts(rules, self.rows.iter().map(|row| row.len() as u64).collect::<Vec<_>>())
            }
            _ => Game::with_rows(rules, self.rows.clone()),
        }
        .unwrap()
    }
}

/// One kind of value for a whole game, so that ties and extremes meet each other.
pub fn coin_kinds() -> impl Strategy<Value = BoxedStrategy<i64>> {
    let extremes = select(vec![i64::MIN, i64::MIN + 1, -1, 0, 1, i64::MAX - 1, i64::MAX]);
    let kinds = [
        (0..3i64).boxed(),
        (-4..5i64).boxed(),
        (-100..1000i64).boxed(),
        any::<i64>().boxed(),
        extremes.boxed(),
    ];
    select(
        [
            kinds.to_vec(),
            vec![Just(i64::MAX).boxed(), select(vec![i64::MIN, i64::MAX]).boxed(), Just(i64::MIN).boxed()],
        ]
        .concat(),
    )
}

fn takes(kind: Kind, growing: bool) -> BoxedStrategy<(String, Vec<usize>)> {
    let range = |low: usize, high: usize| (format!("{low}..{high}"), (low..=high).collect::<Vec<_>>());
    let any = Just(("any".to_string(), (1..=64).collect()));
    if growing {
        return prop_oneof![4 => (1..5usize).prop_map(move |high| range(1, high)), 1 => any].boxed();
    }
    let listed =
        |takes: Vec<usize>| (takes.iter().map(usize::to_string).collect::<Vec<_>>().join(","), takes);
    let mut named = vec![
        ("primes", (2..64).filter(|take| (2..*take).all(|factor| take % factor != 0)).collect()),
        ("fibonacci", vec![1, 2, 3, 5, 8, 13, 21, 34, 55]),
        ("powers:2", vec![1, 2, 4, 8, 16, 32]),
        ("powers:3", vec![1, 3, 9, 27]),
        ("powers:6", vec![1, 6, 36]),
    ];
    if kind == Kind::LastCoin {
        named.extend(vec![("divisors", (1..64).collect()); 3]);
    }
    prop_oneof![
        4 => select(named).prop_map(|(name, takes)| (name.to_string(), takes)),
        5 => Just(range(1, 1)),
        3 => (1..4usize, 0..12usize).prop_map(move |(low, more)| range(low, low + more)),
        3 => prop::collection::btree_set(1..9usize, 1..4).prop_map(move |set| listed(set.into_iter().collect())),
        1 => Just(listed([1].into_iter().chain(3..13).collect())),
        1 => any,
        1 => Just(("squares".to_string(), (1..=8).map(|root| root * root).collect())),
    ]
    .boxed()
}

pub fn specs() -> impl Strategy<Value = Spec> {
    let kinds = select(vec![Kind::LastCoin, Kind::OneEnd, Kind::EitherEnd]);
    let grows = select(vec![None, None, None, None, Some(Grow::DoubleLast), Some(Grow::DoubleMax)]);
    (kinds, grows, select(vec![1, 1, 1, 2, 3]), any::<[bool; 3]>(), coin_kinds()).prop_flat_map(
        |(kind, grow, rows, [misere, circle, variant], coin)| {
            let has_values = kind != Kind::LastCoin;
            let (misere, anywhere) = (misere && !has_values, variant && !has_values && grow.is_none());
            let circle = circle && rows == 1 && (kind == Kind::EitherEnd || anywhere);
            let scores_remaining = variant && has_values && rows == 1 && !circle;
            let (coin, longest) = match kind {
                _ if anywhere => (Just(0).boxed(), [13, 7, 5][rows - 1]),
                Kind::LastCoin => (Just(0).boxed(), [40, 14, 8][rows - 1]),
                Kind::OneEnd => (coin, [24, 8, 6][rows - 1]),
                _ => (coin, [16, 6, 4][rows - 1]),
            };
            let rows = prop::collection::vec(prop::collection::vec(coin, 0..=longest), rows);
            (takes(kind, grow.is_some()), rows).prop_map(move |(take, rows)| Spec {
                kind,
                take,
                misere,
                circle,
                grow,
                anywhere,
                scores_remaining,
                rows,
            })
        },
    )
}

/// A game, and choices that make a random line in it.
pub fn specs_with_choices(most_moves: usize) -> impl Strategy<Value = (Spec, Vec<usize>)> {
    (specs(), prop::collection::vec(0..1000usize, 0..=most_moves))
}

pub fn line_from(game: &Game, choices: &[usize]) -> Vec<Move> {
    let mut game = game.clone();
    let choose = |&choice: &usize| {
        let legal: Vec<_> = game.legal_moves().collect();
        let chosen = legal[choice.checked_rem(legal.len())?];
        game.play(chosen).unwrap();
        Some(chosen)
    };
    choices.iter().map_while(choose).collect()
}
