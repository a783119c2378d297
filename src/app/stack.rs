//! The scenes that are open, from the title at the bottom to the one on show.

use crate::kit::{Scene, Transition};
use crate::save::{Playthrough, Save};
use crate::scenes::home::{Settings, Title};
use crate::ui::motion::Backdrop;
use crate::ui::sound::TITLE_TUNE;

pub struct SceneStack {
    /// Never empty.
    scenes: Vec<Box<dyn Scene>>,
}

impl SceneStack {
    pub fn new() -> Self {
        Self { scenes: vec![Box::new(Title::default())] }
    }

    /// How many scenes are over the title.
    pub fn depth(&self) -> usize {
        self.scenes.len() - 1
    }

    pub fn top(&self) -> &dyn Scene {
        self.scenes[self.depth()].as_ref()
    }

    pub fn top_mut(&mut self) -> &mut dyn Scene {
        let top = self.depth();
        self.scenes[top].as_mut()
    }

    /// Returns the game being played, even under a help page, and how deep it is.
    pub fn playthrough(&self) -> Option<(usize, &Playthrough)> {
        self.scenes.iter().enumerate().rev().find_map(|(depth, scene)| Some((depth, scene.playthrough()?)))
    }

    pub fn inner_pages(&self) -> usize {
        self.scenes.iter().filter(|scene| scene.has_inner_page()).count()
    }

    /// That of the topmost scene that has one.
    pub fn backdrop(&self) -> Backdrop {
        self.scenes.iter().rev().find_map(|scene| scene.backdrop()).unwrap_or_default()
    }

    pub fn tune(&self) -> &'static str {
        self.scenes.iter().rev().find_map(|scene| scene.game()).map_or(TITLE_TUNE, |game| game.keyword)
    }

    pub fn push(&mut self, scene: Box<dyn Scene>) {
        if let Some(name) = scene.unique_name()
            && let Some(earlier) = self.scenes.iter().position(|open| open.unique_name() == Some(name))
        {
            self.scenes.truncate(earlier);
        }
        self.scenes.push(scene);
    }

    pub fn apply(&mut self, transition: Transition, save: &mut Save) {
        match transition {
            Transition::Stay => {}
            Transition::Push(scene) => self.push(scene),
            Transition::OpenSettings => self.push(Box::new(Settings::default())),
            Transition::Replace(scene) => {
                self.top().leave(save);
                let was_loading = self.scenes.pop().is_some_and(|old| old.is_loading());
                if was_loading {
                    self.close_puzzle();
                }
                self.push(scene);
            }
            Transition::Pop => {
                self.top().leave(save);
                self.scenes.truncate(self.depth().max(1));
            }
        }
    }

    /// Closes the puzzle being played or loaded and all that is over it, so that another can take its place.
    pub fn close_puzzle(&mut self) {
        let puzzle = self.scenes.iter().position(|scene| scene.playthrough().is_some() || scene.is_loading());
        if let Some(puzzle) = puzzle {
            self.scenes.truncate(puzzle);
        }
    }

    pub fn return_to_title(&mut self) {
        self.scenes.truncate(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::Context;

    struct Place(Option<&'static str>);

    impl Scene for Place {
        fn update(&mut self, _: &mut Context) -> Transition {
            Transition::Stay
        }

        fn backdrop(&self) -> Option<Backdrop> {
            self.0.map(Backdrop)
        }
    }

    #[test]
    fn a_scene_without_a_backdrop_keeps_that_of_the_scene_under_it() {
        let mut stack = SceneStack::new();
        for (own, shown) in [(Some("a"), "a"), (None, "a"), (Some("b"), "b"), (None, "b")] {
            stack.push(Box::new(Place(own)));
            assert_eq!(stack.backdrop(), Backdrop(shown));
        }
    }
}
