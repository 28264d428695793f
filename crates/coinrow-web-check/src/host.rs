//! What the judge asks of the worker that it runs in.

use coinrow_judge::Stopped;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::words;

#[wasm_bindgen(raw_module = "coinrow-host")]
extern "C" {
    #[wasm_bindgen(suspending)]
    fn perform(task: &str) -> String;

    fn announce(news: &str);
}

/// Code as a sandbox takes it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Project {
    pub is_python: bool,
    /// The name that it is run under.
    pub source: &'static str,
    pub text: String,
    pub is_function: bool,
    /// Whether it calls the recorder.
    pub is_recorded: bool,
    /// For Python's harness.
    pub arguments: String,
    pub input_file: String,
    /// An answer counts from the first that is not empty, and else from standard output.
    pub output_files: [String; 2],
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Task<'t> {
    Inspect { project: &'t Project },
    Run { project: &'t Project, is_quick: bool, inputs: Vec<Given<'t>> },
}

#[derive(Serialize)]
pub struct Given<'g> {
    pub text: &'g str,
    pub edit: Option<String>,
    pub seconds: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Inspected {
    Findings(String),
    Rejected { complaint: String, line: usize },
}

#[derive(Deserialize)]
pub struct Ran {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
    pub log: String,
    pub seconds: f64,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Ending {
    Done,
    Exited { status: i32 },
    Threw { line: usize, account: String },
    OutOfTime,
    OutOfStack,
    OutOfMemory,
    Flooded { mebibytes: u64 },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Reply<T> {
    Result(T),
    /// The sandbox broke.
    Failure(String),
}

pub fn ask<T: DeserializeOwned>(task: &Task) -> Result<T, Stopped> {
    match serde_json::from_str(&perform(&serde_json::to_string(task)?)).map_err(words::sandbox_failed)? {
        Reply::Result(result) => Ok(result),
        Reply::Failure(why) => Err(words::sandbox_failed(why).into()),
    }
}

/// Tells the page how far the check has come.
pub fn tell(news: &impl Serialize) {
    announce(&serde_json::to_string(news).unwrap_or_default());
}
