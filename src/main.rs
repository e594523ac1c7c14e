//! The `popnroll` program.

fn main() -> std::process::ExitCode {
    popnroll::app::cli::main()
}
