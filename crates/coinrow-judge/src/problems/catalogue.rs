//! The problems, as data. To add one, add an entry.

use coinrow::Grow;
use coinrow::Kind::{EitherEnd, LastCoin, OneEnd};

use super::Answer::{self, Words};
use super::format::Framing;
use super::format::Part::{Column, Count, Len, List, NewLine, TakeCount, Takes, TwoTakes, Values, Wrapped};
use super::limits::{Limits, TakeLimits, Widening};
use super::{Draw, Problem, Subject};

const BILLION: i64 = 1_000_000_000;

const TAKES: TakeLimits =
    TakeLimits { count: (1, 100), largest: None, has_one: true, ascending: false, loose: false };

const ROW_PROGRAM: Problem = Problem {
    id: "",
    title: "",
    rules: "",
    link: "",
    kind: EitherEnd,
    take: "1",
    grow: None,
    subject: Subject::Row,
    framing: Framing::One,
    parts: &[Len, NewLine, Values],
    answer: Answer::FirstTotal,
    limits: Limits::one_count(1, 1),
    seconds: None,
    disputed: None,
    first_always_wins: false,
    functions: &[],
    file_stem: None,
    samples: &[],
};
const ROW_FUNCTION: Problem = Problem { framing: Framing::Lines, parts: &[List], ..ROW_PROGRAM };
const COUNT_PROGRAM: Problem = Problem { kind: LastCoin, subject: Subject::Counts, ..ROW_PROGRAM };
const COUNT_FUNCTION: Problem = Problem {
    framing: Framing::Lines,
    parts: &[Count],
    answer: Words { win: "true", loss: "false", draw: Draw::Impossible },
    ..COUNT_PROGRAM
};
const NIM_PROGRAM: Problem = Problem {
    framing: Framing::Counted(200_000),
    answer: Words { win: "first", loss: "second", draw: Draw::Impossible },
    limits: Limits::new((1, 200_000), (1, BILLION)),
    seconds: Some(1),
    ..COUNT_PROGRAM
};

