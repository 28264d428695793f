//! `grade`.

use coinrow::word;

templates! {
    no_files(folder) = "there is no file in {folder}; name the folder or the zip that holds the solutions";
    no_such_student(name) = "no student has the name or the id {name}; leave out --student to see them all";
    bad_points(most) = "it is not a number of points; write one above 0 and up to {most}, such as 10 or 7.5";
    feedback_not_empty(path) = "{path} is not a new or empty folder, and coinrow never overwrites; name one with --feedback";
    feedback_unwritable(path, error) = "{path} cannot be made: {error}; name another folder with --feedback";

    one_student() = "1 student";
    students(count) = "{count} students";
    from_site(site, students) = "a download from {site}, with {students}";
    of_students(students) = "a file or a folder for each student, with {students}";
    of_sections(students) = "sections that hold a file or a folder for each student, with {students}";
    without_id(list) = "not named as the site names its files, and so marked with no id: {list}";
    litter(list) = "passed over as hidden, or left by a tool: {list}";
    problem_files(list) = "passed over as problem files: {list}";
    sites_own(list) = "passed over as the site's own: {list}";
    not_submissions(list) = "passed over as nobody's submission: {list}";
    repeated(list) = "passed over as named twice: {list}";
    and_more(list, count) = "{list}, and {count} more";

    not_graded() = "not graded, since the run was interrupted";
    kept_marks(done, all) = "interrupted: the marks of {done} of {all} are kept, and the rest are listed as not graded";
    ended_early(status, errors) = "its grading ended early ({status}); grade it again alone. {errors}";
    no_file() = "the last attempt has no file; look at it on the site";
    empty_file() = "the file is empty; ask for it again";
    no_solution() = "it holds no solution; ask for it again";
    worst_version(count, line) = "of its {count} versions, the worst counts: that at line {line}";
    not_its_own(file) = "it names {file}, which is not this student's, and so was left out";
    passed_only(inputs) = "only on {inputs}";
    also_solutions(list) = "also solutions, and not marked: {list}";
    handed_in_with(list) = "handed in with it: {list}";
    earlier_attempts(list) = "earlier attempts and receipts, which do not count: {list}";

    late(who) = "{who}, late";
    total(passed, all, problem) = "{passed} of {all} passed every case of {problem}.";
    commonest_faults() = "Commonest faults:";
    wrong_on(input) = "wrong on {input}";
    got_nothing(input, expected) = "{input}: expected {expected}, got nothing";
    got_other(input, expected, got) = "{input}: expected {expected}, got {got}";
    would_get(who, score) = "{who} would get {score}";
    only_format(list) = "Right but for the format, which --any-format overlooks: {list}.";
    several_solutions(list) = "Handed in several solutions, of which one is marked: {list}.";

    page_title(problem, who) = "{problem}: {who}";
    your_mark(score, points, file) = "Your mark for {file} is {score} out of {points}. A group counts once all its cases pass.";
    your_file_not_run(why) = "Your work was not run, and has no mark yet. The note to your teacher says: {why}.";
    you_were_late() = "It was handed in late. The mark takes no account of that.";
    your_format_costs(score) = "With the answers in the format that the problem asks for, it would get {score}.";
    out_of(part, whole) = "{part} of {whole}";
}

pub fn headings() -> [&'static str; 6] {
    [
        word!("Student"),
        word!("Score"),
        word!("Verdict"),
        word!("Passed"),
        word!("Line"),
        word!("Smallest fault"),
    ]
}

pub fn group_headings() -> [&'static str; 3] {
    [word!("Group"), word!("Cases passed"), word!("Points")]
}
