//! What compilers and runtimes print when things go wrong, as facts.

use coinrow_judge::{Crash, CrashKind};

const SHOWN_CHARS: usize = 400;
const LAST_WORDS: usize = 3;

/// `status` is what the exit code or the signal shows, and `file` is the user's code as it was compiled.
pub fn explain(status: CrashKind, errors: &str, file: &str) -> Crash {
    let lines: Vec<_> = errors.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    reported(&lines, file).unwrap_or_else(|| {
        let last_words =
            lines[lines.len().saturating_sub(LAST_WORDS)..].iter().copied().map(shortened).collect();
        Crash { kind: status, line: None, last_words }
    })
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

fn in_own_words(account: &str) -> CrashKind {
    CrashKind::reported(&shortened(account))
}

fn reported(lines: &[&str], file: &str) -> Option<Crash> {
    let last = lines.last()?;
    // A harness ends with its own account, which says more than any debugging print.
    if let Some((line, account)) = last.strip_prefix("coinrow: ").and_then(|rest| rest.split_once(' ')) {
        return Some(Crash::new(in_own_words(account), line.parse().ok().filter(|&line| line > 0)));
    }
    // Python alone lists the innermost call last.
    if let Some(start) = lines.iter().rposition(|line| line.starts_with("Traceback (most recent")) {
        return Some(Crash::new(
            in_own_words(last),
            lines[start..].iter().rev().find_map(|line| line_in(line, file)),
        ));
    }
    let (start, kind) = (0..lines.len()).find_map(|at| Some((at, headline(&lines[at..])?)))?;
    Some(Crash::new(kind, lines[start..].iter().find_map(|line| line_in(line, file))))
}

/// What went wrong, if a runtime's report starts with the first of these lines.
fn headline(lines: &[&str]) -> Option<CrashKind> {
    let (line, next) = (lines[0], lines.get(1).copied().unwrap_or_default());
    let after = |mark| line.split_once(mark).map(|parts| parts.1);
    let is_named_error = line.split([':', ' ']).next()?.ends_with("Error") && line.contains(": ");
    Some(if let Some(finding) = after("ERROR: AddressSanitizer: ") {
        let summary = lines.iter().find_map(|line| line.strip_prefix("SUMMARY: AddressSanitizer: "));
        sanitizer_finding(summary.unwrap_or(finding).split(' ').next()?)
    } else if let Some(condition) = after("Assertion ") {
        if line.contains("/c++/") && condition.contains("size()") {
            CrashKind::OutOfContainer
        } else {
            CrashKind::Assertion(shortened(condition.trim_end_matches('.')))
        }
    } else if let Some(thrown) = after("after throwing an instance of ") {
        let what = next.strip_prefix("what():").unwrap_or_default().trim();
        match thrown.trim_matches('\'') {
            "std::bad_alloc" => CrashKind::OutOfMemory,
            thrown => CrashKind::Uncaught(shortened(format!("{thrown} {what}").trim_end())),
        }
    } else if let Some(thread) = after("Exception in thread \"") {
        in_own_words(thread.split_once("\" ")?.1)
    } else if let Some(rest) = after(" panicked at ") {
        in_own_words(&format!("panic: {}", if line.ends_with(':') { next } else { rest }))
    } else if line.starts_with("panic: ") || line.starts_with("fatal error: ") || is_named_error {
        in_own_words(line)
    } else if let Some(undefined) = after(": runtime error: ") {
        in_own_words(undefined)
    } else {
        Some(in_own_words(line)).filter(|kind| matches!(kind, CrashKind::Exhausted(_)))?
    })
}

fn sanitizer_finding(name: &str) -> CrashKind {
    let findings = [
        ("stack-overflow", CrashKind::StackOverflow),
        ("buffer-", CrashKind::OutOfBounds),
        ("negative-size", CrashKind::OutOfBounds),
        ("use-after", CrashKind::UseAfterFree),
        ("double-free", CrashKind::DoubleFree),
        ("too-big", CrashKind::OutOfMemory),
        ("out-of-memory", CrashKind::OutOfMemory),
        ("SEGV", CrashKind::BadPointer),
        ("FPE", CrashKind::Arithmetic),
        ("ABRT", CrashKind::Aborted),
    ];
    findings
        .into_iter()
        .find(|(part, _)| name.contains(part))
        .map_or_else(|| in_own_words(name), |(_, kind)| kind)
}

/// The number in `file:12` or `"file", line 12`.
fn line_in(text: &str, file: &str) -> Option<usize> {
    if file.is_empty() {
        return None;
    }
    let rest = text.rsplit_once(file)?.1;
    let rest = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// The lines of `file` that a compiler refuses.
pub fn lines_with_errors(complaint: &str, file: &str) -> Vec<usize> {
    let blames =
        |line: &&str| ["error", "required from here", "File \""].iter().any(|words| line.contains(words));
    complaint.lines().filter(blames).filter_map(|line| line_in(line, file)).collect()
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
