//! Fangge: four grid games in one loop.

mod assets;
mod cli;
mod photo;
mod rules;
mod ui;
mod words;

fn main() -> std::process::ExitCode {
    cli::run()
}
