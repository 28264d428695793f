//! The rest of the family, at the sizes that users bring.

use crate::files::{self, RANDOM, Shape};
use crate::measure::{Bench, print_header};

const THOUSANDS: Shape = |_, _, random| (random % 1000) as i64 + 1;
const BILLIONS: Shape = |_, _, random| (random % 1_000_000_000) as i64 + 1;

fn listed(shape: Shape, len: usize) -> String {
    files::coins(shape, len).map(|coin| coin.to_string()).collect::<Vec<_>>().join(",")
}

pub fn table(bench: &Bench) {
    let row = |len| format!("[{}]", listed(RANDOM, len));
    let coins: Vec<_> = files::coins(RANDOM, 1_000_000).collect();
    let thousand_rows = format!("{:?}", coins.chunks(1000).collect::<Vec<_>>());
    let (takes, line) = (listed(RANDOM, 100), ["L", "R"].repeat(5000).join(","));
    let cases = [
        ("solve last-coin --take 2,5,7", "10¹⁸ coins", "1e18".into()),
        ("solve last-coin --take 2,5,7 --misere", "10¹⁸ coins", "1e18".into()),
        ("solve last-coin --take 1..1000000000", "10¹⁸ coins", "1e18".into()),
        ("solve last-coin --grow double-last", "10¹⁸ coins", "1e18".into()),
        (
            "solve last-coin --take any",
            "200,000 rows of up to 10⁹",
            format!("[{}]", listed(BILLIONS, 200_000)),
        ),
        ("solve last-coin --take TAKES", "10⁶ coins, 100 takes up to 10⁶", "1e6".into()),
        ("solve last-coin --take squares", "10⁷ coins", "1e7".into()),
        ("solve last-coin --take primes", "500,000 coins", "5e5".into()),
        ("solve last-coin --take divisors", "10¹² coins", "1e12".into()),
        ("solve last-coin --anywhere", "10¹⁸ coins", "1e18".into()),
        ("solve either-end --against greedy", "1,000 coins", row(1000)),
        ("solve either-end --score remaining", "1,000 coins", row(1000)),
        ("solve one-end --take 1..1000", "10⁷ coins", row(10_000_000)),
        ("solve one-end --grow double-last", "2,000 coins", row(2000)),
        ("solve one-end --grow double-max", "500 coins", row(500)),
        ("solve either-end --take any", "3,000 coins", row(3000)),
        ("solve either-end --take 1..3", "3,000 coins", row(3000)),
        ("solve either-end --circle", "10⁶ coins", row(1_000_000)),
        ("solve either-end --moves", "1,000 rows of 1,000", thousand_rows.clone()),
        ("solve one-end --take 1 --moves", "1,000 rows of 1,000", thousand_rows),
        ("solve either-end --playout", "10⁶ coins", row(1_000_000)),
        ("review either-end --line LINE", "10,000 moves", row(10_000)),
        ("review either-end --line greedy", "10⁶ coins", row(1_000_000)),
        (
            "solve last-coin --take any --playout",
            "5,000 rows of up to 1,000",
            format!("[{}]", listed(THOUSANDS, 5000)),
        ),
        ("solve one-end --grow double-max", "8,000 coins", row(8000)),
        (
            "solve either-end --layout lines",
            "100,000 games of 8 coins",
            coins.chunks(8).take(100_000).map(|game| format!("{game:?}\n")).collect(),
        ),
    ];
    print_header(&["command", "input", "time, memory"]);
    for (command, size, input) in cases {
        std::fs::write(&bench.input, input).unwrap();
        let [ours] = bench.compare([bench.coinrow(&command.replace("TAKES", &takes).replace("LINE", &line))]);
        println!("| `{command}` | {size} | {} |", ours.cost());
    }
}

/// A take set with no known period, so that every value must be computed.
pub fn anywhere(bench: &Bench) {
    std::fs::write(&bench.input, "100000").unwrap();
    let command = "solve last-coin --anywhere --take 3";
    let [ours, plain, half] =
        bench.compare([bench.coinrow(command), bench.peer("anywhere", false), bench.peer("half", false)]);
    assert_eq!(ours.output.contains("\"outcome\":\"win\""), plain.output.trim() != "0");
    print_header(&["`--anywhere --take 3`, 100,000 coins", "time, memory", "coinrow is faster by"]);
    println!("| coinrow | {} | |", ours.cost());
    for (name, peer) in [("plain C++ double loop", plain), ("the same, skipping mirror images", half)] {
        println!("| {name} | {} | {:.1}× |", peer.cost(), peer.seconds / ours.seconds);
    }
}
