//! What scenes are made from. Nothing here names a particular game.

pub mod campaign;
pub mod context;
pub mod daily;
pub mod editor;
pub mod game;
pub mod legend;
pub mod library;
pub mod loading;
pub mod menu;
pub mod naming;
pub mod pinboard;
pub mod place;
pub mod play;
pub mod playthrough;
pub mod records;
pub mod review;
mod scene;
pub mod settings;
pub mod setup_page;
pub mod shell;
pub mod text_page;

pub use context::{Context, Request};
pub use scene::{Opened, Scene, Transition};
