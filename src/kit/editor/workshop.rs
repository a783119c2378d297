//! The way into a game's editor, its drafts and its finished levels.

use std::marker::PhantomData;

use super::shelf_page::ShelfPage;
use super::{Bench, Editor};
use crate::kit::{Context, Scene, Transition, game};
use crate::rules::draft::Draft;
use crate::save::Save;
use crate::save::shelf::{drafts_of, levels_of};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::motion::Backdrop;
use crate::ui::text::Style;
use crate::ui::widgets::{Button, Rows, Scroll, Tile, TileGrid};
use crate::words::tr;

/// A page with nothing but the doors.
pub struct Workshop<B> {
    scroll: Scroll,
    bench: PhantomData<B>,
}

impl<B> Default for Workshop<B> {
    fn default() -> Self {
        Self { scroll: Scroll::default(), bench: PhantomData }
    }
}

impl<B: Bench> Scene for Workshop<B> {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut opened = None;
        let is_leaving = cx.ui.page(game::words(B::GAME, "workshop"), &mut self.scroll, |ui, rows| {
            opened = show_doors::<B>(ui, rows, &cx.save);
        });
        opened.unwrap_or(Transition::Stay).or_pop(is_leaving)
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(B::BACKDROP)
    }
}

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
    if ui.button(rows.tall(), new_level) { Some(Editor::<B>::blank()) } else { opened }
}
