//! Packs the WebAssembly and the page's sources into self-contained files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

const MAX_PAGE_BYTES: usize = 1_500_000;
/// Each after those that it imports.
const PAGE_MODULES: [&str; 20] = [
    "page/words.js",
    "page/dom.js",
    "page/text.js",
    "page/link.js",
    "page/address.js",
    "page/engine.js",
    "page/state.js",
    "page/editing.js",
    "page/games.js",
    "page/turns.js",
    "page/views/setup.js",
    "page/views/headline.js",
    "page/views/board.js",
    "page/views/moves.js",
    "page/views/game.js",
    "page/views/table.js",
    "page/views/tree.js",
    "page/views/print.js",
    "page/controls.js",
    "page/main.js",
];

fn main() -> Result<()> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let (wasm, out) = paths.next().zip(paths.next()).context("usage: bundle WASM OUT_DIR")?;
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .remove_name_section(true)
        .no_modules(true)?
        .generate_output()?;
    let wasm = BASE64_STANDARD.encode(bindings.wasm_mut().emit_wasm());
    let engine = format!("{}\nconst WASM_BASE64 = \"{wasm}\";\n{}", bindings.js(), joined(&["js/core.js"])?);

    let page = source("page/index.html")?
        .replace("/* STYLE */", &source("page/style.css")?)
        .replace("/* PAGE */", &joined(&PAGE_MODULES)?)
        .replace("/* WORKER */", &format!("{engine}{}", joined(&["page/worker.js"])?));
    ensure!(page.len() < MAX_PAGE_BYTES, "the page is {} bytes, past its limit of 1.5 MB", page.len());
    let module = engine + &joined(&["js/words.js"])? + &without_imports(&source("js/api.js")?);

    for (name, text) in
        [("coinrow.html", page), ("coinrow.js", module), ("coinrow.d.ts", source("js/coinrow.d.ts")?)]
    {
        fs::write(out.join(name), &text)?;
        println!("{}: {} kB", out.join(name).display(), text.len() / 1000);
    }
    Ok(())
}

fn source(name: &str) -> Result<String> {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name))
        .with_context(|| format!("reading {name}"))
}

/// Modules as one script. Their top-level names differ, and each import is one line.
fn joined(names: &[&str]) -> Result<String> {
    names.iter().map(|name| Ok(without_imports(&source(name)?).replace("\nexport ", "\n"))).collect()
}

fn without_imports(module: &str) -> String {
    module.lines().filter(|line| !line.starts_with("import ")).flat_map(|line| [line, "\n"]).collect()
}
