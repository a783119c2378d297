//! The paper almanac: a pad of leaves under a red binding.

use crate::kit::daily::{self, weekday_name};
use crate::rules::day::{Day, SUNDAY};
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::stamp::Cutting;
use crate::ui::text::{self, Style};
use crate::ui::theme::*;
use crate::words::tr;

const LARGEST_LEAF: Vec2 = vec2(204.0, 256.0);
const BINDING_HEIGHT: f32 = 20.0;
/// The leaves under the top one show this far below it.
pub const PAD_DEPTH: f32 = 5.0;
const DIGIT_HEIGHT: f32 = 11.0;
const LARGEST_DIGITS: f32 = 7.0;
/// A lower leaf has no room for its picture.
const ILLUSTRATED_HEIGHT: f32 = 140.0;
const PICTURE_HEIGHT: f32 = 46.0;
const PICTURES: [&str; 4] = ["almanac.winter", "almanac.spring", "almanac.summer", "almanac.autumn"];
const FOREST: Color = Color::of('g');
const MAROON: Color = Color::of('m');
const PLASTER: Color = Color::of('Z');

/// As in a real one, Sundays are printed in red and other days in green.
pub fn ink_of(weekday: usize) -> Color {
    if weekday == SUNDAY { LACQUER } else { FOREST }
}

pub fn month_name(day: Day) -> String {
    tr!("calendar.month", month = daily::month_name(day), year = day.year())
}

/// Returns the paper under the binding.
pub fn draw_pad(canvas: &mut Canvas, pad: Rect, heading: &str, binding_height: f32) -> Rect {
    canvas.rounded(pad.offset(vec2(2.0, 2.0)), INK.faded(0.35));
    canvas.rounded(pad, INK);
    let binding = Rect { h: binding_height, ..pad }.inset(1.0);
    let paper =
        Rect::new(binding.x, binding.bottom(), binding.w, pad.bottom() - PAD_DEPTH - binding.bottom());
    canvas.fill(Rect { h: paper.h + PAD_DEPTH - 1.0, ..paper }, PAPER);
    for depth in [0.0, 2.0] {
        canvas.fill(Rect { y: paper.bottom() + depth, h: 1.0, ..paper }, PLASTER);
    }
    draw_stubs(canvas, paper);
    canvas.fill(binding, LACQUER);
    canvas.fill(Rect { h: 1.0, ..binding }, VERMILION);
    canvas.fill(Rect { y: binding.bottom() - 2.0, h: 2.0, ..binding }, MAROON);
    canvas.label(heading, binding, Style::CENTER.color(GOLD));
    paper
}

/// What is left of the leaves that have been torn off.
fn draw_stubs(canvas: &mut Canvas, paper: Rect) {
    const TOOTH: f32 = 5.0;
    const DEPTHS: [f32; 7] = [2.0, 3.0, 1.0, 2.0, 2.0, 1.0, 3.0];
    for (index, depth) in DEPTHS.into_iter().cycle().take((paper.w / TOOTH).ceil() as usize).enumerate() {
        let x = paper.x + index as f32 * TOOTH;
        canvas.fill(Rect::new(x, paper.y, TOOTH.min(paper.right() - x), depth), PLASTER.faded(0.6));
    }
}

/// The leaf of one day, stamped once the day is kept.
pub fn draw_leaf(canvas: &mut Canvas, room: Rect, day: Day, note: &str, is_kept: bool) {
    let pad = room.middle((room.size() - 2.0).min(LARGEST_LEAF).floor());
    let ink = ink_of(day.weekday());
    let paper = draw_pad(canvas, pad, &month_name(day), BINDING_HEIGHT);
    for x in [pad.x + 10.0, pad.right() - 10.0] {
        canvas.sprite_at("almanac.eyelet", vec2(x, pad.y + BINDING_HEIGHT / 2.0), 1.0);
    }
    let frame = Rect { y: paper.y + 2.0, h: paper.h - 2.0, ..paper }.inset(3.0);
    canvas.outline(frame, 1.0, ink);

    let mut rest = frame.inset(1.0);
    let foot = Rect { y: rest.bottom() - LINE - 1.0, h: LINE + 1.0, ..rest };
    rest.h -= foot.h;
    canvas.fill(foot, ink);
    canvas.label(note, foot.inset(1.0), Style::CENTER);
    if paper.h >= ILLUSTRATED_HEIGHT {
        let picture = Rect { y: rest.bottom() - PICTURE_HEIGHT, h: PICTURE_HEIGHT, ..rest };
        rest.h -= picture.h;
        canvas.scenery(PICTURES[season(day)], picture, 1.0, 0.0);
    }
    let weekday = Rect { y: rest.bottom() - LINE - 1.0, h: LINE, ..rest };
    rest.h -= weekday.h;
    draw_weekday(canvas, weekday, day);

    let zoom = ((rest.h - GAP) / DIGIT_HEIGHT).floor().clamp(1.0, LARGEST_DIGITS);
    // Printed twice, side by side, which makes it bold.
    for shift in [-0.3, 0.3] {
        let place = rest.offset(vec2(shift * zoom, 0.0));
        canvas.label(&day.day_of_month().to_string(), place, Style::CENTER.color(ink).zoom(zoom));
    }
    if is_kept {
        let zoom = if pad.w < LARGEST_LEAF.x - 2.0 * GAP { 1.0 } else { 2.0 };
        canvas.stamp(
            tr!("daily.stamp"),
            Cutting::Raised,
            vec2(rest.right() - 13.0 * zoom, rest.center().y),
            zoom,
        );
    }
}

/// Its name, and a lantern lit for each step of its difficulty.
fn draw_weekday(canvas: &mut Canvas, row: Rect, day: Day) {
    const PITCH: f32 = 8.0;
    const WIDEST: f32 = 188.0;
    let mut row = row.middle(vec2(row.w.min(WIDEST) - 2.0 * GAP, row.h));
    let lanterns = row.cut_right(7.0 * PITCH);
    canvas.label(weekday_name(day), row, Style::LEFT.color(INK));
    let caption = tr!("daily.difficulty");
    if text::width(weekday_name(day)) + GAP + text::width(caption) <= row.w {
        canvas.label(caption, row, Style::RIGHT.color(WALNUT));
    }
    for step in 0..7 {
        let lantern =
            Sprite::named(if step <= day.weekday() { "almanac.lantern" } else { "almanac.no-lantern" });
        canvas.sprite_at(lantern, vec2(lanterns.x + (step as f32 + 0.5) * PITCH, row.center().y), 1.0);
    }
}

/// From 0 for winter.
pub fn season(day: Day) -> usize {
    day.month() / 3 % 4
}
