//! The dark, and the pools of light in it.

use super::layout::GardenLayout;
use crate::rules::grid::Size;
use crate::rules::snake::Garden;
use crate::rules::sort::Sort;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Rect, Vec2, point};
use crate::ui::theme::Color;

/// Laid one over another, each with holes of this share of a light's radius.
const VEILS: [(f32, Color); 3] =
    [(0.6, Color::of('o').faded(0.25)), (0.85, Color::of('M').faded(0.4)), (1.1, Color::of('k').faded(0.86))];
const LAMPLIGHT: Color = Color::of('y').faded(0.24);
/// In cells. A moon gate shows what lies beyond it.
const GATE_LIGHT: f32 = 2.5;
const STRIPS_A_CELL: f32 = 4.0;
/// In dots.
const THINNEST_STRIP: f32 = 3.0;

struct Light {
    center: Vec2,
    radius: f32,
}

/// The lantern at `head` shines for `reach` cells, and across wrapping edges too.
pub fn draw(canvas: &mut Canvas, layout: &GardenLayout, garden: &Garden, head: Vec2, reach: f32) {
    let side = layout.lattice.side;
    let mut lights = vec![Light { center: head, radius: reach * side }];
    if garden.wraps {
        let image =
            |at| Light { center: head + (point(at) - 1.0) * layout.lawn.size(), radius: reach * side };
        lights = Size::new(3, 3).cells().map(image).collect();
    }
    let gates = garden.gates().iter().flatten();
    lights.extend(gates.map(|&gate| Light { center: layout.center(gate), radius: GATE_LIGHT * side }));

    let lawn = layout.lawn;
    canvas.fill(lawn, LAMPLIGHT);
    let strips = (lawn.h / (side / STRIPS_A_CELL).max(THINNEST_STRIP)).ceil();
    let height = lawn.h / strips;
    for (share, color) in VEILS {
        for row in 0..strips as usize {
            veil(canvas, Rect { y: lawn.y + row as f32 * height, h: height, ..lawn }, &lights, share, color);
        }
    }
}

/// Fills whatever of a strip is outside the lights.
fn veil(canvas: &mut Canvas, strip: Rect, lights: &[Light], share: f32, color: Color) {
    let chord = |light: &Light| {
        let squared = (light.radius * share).powi(2) - (strip.center().y - light.center.y).powi(2);
        (squared > 0.0).then(|| light.center.x - squared.sqrt()..light.center.x + squared.sqrt())
    };
    let mut holes: Vec<_> = lights.iter().filter_map(chord).collect();
    holes.order_by(|one, other| one.start.total_cmp(&other.start));
    holes.push(strip.right()..strip.right());
    let mut x = strip.x;
    for hole in holes {
        canvas.fill(Rect { x, w: hole.start.min(strip.right()) - x, ..strip }, color);
        x = x.max(hole.end);
    }
}
