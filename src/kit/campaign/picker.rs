//! Choosing a level from cards, in a campaign that has no map.

use std::rc::Rc;

use super::level::Bookmark;
use super::{Campaign, CampaignLevel};
use crate::kit::library::Library;
use crate::kit::{Context, Scene, Transition};
use crate::ui::layout::Rect;
use crate::ui::widgets::Picker;
use crate::words::tr;

/// The levels of one chapter. `CampaignLevel::picker` opens it.
pub struct LevelPicker {
    campaign: Rc<dyn Campaign>,
    /// The level to bring into view, which also decides the chapter.
    focus: usize,
    /// Laid out when first shown, and again when the bookmark has moved.
    cards: Option<Library>,
    bookmark: Bookmark,
}

impl LevelPicker {
    pub(super) fn new(campaign: Rc<dyn Campaign>, focus: usize) -> Self {
        Self { campaign, focus, cards: None, bookmark: Bookmark::default() }
    }

    /// Brings the next level that is still to win into view, going round from the last to the first.
    pub fn show_next_unwon(&mut self, cx: &mut Context) {
        let here = CampaignLevel::new(self.campaign.clone(), self.focus);
        let is_unwon = self.campaign.first_unwon(self.focus..self.focus + 1, &cx.save).is_some();
        match here.next_unwon(&cx.save).or(is_unwon.then_some(here)) {
            Some(next) => {
                self.bookmark.set(Some(next.level));
                cx.ui.drop_focus();
                cx.ui.notify(tr!("picker.next-unwon.is", title = next.title()));
            }
            None => cx.ui.notify(tr!("picker.all-won")),
        }
    }

    /// One pass. `footer` may cut room for itself from the area under the header.
    pub fn show(&mut self, cx: &mut Context, footer: &mut dyn FnMut(&mut Context, &mut Rect)) -> Transition {
        if let Some(level) = self.bookmark.take() {
            self.focus = level;
            self.cards = None;
        }
        let campaign = &self.campaign;
        let chapter = campaign.chapter_of(self.focus);
        let first = chapter.levels.start;
        let count = chapter.levels.len();
        let cards = self.cards.get_or_insert_with(|| {
            let picker = Picker::starting_at(self.focus - first);
            let has_details = campaign.card_detail(first, &cx.save).is_some();
            Library::new(if has_details { picker.with_long_titles() } else { picker })
        });
        let mut area = cx.ui.safe_area();
        let is_leaving = cards.header(&mut cx.ui, &mut area, chapter.title, count);
        footer(cx, &mut area);
        let picked = cards.cards(&mut cx.ui, area, count, &mut |canvas, index, window| {
            campaign.card(canvas, window, first + index, &cx.save)
        });
        cards.find(&mut cx.ui, count, &|index| campaign.level_title(first + index));
        let Some(index) = picked else { return Transition::Stay.or_pop(is_leaving) };
        let opened =
            CampaignLevel::new(campaign.clone(), first + index).with_bookmark(&self.bookmark).open(cx);
        cx.push(opened)
    }
}

impl Scene for LevelPicker {
    fn unique_name(&self) -> Option<&'static str> {
        Some("level-cards")
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.show(cx, &mut |_, _| {})
    }
}
