//! Writes the JavaScript that each WebAssembly file needs round it.

use std::path::PathBuf;

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let out = paths.next().context("usage: bindings OUT_DIR WASM...")?;
    for wasm in paths {
        wasm_bindgen_cli_support::Bindgen::new()
            .input_path(wasm)
            .remove_name_section(true)
            .omit_default_module_path(true)
            .web(true)?
            .generate(&out)?;
    }
    Ok(())
}
