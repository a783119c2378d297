//! A month of daily puzzles as strings of lanterns, each lit when its day is kept. Any up to today can be opened.

mod sheet;

use super::{Dailies, almanac};
use crate::kit::daily::Status;
use crate::kit::{Context, Scene, Transition};
use crate::rules::day::Day;
use crate::rules::game::Game;
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, rect_at, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::*;
use crate::ui::widgets::{Button, Scroll};
use crate::words::tr;
use sheet::Sheet;

const WEEK: usize = 7;
const PIP_PITCH: f32 = 6.0;
/// From the top of a day's cell to the cord that its lantern hangs on.
const CORD_DROP: f32 = 2.0;
/// A lantern is this tall without its tassel.
const LANTERN_BODY: f32 = 25.0;
const TAUPE: Color = Color::of('X');

pub struct Calendar {
    /// The first day of the month on show.
    first: Day,
    scroll: Scroll,
}

/// How a day's lantern is lit.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    /// The day counts for the streak.
    Kept,
    /// A puzzle was won, but too late for that.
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
        let games = cx.daily_games();
        let Context { ui, save, today, .. } = cx;
        let mut area = ui.safe_area();
        let is_leaving = ui.header(&mut area, tr!("calendar"));
        ui.status = self.in_words(save);

        let weeks = (self.first.weekday() + self.days().count()).div_ceil(WEEK) as f32;
        let Sheet { binding, mut paper, cell } = Sheet::draw(&mut ui.canvas, area, self.first, weeks);
        draw_weekdays(&mut ui.canvas, Rect { h: LINE, ..paper });
        paper.cut_top(LINE - GAP);

        let days = self.days();
        let first_place = self.first.weekday();
        let mut chosen = None;
        ui.scroll(paper, &mut self.scroll, |ui, top| {
            for week in 0..weeks as usize {
                draw_cord(&mut ui.canvas, Rect { y: top + week as f32 * cell.y + CORD_DROP, ..paper });
            }
            for (place, day) in (first_place..).zip(days) {
                let corner = vec2(paper.x, top) + vec2((place % WEEK) as f32, (place / WEEK) as f32) * cell;
                if show_day(ui, rect_at(corner, cell), save, &games, day, *today) {
                    chosen = Some(day);
                }
            }
            top + weeks * cell.y
        });
        self.show_month_buttons(ui, binding.inset(GAP / 2.0), *today);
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

    fn lantern(self) -> Sprite {
        Sprite::named(match self {
            Mark::Kept => "calendar.lantern.kept",
            Mark::MadeUp => "calendar.lantern.made-up",
            Mark::None => "calendar.lantern",
        })
    }
}

fn draw_weekdays(canvas: &mut Canvas, row: Rect) {
    let width = row.w / WEEK as f32;
    for (weekday, name) in tr!("calendar.weekdays.short").split(',').enumerate() {
        let rect = Rect { x: row.x + weekday as f32 * width, w: width, ..row };
        canvas.fill(rect, almanac::ink_of(weekday));
        canvas.label(name, rect, Style::CENTER);
    }
}

fn draw_cord(canvas: &mut Canvas, week: Rect) {
    const SAGS: [f32; 8] = [2.0, 2.0, 1.0, 0.0, 0.0, 1.0, 2.0, 2.0];
    let parts = WEEK * SAGS.len();
    let length = week.w / parts as f32;
    for (part, sag) in SAGS.into_iter().cycle().take(parts).enumerate() {
        canvas.fill(Rect::new(week.x + part as f32 * length, week.y + sag, length, 1.0), TAN);
    }
}

/// A lantern with its number, and once it is begun a pip for each game. Returns whether it was pressed.
fn show_day(ui: &mut Ui, cell: Rect, save: &Save, games: &[Game], day: Day, today: Day) -> bool {
    let number = Rect { y: cell.y + CORD_DROP, h: LANTERN_BODY, ..cell };
    let digits = day.day_of_month().to_string();
    if day > today {
        ui.canvas.label(&digits, number, Style::CENTER.color(TAUPE));
        return false;
    }
    let hotspot = ui.hotspot(cell, &day.to_string(), day.day_of_month() as usize);
    let canvas = &mut ui.canvas;
    if day == today || hotspot.is_hovered {
        canvas.rounded(cell.inset(1.0), if day == today { GOLD } else { TAN }.faded(0.35));
    }
    if hotspot.is_focused {
        canvas.outline(cell.inset(1.0), 1.0, INK);
    }
    let mark = Mark::of(save, day);
    let is_waiting = (day == today && mark == Mark::None) || super::would_mend_streak(save, day, today);
    let lantern = if is_waiting { Sprite::named("calendar.lantern.today") } else { mark.lantern() };
    let statuses: Vec<_> = games.iter().map(|&game| Status::of(save, day, game)).collect();
    let is_begun = statuses.iter().any(|&status| status != Status::Untouched);
    // The pips hang in place of the tassel.
    let shown = if is_begun { LANTERN_BODY - 2.0 } else { lantern.size().y };
    let lantern = lantern.part(Rect::new(0.0, 0.0, lantern.size().x, shown));
    canvas.sprite_at(lantern, vec2(number.center().x, number.y + shown / 2.0), 1.0);
    canvas.label(&digits, number, Style::CENTER.color(if mark == Mark::Kept { WHITE } else { INK }));
    if !is_begun {
        return hotspot.fired;
    }
    for (index, status) in statuses.iter().enumerate() {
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
        canvas.sprite_at(mark.lantern(), entry.cut_left(LINE).center(), 0.5);
        canvas.label(words, entry, Style::LEFT.color(WALNUT));
    }
}
