//! What `check` takes: on a right whole program, confined and not; and on a function with a fault.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::measure::{Bench, COINROW, print_header};

const ROUNDS: usize = 5;

pub const JAVA: &str = "import java.util.*;
public class Main {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long[] coins = new long[n], dp = new long[n + 1];
        for (int i = 0; i < n; i++) coins[i] = in.nextLong();
        for (int len = 1; len <= n; len++)
            for (int i = 0; i + len <= n; i++) dp[i] = Math.max(coins[i] - dp[i + 1], coins[i + len - 1] - dp[i]);
        System.out.println(dp[0]);
    }
}";
pub const CPP: &str = "#include <bits/stdc++.h>
using namespace std;
long long coins[3005], dp[3005][3005];
int main() {
    int n;
    cin >> n;
    for (int i = 1; i <= n; i++) cin >> coins[i];
    for (int i = n; i >= 1; i--)
        for (int j = i; j <= n; j++) dp[i][j] = max(coins[i] - dp[i + 1][j], coins[j] - dp[i][j - 1]);
    cout << dp[1][n] << endl;
}";
pub const PYTHON: &str = "n = int(input())
coins = list(map(int, input().split()))
dp = coins
for width in range(1, n):
    dp = [max(coins[i] - dp[i + 1], coins[i + width] - dp[i]) for i in range(n - width)]
print(dp[0])
";

const JAVA_FUNCTION: &str = "class Solution {
    public boolean predictTheWinner(int[] a) {
        int n = a.length;
        int[][] dp = new int[n][n];
        for (int i = n - 1; i >= 0; i--) {
            dp[i][i] = a[i];
            for (int j = i + 1; j < n; j++) {
                dp[i][j] = Math.max(a[i] - dp[i + 1][j], a[j] - dp[i][j - 1]);
            }
        }
        return dp[0][n - 1] >= 0;
    }
}
";
const JAVA_CALL: &str = "class Once {
    public static void main(String[] words) { System.out.println(new Solution().predictTheWinner(new int[] {1, 5, 2})); }
}";
const CPP_CALL: &str = "#include <bits/stdc++.h>
using namespace std;
#include \"function.cpp\"
int main() { vector<int> a = {1, 5, 2}; cout << Solution().predictTheWinner(a); }";
/// What was meant, and what is written.
const SLIPS: [(&str, &str); 5] = [
    ("max(", "min("),
    ("a[j] -", "a[j] +"),
    ("dp[i][j - 1]", "dp[i + 1][j - 1]"),
    ("dp[i][i] = a[i]", "dp[i][i] = 0"),
    ("1] >= 0", "1] > 0"),
];

/// Seconds from the start of one `check`.
struct Timed {
    verdict: f64,
    whole: f64,
    last_line: String,
}

pub fn whole_programs(bench: &Bench) {
    print_header(&["`check atcoder-dp-l`", "cases", "seconds", "with `--unconfined`", "ratio"]);
    let folder = bench.input.parent().unwrap();
    for (language, name, source) in
        [("Java", "Main.java", JAVA), ("C++", "main.cpp", CPP), ("Python", "main.py", PYTHON)]
    {
        std::fs::write(folder.join(name), source).unwrap();
        let round = |_| {
            ["--seed=0", "--unconfined"]
                .map(|option| check(folder, &["atcoder-dp-l", name, "--json", option], 0))
        };
        let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
        let [confined, free] = [0, 1].map(|way| median(rounds.iter().map(|round| round[way].whole)));
        let report: serde_json::Value = serde_json::from_str(&rounds[0][0].last_line).unwrap();
        println!("| {language} | {} | {confined:.1} | {free:.1} | {:.2} |", report["cases"], confined / free);
    }
}

pub fn faults(bench: &Bench) {
    print_header(&[
        "fault in",
        "compile and run once",
        "verdict",
        "ratio",
        "check the mended file",
        "whole report",
        "ratio",
    ]);
    let folder = bench.input.parent().unwrap();
    let cpp = JAVA_FUNCTION
        .replace("public boolean predictTheWinner(int[] a", "public: bool predictTheWinner(vector<int>& a")
        .replace("a.length", "a.size()")
        .replace("int[][] dp = new int[n][n]", "vector<vector<int>> dp(n, vector<int>(n))")
        .replace("Math.", "");
    std::fs::write(folder.join("Once.java"), JAVA_CALL).unwrap();
    std::fs::write(folder.join("once.cpp"), CPP_CALL).unwrap();
    let functions = [
        (
            "a Java function",
            "Solution.java",
            JAVA_FUNCTION,
            "javac Solution.java Once.java && java -cp . Once",
        ),
        ("a C++ function", "function.cpp", &(cpp + ";"), "g++ -std=gnu++2a -O2 once.cpp -o once && ./once"),
    ];
    for (title, name, right, once) in functions {
        let wrong = SLIPS.map(|(meant, written)| right.replace(meant, written));
        print_row(
            title,
            wrong.iter().map(|code| time_fault(folder, "leetcode-486", name, code, once)).collect(),
        );
    }
    let (narrow, once) =
        (JAVA.replace("long", "int").replace("Long", "Int"), "javac Main.java && echo 1 1 | java -cp . Main");
    print_row(
        "a Java program that overflows",
        vec![time_fault(folder, "atcoder-dp-l", "Main.java", &narrow, once)],
    );
}

/// To compile and run it once, to get its verdict, to check it once it is mended, and to get the whole report.
fn time_fault(folder: &Path, problem: &str, name: &str, code: &str, once: &str) -> [f64; 4] {
    std::fs::write(folder.join(name), code).unwrap();
    let started = Instant::now();
    assert!(Command::new("sh").args(["-c", once]).current_dir(folder).output().unwrap().status.success());
    let once = started.elapsed().as_secs_f64();
    let mended = format!("mended-{name}");
    let report = check(folder, &[problem, name, "--fixed", &mended], 1);
    let again = check(folder, &[problem, &mended], 0);
    std::fs::remove_file(folder.join(mended)).unwrap();
    [once, report.verdict, again.whole, report.whole]
}

fn print_row(title: &str, times: Vec<[f64; 4]>) {
    let [once, verdict, mended, whole] =
        [0, 1, 2, 3].map(|column| median(times.iter().map(|each| each[column])));
    let [first, second] =
        [0, 2].map(|column| median(times.iter().map(|each| each[column + 1] / each[column])));
    println!(
        "| {title} | {once:.1} s | {verdict:.1} s | {first:.1} | {mended:.1} s | {whole:.1} s | {second:.1} |"
    );
}

fn check(folder: &Path, words: &[&str], exit_code: i32) -> Timed {
    let (started, mut command) = (Instant::now(), Command::new(COINROW));
    command
        .args(["check", "--locale", "en"])
        .args(words)
        .current_dir(folder)
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let (first_line, verdict) = (lines.next().unwrap(), started.elapsed().as_secs_f64());
    let last_line = lines.last().unwrap_or(first_line);
    assert_eq!(child.wait().unwrap().code(), Some(exit_code), "{words:?}");
    Timed { verdict, whole: started.elapsed().as_secs_f64(), last_line }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
