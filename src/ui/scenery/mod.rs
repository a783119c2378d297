//! Scenery that fits any rectangle. It is painted once for each size, so a frame pays only for what moves.

mod paint;
mod pixels;
mod script;

use std::cell::RefCell;
use std::rc::Rc;

use super::atlas::Sprite;
use super::bitmap::Bitmap;
use super::canvas::Canvas;
use super::layout::{Cut, Rect, Vec2, rect_at, vec2};
use super::theme::WHITE;
use script::Line;

/// Dots to a pixel of the scenery that fills a screen.
pub const SCREEN_ZOOM: f32 = 2.0;
/// In radians a second.
const HOP_SPEED: f32 = 6.0;
/// More than any screen shows at once.
const MOST_CACHED: usize = 24;

struct Painted {
    name: String,
    bitmap: Rc<Bitmap>,
}

thread_local! {
    /// The last used comes last.
    static CACHE: RefCell<Vec<Painted>> = const { RefCell::new(Vec::new()) };
}

fn painted(name: &str, lines: &[&Line], size: Vec2, taken: &dyn Fn() -> Vec<Rect>) -> Rc<Bitmap> {
    CACHE.with_borrow_mut(|cache| {
        let known = cache.iter().position(|known| known.name == name && known.bitmap.size() == size);
        let bitmap =
            known.map_or_else(|| Rc::new(paint::paint(lines, size, taken())), |at| cache.remove(at).bitmap);
        cache.drain(..cache.len().saturating_sub(MOST_CACHED));
        cache.push(Painted { name: name.into(), bitmap: bitmap.clone() });
        bitmap
    })
}

fn is_painted(name: &str, size: Vec2) -> bool {
    CACHE.with_borrow(|cache| cache.iter().any(|known| known.name == name && known.bitmap.size() == size))
}

fn size_in_pixels(rect: Rect, zoom: f32) -> Vec2 {
    (rect.size() / zoom).ceil().max(Vec2::ONE)
}

pub fn exists(name: &str) -> bool {
    script::names().any(|known| known == name)
}

impl Canvas {
    /// Fills `rect` with the script of this name, at `zoom` dots to a pixel and `seconds` into its motion.
    pub fn scenery(&mut self, name: &str, rect: Rect, zoom: f32, seconds: f32) {
        self.scenery_around(name, rect, zoom, seconds, &Vec::new);
    }

    /// Paints a scenery that will soon come into view, unless this frame has had to paint one already.
    pub fn paint_scenery_ahead(&mut self, name: &str, rect: Rect, zoom: f32, taken: &dyn Fn() -> Vec<Rect>) {
        let size = size_in_pixels(rect, zoom);
        if !self.is_discarded && !self.has_painted_scenery && !is_painted(name, size) {
            self.has_painted_scenery = true;
            painted(name, &script::lines(name, size), size, taken);
        }
    }

    /// As `scenery`, with its `clear` props kept off the ground that is `taken`, which must not change for one size.
    pub fn scenery_around(
        &mut self,
        name: &str,
        rect: Rect,
        zoom: f32,
        seconds: f32,
        taken: &dyn Fn() -> Vec<Rect>,
    ) {
        debug_assert!(exists(name), "no scenery {name}");
        if self.is_discarded || !self.clip().overlaps(&rect) {
            return;
        }
        let size = size_in_pixels(rect, zoom);
        self.has_painted_scenery |= !is_painted(name, size);
        let lines = script::lines(name, size);
        let bitmap = painted(name, &lines, size, taken);
        let whole = rect.middle(size * zoom);
        self.clipped(rect, |canvas| {
            canvas.bitmap(&bitmap, bitmap.rect(), whole);
            for line in lines {
                for (sprite, foot) in moving_sprites(line, size, seconds) {
                    let corner = (foot - sprite.size() * vec2(0.5, 1.0)).floor() * zoom + whole.point();
                    let size = sprite.size() * zoom;
                    canvas.sprite(sprite, rect_at(corner, size));
                }
            }
        });
    }
}

/// Each with the middle of its foot. A line's sprites are the frames of one animation.
fn moving_sprites(line: &Line, size: Vec2, seconds: f32) -> Vec<(Sprite, Vec2)> {
    let frame = |phase: usize| {
        let shown = (seconds * line.number("rate", 2.0)) as usize + phase;
        let name = line.names().nth(shown % line.names().count()).unwrap_or_default();
        let sprite = Sprite::named(name).tinted(WHITE.faded(line.number("opacity", 100.0) / 100.0));
        if line.option("mirror").is_some() { sprite.mirrored() } else { sprite }
    };
    match line.verb {
        "flicker" | "drift"
            if !(line.number("after", f32::MIN)..line.number("until", f32::MAX)).contains(&seconds) =>
        {
            Vec::new()
        }
        "flicker" => {
            let since = seconds - line.number("after", 0.0);
            let to_go = (1.0 - since / line.number("over", 1.0)).max(0.0);
            let bounce = (since * HOP_SPEED + line.number("seed", 0.0)).sin().abs();
            let shift = vec2(line.number("from", 0.0) * to_go, -line.number("hop", 0.0) * bounce);
            vec![(frame(line.number("seed", 0.0) as usize), line.point(size) + shift.round())]
        }
        "drift" => {
            let area = line.area(size);
            let speed = vec2(line.number("dx", 0.0), line.number("dy", 0.0));
            let drift = |(index, start): (usize, Vec2)| {
                let gone = speed * seconds * (1.0 + (index % 3) as f32 / 4.0);
                (
                    frame(index),
                    area.point() + (start - area.point() + gone).rem_euclid(area.size().max(Vec2::ONE)),
                )
            };
            paint::spread(line, area).into_iter().enumerate().map(drift).collect()
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_script_paints_at_any_size() {
        for name in script::names() {
            for size in [vec2(1.0, 1.0), vec2(54.0, 94.0), vec2(160.0, 40.0)] {
                let lines = script::lines(name, size);
                assert_eq!(paint::paint(&lines, size, Vec::new()).size(), size, "{name}");
                let mut feet = lines.iter().flat_map(|line| moving_sprites(line, size, 1e4));
                assert!(feet.all(|(_, foot)| foot.is_finite()), "{name}");
            }
        }
    }

    #[test]
    fn the_town_leaves_no_hole() {
        for size in [vec2(107.0, 189.0), vec2(317.0, 147.0)] {
            let picture = paint::paint(&script::lines("town", size), size, Vec::new());
            assert!(picture.rgba.chunks(4).all(|pixel| pixel[3] == u8::MAX));
        }
    }
}
