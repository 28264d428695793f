//! The `coinrow` command.

fn main() -> std::process::ExitCode {
    coinrow_cli::main(std::env::args_os()).into()
}
