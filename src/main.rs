//! The `sparmino` command.

fn main() -> std::process::ExitCode {
    sparmino::cli::run()
}
