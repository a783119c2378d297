//! Lantern Night's own menu.

use super::campaign;
use super::draw::{draw_still, miniature};
use crate::kit::menu::GameMenu;
use crate::kit::{Context, Scene, Transition};
use crate::rules::lanterns::GAME;
use crate::rules::lanterns::chapters::NIGHT;
use crate::ui::layout::{Cut, vec2};
use crate::ui::motion::Backdrop;
use crate::ui::theme::GAP;
use crate::ui::widgets::Tile;
use crate::words::{language, tr};

/// The room that plays itself is at most so many dots across.
const LARGEST_MINIATURE: f32 = 180.0;

pub struct Menu;

enum Choice {
    Play,
    /// The map, at this chapter.
    Chapter(usize),
}

impl Scene for Menu {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let next = campaign::next_level(cx);
        let tiles = NIGHT.chapters.iter().enumerate().map(|(index, chapter)| {
            let first_room = &NIGHT.levels[chapter.levels.start].start;
            let tile = Tile::new(chapter.header.words("Title", language()), move |canvas, window| {
                draw_still(canvas, window.middle(vec2(window.w, 2.0 * window.h)).inset(-GAP), first_room)
            });
            (Choice::Chapter(index), tile)
        });
        let menu = GameMenu {
            game: GAME,
            play: Choice::Play,
            play_label: tr!("campaign.play"),
            play_detail: &next.title(),
            choices: tiles.collect(),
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
            Some(Choice::Chapter(chapter)) => Transition::Push(campaign::next_in(chapter, &cx.save).picker()),
        }
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(Backdrop("lanterns.menu"))
    }
}
