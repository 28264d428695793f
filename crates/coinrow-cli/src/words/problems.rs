//! Naming a problem; `problems`, `judge` and `gen`.

use coinrow::word;

templates! {
    file_for_problem(path) =
        "{path} is a file, where the problem should be; name the problem first, or end a problem file's name in .toml";
    lists_no_coins(id) = "the input of {id} does not list its coins; give it to `coinrow judge {id}`";
    options_need_game() = "these options need a game before them, such as one-end";
    toml_with_answer() = "--toml prints a problem as it is; drop --answer, and change the key answer in the file";
    sample(input, output) = "{input} gives {output}";

    judge_needs_input(sample, id) =
        "judge reads the problem's input from a pipe or a file; try `echo \"{sample}\" | coinrow judge {id}`";
    input_too_large() = "the input is past the limit of 256 MiB for judge; use `coinrow solve`, which streams";

    wrote(count, folder) = "Wrote {count} pairs of files to {folder}.";
    defeats(input, approaches) = "{input}  defeats {approaches}";
    defeats_nothing(input) = "{input}  defeats no known wrong approach";
    test_exists(path) = "{path} exists, and gen never overwrites; name another directory with --out";
    test_unwritable(path, error) = "{path} cannot be written: {error}; name another directory with --out";
    judge_has_one_answer() = "this is one right answer, and other perfect moves are right too; do not compare it as text, \
        but use `coinrow check`";
    tests_have_one_answer() = "each file has one right answer, and other perfect moves are right too, so a tool that compares \
        text, such as `oj test`, fails right code; use `coinrow check` or `grade`, or --format kattis for a validator";
    wrote_validator(path) = "other perfect moves are right too, and {path} accepts them; put `validation: custom` in problem.yaml";
    too_few_tests(count) = "--defeat needs {count} tests, which is more than --count; raise that";
    does_not_compile(path) = "{path} does not compile; `coinrow check` shows why";
    not_defeated(path) = "no input was found that {path} fails, so it may pass these tests";
    constant_passes(answer, count, all) =
        "always answering {answer} passes {count} of the {all} tests, since too few cases within these limits have another answer";
}

/// Of a problem's description.
pub fn labels() -> [&'static str; 9] {
    [
        word!("Rules"),
        word!("Function"),
        word!("Input"),
        word!("Answer"),
        word!("Draw"),
        word!("Limits"),
        word!("Sample"),
        word!("Solve"),
        word!("Link"),
    ]
}
