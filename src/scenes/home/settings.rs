//! The settings screen.

use crate::kit::reading::Reading;
use crate::kit::settings::{EFFECTS, FULL_SCREEN, LANGUAGE, MUSIC, SOUND, dial, reduced_motion, switch};
use crate::kit::{Context, Request, Scene, Transition, game};
use crate::platform::{self, FileFilter};
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::layout::Cut;
use crate::ui::sound::Sound;
use crate::ui::widgets::{Button, Rows, Scroll};
use crate::words::{self, LANGUAGES, tr};

#[derive(Default)]
pub struct Settings(Scroll);

impl Scene for Settings {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut transition = Transition::Stay;
        let is_leaving = cx.ui.page(tr!("settings"), &mut self.0, |ui, rows| {
            general_rows(ui, rows, &mut cx.save);
            for module in cx.games.iter().filter(|module| !module.switches.is_empty()) {
                rows.heading(ui, game::name(module.game));
                module.switches.iter().for_each(|&each| switch(ui, rows.normal(), &mut cx.save, each));
            }
            rows.heading(ui, tr!("settings.progress"));
            let row = rows.normal();
            if ui.button(row.column(0, 2), Button::new(tr!("settings.export")).icon("icon.export")) {
                cx.requests.push(Request::Export);
            }
            if ui.button(row.column(1, 2), Button::new(tr!("settings.import")).icon("icon.folder")) {
                cx.requests.push(Request::Pick(FileFilter::Anything));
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
    if !platform::IS_WEB {
        switch(ui, rows.normal(), save, FULL_SCREEN);
    }
}
