//! The paper that a month is printed on: one pad with the season's picture over the weeks, or in landscape two side by side.

use super::{WEEK, draw_legend};
use crate::rules::day::Day;
use crate::scenes::home::daily::almanac::{self, PAD_DEPTH};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Screen, Vec2, vec2};
use crate::ui::theme::{GAP, LINE};

const PICTURES: [&str; 4] = ["calendar.winter", "calendar.spring", "calendar.summer", "calendar.autumn"];
const LARGEST_CELL: f32 = 42.0;
const LOWEST_CELL: f32 = 32.0;
const LEGEND_HEIGHT: f32 = 20.0;
const LOWEST_PICTURE: f32 = 40.0;
const WIDEST_PICTURE: f32 = 240.0;
const TALLEST_PAD: f32 = 440.0;
/// The weeks take this share of the room, and the picture the rest.
const WEEKS_SHARE: f32 = 0.58;
/// The pad that has only the weeks gets this binding.
const THIN_BINDING: f32 = 2.0;

pub struct Sheet {
    /// It stays put however many weeks a month has, so that its buttons stay under the finger.
    pub binding: Rect,
    /// For the weekdays and the weeks.
    pub paper: Rect,
    pub cell: Vec2,
}

/// Returns the size of a day's cell, given what there is `room` for.
fn cell_size(screen: Screen, room: Vec2) -> Vec2 {
    // On the narrowest phone seven fingers need the margins too.
    let narrowest = screen.finger.min(((screen.rect.w - 2.0) / WEEK as f32).floor());
    room.floor().min(Vec2::splat(LARGEST_CELL)).max(vec2(narrowest, screen.finger.max(LOWEST_CELL)))
}

impl Sheet {
    pub fn draw(canvas: &mut Canvas, area: Rect, month: Day, weeks: f32) -> Self {
        if canvas.screen.is_portrait() {
            Self::stacked(canvas, area, month, weeks)
        } else {
            Self::side_by_side(canvas, area, month, weeks)
        }
    }

    /// A pad with the month's name at its head and the legend at its foot.
    fn headed(canvas: &mut Canvas, pad: Rect, month: Day, cell: Vec2) -> Self {
        let binding = Rect { h: canvas.screen.finger + GAP, ..pad };
        let mut paper = almanac::draw_pad(canvas, pad, &almanac::month_name(month), binding.h);
        paper.h -= LEGEND_HEIGHT;
        draw_legend(canvas, Rect { y: paper.bottom(), h: LEGEND_HEIGHT, ..paper });
        Self { binding, paper, cell }
    }

    fn stacked(canvas: &mut Canvas, area: Rect, month: Day, weeks: f32) -> Self {
        let height = area.h.min(TALLEST_PAD);
        let room = height - canvas.screen.finger - GAP - LINE - LEGEND_HEIGHT - PAD_DEPTH;
        let cell = cell_size(canvas.screen, vec2((area.w - 2.0) / WEEK as f32, room * WEEKS_SHARE / weeks));
        let mut sheet =
            Self::headed(canvas, area.middle(vec2(cell.x * WEEK as f32 + 2.0, height)), month, cell);
        let spare = (sheet.paper.h - LINE - weeks * cell.y).floor();
        if spare >= LOWEST_PICTURE {
            canvas.scenery(PICTURES[almanac::season(month)], Rect { h: spare, ..sheet.paper }, 1.0, 0.0);
            sheet.paper.cut_top(spare - GAP);
        }
        sheet
    }

    fn side_by_side(canvas: &mut Canvas, area: Rect, month: Day, weeks: f32) -> Self {
        let trim = THIN_BINDING + LINE + PAD_DEPTH;
        let height = area.h.min(trim + 5.0 * LARGEST_CELL);
        let cell =
            cell_size(canvas.screen, vec2(area.w * WEEKS_SHARE / WEEK as f32, (height - trim) / weeks));
        let width = cell.x * WEEK as f32 + 2.0;
        let mut pad = area.middle(vec2(area.w.min(width + GAP + WIDEST_PICTURE), height));
        let paper = almanac::draw_pad(canvas, pad.cut_right(width), "", THIN_BINDING);
        let left = Self::headed(canvas, pad, month, cell);
        canvas.scenery(PICTURES[almanac::season(month)], left.paper, 1.0, 0.0);
        Self { paper, ..left }
    }
}
