//! Levels in chapters, played in order: the map or the picker, the next level, the page keys and the endings.
//!
//! A game implements `Campaign`. Its play screen keeps the `CampaignLevel` that it was opened with, and asks
//! that what comes next.

mod ending;
mod level;
mod map;
mod picker;

use std::ops::Range;
use std::rc::Rc;

pub use ending::Ending;
pub use level::CampaignLevel;
pub use map::{MapStyle, Traveller};
pub use picker::LevelPicker;

use super::play::MOST_STARS;
use super::{Context, Opened, Scene};
use crate::rules::fault::Fault;
use crate::rules::game::Game;
use crate::save::{Bests, Playthrough, Save};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::ui::widgets::Card;
use crate::words::tr;

/// A `level` is an index, counted from 0 straight through the chapters.
pub trait Campaign {
    /// At least one, in order, and none of them empty.
    fn chapters(&self) -> Vec<Chapter<'_>>;

    fn level_title(&self, level: usize) -> String;

    /// Out of three, and 0 until the level is won.
    fn stars(&self, level: usize, save: &Save) -> u8;

    /// A faulty level is listed, but play passes over it.
    fn is_playable(&self, _level: usize) -> bool {
        true
    }

    /// A side level stands off the road. Next passes it by, and no ending waits for it.
    fn is_side_level(&self, _level: usize) -> bool {
        false
    }

    /// Returns the extra levels that the chapter's side path leads to: a campaign, and which of its chapters.
    fn annex(&self, _chapter: usize) -> Option<(Rc<dyn Campaign>, usize)> {
        None
    }

    /// Says what keeps a chapter shut on the map. A link opens its levels all the same.
    fn lock(&self, _chapter: usize, _cx: &Context) -> Option<Lock> {
        None
    }

    /// Starts a playthrough of a level, with its origin and its link.
    fn begin(&self, save: &mut Save, level: usize) -> Result<Playthrough, Fault>;

    fn open(&self, cx: &mut Context, level: CampaignLevel, playthrough: Playthrough) -> Opened;

    fn draw_thumbnail(&self, canvas: &mut Canvas, rect: Rect, level: usize);

    /// With one, levels are chosen on a map, where a chapter has room for ten and two side levels.
    /// With none, they are cards.
    fn map_style(&self) -> Option<MapStyle> {
        None
    }

    /// What its stop on the map says, in up to three digits.
    fn level_number(&self, level: usize) -> String {
        (level + 1).to_string()
    }

    /// A word that singles the level out on the map.
    fn badge(&self, _level: usize) -> Option<&str> {
        None
    }

    /// Earned by winning every level on the road.
    fn finale(&self) -> Option<Ending<'_>> {
        None
    }

    /// The line under the title on the level's card, if the campaign's cards have one.
    fn card_detail(&self, _level: usize, _save: &Save) -> Option<String> {
        None
    }

    /// A campaign that has controls of its own puts them around the picker here.
    fn picker_scene(&self, picker: LevelPicker) -> Box<dyn Scene> {
        Box::new(picker)
    }
}

pub struct Chapter<'a> {
    pub title: &'a str,
    pub levels: Range<usize>,
    /// The scenery of its part of the map, if there is a map.
    pub country: String,
    /// Earned by winning all its levels on the road, in any order.
    pub ending: Option<Ending<'a>>,
}

/// What a shut chapter's card says, and where its button leads.
pub struct Lock {
    /// What to do to open it, in a line or two.
    pub reason: String,
    pub game: Game,
}

impl dyn Campaign + '_ {
    pub fn levels(&self) -> Range<usize> {
        0..self.chapters().last().map_or(0, |chapter| chapter.levels.end)
    }

    pub fn chapter_of(&self, level: usize) -> Chapter<'_> {
        let chapter = self.chapters().into_iter().find(|chapter| chapter.levels.contains(&level));
        chapter.expect("every level is in a chapter")
    }

    /// Draws a level's thumbnail in `window`, and describes its card.
    pub fn card(&self, canvas: &mut Canvas, window: Rect, level: usize, save: &Save) -> Card {
        self.draw_thumbnail(canvas, window, level);
        Card {
            title: self.level_title(level),
            detail: self.card_detail(level, save).unwrap_or_default(),
            stars: self.is_playable(level).then(|| self.stars(level, save)),
        }
    }

    /// Leaves out the side levels.
    pub fn main_levels(&self, levels: Range<usize>) -> impl Iterator<Item = usize> {
        levels.filter(|&level| !self.is_side_level(level))
    }

    /// Looks only along the road.
    pub fn first_unwon(&self, levels: Range<usize>, save: &Save) -> Option<usize> {
        self.main_levels(levels).find(|&level| self.is_playable(level) && self.stars(level, save) == 0)
    }

    pub fn progress(&self, levels: Range<usize>, save: &Save) -> Progress {
        Progress { earned: levels.map(|level| self.stars(level, save)).collect() }
    }
}

/// Writes the line of a card whose par is a number of moves: `Par 12 · Best 14`.
pub fn par_and_best(par: u32, bests: Option<&Bests>) -> String {
    match bests.and_then(Bests::best) {
        Some(best) => tr!("campaign.card.both", par = par, best = best.score.cost),
        None => tr!("campaign.card.par", par = par),
    }
}

/// What the player has won in a run of levels.
pub struct Progress {
    /// The stars of each level.
    earned: Vec<u8>,
}

impl Progress {
    pub fn won(&self) -> usize {
        self.earned.iter().filter(|&&stars| stars > 0).count()
    }

    pub fn stars(&self) -> usize {
        self.earned.iter().copied().map(usize::from).sum()
    }

    /// `12/100 won · ★ 30/300`
    pub fn in_words(&self) -> String {
        let count = self.earned.len();
        let most = count * usize::from(MOST_STARS);
        tr!("progress", solved = self.won(), count = count, stars = self.stars(), most = most)
    }
}
