//! A line and a ghost hand that show how to play with the device in use, until the player has got the hang of the game.

use crate::kit::{Context, game};
use crate::rules::game::Game;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::input::Device;
use crate::ui::layout::{Cut, Rect, Vec2, rect_around, vec2};
use crate::ui::theme::{INK, WHITE};

/// The hand waits for a quarter of this time, moves for half, and fades.
const GESTURE_SECONDS: f32 = 2.0;
const HAND_ZOOM: f32 = 2.0;
/// From its fingertip to the middle of its sprite.
const HAND_OFFSET: Vec2 = vec2(2.0, 7.0);
const TRAIL_DOTS: usize = 6;

/// Empty once coaching is finished for this game and device.
pub fn coaching(cx: &Context, game: Game) -> &'static str {
    if cx.save.setting(&taught_setting(cx, game)).is_some() {
        return "";
    }
    game::words(game, &format!("coach.{}", device_name(cx)))
}

/// Has a hand drag from one point to another, over and over. Call it until the player's first move.
pub fn show_ghost_hand(cx: &mut Context, game: Game, from: Vec2, to: Vec2) {
    if cx.ui.device == Device::Keys || coaching(cx, game).is_empty() {
        return;
    }
    let quarters = 4.0 * (cx.ui.motion.ambient_seconds() / GESTURE_SECONDS).fract();
    let opacity = 0.9 * (4.0 - quarters).min(1.0);
    draw_hand(&mut cx.ui.canvas, from, to, (quarters - 1.0) / 2.0, opacity);
    cx.ui.mark("hand", Rect::new(from.x, from.y, 0.0, 0.0).combine_with(Rect::new(to.x, to.y, 0.0, 0.0)));
}

/// The dots show the whole way even while the hand is still.
fn draw_hand(canvas: &mut Canvas, from: Vec2, to: Vec2, progress: f32, opacity: f32) {
    let ghost = WHITE.faded(opacity);
    for dot in 0..=TRAIL_DOTS {
        let place = rect_around(from.lerp(to, dot as f32 / TRAIL_DOTS as f32), Vec2::splat(5.0));
        canvas.rounded(place, INK.faded(opacity));
        canvas.fill(place.inset(1.0), ghost);
    }
    let fingertip = from.lerp(to, progress.clamp(0.0, 1.0));
    canvas.sprite_at(Sprite::named("ui.hand").tinted(ghost), fingertip + HAND_OFFSET * HAND_ZOOM, HAND_ZOOM);
}

pub fn finish_coaching(cx: &mut Context, game: Game) {
    cx.save.set(&taught_setting(cx, game), true);
}

fn taught_setting(cx: &Context, game: Game) -> String {
    format!("{}.taught.{}", game.keyword, device_name(cx))
}

fn device_name(cx: &Context) -> &'static str {
    match cx.ui.device {
        Device::Keys => "keys",
        Device::Mouse => "mouse",
        Device::Touch => "touch",
    }
}
