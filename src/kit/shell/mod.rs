//! What every play screen has around its board, whether the game goes by turns or runs in real time.
//!
//! A screen owns a `Shell`, which holds its playthrough and keeps that in step with the save. In each pass the
//! screen describes its counters and toolbar to a `Hud`, which draws them and says how much room is left for the board.

mod card;
mod celebration;
mod coach;
mod commands;
mod counters;
mod hud;
mod more;
mod postcard;
#[cfg(test)]
mod tests;
mod toolbar;

use super::campaign::CampaignLevel;
use super::text_page::TextPage;
use super::{Context, Request, Transition, daily, playthrough};
use crate::rules::game::Game;
use crate::rules::origin::Origin;
use crate::save::{Playthrough, Save};
use crate::ui::Ui;
pub use card::EndCard;
pub use celebration::{Celebration, celebrate};
pub use coach::{coaching, finish_coaching, show_ghost_hand};
pub use commands::CommonCommand;
pub use counters::Counter;
pub use hud::{BoardRoom, Hud, HudResponse};
pub use more::{More, MoreChoices, MoreDialog};
pub use toolbar::{Choice, buttons};

/// It changes whenever a game has something new to save.
#[derive(Clone, Copy, PartialEq)]
pub struct SaveMark {
    /// Goes up when the player does something.
    pub revision: u64,
    /// The time played, in the steps at which it is worth saving.
    pub tick: u64,
}

pub struct Shell {
    pub playthrough: Playthrough,
    /// Its place in a campaign or a pack.
    pub level: Option<CampaignLevel>,
    more: MoreDialog,
    last_saved: Option<SaveMark>,
    /// The save's revision when it was last searched for another window's changes.
    checked_revision: u64,
    /// The IDs of the playthroughs that the player passed over for this one.
    passed_over: Vec<u64>,
}

impl Shell {
    pub fn new(save: &Save, playthrough: Playthrough, level: Option<CampaignLevel>) -> Self {
        let others = save.playthroughs().into_iter().filter(|other| other.id != playthrough.id);
        Self {
            passed_over: others.map(|other| other.id).collect(),
            playthrough,
            level,
            more: MoreDialog::Closed,
            last_saved: None,
            checked_revision: save.revision(),
        }
    }

    pub fn game(&self) -> Game {
        self.playthrough.link.game
    }

    pub fn title(&self, cx: &Context) -> String {
        playthrough::title(cx, &self.playthrough)
    }

    /// Starts another go at the same puzzle.
    pub fn begin_again(&mut self, save: &mut Save) {
        let again = save.begin_again(&self.playthrough);
        self.switch_to(save, again);
    }

    /// Takes up another playthrough of the same puzzle.
    pub fn switch_to(&mut self, save: &Save, playthrough: Playthrough) {
        *self = Self::new(save, playthrough, self.level.take());
    }

    pub fn is_save_due(&self, mark: SaveMark) -> bool {
        self.last_saved != Some(mark)
    }

    pub fn count_as_saved(&mut self, mark: SaveMark) {
        self.last_saved = Some(mark);
    }

    /// A fresh deal cannot be found again, so it is saved even before the first move.
    pub fn save(&mut self, save: &mut Save, mark: SaveMark) {
        let playthrough = &mut self.playthrough;
        if playthrough.has_begun() || playthrough.was_helped || playthrough.is_fresh_deal() {
            save.keep_playthrough(playthrough);
        }
        self.count_as_saved(mark);
    }

    /// Takes up what another window or an import has made of this game. Returns whether the playthrough has changed.
    pub fn follow_other_windows(&mut self, save: &mut Save) -> bool {
        if std::mem::replace(&mut self.checked_revision, save.revision()) == save.revision() {
            return false;
        }
        match save.successor(&self.playthrough).filter(|other| !self.passed_over.contains(&other.id)) {
            Some(successor) => self.playthrough = successor.clone(),
            None if save.has_ended_elsewhere(&self.playthrough) => self.begin_again(save),
            None => return false,
        }
        true
    }

    /// Forgets a test and an untouched game, or skipping deal after deal would bury the real games in the list.
    pub fn leave(&self, save: &mut Save) {
        let playthrough = &self.playthrough;
        let is_untouched = !playthrough.has_begun() && !playthrough.was_helped;
        if is_untouched || matches!(playthrough.origin, Origin::DraftTest(_)) {
            save.drop_playthrough(playthrough);
        }
    }

    /// Goes back, by way of a chapter's ending if this game has earned it.
    pub fn back(&self, save: &Save) -> Transition {
        self.level.as_ref().map_or(Transition::Pop, |level| level.back(save))
    }

    pub fn can_advance(&self) -> bool {
        self.level.as_ref().is_some_and(CampaignLevel::can_advance)
    }

    pub fn advance(&self, cx: &mut Context) -> Transition {
        self.level.as_ref().map_or(Transition::Stay, |level| level.advance(cx))
    }

    pub fn handle_page_keys(&self, cx: &mut Context) -> Transition {
        self.level.as_ref().map_or(Transition::Stay, |level| level.handle_page_keys(cx))
    }

    /// Returns the command that passes on the day's results, if this is a daily puzzle.
    pub fn daily_sharing(&self) -> Option<CommonCommand> {
        matches!(self.playthrough.origin, Origin::Daily(_)).then_some(CommonCommand::ShareDaily)
    }

    pub fn is_more_open(&self) -> bool {
        self.more.is_open()
    }

    /// Call it while More is open, after every other widget.
    pub fn show_more<C: Copy + From<CommonCommand>>(&mut self, ui: &mut Ui, more: More<C>) -> Option<C> {
        let More { heading, first, mut tools, has_picture } = more;
        let needs_picker = self.level.as_ref().is_some_and(|level| !level.is_from_picker());
        let first = needs_picker.then(|| CommonCommand::AllLevels.choice()).or(first);
        let share = if has_picture { CommonCommand::SharePicture } else { CommonCommand::Share };
        let before = first.into_iter().chain([share.choice()]).collect();
        tools.extend([CommonCommand::CopyLink, CommonCommand::Paste].map(CommonCommand::choice));
        let after = [CommonCommand::Help, CommonCommand::Settings].map(CommonCommand::choice).into();
        self.more.show(ui, MoreChoices { heading, before, tools, after })
    }

    pub fn obey(&mut self, cx: &mut Context, command: CommonCommand) -> Transition {
        match command {
            CommonCommand::More => self.more = MoreDialog::More,
            CommonCommand::AllLevels => {
                return self
                    .level
                    .as_ref()
                    .map_or(Transition::Stay, |level| Transition::Replace(level.picker()));
            }
            CommonCommand::CopyLink => cx.copy_link(&self.playthrough.link),
            CommonCommand::Share => cx.share_link(&self.playthrough.link),
            CommonCommand::SharePicture => cx.share_picture(&self.playthrough.link),
            CommonCommand::ShareDaily => {
                if let Origin::Daily(day) = self.playthrough.origin {
                    cx.share(daily::report(cx, day));
                }
            }
            CommonCommand::Paste => cx.requests.push(Request::Paste),
            CommonCommand::Help => return Transition::push(TextPage::help(cx, self.game())),
            CommonCommand::Settings => return Transition::OpenSettings,
        }
        Transition::Stay
    }
}
