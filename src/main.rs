//! Fangge: four grid games in one loop. `docs/architecture.md` is the map.

// No console opens behind the game; commands borrow the one that started them.
#![windows_subsystem = "windows"]

mod app;
mod assets;
mod cli;
mod kit;
mod photo;
mod platform;
mod rules;
mod save;
mod scenes;
mod ui;
mod words;

use std::process::ExitCode;

use app::{App, GAMES, window};
use cli::{Launch, Stop};
use kit::{Context, settings};
use platform::ImportedFile;
use rules::id::PuzzleId;
use save::Save;

fn main() -> ExitCode {
    platform::attach_console();
    cli::run(play)
}

fn play(launch: Launch) -> cli::Outcome {
    let save = Save::open(launch.storage);
    if !launch.has_language
        && let Some(language) = save.setting(settings::LANGUAGE)
    {
        words::set_language(language);
    }
    let mut app = App::new(Context::new(GAMES, save, platform::now().to_bits(), platform::today()));
    if let Some(target) = launch.target {
        match target.to_str().filter(|text| PuzzleId::parse(text).is_ok()) {
            Some(link) => app.start_with(&ImportedFile::pasted(link)).map_err(Stop::WrongArguments)?,
            None => ImportedFile::read(target.as_ref())
                .and_then(|file| app.start_with(&file))
                .map_err(Stop::Failed)?,
        }
    }
    window::run(app);
    Ok(())
}
