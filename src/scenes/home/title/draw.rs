//! Paints the town from back to front.

use super::layout::PAVING;
use super::life::Life;
use crate::kit::game::GameModule;
use crate::kit::place::{self, Spot};
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Rect, Vec2, rect_at, vec2};
use crate::ui::theme::Color;

// These are in pixels of the art.
const REFLECTION_DEPTH: usize = 44;
const RIPPLE_HEIGHT: usize = 2;
/// How far each ripple pushes a reflection aside.
const RIPPLES: [f32; 7] = [0.0, 1.0, 2.0, 0.0, -1.0, 1.0, -2.0];
const RIPPLES_A_SECOND: f32 = 3.0;
const REFLECTION: Color = Color::of('I').faded(0.5);
const NIGHT_REFLECTION: Color = Color::of('y').faded(0.6);

pub fn town(canvas: &mut Canvas, games: &[GameModule], life: &Life) {
    let Life { layout, seconds, .. } = *life;
    let screen = canvas.screen.rect;
    let is_festival = life.growth.is_festival;
    let strip = |canvas: &mut Canvas, name: &str, top: f32, bottom: f32| {
        canvas.scenery(name, Rect { y: top, h: bottom - top, ..screen }, layout.zoom, seconds);
    };
    let [skyline, river] = if is_festival {
        ["title.skyline.night", "title.river.night"]
    } else {
        ["title.skyline", "title.river"]
    };
    let far_quay = layout.quays[0];
    strip(canvas, skyline, 0.0, far_quay.y);
    life.draw_things(canvas, &|spot, _| matches!(spot, Spot::Sky(..)));
    life.draw_things(canvas, &|spot, _| matches!(spot, Spot::Skyline(..)));
    strip(canvas, river, far_quay.y, screen.h);
    let logo = Sprite::named("title.logo");
    canvas.sprite(logo, canvas.screen.fit(logo.size(), layout.logo));

    let on = |quay: Option<usize>| (0..games.len()).filter(move |&index| layout.quay_of[index] == quay);
    let draw_places = |canvas: &mut Canvas, quay: Option<usize>| {
        on(quay).for_each(|index| games[index].place.draw(canvas, layout.places[index], seconds));
        life.draw_things(canvas, &|spot, index| {
            matches!(spot, Spot::Place(..)) && layout.quay_of[index] == quay
        });
    };
    for (row, &quay) in layout.quays.iter().enumerate() {
        for index in on(Some(row)) {
            reflect(canvas, life, games[index].place.building, vec2(layout.places[index].x, quay.bottom()));
        }
        let top = quay.y - (place::SIZE.y - PAVING) * layout.zoom;
        if row > 0 {
            strip(canvas, "title.bank", top, quay.y);
        }
        if is_festival {
            strip(canvas, "title.festoons", top, quay.y);
        }
        draw_quay(canvas, quay, layout.zoom);
        draw_places(canvas, Some(row));
        if row == 0 {
            life.draw_lanterns(canvas);
            strip(canvas, "title.boats", quay.bottom(), screen.h);
            life.draw_things(canvas, &|spot, _| matches!(spot, Spot::River(..)));
            for index in on(None) {
                let boat = layout.places[index];
                reflect(canvas, life, games[index].place.building, vec2(boat.x, boat.bottom()));
            }
            draw_places(canvas, None);
        }
    }
    life.draw_plan(canvas);
}

fn draw_quay(canvas: &mut Canvas, quay: Rect, zoom: f32) {
    let stones = Sprite::named("title.quay");
    let width = stones.size().x * zoom;
    for index in 0..(quay.w / width).ceil() as usize {
        canvas.sprite(stones, Rect { x: index as f32 * width, w: width, ..quay });
    }
}

/// Upside down from `corner`, in strips that fade with depth.
fn reflect(canvas: &mut Canvas, life: &Life, building: &str, corner: Vec2) {
    let building = Sprite::named(building);
    let size = building.size();
    let zoom = life.layout.zoom;
    let tint = if life.growth.is_festival { NIGHT_REFLECTION } else { REFLECTION };
    let deepest = REFLECTION_DEPTH.min(size.y as usize / 2);
    for depth in (0..deepest).step_by(RIPPLE_HEIGHT) {
        let sunk = depth as f32 / deepest as f32;
        let row =
            Rect::new(0.0, ((1.0 - sunk) * size.y * (1.0 - PAVING / place::SIZE.y)).floor(), size.x, 1.0);
        let ripple = depth / RIPPLE_HEIGHT + (life.seconds * RIPPLES_A_SECOND) as usize;
        let at = corner + vec2(RIPPLES[ripple % RIPPLES.len()], depth as f32) * zoom;
        let strip = building.part(row).tinted(tint.faded(1.0 - sunk));
        canvas.sprite(strip, rect_at(at, vec2(size.x, RIPPLE_HEIGHT as f32) * zoom));
    }
}