pub(crate) const PROBLEMS: &[Problem] = &[
    Problem {
        id: "lintcode-394",
        title: "Coins in a Line",
        rules: "Take 1 or 2 coins; whoever takes the last wins.",
        link: "https://www.lintcode.com/problem/394/",
        take: "1,2",
        limits: Limits { stated: false, ..Limits::one_count(0, 100_000) },
        functions: &["firstWillWin"],
        samples: &[("1", "true"), ("4", "true")],
        ..COUNT_FUNCTION
    },
    Problem {
        id: "lintcode-395",
        title: "Coins in a Line II",
        rules: "Take 1 or 2 coins from the left; the larger total wins.",
        link: "https://www.lintcode.com/problem/395/",
        kind: OneEnd,
        take: "1,2",
        answer: Words { win: "true", loss: "false", draw: Draw::Unspecified },
        limits: Limits { stated: false, ..Limits::new((1, 1000), (1, 10_000)) },
        functions: &["firstWillWin"],
        samples: &[("[1,2,2]", "true"), ("[1,2,4]", "false")],
        ..ROW_FUNCTION
    },
    Problem {
        id: "lintcode-396",
        title: "Coins in a Line III",
        rules: "Take one coin from either end; the larger total wins.",
        link: "https://www.lintcode.com/problem/396/",
        answer: Words { win: "true", loss: "false", draw: Draw::Unspecified },
        limits: Limits { stated: false, ..Limits::new((1, 1000), (1, 10_000)) },
        functions: &["firstWillWin"],
        samples: &[("[3,2,2]", "true"), ("[1,20,4]", "false")],
        ..ROW_FUNCTION
    },
    Problem {
        id: "leetcode-292",
        title: "Nim Game",
        rules: "Take 1 to 3 coins; whoever takes the last wins.",
        link: "https://leetcode.com/problems/nim-game/",
        take: "1..3",
        limits: Limits::one_count(1, i32::MAX as i64),
        functions: &["canWinNim"],
        samples: &[("4", "false"), ("2", "true")],
        ..COUNT_FUNCTION
    },
    Problem {
        id: "leetcode-486",
        title: "Predict the Winner",
        rules: "Take one coin from either end; the larger total wins.",
        link: "https://leetcode.com/problems/predict-the-winner/",
        answer: Words { win: "true", loss: "false", draw: Draw::CountsAsWin },
        limits: Limits::new((1, 20), (0, 10_000_000)),
        functions: &["predictTheWinner"],
        samples: &[("[1,5,2]", "false"), ("[1,5,233,7]", "true")],
        ..ROW_FUNCTION
    },
    Problem {
        id: "leetcode-877",
        title: "Stone Game",
        rules: "Take one coin from either end; the larger total wins.",
        link: "https://leetcode.com/problems/stone-game/",
        answer: Words { win: "true", loss: "false", draw: Draw::Impossible },
        limits: Limits { even_len: true, odd_sum: true, ..Limits::new((2, 500), (1, 500)) },
        first_always_wins: true,
        functions: &["stoneGame"],
        samples: &[("[5,3,4,5]", "true")],
        ..ROW_FUNCTION
    },
    Problem {
        id: "leetcode-1140",
        title: "Stone Game II",
        rules: "Take from the left, up to twice the largest take so far, or 2 at first.",
        link: "https://leetcode.com/problems/stone-game-ii/",
        kind: OneEnd,
        take: "1,2",
        grow: Some(Grow::DoubleMax),
        limits: Limits::new((1, 100), (1, 10_000)),
        functions: &["stoneGameII"],
        samples: &[("[2,7,9,4,4]", "10"), ("[1,2,3,4,5,100]", "104")],
        ..ROW_FUNCTION
    },
    Problem {
        id: "leetcode-1406",
        title: "Stone Game III",
        rules: "Take 1 to 3 coins from the left; the larger total wins.",
        link: "https://leetcode.com/problems/stone-game-iii/",
        kind: OneEnd,
        take: "1..3",
        answer: Words { win: "Alice", loss: "Bob", draw: Draw::Named("Tie") },
        limits: Limits::new((1, 50_000), (-1000, 1000)),
        functions: &["stoneGameIII"],
        samples: &[("[1,2,3,7]", "Bob"), ("[1,2,3,-9]", "Alice"), ("[1,2,3,6]", "Tie")],
        ..ROW_FUNCTION
    },
    Problem {
        id: "leetcode-1510",
        title: "Stone Game IV",
        rules: "Take a square number of coins; whoever takes the last wins.",
        link: "https://leetcode.com/problems/stone-game-iv/",
        take: "squares",
        limits: Limits::one_count(1, 100_000),
        functions: &["winnerSquareGame"],
        samples: &[("2", "false"), ("4", "true")],
        ..COUNT_FUNCTION
    },
    Problem {
        id: "gfg-optimal-strategy",
        title: "Optimal Strategy for a Game",
        rules: "Take one coin from either end; the larger total wins.",
        link: "https://www.geeksforgeeks.org/problems/optimal-strategy-for-a-game-1587115620/1",
        limits: Limits { even_len: true, ..Limits::new((2, 1000), (1, 1_000_000)) },
        disputed: Some(Widening::AnyParity),
        functions: &["maximumAmount", "countMaximum", "optimalStrategyOfGame"],
        samples: &[("[5,3,7,10]", "15"), ("[8,15,3,7]", "22")],
        ..ROW_FUNCTION
    },
    Problem {
        id: "cses-1097",
        title: "Removal Game",
        rules: "Take one coin from either end; the larger total wins.",
        link: "https://cses.fi/problemset/task/1097",
        limits: Limits::new((1, 5000), (-BILLION, BILLION)),
        seconds: Some(1),
        samples: &[("4\n4 5 1 3", "8")],
        ..ROW_PROGRAM
    },
    Problem {
        id: "cses-1729",
        title: "Stick Game",
        rules: "Take a number of coins from a given set; whoever cannot move loses.",
        link: "https://cses.fi/problemset/task/1729",
        subject: Subject::EveryCount,
        parts: &[Count, TakeCount, NewLine, Takes],
        answer: Words { win: "W", loss: "L", draw: Draw::Impossible },
        limits: Limits { takes: Some(TAKES), ..Limits::one_count(1, 1_000_000) },
        seconds: Some(1),
        samples: &[("10 3\n1 3 4", "WLWWWWLWLW")],
        ..COUNT_PROGRAM
    },
    Problem {
        id: "cses-1730",
        title: "Nim Game I",
        rules: "Take any number of coins from one row; whoever takes the last wins.",
        link: "https://cses.fi/problemset/task/1730",
        take: "any",
        samples: &[("3\n4\n5 7 2 5\n2\n4 1\n3\n3 5 6", "first\nfirst\nsecond")],
        ..NIM_PROGRAM
    },
    Problem {
        id: "cses-1098",
        title: "Nim Game II",
        rules: "Take 1 to 3 coins from one row; whoever takes the last wins.",
        link: "https://cses.fi/problemset/task/1098",
        take: "1..3",
        samples: &[("3\n4\n5 7 2 5\n2\n4 1\n3\n4 4 4", "first\nfirst\nsecond")],
        ..NIM_PROGRAM
    },
    Problem {
        id: "atcoder-dp-k",
        title: "Stones",
        rules: "Take a number of coins from a given set; whoever cannot move loses.",
        link: "https://atcoder.jp/contests/dp/tasks/dp_k",
        parts: &[TakeCount, Count, NewLine, Takes],
        answer: Words { win: "First", loss: "Second", draw: Draw::Impossible },
        limits: Limits {
            takes: Some(TakeLimits { has_one: false, ascending: true, ..TAKES }),
            ..Limits::one_count(1, 100_000)
        },
        seconds: Some(2),
        samples: &[("2 4\n2 3", "First"), ("2 5\n2 3", "Second")],
        ..COUNT_PROGRAM
    },
    Problem {
        id: "atcoder-dp-l",
        title: "Deque",
        rules: "Take one coin from either end; the larger total wins.",
        link: "https://atcoder.jp/contests/dp/tasks/dp_l",
        answer: Answer::Margin,
        limits: Limits::new((1, 3000), (1, BILLION)),
        seconds: Some(2),
        samples: &[("4\n10 80 90 30", "10"), ("3\n10 100 10", "-80")],
        ..ROW_PROGRAM
    },
    Problem {
        id: "atcoder-abc270-d",
        title: "Stones",
        rules: "Take a number of coins from a given set; each coin is worth 1.",
        link: "https://atcoder.jp/contests/abc270/tasks/abc270_d",
        kind: OneEnd,
        subject: Subject::Ones,
        parts: &[Count, TakeCount, NewLine, Takes],
        limits: Limits {
            takes: Some(TakeLimits { ascending: true, ..TAKES }),
            ..Limits::one_count(1, 10_000)
        },
        samples: &[("10 2\n1 4", "5"), ("11 4\n1 2 3 6", "8")],
        ..ROW_PROGRAM
    },
    Problem {
        id: "uva-10404",
        title: "Bachet's Game",
        rules: "Take a number of coins from a given set; whoever cannot move loses.",
        link: "https://onlinejudge.org/external/104/10404.pdf",
        framing: Framing::UntilEnd,
        parts: &[Count, TakeCount, Takes],
        answer: Words { win: "Stan wins", loss: "Ollie wins", draw: Draw::Impossible },
        limits: Limits {
            takes: Some(TakeLimits { count: (1, 10), loose: true, ..TAKES }),
            ..Limits::one_count(1, 1_000_000)
        },
        samples: &[("20 3 1 3 8\n22 3 1 3 8", "Stan wins\nOllie wins")],
        ..COUNT_PROGRAM
    },
    Problem {
        id: "uva-10891",
        title: "Game of Sum",
        rules: "Take any number of coins from either end; the larger total wins.",
        link: "https://onlinejudge.org/external/108/10891.pdf",
        take: "any",
        framing: Framing::UntilZero,
        answer: Answer::Margin,
        limits: Limits { stated: false, ..Limits::new((1, 100), (-1000, 1000)) },
        samples: &[("4\n4 -10 -20 7\n4\n1 2 3 4\n0", "7\n10")],
        ..ROW_PROGRAM
    },
    Problem {
        id: "spoj-mcoins",
        title: "Coins Game",
        rules: "Take 1, K or L coins; whoever takes the last wins.",
        link: "https://www.spoj.com/problems/MCOINS/",
        subject: Subject::EachCount,
        parts: &[TwoTakes, Len, NewLine, Values],
        answer: Words { win: "A", loss: "B", draw: Draw::Impossible },
        limits: Limits {
            takes: Some(TakeLimits { count: (3, 3), largest: Some(9), ascending: true, ..TAKES }),
            ..Limits::new((4, 49), (1, 1_000_000))
        },
        samples: &[("2 3 5\n3 12 113 25714 88888", "ABAAB")],
        ..COUNT_PROGRAM
    },
    Problem {
        id: "usaco-game1",
        title: "A Game",
        rules: "Take one coin from either end; the larger total wins.",
        link: "https://usaco.training/",
        parts: &[Len, NewLine, Wrapped],
        answer: Answer::BothTotals,
        limits: Limits::new((2, 100), (1, 200)),
        file_stem: Some("game1"),
        samples: &[("6\n4 7 2 9\n5 2", "18 11")],
        ..ROW_PROGRAM
    },
    Problem {
        id: "usaco-xoinc",
        title: "A Coin Game",
        rules: "Take from the left, up to twice the last take, or 2 at first.",
        link: "https://www.spoj.com/problems/XOINC/",
        kind: OneEnd,
        take: "1,2",
        grow: Some(Grow::DoubleLast),
        parts: &[Len, NewLine, Column],
        limits: Limits::new((5, 2000), (1, 100_000)),
        file_stem: Some("xoinc"),
        samples: &[("5\n1\n3\n1\n7\n2", "9")],
        ..ROW_PROGRAM
    },
    Problem {
        id: "hackerrank-bricks",
        title: "Bricks Game",
        rules: "Take 1 to 3 coins from the left; the larger total wins.",
        link: "https://www.hackerrank.com/challenges/play-game/problem",
        kind: OneEnd,
        take: "1..3",
        framing: Framing::Counted(5),
        limits: Limits::new((1, 100_000), (0, BILLION)),
        functions: &["bricksGame"],
        samples: &[("2\n5\n999 1 1 1 0\n5\n0 1 1 1 999", "1001\n999")],
        ..ROW_PROGRAM
    },
];
