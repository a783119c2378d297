//! Surfaces of any size, each made from one sprite whose corners are kept and whose edges and middle repeat.

use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::{EAVE, Finish, GAP, GOLD, LINE, PLAQUE, SIGN};

const EAVE_HEIGHT: f32 = 9.0;
/// How far a roof juts out on each side.
const OVERHANG: f32 = 4.0;

/// A stretch of a sprite along one axis, and where it goes.
#[derive(Clone, Copy)]
struct Slice {
    source: f32,
    place: f32,
    length: f32,
}

fn slices(art: f32, corner: f32, room: f32) -> Vec<Slice> {
    let end = corner.min(room / 2.0);
    let mut slices = vec![Slice { source: 0.0, place: 0.0, length: end }];
    let mut place = end;
    while place < room - end - 0.01 {
        let length = (art - 2.0 * corner).min(room - end - place);
        slices.push(Slice { source: corner, place, length });
        place += length;
    }
    slices.push(Slice { source: art - end, place: room - end, length: end });
    slices
}

impl Canvas {
    pub fn slab(&mut self, rect: Rect, finish: Finish) {
        if self.is_discarded || !self.clip().overlaps(&rect) {
            return;
        }
        let sprite = Sprite::named(finish.sprite);
        let start = self.snap(rect.point()) / self.screen.scale;
        let size = self.snap(rect.point() + rect.size()) / self.screen.scale - start;
        let columns = slices(sprite.size().x, finish.corner.x, size.x);
        for row in slices(sprite.size().y, finish.corner.y, size.y) {
            for column in &columns {
                let part = sprite.part(Rect::new(column.source, row.source, column.length, row.length));
                self.sprite(
                    part,
                    Rect::new(column.place, row.place, column.length, row.length).offset(start),
                );
            }
        }
    }

    /// A tiled roof that rests on top of `rect`.
    pub fn roof(&mut self, rect: Rect) {
        let top = rect.y - EAVE_HEIGHT + 1.0;
        self.slab(Rect::new(rect.x - OVERHANG, top, rect.w + 2.0 * OVERHANG, EAVE_HEIGHT), EAVE);
    }

    /// A title on a roofed shop sign, in the middle of `room`.
    pub fn sign(&mut self, title: &str, room: Rect) {
        self.roofed_board(title, room, 1.0);
    }

    /// A sign with large letters, between two lanterns if they fit.
    pub fn gate_sign(&mut self, title: &str, room: Rect) {
        let lantern = Sprite::named("ui.lantern");
        let board = self.roofed_board(title, room, 2.0);
        let reach = vec2((board.w + lantern.size().x) / 2.0 + 1.0, 0.0);
        let height = vec2(0.0, (lantern.size().y - board.h) / 2.0 - 1.0);
        if 2.0 * reach.x + lantern.size().x <= room.w + 2.0 * GAP {
            self.sprite_at(lantern, board.center() + height - reach, 1.0);
            self.sprite_at(lantern, board.center() + height + reach, 1.0);
        }
    }

    /// Returns the board under the roof.
    fn roofed_board(&mut self, title: &str, room: Rect, zoom: f32) -> Rect {
        let width = (text::width(title) * zoom + 8.0 * GAP).min(room.w - 3.0 * OVERHANG);
        let board = room.middle(vec2(width, LINE * zoom + 6.0)).offset(vec2(0.0, (EAVE_HEIGHT - 1.0) / 2.0));
        self.slab(board, SIGN);
        self.roof(board);
        self.label(title, board.inset(GAP + 2.0), Style::CENTER.color(GOLD).zoom(zoom));
        board
    }

    /// With its words at full size.
    pub fn plaque_height(words: &str, width: f32) -> f32 {
        text::height(words, width - 3.0 * GAP) + GAP
    }

    /// Words on a plaque that is just large enough for them, at the foot of `room`. It grows upwards if it must.
    pub fn plaque(&mut self, words: &str, room: Rect) {
        if words.is_empty() {
            return;
        }
        let widest = room.w - 3.0 * GAP;
        let fits = Self::plaque_height(words, room.w) <= room.h;
        let zoom = if fits { 1.0 } else { self.screen.small_text_zoom() };
        let longest = words.lines().map(text::width).fold(0.0, f32::max);
        let width = widest.min(longest * zoom + 1.0);
        let height = text::height(words, width / zoom) * zoom;
        let mut plaque = room.middle(vec2(width + 3.0 * GAP, height + GAP));
        plaque.y = room.bottom() - plaque.h;
        self.slab(plaque, PLAQUE);
        self.paragraph(words, plaque.middle(vec2(width, height)), Style::CENTER);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slices_cover_any_length_once_and_stay_inside_the_sprite() {
        for room in [3.0, 12.0, 44.0, 100.5] {
            let mut covered = 0.0;
            for slice in slices(44.0, 6.0, room) {
                assert_eq!(slice.place, covered);
                assert!(slice.source + slice.length <= 44.0);
                covered += slice.length;
            }
            assert_eq!(covered, room);
        }
    }
}
