//! One long row under default rules.

use std::process::Command;

use crate::files::{self, RANDOM, SHAPES, WIDE_SHAPE};
use crate::measure::{Bench, COINROW, Measured, Run, print_header};
use crate::naive;

const GAMES: [&str; 2] = ["either-end", "one-end"];
const SPACES: [&str; 3] = ["", " ", "\n"];
const HEADLINE_LEN: usize = 50_000_000;
const MAX_TEXTBOOK_LEN: usize = 100_000;

fn run(words: &[&str], reads_input: bool) -> Run {
    Run(words.iter().map(|word| word.to_string()).collect(), reads_input)
}

/// How many times as fast as the peer coinrow is, given that they agree.
fn speedup(ours: &Measured, peer: &Measured) -> String {
    assert_eq!(ours.margin(), peer.margin(), "the answers differ");
    format!("{:.1}×", peer.seconds / ours.seconds)
}

pub fn headline(bench: &Bench) {
    files::write(&bench.input, SPACES, files::coins(RANDOM, HEADLINE_LEN));
    let this = std::env::current_exe().unwrap();
    print_header(&[
        "50 million random coins",
        "coinrow",
        "contest C++",
        "speed-up",
        "plain Rust",
        "speed-up",
        "`wc -l`",
        "coinrow ÷ `wc -l`",
    ]);
    for (source, game) in ["file", "pipe"].into_iter().flat_map(|source| GAMES.map(|game| (source, game))) {
        let peer = bench.peer(game, false).0;
        let others: [&[&str]; 3] =
            [&[&peer[0], game], &[this.to_str().unwrap(), naive::FLAG, game], &["wc", "-l"]];
        let [peer, plain, wc] =
            others.map(|words| if source == "pipe" { bench.piped(words) } else { run(words, true) });
        let ours = if source == "pipe" {
            bench.piped(&[COINROW, "solve", game, "--json"])
        } else {
            bench.coinrow(&format!("solve {game}"))
        };
        let [ours, peer, plain, wc] = bench.compare([ours, peer, plain, wc]);
        let cells = [ours.cost(), peer.cost(), speedup(&ours, &peer), plain.cost(), speedup(&ours, &plain)]
            .join(" | ");
        println!(
            "| `{game}`, {source} | {cells} | {:.0} ms | {:.1} |",
            wc.seconds * 1e3,
            ours.seconds / wc.seconds
        );
    }
    let [ours, nothing] = bench
        .compare([run(&[COINROW, "solve", "III", "3", "2", "10", "4"], false), run(&["/bin/true"], false)]);
    println!(
        "\nA four-coin game takes {:.2} ms, {:.1} times `/bin/true`.",
        ours.seconds * 1e3,
        ours.seconds / nothing.seconds
    );
}

/// Each instruction set that this processor has, on whole numbers and on the same digits with a point.
pub fn instructions(bench: &Bench) {
    let is_present = |name: &&str| {
        let solved = Command::new(COINROW).args(["solve", "I", "1"]).env("COINROW_VECTORS", name).output();
        solved.unwrap().stderr.is_empty()
    };
    let sets: Vec<_> = ["avx512", "avx2", "neon", "portable"].into_iter().filter(is_present).collect();
    for (places, what) in [(0, "whole"), (2, "two places")] {
        let coins = files::coins(RANDOM, HEADLINE_LEN);
        let written = |coin: i64| {
            if places == 0 { coin.to_string() } else { format!("{}.{:02}", coin / 100, coin % 100) }
        };
        // The peer reads only whole numbers, so it always gets those.
        let whole = bench.input.with_file_name("whole");
        if places == 0 {
            files::write(&whole, SPACES, files::coins(RANDOM, HEADLINE_LEN));
        }
        files::write(&bench.input, SPACES, coins.map(written));
        print_header(&[&format!("`either-end`, {what}"), "one thread", "all threads", "from a pipe"]);
        let peer = |script: &str| {
            run(&["sh", "-c", script, whole.to_str().unwrap(), &bench.peer("", false).0[0]], false)
        };
        for set in &sets {
            let vectors = format!("COINROW_VECTORS={set}");
            let with = |variables: &[&str]| {
                let words = bench.coinrow("solve either-end").0;
                run(
                    &[&["env", &vectors], variables, &Vec::from_iter(words.iter().map(String::as_str))]
                        .concat(),
                    false,
                )
            };
            let [one, all, piped, peer, piped_peer, wc] = bench.compare([
                with(&["COINROW_THREADS=1"]),
                with(&[]),
                bench.piped(&["env", &vectors, COINROW, "solve", "either-end", "--json"]),
                peer("exec \"$1\" either-end <\"$0\""),
                peer("cat \"$0\" | \"$1\" either-end"),
                run(&["wc", "-l"], true),
            ]);
            let cell = |ours: &Measured, peer: &Measured| {
                let (whole, fraction) = ours.margin().split_once('.').unwrap_or((ours.margin(), ""));
                let units: i128 = format!("{whole}{fraction:0<places$}").parse().unwrap();
                assert_eq!(units.to_string(), peer.margin(), "the answers differ");
                format!("{}, {:.1}×", ours.cost(), peer.seconds / ours.seconds)
            };
            println!(
                "| {set} | {} | {} | {} |",
                cell(&one, &peer),
                cell(&all, &peer),
                cell(&piped, &piped_peer)
            );
            if Some(set) == sets.last() {
                println!(
                    "| contest C++ | {} | | {} |\n| `wc -l` | {} | | |\n",
                    peer.cost(),
                    piped_peer.cost(),
                    wc.cost()
                );
            }
        }
    }
}

