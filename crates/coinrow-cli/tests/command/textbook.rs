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

/// Whether the player to move wins, given the positions that a move leads to.
fn mover_wins(
    rows: Vec<i64>,
    after: &dyn Fn(i64) -> Vec<Vec<i64>>,
    known: &mut HashMap<Vec<i64>, bool>,
) -> bool {
    if let Some(&wins) = known.get(&rows) {
        return wins;
    }
    let wins = (0..rows.len()).any(|row| {
        after(rows[row]).into_iter().any(|pieces| {
            let mut next = [&rows[..row], &pieces, &rows[row + 1..]].concat();
            next.retain(|&count| count > 0);
            next.sort_unstable();
            !mover_wins(next, after, known)
        })
    });
    *known.entry(rows).or_insert(wins)
}

fn wins_from_anywhere(rows: Vec<i64>, takes: &[i64]) -> bool {
    let splits = |left: i64| (0..=left).map(move |piece| vec![piece, left - piece]);
    mover_wins(
        rows,
        &|count| takes.iter().flat_map(|take| splits(count - take)).collect(),
        &mut HashMap::new(),
    )
}

fn wins_circle(count: i64, takes: &[i64]) -> bool {
    takes.iter().any(|&take| take <= count && !wins_from_anywhere(vec![count - take], takes))
}

fn wins_misere(count: i64, takes: &[i64]) -> bool {
    let mut wins = vec![true];
    for left in 1..=count {
        wins.push(takes.iter().any(|&take| take <= left && !wins[(left - take) as usize]));
    }
    wins[count as usize]
}

/// The margin of the player to move, who takes one coin from an end of either row.
fn two_rows<'r>(rows: [&'r [i64]; 2], both_ends: bool, known: &mut HashMap<[&'r [i64]; 2], i64>) -> i64 {
    if let Some(&margin) = known.get(&rows) {
        return margin;
    }
    let mut margins = Vec::new();
    for [row, other] in [rows, [rows[1], rows[0]]] {
        for (coin, rest) in row.split_first().into_iter().chain(row.split_last().filter(|_| both_ends)) {
            margins.push(coin - two_rows([rest, other], both_ends, known));
        }
    }
    *known.entry(rows).or_insert(margins.into_iter().max().unwrap_or(0))
}

fn scoring_the_rest<'r>(row: &'r [i64], known: &mut HashMap<&'r [i64], i64>) -> i64 {
    if let Some(&margin) = known.get(row).or(row.is_empty().then_some(&0)) {
        return margin;
    }
    let [left, right] = [&row[1..], &row[..row.len() - 1]]
        .map(|rest| rest.iter().sum::<i64>() - scoring_the_rest(rest, known));
    *known.entry(row).or_insert(left.max(right))
}

/// For an even row.
fn against_greedy(row: &[i64]) -> i64 {
    let with_reply = |(coin, rest): (&i64, &[i64])| match rest {
        [left, rest @ ..] if rest.last().is_none_or(|right| left >= right) => {
            coin - left + against_greedy(rest)
        }
        _ => coin - rest[rest.len() - 1] + against_greedy(&rest[..rest.len() - 1]),
    };
    row.split_first().into_iter().chain(row.split_last()).map(with_reply).max().unwrap_or(0)
}

