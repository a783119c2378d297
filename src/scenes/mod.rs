//! The screens: a folder for each game, and `home` for the rest. No folder here imports another.

pub mod home;
pub mod huarong;
pub mod jigsaw;
pub mod lanterns;
pub mod snake;
pub mod sokoban;
