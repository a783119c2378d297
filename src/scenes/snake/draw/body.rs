//! Draws the snake.
//!
//! Its whole shape is painted in several layers, from the outline inwards, so that the parts join without seams.

use super::Picture;
use super::coat::Coat;
use super::items::draw_peach;
use super::layout::{Art, GardenLayout};
use super::spine::{Bone, Spine, TAPER_CELLS, WIDEST};
use crate::rules::grid::Dir;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, rect_at};
use crate::ui::theme::{Color, INK, VERMILION};

/// The gate hides the last of a snake that is leaving.
const GONE_FROM_SIGHT: f32 = 0.97;
const STEPS_PER_FLICK: usize = 7;
const CELLS_PER_TINY_MARK: usize = 4;
/// From the middle of the head, in cells.
pub const LANTERN_REACH: f32 = 0.7;

struct Layer {
    color: Color,
    narrower_by: i32,
    offset: Vec2,
}

/// Lit from the top left.
fn layers(layout: &GardenLayout, coat: Coat, shadow: Color) -> Vec<Layer> {
    let layer = |color, narrower_by, offset| Layer { color, narrower_by, offset: Vec2::splat(offset) };
    if layout.is_tiny() || layout.art() == Art::Small {
        return vec![layer(INK, 0, 0.0), layer(coat.main, 2, 0.0)];
    }
    vec![
        layer(shadow, 0, 1.0),
        layer(INK, 0, 0.0),
        layer(coat.light, 2, 0.0),
        layer(coat.shade, 4, 1.0),
        layer(coat.main, 4, 0.0),
    ]
}

pub fn draw(canvas: &mut Canvas, layout: &GardenLayout, picture: &Picture, shadow: Option<Color>) {
    let glide = picture.glide;
    if glide.gone > GONE_FROM_SIGHT {
        return;
    }
    if glide.is_swallowing() {
        draw_peach(canvas, layout, picture.head());
    }
    let spine = Spine::new(layout, picture);
    // What leaves by one edge is drawn coming in at the other.
    canvas.clipped(if picture.garden.wraps { layout.lawn } else { canvas.clip() }, |canvas| {
        let head = spine.head;
        let facing = glide.crash.unwrap_or(spine.segment(head).dir.opposite());
        let shadow = shadow.unwrap_or(INK.faded(0.0));
        let bones = spine.bones(facing);
        paint(canvas, layout, &bones, &layers(layout, picture.coat, shadow));
        let mark = if layout.art() == Art::Large { picture.coat.mark() } else { layout.sprite("mark") };
        for along in (1..)
            .step_by(if layout.is_tiny() { CELLS_PER_TINY_MARK } else { 1 })
            .map(|cell| head + cell as f32)
            .take_while(|&along| along <= spine.tail - TAPER_CELLS)
        {
            let mark = mark.facing(layout.on_screen(spine.segment(along).dir.opposite()));
            spine.spots(along).for_each(|spot| layout.stamp(canvas, mark, spot));
        }
        spine.spots(head).for_each(|spot| draw_face(canvas, &spine, spot, facing));
    });
}

pub fn disc(width: i32) -> Sprite {
    Sprite::named(&format!("snake.disc-{width}"))
}

fn paint(canvas: &mut Canvas, layout: &GardenLayout, bones: &[Bone], layers: &[Layer]) {
    let discs: Vec<Sprite> = (2..=WIDEST).step_by(2).map(disc).collect();
    for layer in layers {
        let offset = layer.offset * layout.pixel;
        for &Bone { from, to, width } in bones.iter().filter(|bone| bone.width > layer.narrower_by) {
            let width = width - layer.narrower_by;
            // Placed by its edges, as a strip is, so that the two round to the same device pixels.
            let square = Rect::default().offset(from + offset).inset(-width as f32 * layout.pixel / 2.0);
            canvas.sprite(discs[width as usize / 2 - 1].tinted(layer.color), square);
            if from != to {
                let across = if from.y == to.y { Vec2::Y } else { Vec2::X } * width as f32 * layout.pixel;
                let corner = from.min(to) + offset - across / 2.0;
                let size = (to - from).abs() + across;
                canvas.fill(rect_at(corner, size), layer.color);
            }
        }
    }
}

fn draw_face(canvas: &mut Canvas, spine: &Spine, at: Vec2, facing: Dir) {
    let Spine { layout, picture, .. } = spine;
    let glide = picture.glide;
    let is_about_to_eat =
        picture.items.peaches.contains(&picture.garden.beyond(picture.head(), facing)) && spine.head < 0.5;
    let face = match glide.crash {
        Some(_) => "dazed",
        None if is_about_to_eat || glide.is_swallowing() => "gulp",
        None => "face",
    };
    if face == "face" && glide.steps.is_multiple_of(STEPS_PER_FLICK) {
        let tongue = layout.sprite("tongue");
        let reach = spine.snout() + (spine.girth as f32 + tongue.size().x) / 2.0 - 1.0;
        layout.stamp(
            canvas,
            tongue.facing(layout.on_screen(facing)),
            at + layout.toward(facing) * reach * layout.pixel,
        );
    }
    if picture.lantern.is_some() {
        let beside = layout.toward(facing.clockwise()) * LANTERN_REACH * layout.lattice.side;
        layout.put(canvas, "snake.lantern", at + beside);
    }
    if layout.is_tiny() {
        layout.stamp(canvas, disc(spine.swollen() - 2).tinted(VERMILION), at);
    }
    layout.stamp(canvas, layout.sprite(face).facing(layout.on_screen(facing)), at);
}
