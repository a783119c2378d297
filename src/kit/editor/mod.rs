//! The editors' frame, written once: undo, drafts, the watching solver, test play, links and My levels.
//!
//! A game supplies a `Draft` in its rules and an `EditorView` to work on it.

mod controls;
mod credits;
mod harder;
mod module;
mod screen;
mod shelf_page;
mod shelves;
mod tray;
mod view;
mod watch;
mod workshop;

pub use credits::Credit;
pub use module::EditorModule;
pub use screen::Editor;
pub use shelf_page::my_levels;
pub use shelves::{is_numbered_title, level_title, title_of as title_on_shelves};
pub use tray::{Slot, Tray};
pub use view::{EditorView, Tool};
pub use workshop::{Entered, draw_maker, show_doors};
