//! Every picture as a card, after one that brings in a new photo.

use super::art::{self, Art};
use super::picture::Picture;
use super::tiles::TileSet;
use crate::kit::{Context, Request, Scene, Transition};
use crate::platform::FileFilter;
use crate::rules::grid::Size;
use crate::save::Save;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::text::Style;
use crate::ui::theme::MIST;
use crate::ui::widgets::{Card, Picker};
use crate::words::tr;

const SAMPLE_SIZE: Size = Size::new(3, 3);

pub struct Gallery {
    picker: Picker,
    pictures: Vec<Picture>,
    /// The picture that was chosen when it opened.
    opened_at: String,
}

impl Gallery {
    pub fn new(save: &Save) -> Self {
        let pictures = Picture::all(save);
        let opened_at = Picture::chosen_name(save).to_string();
        let current = pictures.iter().position(|picture| picture.name() == opened_at).map_or(0, |at| at + 1);
        Self { picker: Picker::starting_at(current), pictures, opened_at }
    }
}

/// Fills `rect`, cropped if it must be.
fn draw_thumbnail(canvas: &mut Canvas, art: &Art, rect: Rect) {
    let size = art.bitmap.size();
    let zoom = (rect.size() / size).max_element();
    canvas.clipped(rect, |canvas| canvas.bitmap(&art.bitmap, art.bitmap.rect(), rect.middle(size * zoom)));
}

impl Scene for Gallery {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut area = cx.ui.safe_area();
        let is_leaving = cx.ui.header(&mut area, tr!("jigsaw.choose-picture"));
        let mut thumbnails = Vec::new();
        let mut lacking = None;
        let picked = self.picker.show(&mut cx.ui, area, self.pictures.len() + 1, |canvas, index, rect| {
            let Some(picture) = index.checked_sub(1).map(|index| &self.pictures[index]) else {
                canvas.sprite_at("jigsaw.photo", rect.center(), 3.0);
                return Card { title: tr!("jigsaw.add-photo").into(), ..Card::default() };
            };
            match art::thumbnail(picture) {
                None => lacking = lacking.or(Some(picture)),
                Some(Err(_)) => canvas.label("?", rect, Style::CENTER.color(MIST).zoom(2.0)),
                Some(Ok(Some(art))) => thumbnails.push((art, rect)),
                Some(Ok(None)) => {
                    let set = TileSet::new(None, SAMPLE_SIZE);
                    set.draw(canvas, &set.solved(art::fit(canvas.screen, None, SAMPLE_SIZE, rect)), 1.0);
                }
            }
            Card { title: picture.title(), ..Card::default() }
        });
        // After the cards, since each change between a picture and the atlas costs a draw call.
        cx.ui.canvas.clipped(area, |canvas| {
            thumbnails.iter().for_each(|(art, rect)| draw_thumbnail(canvas, art, *rect))
        });
        if let Some(picture) = lacking {
            art::make_thumbnail(&mut cx.ui, &cx.save, picture);
        }

        match picked {
            Some(0) => cx.requests.push(Request::Pick(FileFilter::Picture)),
            Some(card) => {
                self.pictures[card - 1].choose(&mut cx.save);
                return Transition::Pop;
            }
            None => {}
        }
        // A photo that was brought in meanwhile has been chosen, and there is nothing left to do here.
        Transition::Stay.or_pop(is_leaving || Picture::chosen_name(&cx.save) != self.opened_at)
    }
}
