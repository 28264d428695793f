//! The first program that one would write in Rust: `read_to_string`, `parse`, a linear method.

pub const FLAG: &str = "--be-the-naive-peer";

pub fn run(game: &str) {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let coins: Vec<i64> = text.split_ascii_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", if game == "one-end" { one_end(&coins) } else { either_end(&coins) });
}

fn one_end(coins: &[i64]) -> i64 {
    coins
        .iter()
        .rev()
        .fold((0, 0), |(margin, taking_one): (i64, i64), coin| {
            ((coin - margin).max(coin + taking_one), coin - margin)
        })
        .0
}

fn either_end(coins: &[i64]) -> i64 {
    let mut stack = Vec::new();
    for &coin in coins {
        stack.push(coin);
        while let [.., left, peak, right] = stack[..]
            && peak >= left.max(right)
        {
            stack.splice(stack.len() - 3.., [left - peak + right]);
        }
    }
    stack.sort_unstable();
    stack.into_iter().fold(0, |margin, value| value - margin)
}
