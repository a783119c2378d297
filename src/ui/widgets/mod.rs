//! Widgets: each is one call a pass, which both draws it and says what the player did with it.

mod advice;
mod button;
mod dialog;
mod form;
mod hotspot;
mod notice;
mod page;
mod picker;
mod scroll;
mod scrub;
mod signed_area;
mod slab;
mod tile;

pub(super) use advice::AdviceRoom;
pub use button::{BlankButton, Button, place_in_row};
pub use dialog::{Answer, Figure};
pub use notice::NoticePicture;
pub(super) use notice::Notices;
pub use page::Rows;
pub use picker::{Card, Picker, draw_photos, draw_stars};
pub use scroll::Scroll;
pub use scrub::Track;
pub use tile::{Tile, TileGrid};
