//! The three classic recurrences as textbooks write them, with one entry's numbers filled in.

use crate::analysis::{Cell, Entry, Table};
use crate::game::{Kind, Rules, sum};
use crate::{say, word};

/// A coin or two that the player takes, and the two entries that the replies leave.
struct Choice {
    coins: Vec<i64>,
    replies: [(String, i128); 2],
}

/// The recurrence of Game I, II or III in its usual form, with its base cases and its last step,
/// worked out for one cell. `None` under any other rules, and for a cell that the table lacks.
pub fn textbook(table: &Table, cell: Cell) -> Option<String> {
    let rules = table.game.rules();
    table.entry(cell).filter(|_| *rules == Rules::new(rules.kind))?;
    let lines = match (rules.kind, cell) {
        (Kind::LastCoin, Cell::Left(n)) => last_coin(table, n),
        (_, Cell::Left(n)) => one_end(table, n),
        (_, Cell::Stretch(x, y)) => either_end(table, x, y),
        (_, Cell::Limited(..)) => return None,
    };
    Some(lines.join("\n"))
}

fn last_coin(table: &Table, n: usize) -> Vec<String> {
    let wins = |n| table.entry(Cell::Left(n)) == Some(Entry::Wins(true));
    // In a form, `{1}` to `{4}` stand for the entries that many coins back.
    let worked = |form: &str, reach: usize| {
        let filled = |entry: &dyn Fn(usize) -> String| {
            (1..=reach)
                .fold(form.to_string(), |text, back| text.replace(&format!("{{{back}}}"), &entry(back)))
        };
        let mut lines = vec![format!("  dp[n] = {}", filled(&|back| format!("dp[n-{back}]")))];
        if n >= reach {
            let name = format!("dp[{n}]");
            lines.push(format!("  {name} = {}", filled(&|back| format!("dp[{}]", n - back))));
            lines.push(format!(
                "  {:1$} = {2} = {3}",
                "",
                name.len(),
                filled(&|back| wins(n - back).to_string()),
                wins(n)
            ));
        }
        lines.join("\n")
    };
    let size = table.size();
    vec![
        say!("As textbooks write it, where dp[n] is whether the player to move wins with n coins:"),
        worked("!{1} || !{2}", 2),
        say!("Base cases: dp[0] = false, and dp[1] = true."),
        say!("\nOr looking two moves ahead, to your next turn:"),
        worked("({2} && {3}) || ({3} && {4})", 4),
        say!("Base cases: dp[0] = false, dp[1] = true, dp[2] = true, and dp[3] = false."),
        say!("It is && because the other player picks the reply, so you must win after both."),
        say!("The answer is dp[{size}], which is {wins}.", size, wins = wins(size)),
    ]
}

fn one_end(table: &Table, n: usize) -> Vec<String> {
    let row = table.game.row(0);
    let back = |coins: usize| {
        let total = n.checked_sub(coins).map_or(0, |left| table.total(Cell::Left(left)));
        (format!("dp[{}]", n as i64 - coins as i64), total)
    };
    let take = |take: usize| Choice {
        coins: row[row.len() - n..][..take].to_vec(),
        replies: [back(take + 1), back(take + 2)],
    };
    let mut lines = vec![
        say!(
            "As textbooks write it, where dp[n] is the total of the player to move with the last\n\
         n coins left, and a and b are the first two of those:"
        ),
        "  dp[n] = max(a + min(dp[n-2], dp[n-3]), a + b + min(dp[n-3], dp[n-4]))".into(),
    ];
    lines.extend((n >= 2).then(|| worked(table, &format!("dp[{n}]"), [take(1), take(2)])));
    lines.push(say!(
        "Base cases: dp[1] is the last coin, and dp[n] = 0 for n <= 0. With no negative\n\
         coins, dp[2] and dp[3] are a + b, and are often written as base cases too."
    ));
    lines.push(why_min());
    lines.push(last_step(table, &format!("dp[{}]", row.len())));
    lines
}

fn either_end(table: &Table, x: usize, y: usize) -> Vec<String> {
    let row = table.game.row(0);
    let inner = |left: usize, right: usize| {
        let total = y.checked_sub(right).map_or(0, |y| table.total(Cell::Stretch(x + left, y)));
        (format!("dp[{}][{}]", x + left, y as i64 - right as i64), total)
    };
    let choices = [
        Choice { coins: vec![row[x]], replies: [inner(2, 0), inner(1, 1)] },
        Choice { coins: vec![row[y]], replies: [inner(0, 2), inner(1, 1)] },
    ];
    let mut lines = vec![
        say!(
            "As textbooks write it, where dp[x][y] is the total of the player to move on the\n\
         coins a[x] to a[y]:"
        ),
        "  dp[x][y] = max(a[x] + min(dp[x+2][y], dp[x+1][y-1]),".into(),
        "                 a[y] + min(dp[x][y-2], dp[x+1][y-1]))".into(),
    ];
    lines.extend((x < y).then(|| worked(table, &format!("dp[{x}][{y}]"), choices)));
    lines.push(say!("Base cases: dp[x][x] = a[x], and dp[x][y] = 0 for x > y."));
    lines.push(why_min());
    lines.push(last_step(table, &format!("dp[0][{}]", row.len() - 1)));
    lines
}

/// The larger of two choices: with the entries' names, with their values, and added up.
fn worked(table: &Table, name: &str, choices: [Choice; 2]) -> String {
    let amount = |units: i128| table.game.amount(units).to_string();
    let each = |reply: &dyn Fn(&(String, i128)) -> String| {
        let written = |Choice { coins, replies }: &Choice| {
            format!(
                "{} + min({})",
                super::coins(&table.game, coins, " + "),
                replies.each_ref().map(reply).join(", ")
            )
        };
        choices.each_ref().map(written).join(", ")
    };
    let totals =
        choices.each_ref().map(|Choice { coins, replies }| sum(coins) + replies[0].1.min(replies[1].1));
    let indent = " ".repeat(name.len());
    format!(
        "  {name} = max({})\n  {indent} = max({})\n  {indent} = max({}) = {}",
        each(&|reply| reply.0.clone()),
        each(&|reply| amount(reply.1)),
        totals.map(amount).join(", "),
        amount(totals[0].max(totals[1]))
    )
}

fn why_min() -> String {
    say!("It is a min because the other player picks the reply, and leaves you the least.")
}

fn last_step(table: &Table, whole: &str) -> String {
    let (total, all) = (table.whole().map_or(0, |cell| table.total(cell)), sum(table.game.row(0)));
    let verdict = match (2 * total).cmp(&all) {
        std::cmp::Ordering::Greater => "true",
        std::cmp::Ordering::Equal => word!("false: it is a draw"),
        std::cmp::Ordering::Less => "false",
    };
    let [total, all] = [total, all].map(|units| table.game.amount(units));
    say!(
        "Last step: the first player wins if 2 * {whole} > sum. Here 2 * {total} > {all} is {verdict}.",
        whole,
        total,
        all,
        verdict
    )
}
