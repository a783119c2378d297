//! A month of daily puzzles on one sheet. Any day up to today can be opened.

use super::Dailies;
use super::almanac::{self, PAD_DEPTH, PLASTER};
use crate::kit::daily::Status;
use crate::kit::{Context, Scene, Transition};
use crate::rules::day::Day;
use crate::rules::game::Game;
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::*;
use crate::ui::widgets::{Button, Scroll};
use crate::words::tr;

const WEEK: usize = 7;
const LARGEST_CELL: Vec2 = vec2(46.0, 46.0);
const LOWEST_CELL: f32 = 32.0;
const PIP_PITCH: f32 = 6.0;
const LEGEND_HEIGHT: f32 = 24.0;
const CREAM: Color = Color::of('T');

pub struct Calendar {
    /// The first day of the month on show.
    first: Day,
    scroll: Scroll,
}

/// What a day's number is stamped with.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    /// A puzzle was won on the day itself.
    Kept,
    /// One was won, but only later.
    MadeUp,
    None,
}

impl Calendar {
    pub fn at(day: Day) -> Self {
        Self { first: day.first_of_month(), scroll: Scroll::default() }
    }

    fn days(&self) -> impl Iterator<Item = Day> + use<> {
        (self.first.0..self.first.first_of_next_month().0).map(Day)
    }

    fn show_month_buttons(&mut self, ui: &mut Ui, mut binding: Rect, today: Day) {
        let arrow = Sprite::named("icon.next");
        let next = self.first.first_of_next_month();
        let earlier =
            Button::new(tr!("calendar.earlier")).icon(arrow.mirrored()).enabled(self.first > Day(0));
        let later = Button::new(tr!("calendar.later")).icon(arrow).enabled(next <= today);
        if ui.button(binding.cut_left(binding.h), earlier.wordless()) {
            *self = Self::at(Day(self.first.0 - 1));
        }
        if ui.button(binding.cut_right(binding.h), later.wordless()) {
            *self = Self::at(next);
        }
    }

    fn in_words(&self, save: &Save) -> String {
        let count = |mark| self.days().filter(|&day| Mark::of(save, day) == mark).count();
        let month = almanac::month_name(self.first);
        tr!("calendar.status", month = month, kept = count(Mark::Kept), later = count(Mark::MadeUp))
    }
}

impl Scene for Calendar {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let Context { ui, save, today, .. } = cx;
        let mut area = ui.safe_area();
        let is_leaving = ui.header(&mut area, tr!("calendar"));
        ui.status = self.in_words(save);

        // On the narrowest phone seven fingers need the margins too.
        let finger = ui.screen.finger;
        let width = ((ui.screen.rect.w - 2.0) / WEEK as f32)
            .floor()
            .min(((area.w - 2.0) / WEEK as f32).floor().max(finger));
        let weeks = (self.first.weekday() + self.days().count()).div_ceil(WEEK) as f32;
        let binding_height = finger + GAP;
        let trim = binding_height + LINE + GAP + PAD_DEPTH + LEGEND_HEIGHT;
        let height = ((area.h - trim) / weeks).floor().max(LOWEST_CELL);
        let cell = vec2(width, height).min(LARGEST_CELL).max(Vec2::splat(finger));
        let mut pad = area.middle(vec2(cell.x * WEEK as f32 + 2.0, area.h.min(trim + weeks * cell.y)));
        // The buttons stay under the finger, however many weeks the next month has.
        pad.y = area.y + ((area.h - trim - 6.0 * cell.y) / 2.0).max(0.0).floor();

        let mut paper =
            almanac::draw_pad(&mut ui.canvas, pad, &almanac::month_name(self.first), binding_height);
        paper.cut_top(0.0);
        draw_weekdays(&mut ui.canvas, Rect { h: LINE, ..paper });
        paper.cut_top(LINE - GAP);

