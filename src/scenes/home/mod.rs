//! The screens that belong to no one game.

mod daily;
mod files;
mod records;
mod settings;
mod title;
mod unfinished;

pub use daily::Dailies;
pub use files::FileBrowser;
pub use settings::Settings;
pub use title::Title;
