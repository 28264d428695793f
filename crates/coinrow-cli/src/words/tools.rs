//! Compilers, interpreters and processes.

templates! {
    interrupted() = "interrupted";
    no_temporary_folder(error) = "no temporary directory can be made: {error}; point TMPDIR at a writable one";
    command_not_found(name) = "{name} is not on your PATH; install it, or give its path";
    command_cannot_run(name, error) = "{name} cannot be run: {error}; check that it is a program";
    tool_not_found(name, what) = "{name} is not on your PATH; install {what}";
    tool_does_not_run(name, what) = "the {name} on your PATH does not run, or is too old; install {what}";
    compiler_too_slow(seconds) = "the compiler did not finish within {seconds} s";

    a_jdk() = "a JDK (Java 8 or later)";
    java_too_old(line, version) = "it seems to need a newer Java ({line}); install JDK {version} or later";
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
    compiler_lacks_explicit_this() =
        "it has a `this` parameter from C++23, which your compiler lacks; install GCC 14 or Clang 18";

    a_python_3() = "Python 3";
    a_python_2() = "Python 2.7";
    needs_python_2() =
        "this is Python 2, and there is no python2 on your PATH; install Python 2.7, or port it to Python 3";
    only_python_2() = "only Python 2 is on your PATH, and this may be Python 3; install that";
    python_too_old(minor) = "it needs a newer Python than 3.{minor}; install Python 3.12 or later";
    python_lacks_module() = "it uses a module that your Python lacks; install it";
    python_lacks_name() = "it imports a name that your Python lacks; install a newer one";
    python_may_be_too_old() = "it may use a name that came with a later Python; install Python 3.10 or later";
    python_caps_recursion() =
        "Python 3.12 and 3.13 cap recursion through built-in functions, whatever the limit; use another version";

    a_node() = "Node.js 14 or later";
    node_lacks_library() = "it uses a library that Node.js does not find here; give the command that runs it after --";
    node_may_be_too_old() = "it may need a newer Node.js; install version 20 or later";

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
