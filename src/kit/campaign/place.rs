//! One level of a campaign, and the ways on from it.

use std::cell::Cell;
use std::rc::Rc;

use super::ending::EndingScene;
use super::{Campaign, Chapter, LevelPicker};
use crate::kit::{Context, Opened, Scene, Transition};
use crate::save::Save;
use crate::ui::keymap::Action;

/// The level that play has moved on to. The picker under the play screen reads it when the player comes back.
pub(super) type Bookmark = Rc<Cell<Option<usize>>>;

#[derive(Clone)]
pub struct Place {
    pub campaign: Rc<dyn Campaign>,
    pub level: usize,
    /// Present when Back leads to a picker.
    pub(super) bookmark: Option<Bookmark>,
}

impl Place {
    pub fn new(campaign: Rc<dyn Campaign>, level: usize) -> Self {
        Self { campaign, level, bookmark: None }
    }

    /// The first level still to win, or else the first of all.
    pub fn first_unwon(campaign: Rc<dyn Campaign>, save: &Save) -> Self {
        let level = campaign.first_unwon(campaign.levels(), save).unwrap_or(0);
        Self::new(campaign, level)
    }

    pub fn title(&self) -> String {
        self.campaign.level_title(self.level)
    }

    pub fn chapter(&self) -> Chapter<'_> {
        self.campaign.chapter_of(self.level)
    }

    pub fn open(&self, cx: &mut Context) -> Opened {
        self.campaign.open(cx, self.clone())
    }

    /// The picker of its chapter, with this level in view.
    pub fn picker(&self) -> Box<dyn Scene> {
        self.campaign.picker_scene(LevelPicker::new(self.campaign.clone(), self.level))
    }

    pub fn is_from_picker(&self) -> bool {
        self.bookmark.is_some()
    }

    pub fn next(&self) -> Option<Place> {
        self.first_playable(self.level + 1..self.campaign.levels().end)
    }

    pub fn previous(&self) -> Option<Place> {
        self.first_playable((0..self.level).rev())
    }

    /// Whether a win here leads on, to an ending or to another level.
    pub fn can_advance(&self) -> bool {
        self.has_ending() || self.next().is_some()
    }

    /// What Next does after a win.
    pub fn advance(&self, cx: &mut Context) -> Transition {
        if self.has_ending() {
            return Transition::Replace(Box::new(EndingScene::after(self.clone())));
        }
        self.next().map_or(Transition::Stay, |next| next.switch_to(cx))
    }

    /// PageUp and PageDown. A play screen calls this in every pass.
    pub fn handle_page_keys(&self, cx: &mut Context) -> Transition {
        let neighbour = if cx.ui.action(Action::PageUp) {
            self.previous()
        } else if cx.ui.action(Action::PageDown) {
            self.next()
        } else {
            None
        };
        neighbour.map_or(Transition::Stay, |place| place.switch_to(cx))
    }

    /// Puts this level in place of the scene on show, and moves the bookmark to it.
    pub(super) fn switch_to(&self, cx: &mut Context) -> Transition {
        if let Some(bookmark) = &self.bookmark {
            bookmark.set(Some(self.level));
        }
        self.open(cx).map_or(Transition::Stay, Transition::Replace)
    }

    fn has_ending(&self) -> bool {
        let chapter = self.chapter();
        chapter.ending.is_some() && self.level + 1 == chapter.levels.end
    }

    fn first_playable(&self, mut levels: impl Iterator<Item = usize>) -> Option<Place> {
        let level = levels.find(|&level| self.campaign.is_playable(level))?;
        Some(Place { level, ..self.clone() })
    }
}
