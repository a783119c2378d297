//! The way into a game's editor, its drafts and its finished levels.

use super::EditorModule;
use super::shelf_page::{Shelf, ShelfPage};
use crate::kit::Transition;
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::text::Style;
use crate::ui::widgets::{Button, Rows, Tile, TileGrid};
use crate::words::tr;

const MAKER_SIZE: Vec2 = vec2(92.0, 46.0);
const LEAST_MAKER_ZOOM: f32 = 1.3;
const LARGEST_MAKER_ZOOM: f32 = 3.0;

/// A door leads to a shelf that has something on it.
struct Door<'a> {
    shelf: Shelf,
    count: String,
    /// The text of its last board.
    latest: &'a str,
}

impl Door<'_> {
    fn tile(&self, editor: &'static EditorModule) -> Tile<'_> {
        let draw = |canvas: &mut Canvas, window: Rect| {
            if !canvas.is_discarded {
                (editor.thumbnail)(self.latest)(canvas, window.inset(2.0));
            }
        };
        Tile::new(self.shelf.title(), draw).detail(&self.count)
    }
}

pub enum Entered {
    Scene(Transition),
    /// One of the game's own doors, by its index.
    Own(usize),
}

/// My levels and Drafts, once there is something on them, the game's `own` doors, and New level.
pub fn show_doors(
    editor: &'static EditorModule,
    ui: &mut Ui,
    rows: &mut Rows,
    save: &Save,
    own: Vec<Tile>,
) -> Option<Entered> {
    let mut doors = Vec::new();
    for shelf in [Shelf::Levels, Shelf::Drafts] {
        let items = save.items(&shelf.name(editor.game));
        doors.extend(items.last().map(|latest| Door {
            shelf,
            count: items.len().to_string(),
            latest: &latest.body,
        }));
    }
    if doors.is_empty() {
        rows.paragraph(ui, tr!("editor.about"), Style::CENTER);
    }
    let mut tiles: Vec<Tile> = own;
    for (index, door) in doors.iter().enumerate() {
        tiles.insert(index, door.tile(editor));
    }
    let mut pressed = None;
    if !tiles.is_empty() {
        let height = TileGrid::new(ui.screen, rows.width(), &tiles).height();
        pressed = ui.tiles(rows.of_height(height), &tiles);
    }
    let new_level = Button::new(tr!("editor.new")).icon("icon.edit").primary().large();
    if ui.button(rows.tall(), new_level) {
        return Some(Entered::Scene((editor.new_level)()));
    }
    pressed.map(|index| match doors.get(index) {
        Some(door) => Entered::Scene(Transition::push(ShelfPage::new(editor, door.shelf, 0))),
        None => Entered::Own(index - doors.len()),
    })
}

/// Draws whoever works in the workshop at the foot of `room`, unless that is too small.
pub fn draw_maker(editor: &EditorModule, canvas: &mut Canvas, room: Rect) {
    let scale = canvas.screen.scale;
    let zoom = ((room.size() / MAKER_SIZE).min_element().min(LARGEST_MAKER_ZOOM) * scale).floor() / scale;
    if zoom >= LEAST_MAKER_ZOOM {
        let place = room.middle(MAKER_SIZE * zoom);
        canvas.scenery(editor.workshop_scenery, Rect { y: room.bottom() - place.h, ..place }, zoom, 0.0);
    }
}
