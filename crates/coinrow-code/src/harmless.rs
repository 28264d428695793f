//! Whether code can be edited and run where nothing confines it.
//!
//! An edit brings in no new name. So if code names only what it defines itself, and what is listed here,
//! no edit can make it touch a file or start a process. This guards the author against accidents, and is
//! no defence against code that means harm.

use std::collections::HashSet;

use crate::syntax::{Kind, Node, Outline};
use crate::version::{Helper, Version};

/// Keywords that lead out of the language.
const ESCAPES: [&str; 5] = ["asm", "__asm", "__asm__", "exec", "native"];

/// The first name that is not known to be harmless, and its line. For one in a helper, that of the solution.
/// `None` too in a language of which no copies are made.
pub fn unvetted_name(version: &Version, helpers: &[Helper]) -> Option<(String, usize)> {
    let vocabulary = version.dialect()?.vocabulary();
    let texts: Vec<&Outline> =
        [&version.code].into_iter().chain(helpers.iter().map(|each| &each.code)).collect();
    let leaves = || texts.iter().flat_map(|code| code.nodes().filter(|node| node.is_leaf()));
    let members: HashSet<_> = vocabulary.members.split_whitespace().collect();
    let mut known: HashSet<_> = vocabulary.harmless.split_whitespace().collect();
    known.extend(leaves().filter(|&leaf| (vocabulary.defines)(leaf)).map(Node::text));
    known.extend(helpers.iter().filter_map(|helper| helper.name.file_stem()?.to_str()));

    let unvetted = |leaf: Node| {
        let is_member = leaf.line_start().trim_end().ends_with('.') || leaf.line_start().ends_with("->");
        let is_vetted = |name: &&str| match members.contains(name) {
            true => is_member,
            // A macro may define a loop's variable, and the system has no name so short.
            false => known.contains(name) || name.len() == 1,
        };
        let name = names_in(leaf).into_iter().find(|name| !is_vetted(name))?;
        (!(vocabulary.excuses)(leaf)).then(|| (name.to_string(), leaf.line()))
    };
    let in_helpers = || texts[1..].iter().flat_map(|code| code.nodes()).find_map(unvetted);
    version.code.nodes().find_map(unvetted).or_else(|| in_helpers().map(|(name, _)| (name, version.line)))
}

/// A macro's body, and text that did not parse, are one leaf with many.
fn names_in(node: Node<'_>) -> Vec<&str> {
    let may_hold_names =
        node.rule().contains("identifier") || node.rule() == "preproc_arg" || node.is_error();
    if !node.is_leaf() || node.kind() == Kind::Text || !may_hold_names && !ESCAPES.contains(&node.rule()) {
        return Vec::new();
    }
    let words = node.text().split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| word.starts_with(|c: char| !c.is_ascii_digit())).collect()
}
