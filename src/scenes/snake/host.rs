//! The snake who sits coiled by the moon gate on the menus, in the coat that the player has chosen.

use std::rc::Rc;

use super::draw::{COATS, Coat};
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::bitmap::Bitmap;
use crate::ui::layout::{Rect, Vec2, rect_around, rect_at, vec2};
use crate::ui::scenery::SCREEN_ZOOM;
use crate::ui::theme::INK;

/// Where it sits, as shares of the screen. The nook's scenery leaves room there.
const TALL_SEAT: Vec2 = vec2(0.46, 0.66);
const WIDE_SEAT: Vec2 = vec2(0.23, 0.8);
/// It is drawn half as large again on a screen that is taller than this.
const TALL_SCREEN: f32 = 390.0;
const SECONDS_A_BLINK: f32 = 3.0;
const BLINK_SECONDS: f32 = 0.3;
/// From the middle of its foot, in its own pixels.
const PEACH: Vec2 = vec2(22.0, -6.0);
const SHADOW: Vec2 = vec2(38.0, 7.0);

#[derive(Default)]
pub struct Host {
    dressed: Option<Dressed>,
}

struct Dressed {
    coat: Coat,
    awake: Rc<Bitmap>,
    blinking: Rc<Bitmap>,
}

impl Host {
    /// No lower than the foot of `stage`.
    pub fn draw(&mut self, ui: &mut Ui, stage: Rect, coat: Coat) {
        self.dressed.take_if(|dressed| dressed.coat != coat);
        let dressed = self.dressed.get_or_insert_with(|| Dressed {
            coat,
            awake: dress("snake.hero".into(), coat),
            blinking: dress("snake.hero.blink".into(), coat),
        });
        let is_blinking = ui.motion.ambient_seconds() % SECONDS_A_BLINK > SECONDS_A_BLINK - BLINK_SECONDS;
        let picture = if is_blinking { &dressed.blinking } else { &dressed.awake };

        let screen = ui.screen;
        let zoom = if screen.rect.h > TALL_SCREEN { 1.5 * SCREEN_ZOOM } else { SCREEN_ZOOM };
        let seat = screen.rect.size() * if screen.is_portrait() { TALL_SEAT } else { WIDE_SEAT };
        let foot = vec2(seat.x, seat.y.min(stage.bottom())).floor();
        let size = picture.size() * zoom;
        let shadow = Sprite::named("snake.disc-16").tinted(INK.faded(0.2));
        ui.canvas.sprite(shadow, rect_around(foot - Vec2::Y * zoom, SHADOW * zoom));
        ui.canvas.bitmap(picture, picture.rect(), rect_at(foot - size * vec2(0.5, 1.0), size));
        ui.canvas.sprite_at("snake.peach-large", foot + PEACH * zoom, SCREEN_ZOOM);
    }
}

/// The art is drawn in the first coat.
fn dress(sprite: Sprite, coat: Coat) -> Rc<Bitmap> {
    let tones = |coat: Coat| [coat.light.0, coat.main.0, coat.shade.0];
    let mut picture = sprite.to_bitmap();
    for pixel in picture.rgba.as_chunks_mut().0 {
        if let Some(tone) = tones(COATS[0]).iter().position(|tone| tone == pixel) {
            *pixel = tones(coat)[tone];
        }
    }
    Rc::new(picture)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_wears_each_coat_all_over() {
        for coat in &COATS[1..] {
            let picture = dress("snake.hero".into(), *coat);
            let pixels = picture.rgba.as_chunks().0;
            assert!(pixels.contains(&coat.main.0));
            assert!(!pixels.contains(&COATS[0].main.0));
        }
    }
}
