//! Lists the files in `problems/`, so that adding a problem takes no Rust.

use std::path::Path;
use std::{env, fs};

// A build script runs on the host, whatever the judge is built for.
#[allow(clippy::disallowed_methods)]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=problems");
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("problems");
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        // Cargo may use this list again for a copy of the source in another folder.
        let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/problems/\", {name:?})");
        // The number before the id gives the order of the list.
        if let Some((number, id)) = name.strip_suffix(".toml").and_then(|stem| stem.split_once('-')) {
            files.push((number.parse::<u32>()?, format!("({id:?}, include_str!({path})),")));
        }
    }
    files.sort();
    let entries: String = files.into_iter().map(|file| file.1).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("problems.rs"), format!("&[{entries}]"))?)
}
