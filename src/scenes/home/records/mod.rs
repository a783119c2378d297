//! The Records page: a hanging scroll with each game's progress, bests, growth and seals.

mod chart;

use crate::kit::game::{self, GameModule};
use crate::kit::records::{self, COMMON_SEALS, Seal};
use crate::kit::{Context, Scene, Transition, place};
use crate::rules::random::stable_hash;
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::stamp::{self, Cutting};
use crate::ui::text::{self, Style};
use crate::ui::theme::*;
use crate::ui::widgets::{Rows, Scroll};
use crate::words::tr;
pub use chart::Chart;

const SEAL_ZOOM: f32 = 2.0;
const NARROWEST_SEAL_CELL: f32 = 54.0;
const SEAL_CELL_HEIGHT: f32 = stamp::SIDE * SEAL_ZOOM + LINE + GAP;
const CUTTINGS: [Cutting; 3] = [Cutting::Sunken, Cutting::Raised, Cutting::Round];
const BUILDING_ZOOM: f32 = 0.5;
const CHART_HEIGHT: f32 = 72.0;
const TAUPE: Color = Color::of('X');

pub struct Records {
    scroll: Scroll,
    /// The one whose story is being told.
    opened_seal: Option<&'static Seal>,
}

struct Section {
    module: &'static GameModule,
    /// A line for each fact.
    summary: String,
    chart: Option<Chart>,
}

impl Records {
    /// Progress from an older release or another device may have seals due.
    pub fn open(cx: &mut Context) -> Self {
        records::keep_due_seals(cx);
        Self { scroll: Scroll::default(), opened_seal: None }
    }

    fn tell_of_seal(&mut self, cx: &mut Context) {
        let Some(seal) = self.opened_seal else { return };
        let earned = cx
            .save
            .seal(seal.name)
            .map_or(tr!("seal.not-yet").into(), |day| tr!("seal.earned-on", day = day));
        let story = format!("{}\n{}\n{earned}", seal.title(), seal.condition());
        if cx.ui.dialog(&story, &[], tr!("close")).is_some() {
            self.opened_seal = None;
        }
    }
}

impl Scene for Records {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let overview = overview(cx);
        let sections: Vec<_> = cx.games.iter().map(|module| Section::of(&cx.save, module)).collect();
        let Context { ui, save, .. } = cx;
        let mut area = ui.safe_area();
        let is_leaving = ui.header(&mut area, tr!("records"));
        ui.status += &format!(". {overview}");
        for Section { module, summary, .. } in &sections {
            ui.status += &format!("\n{}. {summary}", game::name(module.game));
        }

        let mut pressed = None;
        ui.sheet(area, &mut self.scroll, |ui, rows| {
            rows.paragraph(ui, &overview, Style::CENTER.color(INK));
            pressed = show_seals(ui, rows, save, COMMON_SEALS);
            for section in &sections {
                section.draw(ui, rows);
                pressed = show_seals(ui, rows, save, section.module.records.seals).or(pressed);
            }
        });
        self.opened_seal = self.opened_seal.or(pressed);
        if pressed.is_none() {
            self.tell_of_seal(cx);
        }
        Transition::Stay.or_pop(is_leaving)
    }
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
    fn of(save: &Save, module: &'static GameModule) -> Self {
        let mut lines = (module.records.summary)(save);
        let dailies = save.daily_days().filter_map(|day| save.daily(day, module.game)?.result).count();
        lines.extend((dailies > 0).then(|| tr!("records.dailies", count = dailies)));
        let summary = if lines.is_empty() { tr!("records.none").into() } else { lines.join("\n") };
        Self { module, summary, chart: Chart::of(save, module.game) }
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

/// Returns the one that was pressed.
fn show_seals(ui: &mut Ui, rows: &mut Rows, save: &Save, seals: &'static [Seal]) -> Option<&'static Seal> {
    let most_columns = ((rows.width() / NARROWEST_SEAL_CELL) as usize).max(1);
    let columns = seals.len().div_ceil(seals.len().div_ceil(most_columns));
    let width = (rows.width() / most_columns as f32).floor();
    let mut pressed = None;
    for line in seals.chunks(columns) {
        let row = rows.of_height(SEAL_CELL_HEIGHT).middle(vec2(width * line.len() as f32, SEAL_CELL_HEIGHT));
        for (index, seal) in line.iter().enumerate() {
            if show_seal(ui, Rect { x: row.x + index as f32 * width, w: width, ..row }, save, seal) {
                pressed = Some(seal);
            }
        }
    }
    pressed
}

fn show_seal(ui: &mut Ui, mut cell: Rect, save: &Save, seal: &Seal) -> bool {
    let identity = stable_hash(seal.name.bytes()) as usize;
    let hotspot = ui.hotspot(cell, seal.title(), identity);
    let canvas = &mut ui.canvas;
    if hotspot.is_hovered || hotspot.is_focused {
        canvas.rounded(cell, GOLD.faded(0.3));
    }
    let is_earned = save.seal(seal.name).is_some();
    canvas.label(
        seal.title(),
        cell.cut_bottom(LINE),
        Style::CENTER.color(if is_earned { INK } else { TAUPE }),
    );
    let center = cell.center() + vec2(0.0, 2.0);
    if is_earned {
        canvas.stamp(seal.character(), CUTTINGS[seal.name.len() % CUTTINGS.len()], center, SEAL_ZOOM);
    } else {
        canvas.empty_stamp(seal.character(), center, SEAL_ZOOM);
    }
    hotspot.fired
}
