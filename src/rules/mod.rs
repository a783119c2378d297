//! The games themselves. Nothing here knows a window, clock, file, sprite or translated word.

pub mod averages;
pub mod day;
pub mod decimal;
pub mod draft;
pub mod fault;
pub mod game;
pub mod ghost;
pub mod grid;
pub mod guide;
pub mod heading;
pub mod history;
pub mod id;
pub mod job;
pub mod kind;
pub mod origin;
pub mod puzzle;
pub mod random;
pub mod recording;
pub mod sort;
pub mod task;
pub mod typing;
pub mod unicode;

pub mod huarong;
pub mod jigsaw;
pub mod lanterns;
pub mod snake;
pub mod sokoban;
