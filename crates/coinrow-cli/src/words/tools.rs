//! Compilers, interpreters and processes.

templates! {
    interrupted() = "interrupted";
    no_temporary_folder(error) = "no temporary directory can be made: {error}; point TMPDIR at a writable one";
    command_not_found(name) = "{name} is not on your PATH; install it, or give its path";
    command_cannot_run(name, error) = "{name} cannot be run: {error}; check that it is a program";
    tool_not_found(name, what) = "{name} is not on your PATH; install {what}";
    tool_does_not_run(name, what) = "the {name} on your PATH does not run, or is too old; install {what}";
    compiler_too_slow(seconds) = "the compiler did not finish within {seconds} s";
    tool_fails_confined(tool, error) =
        "{tool} does not run when it is confined ({error}); install it in a usual place, or add --unconfined if you trust the code";
    built_with(tool) = "this is what {tool} says; if the code is meant for a newer version, install that";
    ran_on(tool) = "this ran on {tool}; if the code is meant for a newer version, install that";

    was_denied() =
        "the code was denied something: it may use only its own files and temporary folder, and no network. \
         If you trust it and it needs more, add --unconfined";
    cannot_confine() =
        "code cannot be confined on this system, so it could read and change your files; use Linux 5.13 or later with \
         Landlock (on Windows, WSL 2) or macOS, or add --unconfined if you trust all of it";
    no_copies() = "no copy of this code may be run here";
    copies_not_run(name, line) =
        "no edits were tried to find the line, since code cannot be confined on this system, and `{name}` \
         at line {line} is not known to be harmless";

    a_jdk() = "a JDK (Java 8 or later)";
    java_too_old(line, version) = "it seems to need a newer Java ({line}); install JDK {version} or later";
    java_lacks_syntax(tool, version) = "it has syntax that {tool} lacks; install JDK {version} or later";
    java_lacks_library(error) = "it uses a library that is not here ({error}); give the command that runs it after --";
    java_needs_import(import) = "it does not compile without `{import}`; give the command that runs it after --";
    java_cannot_start(complaint) = "java cannot start the code: {complaint}";

    a_cpp_compiler() = "a C++ compiler";
    a_c_compiler() = "a C compiler";
    compiler_warns(warning) = "the compiler says: {warning}";
    no_sanitizer() = "out-of-bounds access was not checked, since this compiler has no address sanitizer that works here";
    error_at_line(rest) = "line {rest}";
    compiler_lacks_header(header, error) =
        "it includes {header}, which your compiler lacks, and does not compile without it ({error}); install that library";
    compiler_cannot_build(error) =
        "your compiler cannot build this ({error}); install a newer one or clang++, and any library that it names";
    compiler_lacks_name(tool, name) = "it uses the library's `{name}`, which {tool} lacks; install GCC 15";
    compiler_lacks_explicit_this() =
        "it has a `this` parameter from C++23, which your compiler lacks; install GCC 14 or Clang 18";

    a_python_3() = "Python 3";
    a_python_2() = "Python 2.7";
    needs_python_2() =
        "this is Python 2, and there is no python2 on your PATH; install Python 2.7, or port it to Python 3";
    only_python_2() = "only Python 2 is on your PATH, and this may be Python 3; install that";
    python_too_old(minor, needed) = "it has syntax that Python 3.{minor} lacks; install Python 3.{needed} or later";
    python_lacks_module() = "it uses a module that your Python lacks; install it";
    python_has_dropped_name() = "it uses a name that your Python has dropped; install Python 3.8, or update the code";
    python_may_be_too_old(minor) = "it may use something that came with Python 3.{minor}; install that, or a later one";
    python_caps_recursion() =
        "Python 3.12 and 3.13 cap recursion through built-in functions, whatever the limit; use another version";

    a_node() = "Node.js 14 or later";
    node_lacks_library() = "it uses a library that Node.js does not find here; give the command that runs it after --";
    node_may_be_too_old(version) = "it may need a newer Node.js; install version {version} or later";

    a_go() = "Go 1.18 or later";
    go_lacks(line) =
        "your Go lacks something that it uses ({line}); install Go 1.22 or later, or give the command that runs it after --";
    go_cannot_build(complaint) = "go cannot build here: {complaint}";

    a_rust() = "Rust 1.56 or later";
    rust_needs_crate(item) =
        "it does not compile without the crate in `{item}`; build it with cargo, and give the program after --";
    rust_lacks(line) =
        "your Rust lacks something that it needs ({line}); update it, or build it with cargo, and give the program after --";
}
