//! What the town has gained. All of it is worked out from the player's wins.

use crate::kit::game::{self, GameModule};
use crate::kit::place::Addition;
use crate::kit::play::MOST_STARS;
use crate::rules::game::Game;
use crate::save::Save;
use crate::ui::atlas::Sprite;
use crate::words::tr;

/// The lanterns on the river when every star is won.
pub const MOST_LANTERNS: usize = 40;
/// The stars for the second lantern. Each later one takes a little more than the last.
const FIRST_LANTERN_STEP: usize = 2;

/// One of a game's additions, and how near it is to being earned.
pub struct Thing {
    pub game: Game,
    pub addition: &'static Addition,
    pub frames: Vec<Sprite>,
    /// The title of the chapter that earns it. A keepsake has none.
    chapter: Option<String>,
    won: usize,
    needed: usize,
}

#[derive(Default)]
pub struct Growth {
    pub earned: Vec<Thing>,
    /// The nearest to being earned.
    pub next: Option<Thing>,
    pub thing_count: usize,
    pub stars: usize,
    most_stars: usize,
    /// A finale has lit the whole town.
    pub is_festival: bool,
}

impl Growth {
    pub fn of(games: &[GameModule], save: &Save) -> Self {
        let mut growth = Self::default();
        let mut things = Vec::new();
        for module in games {
            let place = &module.place;
            let campaign = (place.campaign)();
            let mut add = |addition: &'static Addition, chapter, won, needed| {
                things.push(Thing {
                    game: module.game,
                    addition,
                    frames: addition.frames(),
                    chapter,
                    won,
                    needed,
                });
            };
            add(place.keepsake, None, module.wins(save), 1);
            for (chapter, addition) in campaign.chapters().into_iter().zip(place.additions) {
                let levels: Vec<_> = campaign.main_levels(chapter.levels).collect();
                let won = levels.iter().filter(|&&level| campaign.stars(level, save) > 0).count();
                add(addition, Some(chapter.title.into()), won, levels.len());
            }
            growth.stars += campaign.progress(campaign.levels(), save).stars();
            growth.most_stars += campaign.levels().len() * usize::from(MOST_STARS);
            growth.is_festival |=
                place.has_festival && campaign.first_unwon(campaign.levels(), save).is_none();
        }
        growth.thing_count = things.len();
        let (earned, to_earn): (Vec<_>, Vec<_>) = things.into_iter().partition(Thing::is_earned);
        growth.earned = earned;
        // Something that has been begun is nearer than anything that has not.
        growth.next = to_earn.into_iter().min_by_key(|thing| (thing.won == 0, thing.needed - thing.won));
        growth
    }

    /// What is earned, and then what comes next.
    pub fn shown(&self) -> impl DoubleEndedIterator<Item = &Thing> {
        self.earned.iter().chain(&self.next)
    }

    pub fn lanterns(&self) -> usize {
        (0..MOST_LANTERNS).take_while(|&index| self.stars >= self.stars_for_lantern(index)).count()
    }

    /// The first takes one star, and the last takes them all.
    fn stars_for_lantern(&self, index: usize) -> usize {
        let last = MOST_LANTERNS - 1;
        let beyond_even_steps = self.most_stars.saturating_sub(1 + last * FIRST_LANTERN_STEP);
        1 + index * FIRST_LANTERN_STEP + beyond_even_steps * index * index / (last * last)
    }

    pub fn lanterns_in_words(&self) -> String {
        let count = self.lanterns();
        let lit = tr!("town.lanterns");
        if count == MOST_LANTERNS {
            return lit.into();
        }
        format!("{lit}\n{}", tr!("town.lanterns.next", stars = self.stars_for_lantern(count) - self.stars))
    }

    /// `12/28 sights earned · ★ 140`
    pub fn in_words(&self) -> String {
        tr!("town.summary", earned = self.earned.len(), count = self.thing_count, stars = self.stars)
    }
}

impl Thing {
    pub fn is_earned(&self) -> bool {
        self.won >= self.needed
    }

    /// Its name, and on a second line what earned it or will.
    pub fn in_words(&self) -> String {
        let game = game::name(self.game);
        let count = self.needed.saturating_sub(self.won);
        let reason = match (&self.chapter, self.is_earned()) {
            (Some(chapter), true) => tr!("town.for-chapter", game = game, chapter = chapter),
            (Some(chapter), false) => tr!("town.to-finish", game = game, chapter = chapter, count = count),
            (None, true) => tr!("town.for-win", game = game),
            (None, false) => tr!("town.to-win", game = game),
        };
        let name = self.addition.title();
        if self.is_earned() {
            format!("{name}\n{reason}")
        } else {
            format!("{}\n{reason}", tr!("town.next", name = name))
        }
    }
}
