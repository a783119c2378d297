//! A scrolling grid of cards with thumbnails. Only the rows in sight cost anything, however many there are.

use std::rc::Rc;

use super::{BlankButton, Button, Scroll};
use crate::ui::Ui;
use crate::ui::bitmap::Bitmap;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::text::Style;
use crate::ui::theme::*;

const STAR_PITCH: f32 = 10.0;

#[derive(Default)]
pub struct Card {
    pub title: String,
    /// Par and best, say.
    pub detail: String,
    /// Out of three; `None` where there are none to earn.
    pub stars: Option<u8>,
}

#[derive(Default)]
pub struct Picker {
    scroll: Scroll,
    /// The card that Enter opens, and that is in view at first.
    current: usize,
    is_placed: bool,
    /// Height added to each card, for its title to wrap in.
    headroom: f32,
}

impl Picker {
    /// At its narrowest.
    pub const CARD: Vec2 = vec2(88.0, 106.0);
    pub const MOST_COLUMNS: usize = 6;

    pub fn starting_at(current: usize) -> Self {
        Self { current, ..Self::default() }
    }

    /// Brings a card into view, and gives it Enter.
    pub fn go_to(&mut self, index: usize) {
        self.current = index;
        self.is_placed = false;
    }

    /// Titles get two lines even above a detail.
    pub fn with_long_titles(self) -> Self {
        Self { headroom: LINE, ..self }
    }

    /// The card that was picked. `card` draws a thumbnail in the rectangle that it is given, and describes it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        count: usize,
        card: &mut dyn FnMut(&mut Canvas, usize, Rect) -> Card,
    ) -> Option<usize> {
        let columns = (((area.w + GAP) / (Self::CARD.x + GAP)) as usize).clamp(2, Self::MOST_COLUMNS);
        let area = area.no_wider_than(columns as f32 * Self::CARD.x * 1.4);
        let height = Self::CARD.y + self.headroom;
        let rows = count.div_ceil(columns);
        let pitch = height + GAP;
        self.scroll.height = rows as f32 * pitch - GAP;
        if !self.is_placed {
            self.is_placed = true;
            self.scroll.offset = (self.current / columns) as f32 * pitch - (area.h - height) / 2.0;
        }
        let mut picked = None;
        ui.scroll(area, &mut self.scroll, |ui, top| {
            // A row beyond each end gives the keyboard somewhere to go.
            let first = (((area.y - top) / pitch) as usize).saturating_sub(1);
            let last = ((area.bottom() - top) / pitch) as usize + 2;
            for index in first * columns..(last * columns).min(count) {
                let row = Rect { y: top + (index / columns) as f32 * pitch, h: height, ..area };
                let button = Button::new("").finish(CARD).item(index).takes_enter(index == self.current);
                let BlankButton { fired, face } =
                    ui.blank_button(row.column(index % columns, columns), &button);
                let title =
                    draw_card(&mut ui.canvas, face, self.headroom, |canvas, rect| card(canvas, index, rect));
                if let Some(widget) = ui.widgets.all.last_mut().filter(|widget| widget.label.is_empty()) {
                    widget.label = title;
                }
                picked = picked.or(fired.then_some(index));
            }
            top + rows as f32 * pitch - GAP
        });
        self.current = picked.unwrap_or(self.current);
        picked
    }
}

fn draw_card(
    canvas: &mut Canvas,
    face: Rect,
    headroom: f32,
    card: impl FnOnce(&mut Canvas, Rect) -> Card,
) -> String {
    let inside = face.inset(3.0);
    let window = Rect { h: inside.h - 2.0 * LINE - 2.0 - headroom, ..inside };
    canvas.rounded(window, WALNUT);
    canvas.fill(window.inset(1.0), WINDOW);
    let Card { title, detail, stars } = card(canvas, window.inset(2.0));
    if let Some(stars) = stars {
        draw_stars(canvas, vec2(window.center().x, window.bottom() - 1.0), stars, 1.0);
    }
    let height = if detail.is_empty() { 2.0 * LINE } else { LINE } + headroom;
    let line = Rect { y: window.bottom() + GAP, h: height, ..inside };
    if height > LINE {
        canvas.paragraph(&title, line, Style::CENTER.color(INK));
    } else {
        canvas.label(&title, line, Style::CENTER.color(INK));
    }
    canvas.label(&detail, Rect { y: line.bottom() - 1.0, h: LINE, ..line }, Style::CENTER.color(LACQUER));
    title
}

/// Each in its card's window. Call it after the cards, since each change between a picture and the atlas costs a draw call.
pub fn draw_photos(canvas: &mut Canvas, photos: &[(Rc<Bitmap>, Rect)]) {
    for (bitmap, window) in photos {
        canvas.bitmap(bitmap, bitmap.rect(), canvas.screen.fit(bitmap.size(), *window));
    }
}

/// Three stars, of which `earned` are filled.
pub fn draw_stars(canvas: &mut Canvas, center: Vec2, earned: u8, zoom: f32) {
    for star in 0..3 {
        let at = center + vec2((f32::from(star) - 1.0) * STAR_PITCH * zoom, 0.0);
        canvas.sprite_at(if star < earned { "ui.star" } else { "ui.no-star" }, at, zoom);
    }
}
