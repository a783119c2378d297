//! The settings that belong to no one game, and widgets that change a setting.

use super::Context;
use crate::platform::{self};
use crate::save::{Dial, Save, Switch};
use crate::ui::Ui;
use crate::ui::layout::Rect;
use crate::ui::sound::Volumes;
use crate::words::tr;

pub const LANGUAGE: &str = "language";
pub const SOUND: Switch = Switch { name: "sound", default: true };
pub const FULL_SCREEN: Switch = Switch { name: "full-screen", default: false };
pub const VIBRATION: Switch = Switch { name: "vibration", default: true };
pub const ALL_COUNTERS: Switch = Switch { name: "all-counters", default: false };
pub const EFFECTS: Dial = Dial { name: "volume.effects", range: 0..=10, default: 8 };
pub const MUSIC: Dial = Dial { name: "volume.music", range: 0..=10, default: 5 };

/// Follows the system until the player chooses.
pub fn reduced_motion() -> Switch {
    Switch { name: "reduced-motion", default: platform::prefers_reduced_motion() }
}

/// Returns how long to vibrate for this frame's sounds, in milliseconds. They need not be audible.
pub fn vibration_millis(cx: &Context) -> Option<u32> {
    let longest = cx.ui.sounds.iter().filter_map(|sound| sound.vibration_millis()).max();
    longest.filter(|_| cx.save.is_on(VIBRATION) && !cx.ui.is_away)
}

pub fn volumes(cx: &Context) -> Volumes {
    let level = |dial: Dial| cx.save.dial(&dial) as f32 / *dial.range.end() as f32;
    let is_audible = cx.save.is_on(SOUND) && !cx.ui.is_away;
    if is_audible { Volumes { effects: level(EFFECTS), music: level(MUSIC) } } else { Volumes::default() }
}

pub fn flip_mute(cx: &mut Context) {
    let is_on = !cx.save.is_on(SOUND);
    cx.save.set(SOUND.name, is_on);
    cx.ui.notify(if is_on { tr!("sound.on") } else { tr!("sound.off") });
}

pub fn import_progress(cx: &mut Context, bytes: &[u8]) {
    match cx.save.import(bytes) {
        Ok(imported) => cx.import_news.push(imported.to_string()),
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

/// A slider for a setting; `shown` puts its value in words. Returns whether it changed.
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
