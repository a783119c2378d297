//! The Records page: a hanging scroll with each game's progress, bests, growth and seals.

mod chart;
mod shelf;

use super::title::Growth;
use crate::kit::game::{self, GameModule};
use crate::kit::records::{self, COMMON_SEALS, RecordBook, Seal};
use crate::kit::{Context, Scene, Transition, place};
use crate::rules::sort::Sort;
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::layout::Cut;
use crate::ui::text::{self, Style};
use crate::ui::theme::*;
use crate::ui::widgets::{Rows, Scroll};
use crate::words::tr;
pub use chart::Chart;

const PAINTING_HEIGHT: f32 = 50.0;
/// On a lower one the painting would push the seals out of sight.
const LOW_SCREEN: f32 = 300.0;
/// From this width on, what the games share has a scroll of its own.
const TWO_SCROLLS: f32 = 520.0;
const BUILDING_ZOOM: f32 = 0.5;
const CHART_HEIGHT: f32 = 72.0;

pub struct Records {
    /// The stars and sights so far.
    town: String,
    scroll: Scroll,
    head_scroll: Scroll,
    /// The one whose story is being told.
    opened_seal: Option<&'static Seal>,
}

struct Section {
    module: &'static GameModule,
    /// Those that are still to earn.
    seals: Vec<&'static Seal>,
    is_played: bool,
    /// A line for each fact.
    summary: String,
    chart: Option<Chart>,
}

impl Records {
    /// Progress from an older release or another device may have seals due.
    pub fn open(cx: &mut Context) -> Self {
        records::keep_due_seals(cx);
        let town = Growth::of(cx.games, &cx.save).in_words();
        Self { town, scroll: Scroll::default(), head_scroll: Scroll::default(), opened_seal: None }
    }
}

impl Scene for Records {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let overview = format!("{}\n{}", self.town, overview(cx));
        let mut sections: Vec<_> =
            cx.record_books().map(|(module, book)| Section::of(&cx.save, module, book)).collect();
        // What the player has comes first.
        sections.order_by_key(|section| !section.is_played);
        let earned: Vec<_> =
            records::all_seals(cx).filter(|seal| cx.save.seal(seal.name).is_some()).collect();
        let common = unearned(&cx.save, COMMON_SEALS);
        let Context { ui, save, .. } = cx;
        let mut area = ui.safe_area();
        let is_leaving = ui.header(&mut area, tr!("records"));
        ui.status += &format!(". {overview}");
        for Section { module, summary, .. } in &sections {
            ui.status += &format!("\n{}. {summary}", game::name(module.game));
        }

        let mut pressed = None;
        let rest = |ui: &mut Ui, rows: &mut Rows| {
            if !common.is_empty() {
                rows.heading(ui, tr!("records.to-earn"));
            }
            shelf::show(ui, rows, save, &common)
        };
        let has_two_scrolls = area.w >= TWO_SCROLLS;
        let head = |ui: &mut Ui, rows: &mut Rows, painting_height: f32| {
            if ui.screen.rect.h > LOW_SCREEN {
                let zoom = (painting_height / PAINTING_HEIGHT).floor().clamp(1.0, 2.0);
                ui.canvas.scenery("records", rows.of_height(painting_height), zoom, 0.0);
            }
            rows.paragraph(ui, &overview, Style::CENTER.color(INK));
            let pressed = shelf::show(ui, rows, save, &earned);
            if has_two_scrolls { rest(ui, rows).or(pressed) } else { pressed }
        };
        if has_two_scrolls {
            area = area.no_wider_than(2.0 * COLUMN_WIDTH);
            let left = area.cut_left(((area.w - GAP) / 2.0).floor());
            // The first scroll to be laid out would take the wheel wherever the mouse is.
            if !ui.is_covered() && !ui.hover.is_some_and(|at| left.contains(at)) {
                self.scroll.turn_wheel(ui.wheel().unwrap_or(0.0));
            }
            // The painting takes what is spare, so that the two hang level.
            let bare = ui.panel_height(left.w - 2.0 * ROLLER_END, &mut |ui, rows| _ = head(ui, rows, 0.0));
            let painting_height = (left.h - 2.0 * ROLLER_HEIGHT - bare).floor().max(PAINTING_HEIGHT);
            ui.sheet(left, &mut self.head_scroll, |ui, rows| pressed = head(ui, rows, painting_height));
        }
        ui.sheet(area, &mut self.scroll, |ui, rows| {
            if !has_two_scrolls {
                pressed = head(ui, rows, PAINTING_HEIGHT);
            }
            for section in &sections {
                section.draw(ui, rows);
                pressed = shelf::show(ui, rows, save, &section.seals).or(pressed);
            }
            if !has_two_scrolls {
                pressed = rest(ui, rows).or(pressed);
            }
        });
        self.opened_seal = self.opened_seal.or(pressed);
        if pressed.is_none() {
            self.opened_seal.take_if(|seal| shelf::tell_of(ui, save, seal).is_some());
        }
        Transition::Stay.or_pop(is_leaving)
    }
}

fn unearned(save: &Save, seals: &'static [Seal]) -> Vec<&'static Seal> {
    seals.iter().filter(|seal| save.seal(seal.name).is_none()).collect()
}

fn overview(cx: &Context) -> String {
    let save = &cx.save;
    let earned = records::all_seals(cx).filter(|seal| save.seal(seal.name).is_some()).count();
    let seals = tr!("records.seals", earned = earned, count = records::all_seals(cx).count());
    let kept = save.daily_days().filter(|&day| save.is_day_kept(day)).count();
    let streaks = tr!("records.streaks", streak = save.streak(cx.today), longest = save.longest_streak());
    format!("{seals} · {}\n{streaks}", tr!("records.days", count = kept))
}

impl Section {
    fn of(save: &Save, module: &'static GameModule, book: &RecordBook) -> Self {
        let mut lines = (book.summary)(save);
        let dailies = save.daily_days().filter_map(|day| save.daily(day, module.game)?.result).count();
        lines.extend((dailies > 0).then(|| tr!("records.dailies", count = dailies)));
        let is_played = module.wins(save) > 0 || (book.has_record)(save);
        let summary = if lines.is_empty() { tr!("records.none").into() } else { lines.join("\n") };
        Self {
            module,
            seals: unearned(save, book.seals),
            is_played,
            summary,
            chart: Chart::of(save, module.game),
        }
    }

    fn draw(&self, ui: &mut Ui, rows: &mut Rows) {
        rows.heading(ui, game::name(self.module.game));
        let building = place::SIZE * BUILDING_ZOOM;
        let words_width = rows.width() - building.x - 2.0 * GAP;
        let mut row = rows.of_height(text::height(&self.summary, words_width).max(building.y));
        self.module.place.draw(&mut ui.canvas, row.cut_left(building.x + GAP).middle(building), 0.0);
        ui.canvas.paragraph(&self.summary, row, Style::LEFT.color(INK));
        if let Some(chart) = &self.chart {
            chart.draw(&mut ui.canvas, rows.of_height(CHART_HEIGHT));
        }
    }
}
