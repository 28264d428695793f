//! A crash in a line or two, from the error output that came with it.

use coinrow_judge::Exit;

const SHOWN_CHARS: usize = 400;
/// How the runtimes say that stack or memory ran out.
const EXHAUSTED: [&str; 13] = [
    "StackOverflowError",
    "MemoryError",
    "RecursionError",
    "maximum recursion depth",
    "stack overflow",
    "overflowed its stack",
    "Maximum call stack",
    "out of memory",
    "bad_alloc",
    "memory allocation of",
    "rss limit",
    // Without a sanitizer, a bad pointer looks the same.
    "segmentation fault",
    "SIGKILL",
];
const SANITIZER_FINDINGS: [(&str, &str); 10] = [
    ("stack-overflow", "stack overflow: the recursion is endless or too deep, or a local array is too large"),
    ("buffer-", "out-of-bounds access"),
    ("negative-size", "out-of-bounds access"),
    ("use-after", "use of memory that is no longer there"),
    ("double-free", "memory freed twice"),
    ("too-big", "out of memory"),
    ("out-of-memory", "out of memory"),
    ("SEGV", "a bad index or pointer"),
    ("FPE", "arithmetic fault, such as a division by zero"),
    ("ABRT", "aborted"),
];

/// `status` describes the exit code or signal, and `file` is the user's code as it was compiled.
pub fn explain(status: &str, errors: &str, file: &str) -> Exit {
    let lines: Vec<_> = errors.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let account = account(&lines, file).unwrap_or_else(|| {
        let last_words = lines[lines.len().saturating_sub(3)..].iter().copied().map(shortened);
        [status.into()].into_iter().chain(last_words).collect::<Vec<_>>().join("\n")
    });
    if EXHAUSTED.iter().any(|words| account.contains(words)) {
        Exit::Exhausted(account)
    } else {
        Exit::Crashed(account)
    }
}

/// The user's line that an account from [`explain`] names.
pub fn line_of(account: &str) -> Option<usize> {
    account.rsplit_once(" at line ")?.1.split([',', ';']).next()?.parse().ok()
}

/// The error output that came before the runtime's report of a crash.
pub fn before_report(errors: &str) -> &str {
    let starts_report = |line: &str| {
        ["coinrow: ", "Traceback (most", "=====", "AddressSanitizer"]
            .iter()
            .any(|start| line.starts_with(start))
            || headline(&[line.trim()]).is_some()
    };
    &errors[..errors.split_inclusive('\n').take_while(|line| !starts_report(line)).map(str::len).sum()]
}

fn shortened(line: &str) -> String {
    line.chars().take(SHOWN_CHARS).collect()
}

fn account(lines: &[&str], file: &str) -> Option<String> {
    let last = lines.last()?;
    // A harness ends with its own account, which says more than any debugging print.
    if let Some(account) = last.strip_prefix("coinrow: ") {
        return Some(shortened(account));
    }
    let (what, line) = match lines.iter().rposition(|line| line.starts_with("Traceback (most recent")) {
        // Python alone lists the innermost call last.
        Some(start) => (last.to_string(), lines[start..].iter().rev().find_map(|line| line_in(line, file))),
        None => {
            let (start, what) = (0..lines.len()).find_map(|at| Some((at, headline(&lines[at..])?)))?;
            (what, lines[start..].iter().find_map(|line| line_in(line, file)))
        }
    };
    Some(shortened(&what) + &line.map(|line| format!(" at line {line}")).unwrap_or_default())
}

/// What went wrong, if a runtime's report starts with the first of these lines.
fn headline(lines: &[&str]) -> Option<String> {
    let (line, next) = (lines[0], lines.get(1).copied().unwrap_or_default());
    let after = |mark| line.split_once(mark).map(|parts| parts.1);
    Some(if let Some(finding) = after("ERROR: AddressSanitizer: ") {
        let summary = lines.iter().find_map(|line| line.strip_prefix("SUMMARY: AddressSanitizer: "));
        let kind = summary.unwrap_or(finding).split(' ').next()?;
        SANITIZER_FINDINGS.iter().find(|each| kind.contains(each.0)).map_or(kind, |each| each.1).into()
    } else if let Some(condition) = after("Assertion ") {
        match line.contains("/c++/") && condition.contains("size()") {
            true => "out-of-bounds access to a container".into(),
            false => format!("assertion {}", condition.trim_end_matches('.')),
        }
    } else if let Some(thrown) = after("after throwing an instance of ") {
        format!(
            "uncaught {} {}",
            thrown.trim_matches('\''),
            next.strip_prefix("what():").unwrap_or_default().trim()
        )
    } else if let Some(thread) = after("Exception in thread \"") {
        thread.split_once("\" ")?.1.into()
    } else if line.contains(" panicked at ") {
        format!("panic: {}", if line.ends_with(':') { next } else { after(" panicked at ")? })
    } else if line.starts_with("panic: ") || line.starts_with("fatal error: ") {
        line.into()
    } else if let Some(undefined) = after(": runtime error: ") {
        undefined.into()
    } else if line.split([':', ' ']).next()?.ends_with("Error") && line.contains(": ") {
        line.into()
    } else {
        EXHAUSTED.iter().find(|words| line.contains(**words)).map(|_| line.to_string())?
    })
}

/// The number in `file:12` or `"file", line 12`.
fn line_in(text: &str, file: &str) -> Option<usize> {
    let rest = text.rsplit_once(file).filter(|_| !file.is_empty())?.1;
    let rest = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// A tool's message with the user's name for their file, and no line past its end or of a harness.
pub fn in_users_terms(message: &str, file: &str, users_name: &str, last_line: usize) -> String {
    let mut is_hidden = false;
    let rewrite = |line: &str| {
        let is_harness = line.to_lowercase().contains("coinrow_") || line.contains("CoinrowHarness");
        is_hidden = if line.starts_with(' ') { is_hidden || is_harness } else { is_harness };
        let past_the_end = line_in(line, file).filter(|&number| number > last_line);
        match (line.split_once(" error: "), past_the_end) {
            (Some((_, error)), _) if is_harness => Some(format!("{users_name}:{last_line}: error: {error}")),
            _ if is_hidden => None,
            (_, Some(number)) => {
                Some(line.replacen(&number.to_string(), &last_line.to_string(), 1).replace(file, users_name))
            }
            _ => Some(line.replace(file, users_name)),
        }
    };
    message.lines().filter_map(rewrite).collect::<Vec<_>>().join("\n")
}
