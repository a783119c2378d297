//! Choosing a level from cards, in a campaign that has no map.

use std::rc::Rc;

use super::level::Bookmark;
use super::{Campaign, CampaignLevel};
use crate::kit::{Context, Scene, Transition};
use crate::ui::layout::Rect;
use crate::ui::widgets::{Card, Picker};
use crate::words::tr;

/// The levels of one chapter. `CampaignLevel::picker` opens it.
pub struct LevelPicker {
    campaign: Rc<dyn Campaign>,
    /// The level to bring into view, which also decides the chapter.
    focus: usize,
    /// Laid out when first shown, and again when the bookmark has moved.
    cards: Option<Picker>,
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
    pub fn show(&mut self, cx: &mut Context, footer: impl FnOnce(&mut Context, &mut Rect)) -> Transition {
        if let Some(level) = self.bookmark.take() {
            self.focus = level;
            self.cards = None;
        }
        let campaign = &self.campaign;
        let chapter = campaign.chapter_of(self.focus);
        let first = chapter.levels.start;
        let mut area = cx.ui.safe_area();
        let is_leaving = cx.ui.header(&mut area, chapter.title);
        footer(cx, &mut area);

        let save = &cx.save;
        let cards = self.cards.get_or_insert_with(|| {
            let cards = Picker::starting_at(self.focus - first);
            if campaign.card_detail(first, save).is_some() { cards.with_long_titles() } else { cards }
        });
        let picked = cards.show(&mut cx.ui, area, chapter.levels.len(), |canvas, index, rect| {
            let level = first + index;
            campaign.draw_thumbnail(canvas, rect, level);
            Card {
                title: campaign.level_title(level),
                detail: campaign.card_detail(level, save).unwrap_or_default(),
                stars: campaign.is_playable(level).then(|| campaign.stars(level, save)),
            }
        });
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
        self.show(cx, |_, _| {})
    }
}
