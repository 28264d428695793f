//! The names that are harmless in Python.

use crate::syntax::{Node, Vocabulary};

pub(super) const VOCABULARY: Vocabulary = Vocabulary {
    harmless: "abs all any bin bool chr dict divmod enumerate filter float frozenset hash input int isinstance iter len \
        list map max min next object ord pow print range raw_input repr reversed round set sorted staticmethod \
        classmethod str sum super tuple xrange zip __init__ __name__ Exception ValueError IndexError EOFError \
        add append appendleft clear copy count discard extend format get index insert items join keys lower pop \
        popleft reverse rstrip setdefault sort split splitlines strip update upper values bit_length bit_count \
        sys stdin stdout stderr buffer read readline readlines flush exit maxsize maxint setrecursionlimit \
        functools cache cache_clear lru_cache reduce collections Counter defaultdict deque deepcopy \
        itertools accumulate chain combinations groupby pairwise permutations product bisect bisect_left \
        bisect_right heapq heapify heappop heappush math ceil floor gcd inf isqrt log log2 sqrt operator xor \
        typing Dict List Optional Set Tuple __future__ annotations division print_function \
        threading Thread stack_size start lintcode",
    members: "remove write open exec eval compile",
    defines,
    excuses: |name| name.is_field_of("keyword_argument", "name"),
};

fn defines(name: Node) -> bool {
    // `self.memo = {}` defines `memo`.
    let target =
        if name.is_field_of("attribute", "attribute") { name.parent().unwrap_or(name) } else { name };
    let Some(parent) = target.parent() else { return false };
    match parent.rule() {
        "parameters" | "lambda_parameters" | "typed_parameter" | "pattern_list" | "tuple_pattern"
        | "list_splat_pattern" | "as_pattern_target" => true,
        "assignment" | "for_statement" | "for_in_clause" => parent.field("left") == Some(target),
        "function_definition"
        | "class_definition"
        | "default_parameter"
        | "typed_default_parameter"
        | "named_expression" => parent.field("name") == Some(target),
        // What it stands for is vetted under its own name.
        "aliased_import" => parent.field("alias") == Some(target),
        _ => false,
    }
}