/// The answer to an input of one case.
pub fn answer(id: &str, input: &str) -> String {
    if id == "leetcode-294" {
        let runs = input.split(|c| c != '+').map(|run| run.len() as i64).collect();
        return wins_from_anywhere(runs, &[2]).to_string();
    }
    let words = input.split(|c: char| c != '-' && !c.is_ascii_digit()).filter(|word| !word.is_empty());
    let numbers: Vec<i64> = words.map(|word| word.parse().unwrap()).collect();
    let all = &numbers[..];
    let either_end = |row: &[i64]| margin(row, true, &up_to, 1);
    let one_end = |row: &[i64], most| margin(row, false, &up_to, most);
    let total = |row: &[i64], margin: i64| ((row.iter().sum::<i64>() + margin) / 2).to_string();
    let pick = |wins: bool, [win, loss]: [&str; 2]| if wins { win } else { loss }.to_string();
    let wins = |count: i64, takes: &[i64]| grundy(count, takes) != 0;
    let xor_wins =
        |counts: &[i64], takes: &[i64]| counts.iter().fold(0, |xor, &count| xor ^ grundy(count, takes)) != 0;
    let nim = |counts: &[i64], takes: &[i64]| pick(xor_wins(counts, takes), ["first", "second"]);
    let any_take: Vec<_> = (1..=30).collect();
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
        ("gfg-optimal-strategy" | "gfg-pots-of-gold" | "interviewbit-coins-in-a-line", row)
        | ("cses-1097" | "usaco-treasure", [_, row @ ..]) => total(row, either_end(row)),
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
        ("leetcode-1025", &[count]) => {
            let after = |count: i64| {
                (1..count).filter(|take| count % take == 0).map(|take| vec![count - take]).collect()
            };
            mover_wins(vec![count], &after, &mut HashMap::new()).to_string()
        }
        ("leetcode-1690", row) => scoring_the_rest(row, &mut HashMap::new()).to_string(),
        ("leetcode-1908", counts) => xor_wins(counts, &any_take).to_string(),
        ("spoj-twends", [_, row @ .., 0]) => {
            format!("In game 1, the greedy strategy might lose by as many as {} points.", against_greedy(row))
        }
        ("poj-2484", &[count, 0]) => pick(wins_circle(count, &[1, 2]), ["Alice", "Bob"]),
        ("hdu-3980", &[1, count, take]) => {
            pick(wins_circle(count, &[take]), ["Case #1: aekdycoin", "Case #1: abcdxyzk"])
        }
        ("codeforces-832a", &[count, take]) => pick(wins(count, &[take]), ["YES", "NO"]),
        ("codeforces-1919a", [1, counts @ ..]) => pick(xor_wins(counts, &[1]), ["Alice", "Bob"]),
        ("atcoder-abc297-g", [_, least, most, counts @ ..]) => {
            pick(xor_wins(counts, &(*least..=30.min(*most)).collect::<Vec<_>>()), ["First", "Second"])
        }
        ("atcoder-tdpc-game", [len, _, coins @ ..]) => {
            total(coins, two_rows(coins.split_at(*len as usize).into(), false, &mut HashMap::new()))
        }
        ("hdu-4597", [1, len, coins @ ..]) => {
            total(coins, two_rows(coins.split_at(*len as usize).into(), true, &mut HashMap::new()))
        }
        ("baekjoon-9655", &[count]) => pick(wins(count, &[1, 3]), ["SK", "CY"]),
        ("baekjoon-9656", &[count]) => pick(wins_misere(count, &[1, 3]), ["SK", "CY"]),
        ("baekjoon-9658", &[count]) => pick(wins_misere(count, &[1, 3, 4]), ["SK", "CY"]),
        ("baekjoon-9660", &[count]) => pick(wins(count, &[1, 3, 4]), ["SK", "CY"]),
        ("baekjoon-11868", [_, counts @ ..]) => pick(xor_wins(counts, &any_take), ["koosaga", "cubelover"]),
        ("hackerrank-game-of-stones", &[1, count]) => pick(wins(count, &[2, 3, 5]), ["First", "Second"]),
        ("hdu-1846", &[1, count, most]) => nim(&[count], &(1..=most).collect::<Vec<_>>()),
        ("hdu-1847", &[count]) => pick(wins(count, &[1, 2, 4, 8, 16]), ["Kiki", "Cici"]),
        // Bouton's rule: as nim, unless every row has one coin.
        ("hdu-1907", [1, _, counts @ ..]) => {
            pick(xor_wins(counts, &any_take) != counts.iter().all(|&count| count == 1), ["John", "Brother"])
        }
        ("luogu-p2197", [1, _, counts @ ..]) => pick(xor_wins(counts, &any_take), ["Yes", "No"]),
        _ => panic!("no textbook answer for {id} on {input}"),
    }
}
