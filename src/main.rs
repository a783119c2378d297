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
use platform::{ImportedFile, Storage};
use rules::id::PuzzleId;
use save::Save;

fn main() -> ExitCode {
    words::set_language(&platform::locale());
    // A page has no arguments, so the linker can leave the commands out of the download.
    if platform::IS_WEB {
        window::run(open_app(platform::storage(None), false));
        return ExitCode::SUCCESS;
    }
    platform::attach_console();
    cli::run(play)
}

/// With `has_language`, the language in use overrides the saved one.
fn open_app(storage: Box<dyn Storage>, has_language: bool) -> App {
    let save = Save::open(storage);
    if !has_language && let Some(language) = save.setting(settings::LANGUAGE) {
        words::set_language(language);
    }
    App::new(Context::new(GAMES, save, platform::now().to_bits(), platform::today()))
}

fn play(launch: Launch) -> cli::Outcome {
    let mut app = open_app(launch.storage, launch.has_language);
    if let Some(target) = launch.target {
        match target.to_str().filter(|text| PuzzleId::parse(text).is_ok()) {
            Some(link) => app.start_with(&ImportedFile::pasted(link)).map_err(Stop::WrongArguments)?,
            None => platform::read_file(target.as_ref())
                .and_then(|file| app.start_with(&file))
                .map_err(Stop::Failed)?,
        }
    }
    window::run(app);
    Ok(())
}
