//! A user's file, and the solutions in it.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

use super::entry::{Version, Wanted};
use super::languages::{LANGUAGES, Language};
use super::outline::Outline;
use super::write_up;
use crate::{input, output};

const MAX_BYTES: u64 = 4 << 20;
const WRITE_UPS: [&str; 6] = ["md", "markdown", "txt", "text", "rst", ""];

/// Ways to read one part of a file. The first that compiles holds.
pub struct Part {
    /// Each with its versions, and never empty.
    pub readings: Vec<Vec<Version>>,
    /// Whether the file leaves the language open.
    pub is_guessed: bool,
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// `None` for a write-up too.
pub fn language_of(path: &Path) -> Option<&'static Language> {
    Language::named(&extension(path))
}

pub fn may_hold_code(path: &Path) -> bool {
    language_of(path).is_some() || WRITE_UPS.contains(&extension(path).as_str())
}

pub fn read(path: &Path, wanted: Wanted) -> Result<Vec<Part>> {
    let text = text_of(path)?;
    let parts = match language_of(path) {
        Some(language) => source_file(&text, language, wanted).map(|part| vec![part]),
        None if may_hold_code(path) => write_up::parts(&text, wanted),
        None => {
            let endings: Vec<_> =
                LANGUAGES.iter().map(|language| format!(".{}", language.names[0])).collect();
            bail!(
                "{} does not end in {}, .md or .txt; rename it, or give the command that runs it after --",
                output::path(path),
                endings.join(", ")
            )
        }
    };
    parts.with_context(|| output::path(path))
}

fn source_file(text: &str, language: &'static Language, wanted: Wanted) -> Result<Part> {
    let code = Outline::new(write_up::dedented(text), language);
    let as_it_is = wanted.versions(&code, language);
    let without_prose = Some(&code)
        .filter(|code| code.has_error())
        .map(|code| write_up::without_prose(&code.text, language))
        .filter(|stripped| *stripped != code.text)
        .and_then(|stripped| {
            wanted.versions(&Outline::new(write_up::dedented(&stripped), language), language).ok()
        });
    let readings = match (as_it_is, without_prose) {
        (Err(_), Some(stripped)) => vec![stripped],
        (as_it_is, stripped) => [as_it_is?].into_iter().chain(stripped).collect(),
    };
    Ok(Part { readings, is_guessed: false })
}

pub fn text_of(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    if input::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)? as u64 == MAX_BYTES {
        bail!("{} is past the limit of 4 MiB for a solution; check its name", output::path(path));
    }
    let text = match declared_encoding(&bytes) {
        Some(encoding) => encoding.decode(&bytes).0.into_owned(),
        None => coinrow::read::decode(&bytes).map_err(|_| {
            anyhow!("{} is not text; give the source file, or a program after --", output::path(path))
        })?,
    };
    // Web pages indent with no-break spaces.
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ").replace('\u{200b}', ""))
}

/// The encoding in a comment such as `# -*- coding: gbk -*-`, which Python obeys.
fn declared_encoding(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    bytes.split(|&byte| byte == b'\n').take(2).find_map(|line| {
        let line = String::from_utf8_lossy(line);
        let rest = line.strip_prefix('#')?.split_once("coding")?.1.strip_prefix([':', '='])?;
        let label = rest.split_whitespace().next()?.to_lowercase();
        let label = label.replace("cp936", "gbk").replace("cp950", "big5").replace("latin-1", "latin1");
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
    })
}