        let days = self.days();
        let first_place = self.first.weekday();
        let mut chosen = None;
        ui.scroll(paper, &mut self.scroll, |ui, top| {
            for (place, day) in (first_place..).zip(days) {
                let corner = vec2(paper.x, top) + vec2((place % WEEK) as f32, (place / WEEK) as f32) * cell;
                if show_day(ui, Rect::new(corner.x, corner.y, cell.x, cell.y), save, day, *today) {
                    chosen = Some(day);
                }
            }
            let legend = Rect { y: top + weeks * cell.y, h: LEGEND_HEIGHT - 1.0, ..paper };
            draw_legend(&mut ui.canvas, legend);
            legend.bottom()
        });
        self.show_month_buttons(ui, Rect { h: binding_height, ..pad }.inset(GAP / 2.0), *today);
        chosen.map_or(Transition::Stay, |day| Transition::push(Dailies::of(day))).or_pop(is_leaving)
    }
}

impl Mark {
    fn of(save: &Save, day: Day) -> Self {
        if save.is_day_kept(day) {
            Mark::Kept
        } else if Game::ALL.into_iter().any(|game| Status::of(save, day, game).result().is_some()) {
            Mark::MadeUp
        } else {
            Mark::None
        }
    }

    fn draw(self, canvas: &mut Canvas, center: Vec2, zoom: f32) {
        match self {
            Mark::Kept => canvas.sprite_at(Sprite::named("almanac.spot").tinted(LACQUER), center, zoom),
            Mark::MadeUp => canvas.sprite_at(Sprite::named("almanac.ring").tinted(LACQUER), center, zoom),
            Mark::None => {}
        }
    }
}

fn draw_weekdays(canvas: &mut Canvas, row: Rect) {
    let width = row.w / WEEK as f32;
    for (weekday, name) in tr!("calendar.weekdays.short").split(',').enumerate() {
        let rect = Rect { x: row.x + weekday as f32 * width, w: width, ..row };
        canvas.label(name, rect, Style::CENTER.color(almanac::ink_of(weekday)));
    }
    canvas.fill(Rect { y: row.bottom() - 1.0, h: 1.0, ..row }, almanac::ink_of(0));
}

/// Its number, and under that a pip for each game. Whether it was pressed.
fn show_day(ui: &mut Ui, cell: Rect, save: &Save, day: Day, today: Day) -> bool {
    let number = cell.middle(vec2(cell.w, LINE)).offset(vec2(0.0, -GAP));
    let digits = day.day_of_month().to_string();
    ui.canvas.fill(Rect { y: cell.bottom() - 1.0, h: 1.0, ..cell }, PLASTER.faded(0.4));
    if day > today {
        ui.canvas.label(&digits, number, Style::CENTER.color(PLASTER));
        return false;
    }
    let hotspot = ui.hotspot(cell, &day.to_string(), day.day_of_month() as usize);
    let canvas = &mut ui.canvas;
    if day == today || hotspot.is_hovered {
        canvas.rounded(cell.inset(1.0), if day == today { GOLD.faded(0.6) } else { CREAM });
    }
    if hotspot.is_focused {
        canvas.outline(cell.inset(1.0), 1.0, INK);
    }
    let mark = Mark::of(save, day);
    mark.draw(canvas, number.center(), 1.0);
    canvas.label(&digits, number, Style::CENTER.color(if mark == Mark::Kept { PAPER } else { INK }));

    let statuses = Game::ALL.map(|game| Status::of(save, day, game));
    if statuses.iter().all(|&status| status == Status::Untouched) {
        return hotspot.fired;
    }
    for (index, status) in statuses.into_iter().enumerate() {
        let pip = match status {
            Status::Untouched => "almanac.pip",
            Status::Begun => "almanac.pip.begun",
            Status::Won(_) => "almanac.pip.won",
        };
        let along = (index as f32 - (statuses.len() - 1) as f32 / 2.0) * PIP_PITCH;
        canvas.sprite_at(pip, number.center() + vec2(along, 14.0), 1.0);
    }
    hotspot.fired
}

fn draw_legend(canvas: &mut Canvas, row: Rect) {
    let entries = [(Mark::Kept, tr!("calendar.kept")), (Mark::MadeUp, tr!("calendar.made-up"))];
    for (index, (mark, words)) in entries.into_iter().enumerate() {
        let column = row.column(index, entries.len());
        let mut entry = column.middle(vec2(column.w.min(LINE + GAP + text::width(words)), row.h));
        mark.draw(canvas, entry.cut_left(LINE).center(), 0.5);
        canvas.label(words, entry, Style::LEFT.color(WALNUT));
    }
}
