//! Writes the JavaScript that each WebAssembly file needs round it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use wasmparser::{Parser, Payload};

/// A lexer that is not optimised has many more, and takes Chromium up to 2 GB to compile.
const MOST_LOCALS: u32 = 1_000;

fn main() -> Result<()> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let out = paths.next().context("usage: bindings OUT_DIR WASM...")?;
    for wasm in paths {
        require_optimised(&wasm)?;
        wasm_bindgen_cli_support::Bindgen::new()
            .input_path(wasm)
            .remove_name_section(true)
            .omit_default_module_path(true)
            .web(true)?
            .generate(&out)?;
    }
    Ok(())
}

fn require_optimised(wasm: &Path) -> Result<()> {
    for payload in Parser::new(0).parse_all(&fs::read(wasm)?) {
        let Payload::CodeSectionEntry(function) = payload? else { continue };
        let counts = function.get_locals_reader()?.into_iter().map(|group| Ok(group?.0));
        let locals: u32 = counts.sum::<Result<_>>()?;
        ensure!(
            locals <= MOST_LOCALS,
            "{} has a function with {locals} locals, which is too costly for a browser; optimise every grammar",
            wasm.display()
        );
    }
    Ok(())
}
