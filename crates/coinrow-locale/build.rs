//! Builds in each file of `locales/`, without its comments, so that adding a language takes no Rust.

use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut languages = Vec::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        if let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            let text = fs::read_to_string(&path)?;
            let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
            let messages: String = lines.flat_map(|line| ["\n", line]).collect();
            languages.push(format!("Language::new({tag:?}, {messages:?}),"));
        }
    }
    languages.sort();
    let table = format!("static LANGUAGES: [Language; {}] = [{}];", languages.len(), languages.concat());
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), table)?)
}
