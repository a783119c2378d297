//! The way into a game's editor, its drafts and its finished levels.

use super::shelf_page::ShelfPage;
use super::{Bench, Editor};
use crate::kit::Transition;
use crate::rules::draft::Draft;
use crate::save::Save;
use crate::save::shelf::{drafts_of, levels_of};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::text::Style;
use crate::ui::widgets::{Button, Rows, Tile, TileGrid};
use crate::words::tr;

/// My levels and Drafts, once there is something on them, and New level.
pub fn show_doors<B: Bench>(ui: &mut Ui, rows: &mut Rows, save: &Save) -> Option<Transition> {
    let shelves = [(tr!("editor.my-levels"), levels_of(B::GAME)), (tr!("editor.drafts"), drafts_of(B::GAME))];
    let counts = shelves.each_ref().map(|(_, shelf)| save.items(shelf).len().to_string());
    let mut tiles = Vec::new();
    let mut pages: Vec<fn(usize) -> ShelfPage<B>> = Vec::new();
    for (((label, shelf), count), page) in
        shelves.iter().zip(&counts).zip([ShelfPage::levels, ShelfPage::drafts])
    {
        if let Some(&latest) = save.items(shelf).last() {
            let draw = move |canvas: &mut Canvas, window: Rect| {
                if !canvas.is_discarded {
                    B::draw_thumbnail(
                        canvas,
                        window.inset(2.0),
                        &B::Draft::read(&latest.body).unwrap_or_default(),
                    );
                }
            };
            tiles.push(Tile::new(label, draw).detail(count));
            pages.push(page);
        }
    }
    let mut opened = None;
    if tiles.is_empty() {
        rows.paragraph(ui, tr!("editor.about"), Style::CENTER);
    } else {
        let row = rows.of_height(TileGrid::new(ui.screen, ui.screen.rect.w, &tiles).height());
        opened = ui.tiles(row, &tiles).map(|index| Transition::push(pages[index](0)));
    }
    let new_level = Button::new(tr!("editor.new")).icon("icon.edit").primary().large();
    if ui.button(rows.tall(), new_level) { Some(Editor::<B>::new_level()) } else { opened }
}
