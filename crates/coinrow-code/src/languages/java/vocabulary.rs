//! The names that are harmless in Java.

use crate::syntax::{Kind, Node, Vocabulary};

/// These open a file if they are given its name.
const WRITERS: [&str; 2] = ["PrintWriter", "PrintStream"];

pub(super) const VOCABULARY: Vocabulary = Vocabulary {
    harmless: "var Object String StringBuilder StringTokenizer Boolean Character Integer Long Double BigInteger Math \
        Arrays Collections List ArrayList LinkedList Deque ArrayDeque Map HashMap TreeMap Set HashSet TreeSet Pair \
        System in out err exit Scanner BufferedReader InputStreamReader StreamTokenizer BufferedInputStream \
        InputStream BufferedWriter OutputStreamWriter BufferedOutputStream Thread Runnable start \
        Exception IOException RuntimeException IllegalArgumentException Override SuppressWarnings \
        MAX_VALUE MIN_VALUE TRUE FALSE nval length abs max min pow sqrt floorMod signum compare parseInt parseLong valueOf \
        toString equals hashCode intValue longValue booleanValue charAt substring toCharArray split trim append \
        add addAll clear clone contains containsKey computeIfAbsent get getOrDefault getKey getValue isEmpty put size \
        set peek poll push pop sort fill copyOf copyOfRange asList arraycopy stream sum mapToInt mapToLong toArray \
        next nextInt nextLong nextLine nextToken hasNext hasNextInt hasMoreTokens hasMoreElements read readLine \
        print println printf write newLine flush close printStackTrace",
    members: "remove",
    defines: |name| {
        name.parent().is_some_and(|parent| match parent.rule() {
            "inferred_parameters" | "type_parameter" => true,
            "lambda_expression" => parent.field("parameters") == Some(name),
            "method_invocation" | "scoped_identifier" | "marker_annotation" | "annotation" => false,
            _ => parent.field("name") == Some(name),
        })
    },
    excuses,
};

/// An import does nothing by itself, and nor does a writer that is given no file.
fn excuses(name: Node) -> bool {
    let is_in_header =
        name.ancestors().any(|node| ["import_declaration", "package_declaration"].contains(&node.rule()));
    let made_from = name.parent().and_then(|parent| parent.field("arguments"));
    let is_given_output =
        |arguments: Node| arguments.kind() == Kind::Arguments && arguments.text().contains("System.out");
    is_in_header || WRITERS.contains(&name.text()) && made_from.is_none_or(is_given_output)
}
