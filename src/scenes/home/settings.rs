//! The settings screen.

use super::unfinished;
use crate::kit::game::GameModule;
use crate::kit::settings::{
    ALL_COUNTERS, EFFECTS, FULL_SCREEN, LANGUAGE, MUSIC, SOUND, VIBRATION, dial, reduced_motion, switch,
};
use crate::kit::text_page::TextPage;
use crate::kit::{Context, Request, Scene, Transition, game, place};
use crate::platform::{self, FileFilter};
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect};
use crate::ui::sound::Sound;
use crate::ui::text::Style;
use crate::ui::theme::{COLUMN_WIDTH, Color, GAP, GOLD, INK, LINE};
use crate::ui::widgets::{Answer, Button, Rows, Scroll};
use crate::words::{self, LANGUAGES, tr};

/// From this width on the games have a panel of their own.
const TWO_PANELS: f32 = 520.0;
const LOWEST_PAINTING: f32 = 40.0;
const ABOUT_WIDTH: f32 = 44.0;
/// A building at half its size.
const BUILDING_ZOOM: f32 = 0.5;
const SKY: Color = Color::of('A');

#[derive(Default)]
pub struct Settings {
    scroll: Scroll,
    games_scroll: Scroll,
    is_asking_what_to_open: bool,
}

impl Scene for Settings {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let Context { ui, save, games, requests, .. } = cx;
        let mut area = ui.safe_area();
        let corner = Rect { x: area.right() - ABOUT_WIDTH, w: ABOUT_WIDTH, h: ui.screen.finger, ..area };
        let is_leaving = ui.header(&mut area, tr!("settings"));
        let mut is_open_pressed = false;
        let mut general = |ui: &mut Ui, rows: &mut Rows, save: &mut Save| {
            general_rows(ui, rows, save);
            is_open_pressed |= progress_rows(ui, rows, requests);
        };
        if area.w < TWO_PANELS {
            ui.rows(area, &mut self.scroll, |ui, rows| {
                general(ui, rows, save);
                rows.heading(ui, tr!("settings.games"));
                game_rows(ui, rows, save, games);
            });
        } else {
            area = area.no_wider_than(2.0 * COLUMN_WIDTH + GAP);
            let [left, right] = [0, 1].map(|index| area.column(index, 2));
            let left_height = ui.panel_height(left.w, &mut |ui, rows| general(ui, rows, save));
            let right_height = ui.panel_height(right.w, &mut |ui, rows| game_rows(ui, rows, save, games));
            let height = left_height.max(right_height).min(area.h);
            ui.rows(left, &mut self.scroll, |ui, rows| {
                general(ui, rows, save);
                let spare = rows.of_height((height - left_height).max(0.0) - GAP);
                if spare.h >= LOWEST_PAINTING {
                    ui.canvas.scenery("records", spare, 1.0, 0.0);
                    ui.canvas.outline(spare, 1.0, INK);
                }
            });
            ui.rows(right, &mut self.games_scroll, |ui, rows| {
                game_rows(ui, rows, save, games);
                rows.of_height((height - right_height).max(0.0) - GAP);
            });
        }
        if ui.button(corner, Button::new(tr!("about"))) {
            let about = tr!("about.text", version = env!("CARGO_PKG_VERSION"));
            return Transition::push(TextPage::new(tr!("about"), about));
        }
        self.is_asking_what_to_open |= is_open_pressed;
        if self.is_asking_what_to_open {
            return self.ask_what_to_open(cx);
        }
        Transition::Stay.or_pop(is_leaving)
    }
}

impl Settings {
    fn ask_what_to_open(&mut self, cx: &mut Context) -> Transition {
        let buttons = [
            Button::new(tr!("paste")).icon("icon.paste"),
            Button::new(tr!("menu.choose-file")).icon("icon.file"),
            Button::new(tr!("unfinished")).icon("icon.play").enabled(!cx.save.unfinished().is_empty()),
        ];
        let answer = cx.ui.dialog(tr!("menu.open-what"), &buttons, tr!("close"));
        self.is_asking_what_to_open = answer.is_none();
        match answer {
            Some(Answer::Button(0)) => cx.requests.push(Request::Paste),
            Some(Answer::Button(1)) => cx.requests.push(Request::Pick(FileFilter::Anything)),
            Some(Answer::Button(_)) => return Transition::push(unfinished::List::default()),
            Some(Answer::Dismissed) | None => {}
        }
        Transition::Stay
    }
}

/// Returns whether Open was pressed.
fn progress_rows(ui: &mut Ui, rows: &mut Rows, requests: &mut Vec<Request>) -> bool {
    rows.heading(ui, tr!("settings.progress"));
    let row = rows.normal();
    if ui.button(row.column(0, 2), Button::new(tr!("settings.export")).icon("icon.export")) {
        requests.push(Request::Export);
    }
    if ui.button(row.column(1, 2), Button::new(tr!("settings.import")).icon("icon.folder")) {
        requests.push(Request::Pick(FileFilter::Anything));
    }
    ui.button(rows.normal(), Button::new(tr!("open")).icon("icon.file"))
}

/// Each game's switches, beside its building.
fn game_rows(ui: &mut Ui, rows: &mut Rows, save: &mut Save, games: &[GameModule]) {
    let size = place::SIZE * BUILDING_ZOOM;
    let height = ui.screen.finger.max(2.0 * LINE + 2.0 * GAP);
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
    if platform::can_vibrate() {
        switch(ui, rows.normal(), save, VIBRATION);
    }
    switch(ui, rows.normal(), save, ALL_COUNTERS);
    let row = rows.tall();
    if platform::IS_WEB {
        switch(ui, row, save, reduced_motion());
    } else {
        switch(ui, row.column(0, 2), save, reduced_motion());
        switch(ui, row.column(1, 2), save, FULL_SCREEN);
    }
}
