//! Calls the user's function on each line of coinrow.cases, and writes coinrow.answers.

use std::convert::TryFrom;
use std::fs;
use std::io::Write;

pub fn number<T: TryFrom<i64>>(value: i64) -> T {
    T::try_from(value).unwrap_or_else(|_| panic!("{} does not fit the function's parameter", value))
}

pub fn row<T: TryFrom<i64>>(values: &[i64]) -> Vec<T> {
    values.iter().map(|&value| number(value)).collect()
}

pub fn signs(values: &[i64]) -> String {
    values.iter().map(|&value| if value == 0 { '-' } else { '+' }).collect()
}

pub fn serve(call: impl Fn(&[i64]) -> String) {
    let cases = fs::read_to_string("coinrow.cases").expect("the cases were written");
    let mut answers = fs::File::create("coinrow.answers").expect("the directory is writable");
    for line in cases.lines() {
        let values: Vec<i64> = line.split(' ').skip(1).filter_map(|word| word.parse().ok()).collect();
        answers.write_all((call(&values) + "\n").as_bytes()).expect("the disk has room");
    }
}