pub fn shapes(bench: &Bench) {
    print_header(&[
        "shape",
        "coins",
        "`either-end`",
        "growth",
        "speed-up",
        "over textbook",
        "`one-end`",
        "growth",
        "speed-up",
        "`wc -l`",
    ]);
    for (name, shape) in SHAPES {
        let mut last: Option<[f64; 2]> = None;
        for power in 3..=8 {
            let (len, wide) = (10usize.pow(power), name == WIDE_SHAPE);
            files::write(&bench.input, SPACES, files::coins(shape, len));
            let ([either, one], [either_peer, one_peer]) = (
                GAMES.map(|game| bench.coinrow(&format!("solve {game}"))),
                GAMES.map(|game| bench.peer(game, wide)),
            );
            let [either, either_peer, one, one_peer, wc] =
                bench.compare([either, either_peer, one, one_peer, run(&["wc", "-l"], true)]);
            let textbook = (len <= MAX_TEXTBOOK_LEN)
                .then(|| speedup(&either, &bench.compare([bench.peer("textbook", wide)])[0]));
            let growth = |game: usize, now: &Measured| {
                last.map_or(String::new(), |last| format!("{:.1}", now.seconds / last[game]))
            };
            let cells = [
                either.cost(),
                growth(0, &either),
                speedup(&either, &either_peer),
                textbook.unwrap_or_default(),
                one.cost(),
                growth(1, &one),
                speedup(&one, &one_peer),
            ];
            println!(
                "| {name} | 10{} | {} | {:.2} ms |",
                ["³", "⁴", "⁵", "⁶", "⁷", "⁸"][power as usize - 3],
                cells.join(" | "),
                wc.seconds * 1e3
            );
            last = Some([either.seconds, one.seconds]);
        }
    }
}

pub fn spellings(bench: &Bench) {
    let count = format!("{HEADLINE_LEN}\n");
    let spellings = [
        ("spaces", SPACES),
        ("commas", ["", ",", "\n"]),
        ("one per line", ["", "\n", "\n"]),
        ("CRLF", ["", "\r\n", "\r\n"]),
        ("brackets", ["[", ", ", "]\n"]),
        ("count first", [&count, " ", "\n"]),
    ];
    print_header(&["50 million random coins", "`either-end`", "`one-end`"]);
    let mut margins = Vec::new();
    for (name, spelling) in spellings {
        files::write(&bench.input, spelling, files::coins(RANDOM, HEADLINE_LEN));
        let [either, one] = bench.compare(GAMES.map(|game| bench.coinrow(&format!("solve {game}"))));
        println!("| {name} | {} | {} |", either.cost(), one.cost());
        margins.push(format!("{} {}", either.margin(), one.margin()));
    }
    assert!(margins.iter().all(|each| *each == margins[0]), "the answers differ");
}
