//! The `coinrow` command.

fn main() -> std::process::ExitCode {
    let itself = std::env::current_exe().map_or("coinrow".into(), Into::into);
    coinrow_cli::main(std::env::args_os(), &[itself]).into()
}
