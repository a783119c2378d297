//! The level that completes a chapter, whose ending comes even if the player leaves the win by Back.

use super::Place;
use super::ending::EndingScene;
use crate::kit::{Context, Scene, Transition};
use crate::rules::id::PuzzleId;
use crate::save::Save;
use crate::ui::canvas::Canvas;
use crate::ui::motion::Backdrop;

pub(super) struct LastLevel {
    pub play: Box<dyn Scene>,
    pub place: Place,
}

impl Scene for LastLevel {
    fn update(&mut self, cx: &mut Context) -> Transition {
        match self.play.update(cx) {
            Transition::Pop if self.place.has_earned_ending(&cx.save) => {
                Transition::Replace(Box::new(EndingScene::on_the_way_out(self.place.clone())))
            }
            transition => transition,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.play.draw(canvas);
    }

    fn backdrop(&self) -> Option<Backdrop> {
        self.play.backdrop()
    }

    fn leave(&self, save: &mut Save) {
        self.play.leave(save);
    }

    fn link(&self) -> Option<&PuzzleId> {
        self.play.link()
    }
}
