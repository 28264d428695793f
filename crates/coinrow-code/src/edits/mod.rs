//! The small edits that undo everyday slips.

mod candidate;
mod loops;
mod places;
mod slips;
mod switched;
mod variables;

use std::collections::HashSet;

pub use candidate::Candidate;
pub use switched::Switched;

use crate::source::Source;
use crate::version::Version;

/// Those of one version of a file, in the order of its text. None in a language that is not rewritten.
pub fn candidates(source: &Source, version: &Version) -> Vec<Candidate> {
    let Some(dialect) = version.dialect() else { return Vec::new() };
    let code = dialect.parsable(&version.code);
    let slips = slips::Slips::new(&code, dialect);
    let (mut candidates, mut seen, mut skipped) = (Vec::new(), HashSet::new(), 0);
    for node in code.nodes().filter(|node| node.is_named()) {
        if node.start() < skipped {
            continue;
        }
        if node.is_error() || dialect.is_fixed(node) {
            skipped = node.end();
            continue;
        }
        for proposal in slips.proposals(node) {
            if code.text()[proposal.span.clone()] != proposal.text
                && let Some(edit) = source.edit(code.text(), proposal.line, proposal.span, &proposal.text)
                && seen.insert(edit.clone())
            {
                let (line, genre, alternatives) = (proposal.line, proposal.genre, proposal.alternatives);
                candidates.push(Candidate { edit, line, genre, alternatives });
            }
        }
    }
    candidates
}
