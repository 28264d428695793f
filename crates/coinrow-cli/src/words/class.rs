//! A class's download, and whose its files are.

templates! {
    cannot_list(folder, error) = "{folder} cannot be listed: {error}; check its permissions";
    too_many_files(most) = "it is past the limit of {most} files";
    too_large(most) = "it is past the limit of {most} MiB of code and zips";
    too_deep(most) = "it is past the limit of {most} zips within one another";
    name_twice() = "it holds two files of one name";
    unreadable_zip(error) = "it cannot be unpacked ({error})";
    bad_download(why) = "{why}; download it again, or unpack it and name the folders that hold the solutions";
    bad_folder(why) = "{why}; name the folder that holds the solutions";
    bad_list(path, error) = "{path} cannot be read as Gradescope's list ({error}); export the submissions again";

    bad_students_zip(why) = "the zip is not opened: {why}; ask for the source files, or if it holds the class, name it alone";
    empty_zip() = "the zip is empty; ask for the solution again";
    empty_folder() = "the folder is empty; ask for the solution again";
    not_source() = "it is not a source file or a zip; ask for the source";
    is_link() = "it is a link or a device, and no file; ask for the file itself";

    student_or_section(folder, names) = "the folder {folder} holds {names}, which may be one student's files or several \
        students'; add --layout students if each folder is a student's, or --layout sections if each holds several";
    canvas_or_not(name) = "names such as {name} may be Canvas's or the students' own; add --layout canvas, or --layout \
        students if each file is a student's";
    not_from_site(site) = "no file is named as {site} names them; leave out --layout, or name the site's download";
}
