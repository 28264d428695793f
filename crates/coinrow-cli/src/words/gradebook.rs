//! `grade --gradebook`.

templates! {
    too_large(most) = "it is past the limit of {most} MiB; name the sheet that the site exports";
    not_csv() = "it is not text; name the CSV file that the site exports";
    no_header() = "it has neither Canvas's columns Student and ID, nor Moodle's Identifier; export Canvas's gradebook, \
        or Moodle's grading worksheet";
    no_assignment() = "it has no column for an assignment; publish the assignment, and export the gradebook again";
    which_column(headings) = "it is not plain which column is for these marks; add --column with one of {headings}";
    no_such_column(name, headings) = "it has no column {name} for marks; give --column one of {headings}";
    other_site(site) = "the gradebook is {site}'s, and the submissions do not have {site}'s names, so their ids cannot \
        be matched; name that site's download, or leave out --gradebook";
    nobody_in_common() = "no student of the download has an id that is in the gradebook; export both from the same \
        assignment, with names shown";

    other_points(own, points) = "the gradebook has this out of {own}, and the marks are out of {points}";
    filled(count, heading, path) = "filled in {count} under {heading}, in {path}";
    was(who, old) = "{who} had {old}";
    replaced(list) = "these marks were in the gradebook, and are replaced: {list}";
    not_handed_in(list) = "in the gradebook only, and left as they were: {list}";
    not_in_sheet(list) = "not in the gradebook, so their marks are not in it: {list}";
    not_run(list) = "not run, and left as they were in the gradebook: {list}";
}
