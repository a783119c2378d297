//! A line on how to play with the device in use, until the player has got the hang of the game.

use crate::kit::{Context, game};
use crate::rules::game::Game;
use crate::ui::input::Device;

/// Empty once coaching is finished for this game and device.
pub fn coaching(cx: &Context, game: Game) -> &'static str {
    if cx.save.setting(&taught_setting(cx, game)).is_some() {
        return "";
    }
    game::words(game, &format!("coach.{}", device_name(cx)))
}

pub fn finish_coaching(cx: &mut Context, game: Game) {
    cx.save.set(&taught_setting(cx, game), true);
}

fn taught_setting(cx: &Context, game: Game) -> String {
    format!("{}.taught.{}", game.keyword, device_name(cx))
}

fn device_name(cx: &Context) -> &'static str {
    match cx.ui.device {
        Device::Keys => "keys",
        Device::Mouse => "mouse",
        Device::Touch => "touch",
    }
}
