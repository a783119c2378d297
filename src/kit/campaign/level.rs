//! One level of a campaign, and the ways on from it.

use std::cell::Cell;
use std::rc::Rc;

use super::ending::EndingScene;
use super::map::MapScene;
use super::{Campaign, Chapter, LevelPicker};
use crate::kit::place::Addition;
use crate::kit::{Context, Opened, Scene, Transition};
use crate::save::{Playthrough, Save};
use crate::ui::keymap::Action;

/// The level that play has moved on to. The picker under the play screen reads it when the player comes back.
pub(super) type Bookmark = Rc<Cell<Option<usize>>>;

#[derive(Clone)]
pub struct CampaignLevel {
    pub campaign: Rc<dyn Campaign>,
    pub level: usize,
    /// Present when Back leads to a picker.
    bookmark: Option<Bookmark>,
    /// Settled when the level is opened, since the win changes what is left to win.
    sequel: Option<Sequel>,
}

/// What a win leads on to.
#[derive(Clone, Copy, PartialEq)]
enum Sequel {
    Ending,
    Level(usize),
}

impl CampaignLevel {
    pub fn new(campaign: Rc<dyn Campaign>, level: usize) -> Self {
        Self { campaign, level, bookmark: None, sequel: None }
    }

    pub(super) fn with_bookmark(self, bookmark: &Bookmark) -> Self {
        Self { bookmark: Some(bookmark.clone()), ..self }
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

    /// Opens it where it was left, if it is unfinished. In a locked chapter it opens the map, which says why.
    pub fn open(&self, cx: &mut Context) -> Opened {
        let chapter = self.campaign.chapters().partition_point(|chapter| chapter.levels.end <= self.level);
        if self.campaign.lock(chapter, cx).is_some() {
            return Ok(self.picker());
        }
        let fresh = self.campaign.begin(&mut cx.save, self.level)?;
        self.resume(cx, cx.save.resume_or(fresh))
    }

    /// Opens it over a picker of the campaign's own, which has no need to follow where play goes.
    pub fn open_from_picker(self, cx: &mut Context) -> Opened {
        self.with_bookmark(&Bookmark::default()).open(cx)
    }

    /// The link is spelt afresh, since the level may have been renamed.
    pub fn resume(&self, cx: &mut Context, mut playthrough: Playthrough) -> Opened {
        playthrough.link = self.campaign.begin(&mut cx.save, self.level)?.link;
        let level = Self { sequel: self.find_sequel(&cx.save), ..self.clone() };
        self.campaign.open(cx, level, playthrough)
    }

    /// A chapter's ending comes even if the player leaves the win by Back.
    pub fn back(&self, save: &Save) -> Transition {
        match self.has_earned_ending(save) {
            true => Transition::Replace(Box::new(EndingScene::on_the_way_out(self.clone()))),
            false => Transition::Pop,
        }
    }

    /// The campaign's map or else its chapter's cards, with this level in view.
    pub fn picker(&self) -> Box<dyn Scene> {
        match self.campaign.map_style() {
            Some(style) => Box::new(MapScene::new(self.campaign.clone(), style, self.level)),
            None => self.campaign.picker_scene(LevelPicker::new(self.campaign.clone(), self.level)),
        }
    }

    /// The map, on which the traveller walks here from the ending of the chapter that `from` is in.
    pub(super) fn arrive_from(&self, from: &CampaignLevel) -> Box<dyn Scene> {
        let Some(style) = self.campaign.map_style() else { return self.picker() };
        Box::new(MapScene::new(self.campaign.clone(), style, self.level).setting_out_from(from.level))
    }

    /// What its chapter adds to the town. A chapter is known by its country, which no two share.
    pub(super) fn addition(&self, cx: &Context) -> Option<&'static Addition> {
        let country = self.chapter().country;
        cx.games.iter().find_map(|module| {
            let index =
                (module.place.campaign)().chapters().iter().position(|chapter| chapter.country == country)?;
            module.place.additions.get(index)
        })
    }

    pub fn is_from_picker(&self) -> bool {
        self.bookmark.is_some()
    }

    pub fn next(&self) -> Option<CampaignLevel> {
        self.first_playable(self.level + 1..self.campaign.levels().end)
    }

    pub fn previous(&self) -> Option<CampaignLevel> {
        self.first_playable((0..self.level).rev())
    }

    /// Returns whether a win here leads on, to an ending or to another level.
    pub fn can_advance(&self) -> bool {
        self.sequel.is_some()
    }

    /// What Next does after a win.
    pub fn advance(&self, cx: &mut Context) -> Transition {
        match self.sequel {
            Some(Sequel::Ending) => Transition::Replace(Box::new(EndingScene::earned(self.clone()))),
            Some(Sequel::Level(level)) => Self { level, ..self.clone() }.switch_to(cx),
            None => Transition::Stay,
        }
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
        match neighbour {
            Some(_) if self.has_earned_ending(&cx.save) => self.advance(cx),
            Some(place) => place.switch_to(cx),
            None => Transition::Stay,
        }
    }

    /// Returns whether its chapter has been completed since it was opened.
    fn has_earned_ending(&self, save: &Save) -> bool {
        self.sequel == Some(Sequel::Ending) && self.campaign.stars(self.level, save) > 0
    }

    /// Puts this level in place of the scene on show, and moves the bookmark to it.
    fn switch_to(&self, cx: &mut Context) -> Transition {
        if let Some(bookmark) = &self.bookmark {
            bookmark.set(Some(self.level));
        }
        let opened = self.open(cx);
        cx.replace_or_stay(opened)
    }

    /// Another level still to win: the next such, or else the first.
    pub(super) fn next_unwon(&self, save: &Save) -> Option<CampaignLevel> {
        let later = self.campaign.first_unwon(self.level + 1..self.campaign.levels().end, save);
        let level = later.or_else(|| self.campaign.first_unwon(0..self.level, save))?;
        Some(CampaignLevel { level, ..self.clone() })
    }

    fn find_sequel(&self, save: &Save) -> Option<Sequel> {
        let chapter = self.chapter();
        let unwon =
            self.campaign.main_levels(chapter.levels).filter(|&level| self.campaign.stars(level, save) == 0);
        if chapter.ending.is_some() && unwon.eq([self.level]) {
            return Some(Sequel::Ending);
        }
        self.next().or_else(|| self.next_unwon(save)).map(|next| Sequel::Level(next.level))
    }

    fn first_playable(&self, mut levels: impl Iterator<Item = usize>) -> Option<CampaignLevel> {
        let is_aside = |level| self.campaign.is_side_level(level);
        let is_on_the_way =
            |level: usize| !is_aside(level) || (is_aside(self.level) && level.abs_diff(self.level) == 1);
        let level = levels.find(|&level| self.campaign.is_playable(level) && is_on_the_way(level))?;
        Some(CampaignLevel { level, ..self.clone() })
    }
}
