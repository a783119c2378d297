//! A screen, and how it asks for another.

use super::Context;
use crate::rules::fault::Fault;
use crate::rules::game::Game;
use crate::save::{Playthrough, Save};
use crate::ui::canvas::Canvas;
use crate::ui::motion::Backdrop;

pub trait Scene {
    /// One pass: lays out, calls its widgets and acts on at most one input. It touches no GPU.
    fn update(&mut self, cx: &mut Context) -> Transition;

    /// Paints the board, once a frame, under the widgets.
    fn draw(&self, _canvas: &mut Canvas) {}

    /// What fills the screen behind it. With none, it keeps the backdrop of the scene under it.
    fn backdrop(&self) -> Option<Backdrop> {
        None
    }

    /// The player has gone back from it or on to the next, as against being called away by a link or a file.
    fn leave(&self, _save: &mut Save) {}

    /// Returns the game on show, if this scene is one.
    fn playthrough(&self) -> Option<&Playthrough> {
        None
    }

    /// Returns whether Back would close something within the scene, such as a replay, and leave the scene itself open.
    fn has_inner_page(&self) -> bool {
        false
    }

    /// The game that it belongs to, whose tune then plays for it and the scenes over it.
    fn game(&self) -> Option<Game> {
        self.playthrough().map(|playthrough| playthrough.link.game)
    }

    /// Names a page that is never open twice: opening it again goes back to where it stood.
    fn unique_name(&self) -> Option<&'static str> {
        None
    }

    /// Returns whether it only stands in for a scene that is being made, and may yet fail.
    fn is_loading(&self) -> bool {
        false
    }
}

/// A scene to show, or why there is none.
pub type Opened = Result<Box<dyn Scene>, Fault>;

pub enum Transition {
    Stay,
    Push(Box<dyn Scene>),
    Replace(Box<dyn Scene>),
    Pop,
    /// The settings belong to another folder, so only the app can name their screen.
    OpenSettings,
}

impl Transition {
    pub fn push(scene: impl Scene + 'static) -> Self {
        Transition::Push(Box::new(scene))
    }

    /// This one, unless the player is leaving.
    pub fn or_pop(self, is_leaving: bool) -> Self {
        if is_leaving { Transition::Pop } else { self }
    }
}
