//! The `giftfall` program, for a desktop or a browser.

fn main() -> std::process::ExitCode {
    giftfall::main()
}
