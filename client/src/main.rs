//! The `giftfall` program.

fn main() -> std::process::ExitCode {
    giftfall::cli::main()
}
