//! The settings screen, and the settings that belong to no one game.

use super::reading::Reading;
use super::{Context, Request, Scene, Transition, games};
use crate::platform::{self, Wanted};
use crate::rules::id::Game;
use crate::save::{Dial, Save, Switch};
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect};
use crate::ui::sound::{Sound, Volumes};
use crate::ui::widgets::{Button, Rows, Scroll};
use crate::words::{self, LANGUAGES, tr};

pub const LANGUAGE: &str = "language";
const SOUND: Switch = Switch { name: "sound", default: true };
const EFFECTS: Dial = Dial { name: "volume.effects", range: 0..=10, default: 8 };
const MUSIC: Dial = Dial { name: "volume.music", range: 0..=10, default: 5 };

/// Follows the system until the player chooses.
pub fn reduced_motion() -> Switch {
    Switch { name: "reduced-motion", default: platform::prefers_reduced_motion() }
}

impl Context {
    pub fn volumes(&self) -> Volumes {
        let level = |dial: Dial| self.save.dial(&dial) as f32 / *dial.range.end() as f32;
        let is_audible = self.save.is_on(SOUND) && !self.ui.is_away;
        if is_audible { Volumes { effects: level(EFFECTS), music: level(MUSIC) } } else { Volumes::default() }
    }
}

pub fn flip_mute(cx: &mut Context) {
    let is_on = !cx.save.is_on(SOUND);
    cx.save.set(SOUND.name, is_on);
    cx.ui.notify(if is_on { tr!("sound.on") } else { tr!("sound.off") });
}

pub fn import_progress(cx: &mut Context, bytes: &[u8]) {
    let language = cx.save.setting(LANGUAGE).map(String::from);
    let imported = cx.save.import(bytes);
    if let Some(theirs) = cx.save.setting(LANGUAGE).filter(|&theirs| language.as_deref() != Some(theirs)) {
        words::set_language(theirs);
    }
    match imported {
        Ok(true) => cx.ui.notify(tr!("save.imported")),
        Ok(false) => cx.ui.notify(tr!("save.partly-read")),
        Err(fault) => cx.ui.notify(fault),
    }
}

/// A toggle for a setting.
#[track_caller]
pub fn switch(ui: &mut Ui, rect: Rect, save: &mut Save, switch: Switch) {
    let mut is_on = save.is_on(switch);
    if ui.toggle(rect, tr!(switch.name), &mut is_on) {
        save.set(switch.name, is_on);
    }
}

/// A slider for a setting; `shown` puts its value in words. Whether it changed.
#[track_caller]
pub fn dial(
    ui: &mut Ui,
    rect: Rect,
    save: &mut Save,
    label: &str,
    dial: &Dial,
    shown: fn(i32) -> String,
) -> bool {
    let mut value = save.dial(dial);
    let has_changed = ui.slider(rect, label, &shown(value), &mut value, dial.range.clone());
    if has_changed {
        save.set(dial.name, value);
    }
    has_changed
}

#[derive(Default)]
pub struct Settings(Scroll);

impl Scene for Settings {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut transition = Transition::Stay;
        let is_leaving = cx.ui.page(tr!("settings"), &mut self.0, |ui, rows| {
            general_rows(ui, rows, &mut cx.save);
            for game in Game::ALL.into_iter().filter(|&game| !games::entry(game).switches.is_empty()) {
                rows.heading(ui, games::name(game));
                games::entry(game)
                    .switches
                    .iter()
                    .for_each(|&each| switch(ui, rows.normal(), &mut cx.save, each));
            }
            rows.heading(ui, tr!("settings.progress"));
            let row = rows.normal();
            if ui.button(row.column(0, 2), Button::new(tr!("settings.export")).icon("icon.export")) {
                cx.requests.push(Request::Export);
            }
            if ui.button(row.column(1, 2), Button::new(tr!("settings.import")).icon("icon.folder")) {
                cx.requests.push(Request::Pick(Wanted::Anything));
            }
            if ui.button(rows.normal(), Button::new(tr!("about")).icon("icon.book")) {
                let about = tr!("about.text", version = env!("CARGO_PKG_VERSION"));
                transition = Transition::push(Reading::new(tr!("about"), about));
            }
        });
        transition.or_pop(is_leaving)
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
    switch(ui, rows.normal(), save, reduced_motion());
}
