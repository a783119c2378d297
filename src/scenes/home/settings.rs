//! The settings screen.

use crate::kit::game::GameModule;
use crate::kit::reading::Reading;
use crate::kit::settings::{EFFECTS, FULL_SCREEN, LANGUAGE, MUSIC, SOUND, dial, reduced_motion, switch};
use crate::kit::{Context, Request, Scene, Transition, game, place};
use crate::platform::{self, FileFilter};
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::sound::Sound;
use crate::ui::text::Style;
use crate::ui::theme::{COLUMN_WIDTH, Color, GAP, GOLD, INK, LINE};
use crate::ui::widgets::{Button, Rows, Scroll};
use crate::words::{self, LANGUAGES, tr};

/// With this much room the games have a panel of their own, and neither panel scrolls.
const TWO_PANELS: Vec2 = vec2(520.0, 320.0);
/// A building at half its size.
const BUILDING_ZOOM: f32 = 0.5;
const SKY: Color = Color::of('A');

#[derive(Default)]
pub struct Settings {
    scroll: Scroll,
    games_scroll: Scroll,
}

impl Scene for Settings {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let Context { ui, save, games, requests, .. } = cx;
        let mut transition = Transition::Stay;
        let mut area = ui.safe_area();
        let is_leaving = ui.header(&mut area, tr!("settings"));
        let beside = area.size().cmpge(TWO_PANELS).all().then(|| {
            area = area.no_wider_than(2.0 * COLUMN_WIDTH + GAP);
            area.cut_right((area.w - GAP) / 2.0)
        });
        ui.rows(area, &mut self.scroll, |ui, rows| {
            if beside.is_some() {
                rows.heading(ui, tr!("settings.general"));
            }
            general_rows(ui, rows, save);
            if beside.is_none() {
                game_rows(ui, rows, save, games);
            }
            rows.heading(ui, tr!("settings.progress"));
            let row = rows.tall();
            let tool = |label, icon| Button::new(label).icon(icon).stacked();
            if ui.button(row.column(0, 3), tool(tr!("settings.export"), "icon.export")) {
                requests.push(Request::Export);
            }
            if ui.button(row.column(1, 3), tool(tr!("settings.import"), "icon.folder")) {
                requests.push(Request::Pick(FileFilter::Anything));
            }
            if ui.button(row.column(2, 3), tool(tr!("about"), "icon.book")) {
                let about = tr!("about.text", version = env!("CARGO_PKG_VERSION"));
                transition = Transition::push(Reading::new(tr!("about"), about));
            }
        });
        if let Some(beside) = beside {
            ui.rows(beside, &mut self.games_scroll, |ui, rows| game_rows(ui, rows, save, games));
        }
        transition.or_pop(is_leaving)
    }
}

/// Each game's switches, beside its building.
fn game_rows(ui: &mut Ui, rows: &mut Rows, save: &mut Save, games: &[GameModule]) {
    let size = place::SIZE * BUILDING_ZOOM;
    let height = ui.screen.finger.max(2.0 * LINE + GAP);
    for module in games.iter().filter(|module| !module.switches.is_empty()) {
        let mut group = rows.of_height(LINE + module.switches.len() as f32 * (height + GAP) - GAP);
        let window = Rect { h: LINE + height, ..group.cut_left(size.x + 2.0) };
        ui.canvas.rounded(window, INK);
        ui.canvas.fill(window.inset(1.0), SKY);
        let building = Rect { y: window.bottom() - size.y - 1.0, ..window.middle(size) };
        module.place.draw(&mut ui.canvas, building, 0.0);
        ui.canvas.label(game::name(module.game), Rect { h: LINE, ..group }, Style::LEFT.color(GOLD));
        group.cut_top(LINE - GAP);
        for &each in module.switches {
            switch(ui, group.cut_top(height), save, each);
        }
    }
}

fn general_rows(ui: &mut Ui, rows: &mut Rows, save: &mut Save) {
    let mut chosen = LANGUAGES.iter().position(|code| *code == words::language()).unwrap_or(0);
    if ui.choice(rows.normal(), &LANGUAGES.map(|code| words::text_in(code, "language.name")), &mut chosen) {
        words::set_language(LANGUAGES[chosen]);
        save.set(LANGUAGE, LANGUAGES[chosen]);
    }
    switch(ui, rows.normal(), save, SOUND);
    if dial(ui, rows.tall(), save, tr!("volume.effects"), &EFFECTS, |level| level.to_string()) {
        ui.play(Sound::Push);
    }
    dial(ui, rows.tall(), save, tr!("volume.music"), &MUSIC, |level| level.to_string());
    let row = rows.tall();
    if platform::IS_WEB {
        switch(ui, row, save, reduced_motion());
    } else {
        switch(ui, row.column(0, 2), save, reduced_motion());
        switch(ui, row.column(1, 2), save, FULL_SCREEN);
    }
}
