//! The names that are harmless in C++.

use crate::syntax::{Node, Vocabulary};

pub(super) const VOCABULARY: Vocabulary = Vocabulary {
    // The keywords are for macros, whose bodies are not parsed.
    harmless: "auto bool break char const continue do double else false for if int long return signed sizeof true unsigned \
        void while std string vector array deque map unordered_map set unordered_set pair tuple bitset function optional \
        numeric_limits size_t int64_t __int128 INT_MAX INT_MIN LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN EOF NULL \
        abs llabs max min sqrt pow swap accumulate partial_sum fill fill_n iota sort reverse max_element min_element \
        lower_bound upper_bound memset memcpy make_pair make_tuple tie get move to_string assert exit \
        begin end rbegin rend size length empty front back at assign resize reserve clear count find insert erase \
        emplace emplace_back push_back pop_back push_front pop_front substr first second lowest \
        ios ios_base sync_with_stdio cin cout cerr endl flush boolalpha getline scanf printf puts putchar getchar \
        ONLINE_JUDGE LOCAL DEBUG",
    members: "remove rename unlink link open creat write truncate system kill fork",
    defines,
    excuses: |name| {
        name.parent().is_some_and(|parent| ["preproc_call", "preproc_ifdef"].contains(&parent.rule()))
    },
};

fn defines(name: Node) -> bool {
    let Some(parent) = name.parent() else { return false };
    match parent.rule() {
        "reference_declarator"
        | "structured_binding_declarator"
        | "preproc_params"
        | "type_parameter_declaration" => true,
        "class_specifier"
        | "struct_specifier"
        | "enum_specifier"
        | "enumerator"
        | "alias_declaration"
        | "namespace_definition"
        | "preproc_def"
        | "preproc_function_def" => parent.field("name") == Some(name),
        // A prototype may be one of the system's. `vector<int> row(n);` parses as one too, inside a function.
        "function_declarator" => {
            parent.ancestors().any(Node::is_function) && parent.field("declarator") == Some(name)
        }
        _ => parent.field("declarator") == Some(name),
    }
}
