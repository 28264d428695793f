//! How long the command takes over a tiny game, in each language.

use crate::measure::{Bench, COINROW, Run, print_header};

/// Names the peer: another build of the command. Without it, the peer is this one, in English.
const PEER: &str = "COINROW_PEER";

pub fn by_language(bench: &Bench) {
    let peer = std::env::var(PEER).unwrap_or_else(|_| COINROW.into());
    print_header(&["command", "peer", "English", "zh-TW"]);
    for words in ["solve III 3 2 10 4", "explain III 3 2 10 4"] {
        let run = |program: &str, option: &[&str]| {
            let arguments = words.split(' ').chain(option.iter().copied());
            Run([program].into_iter().chain(arguments).map(String::from).collect(), false)
        };
        let [peer, english, chinese] =
            bench.compare([run(&peer, &[]), run(COINROW, &[]), run(COINROW, &["--locale", "zh-TW"])]);
        assert!(peer.output == english.output && english.output != chinese.output, "set LC_ALL=C");
        let [english, chinese] =
            [english, chinese].map(|ours| format!("{}, {:.2}×", ours.cost(), ours.seconds / peer.seconds));
        println!("| `{words}` | {} | {english} | {chinese} |", peer.cost());
    }
}
