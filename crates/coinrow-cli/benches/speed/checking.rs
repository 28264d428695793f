//! How many cases a right whole program gets from `check`.

use std::process::Command;
use std::time::Instant;

use crate::measure::{Bench, COINROW, print_header};

const JAVA: &str = "import java.util.*;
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
const CPP: &str = "#include <bits/stdc++.h>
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
const PYTHON: &str = "n = int(input())
coins = list(map(int, input().split()))
dp = coins
for width in range(1, n):
    dp = [max(coins[i] - dp[i + 1], coins[i + width] - dp[i]) for i in range(n - width)]
print(dp[0])
";

pub fn whole_programs(bench: &Bench) {
    print_header(&["`check atcoder-dp-l`", "cases", "seconds, with the build"]);
    for (language, name, source) in
        [("Java", "Main.java", JAVA), ("C++", "main.cpp", CPP), ("Python", "main.py", PYTHON)]
    {
        let file = bench.input.with_file_name(name);
        std::fs::write(&file, source).unwrap();
        let started = Instant::now();
        let output =
            Command::new(COINROW).args(["check", "atcoder-dp-l", "--json"]).arg(file).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        println!("| {language} | {} | {:.1} |", report["cases"], started.elapsed().as_secs_f64());
    }
}
