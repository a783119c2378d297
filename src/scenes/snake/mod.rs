//! Snake's screens.

mod body;
mod commands;
mod controls;
mod glide;
mod ground;
mod life;
mod menu;
mod miniature;
mod play;
mod plot;
mod report;
mod signs;
mod spine;
#[cfg(test)]
mod tests;

use super::games::Entry;
use crate::rules::snake::Setup;

pub const ENTRY: Entry = Entry {
    menu: |_| Box::new(menu::Modes::default()),
    open: |cx, id| Ok(Box::new(play::Play::open(cx, Setup::from_id(id)?))),
    import: |_, _| None,
    daily: None,
    miniature: miniature::draw,
    switches: &[controls::PAD],
};
