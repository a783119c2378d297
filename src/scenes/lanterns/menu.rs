//! Lantern Night's own menu.

use super::campaign;
use super::draw::miniature;
use crate::kit::menu::GameMenu;
use crate::kit::{Context, Scene, Transition};
use crate::rules::lanterns::GAME;
use crate::ui::layout::Cut;
use crate::ui::motion::Backdrop;
use crate::ui::theme::GAP;
use crate::ui::widgets::Tile;
use crate::words::tr;

/// The room that plays itself is at most so many dots across.
const LARGEST_MINIATURE: f32 = 300.0;

pub struct Menu;

enum Choice {
    Play,
    Map,
}

impl Scene for Menu {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let next = campaign::next_level(cx);
        let map = Tile::new(tr!("campaign.map"), |canvas, window| {
            canvas.scenery("lanterns.tile.map", window, 1.0, 0.0)
        });
        let menu = GameMenu {
            game: GAME,
            play: Choice::Play,
            play_detail: &next.title(),
            choices: vec![(Choice::Map, map)],
        };
        let response = menu.show(cx);
        let seconds = cx.ui.motion.ambient_seconds();
        let stage = response.stage.inset(2.0 * GAP).no_wider_than(LARGEST_MINIATURE);
        miniature::draw(&mut cx.ui.canvas, stage, seconds);
        match response.chosen {
            None => response.transition,
            Some(Choice::Play) => {
                let opened = next.open(cx);
                cx.push(opened)
            }
            Some(Choice::Map) => Transition::Push(next.picker()),
        }
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(Backdrop("lanterns.menu"))
    }
}
