//! What the page's judge says, beside the reports.

use std::fmt::Display;

pub fn version(language: &str, line: usize) -> String {
    format!("{language} at line {line}")
}
pub fn searching() -> String {
    "looking for an input that breaks your code".into()
}
pub fn needs_compiler(language: &str) -> String {
    format!("this page cannot run {language}; use the coinrow command")
}
pub fn sandbox_failed(why: impl Display) -> String {
    format!("the browser could not run the code ({why}); try again, or use the coinrow command")
}
pub fn is_python_2() -> String {
    "this looks like Python 2, and the page has only Python 3; port it, or use the coinrow command".into()
}
pub fn python_lacks() -> String {
    "it may use something that Python in a browser lacks; use the coinrow command".into()
}
pub fn node_lacks() -> String {
    "it uses a library or a part of Node.js that the page lacks; use the coinrow command".into()
}
pub fn built_with_python() -> String {
    "this is what the page's Python 3 says".into()
}
pub fn built_with_browser() -> String {
    "this is what the page's JavaScript parser says".into()
}
pub fn exit_status(status: i32) -> String {
    format!("exit status: {status}")
}
pub fn out_of_time(seconds: u64) -> String {
    format!("the browser's limit of {seconds} s ran out")
}
pub fn out_of_stack() -> String {
    "the stack ran out".into()
}
pub fn out_of_memory() -> String {
    "the browser's memory ran out".into()
}
