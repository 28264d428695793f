//! Each problem, answered from its statement by a plain search that shares no code with the product.

use std::collections::HashMap;

/// Which takes are legal, and the next limit, given the take and the limit.
type Takes<'a> = &'a dyn Fn(usize, usize) -> Option<usize>;

/// The margin of the player to move.
fn margin(row: &[i64], both_ends: bool, takes: Takes, limit: usize) -> i64 {
    fn search<'r>(
        row: &'r [i64],
        both_ends: bool,
        takes: Takes,
        limit: usize,
        known: &mut HashMap<(&'r [i64], usize), i64>,
    ) -> i64 {
        if let Some(&margin) = known.get(&(row, limit)) {
            return margin;
        }
        let mut margins = Vec::new();
        for (take, next) in (1..=row.len()).filter_map(|take| Some((take, takes(take, limit)?))) {
            let (rest, right) = row.split_at(row.len() - take);
            for (taken, rest) in [row.split_at(take)].into_iter().chain(both_ends.then_some((right, rest))) {
                margins.push(taken.iter().sum::<i64>() - search(rest, both_ends, takes, next, known));
            }
        }
        *known.entry((row, limit)).or_insert(margins.into_iter().max().unwrap_or(0))
    }
    search(row, both_ends, takes, limit, &mut HashMap::new())
}

fn up_to(take: usize, limit: usize) -> Option<usize> {
    (take <= limit).then_some(limit)
}

/// The Grundy value of a count of coins.
fn grundy(count: i64, takes: &[i64]) -> usize {
    let mut values: Vec<usize> = Vec::new();
    for left in 0..=count {
        let reached: Vec<_> =
            takes.iter().filter(|&&take| take <= left).map(|take| values[(left - take) as usize]).collect();
        values.push((0..).find(|value| !reached.contains(value)).unwrap());
    }
    values[count as usize]
}

/// The answer to an input of one case.
pub fn answer(id: &str, input: &str) -> String {
    let words = input.split(|c: char| c != '-' && !c.is_ascii_digit()).filter(|word| !word.is_empty());
    let numbers: Vec<i64> = words.map(|word| word.parse().unwrap()).collect();
    let all = &numbers[..];
    let either_end = |row: &[i64]| margin(row, true, &up_to, 1);
    let one_end = |row: &[i64], most| margin(row, false, &up_to, most);
    let total = |row: &[i64], margin: i64| ((row.iter().sum::<i64>() + margin) / 2).to_string();
    let pick = |wins: bool, [win, loss]: [&str; 2]| if wins { win } else { loss }.to_string();
    let wins = |count: i64, takes: &[i64]| grundy(count, takes) != 0;
    let nim = |counts: &[i64], takes: &[i64]| {
        pick(counts.iter().fold(0, |xor, &count| xor ^ grundy(count, takes)) != 0, ["first", "second"])
    };
    match (id, all) {
        ("lintcode-394", &[count]) => wins(count, &[1, 2]).to_string(),
        ("lintcode-395", row) => (one_end(row, 2) > 0).to_string(),
        ("lintcode-396" | "leetcode-877", row) => (either_end(row) > 0).to_string(),
        ("leetcode-292", &[count]) => wins(count, &[1, 2, 3]).to_string(),
        ("leetcode-486", row) => (either_end(row) >= 0).to_string(),
        ("leetcode-1140", row) => {
            total(row, margin(row, false, &|take, limit| (take <= limit).then(|| limit.max(2 * take)), 2))
        }
        ("leetcode-1406", row) => ["Bob", "Tie", "Alice"][(one_end(row, 3).signum() + 1) as usize].into(),
        ("leetcode-1510", &[count]) => {
            wins(count, &(1..=count).map(|root| root * root).collect::<Vec<_>>()).to_string()
        }
        ("gfg-optimal-strategy", row) | ("cses-1097", [_, row @ ..]) => total(row, either_end(row)),
        ("cses-1729", [most, _, takes @ ..]) => {
            (1..=*most).map(|count| pick(wins(count, takes), ["W", "L"])).collect()
        }
        ("cses-1730", [1, _, counts @ ..]) => {
            nim(counts, &(1..=*counts.iter().max().unwrap()).collect::<Vec<_>>())
        }
        ("cses-1098", [1, _, counts @ ..]) => nim(counts, &[1, 2, 3]),
        ("atcoder-dp-k", [_, count, takes @ ..]) => pick(wins(*count, takes), ["First", "Second"]),
        ("atcoder-dp-l", [_, row @ ..]) => either_end(row).to_string(),
        ("atcoder-abc270-d", [count, _, takes @ ..]) => {
            let row = vec![1; *count as usize];
            total(&row, margin(&row, false, &|take, _| takes.contains(&(take as i64)).then_some(0), 0))
        }
        ("uva-10404", [count, _, takes @ ..]) => pick(wins(*count, takes), ["Stan wins", "Ollie wins"]),
        ("uva-10891", [_, row @ .., 0]) => margin(row, true, &up_to, row.len()).to_string(),
        ("spoj-mcoins", [k, l, _, counts @ ..]) => {
            counts.iter().map(|&count| pick(wins(count, &[1, *k, *l]), ["A", "B"])).collect()
        }
        ("usaco-game1", [_, row @ ..]) => {
            format!("{} {}", total(row, either_end(row)), total(row, -either_end(row)))
        }
        ("usaco-xoinc", [_, row @ ..]) => {
            total(row, margin(row, false, &|take, limit| (take <= limit).then_some(2 * take), 2))
        }
        ("hackerrank-bricks", [1, _, row @ ..]) => total(row, one_end(row, 3)),
        _ => panic!("no textbook answer for {id} on {input}"),
    }
}
