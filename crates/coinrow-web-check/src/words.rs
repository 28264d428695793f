//! What the page's judge says, beside the reports.

use std::fmt::Display;

use coinrow::say;

pub fn version(language: &str, line: usize) -> String {
    say!("{language} at line {line}", language, line)
}
pub fn searching() -> String {
    say!("looking for an input that breaks your code")
}
pub fn needs_compiler(language: &str) -> String {
    say!("this page cannot run {language}; use the coinrow command", language)
}
pub fn sandbox_failed(why: impl Display) -> String {
    say!("the browser could not run the code ({why}); try again, or use the coinrow command", why)
}
pub fn is_python_2() -> String {
    say!("this looks like Python 2, and the page has only Python 3; port it, or use the coinrow command")
}
pub fn python_lacks() -> String {
    say!("it may use something that Python in a browser lacks; use the coinrow command")
}
pub fn node_lacks() -> String {
    say!("it uses a library or a part of Node.js that the page lacks; use the coinrow command")
}
pub fn built_with_python() -> String {
    say!("this is what the page's Python 3 says")
}
pub fn built_with_browser() -> String {
    say!("this is what the page's JavaScript parser says")
}
pub fn exit_status(status: i32) -> String {
    say!("exit status: {status}", status)
}
pub fn out_of_time(seconds: u64) -> String {
    say!("the browser's limit of {seconds} s ran out", seconds)
}
pub fn out_of_stack() -> String {
    say!("the stack ran out")
}
pub fn out_of_memory() -> String {
    say!("the browser's memory ran out")
}
