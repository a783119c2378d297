//! What the shared screens need to know of a game, and its words.

use super::daily::DailyOrder;
use super::legend::Symbol;
use super::place::TownPlace;
use super::records::RecordBook;
use super::{Context, Opened, Scene};
use crate::platform::ImportedFile;
use crate::rules::day::Day;
use crate::rules::fault::Fault;
use crate::rules::game::{Game, Ranking};
use crate::rules::id::PuzzleId;
use crate::rules::task::Task;
use crate::save::log::WINS;
use crate::save::{Playthrough, Save, Switch};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::words::{fill, text};

pub type Generator = Box<dyn Task<Output = PuzzleId>>;

pub type Draw = Box<dyn Fn(&mut Canvas, Rect)>;

/// An unfinished game as it was left.
pub struct SavePreview {
    /// How far it has got, in words.
    pub progress: String,
    pub draw: Draw,
}

/// Each game's folder has one, named `MODULE`.
pub struct GameModule {
    pub game: Game,
    /// The key of a text that follows its own on its help page.
    pub shared_help: Option<&'static str>,
    pub menu: fn(&mut Context) -> Box<dyn Scene>,
    /// Checks a link, and spells it in the one way, with only the options that the game knows.
    pub tidy_link: fn(&Save, &PuzzleId) -> Result<PuzzleId, Fault>,
    pub open: fn(&mut Context, Playthrough) -> Opened,
    /// Names a playthrough that has no name from elsewhere.
    pub title: fn(&Playthrough) -> String,
    /// Makes the pages that stand between the menu and a playthrough, for Back to lead through after a reload.
    pub way_back: fn(&mut Context, &Playthrough) -> Vec<Box<dyn Scene>>,
    /// Opens a file or pasted text, or gives `None` if it is not this game's kind.
    pub import: fn(&mut Context, &ImportedFile) -> Option<Opened>,
    pub daily: Option<fn(DailyOrder) -> Generator>,
    /// A game without one has no part in the Records page or its seals.
    pub records: Option<RecordBook>,
    /// Draws the game playing itself, so many seconds in.
    pub miniature: fn(&mut Canvas, Rect, f32),
    /// The seconds at which the miniature is shown for the three pictures of its help page.
    pub help_moments: [f32; 3],
    /// They are named under those pictures.
    pub legend: &'static [Symbol],
    /// Shows an unfinished game as it was left.
    pub preview: fn(&Save, &Playthrough, Day) -> Option<SavePreview>,
    /// Where it lives on the title screen, and what it adds to the town.
    pub place: TownPlace,
    /// Its lines in the settings.
    pub switches: &'static [Switch],
}

impl GameModule {
    /// Counts wins of every kind. The log of wins is younger than some saves and forgets, so the campaign and the dailies count too.
    /// A run for points is logged however it ends, and is a win only with a star.
    pub fn wins(&self, save: &Save) -> usize {
        let campaign = (self.place.campaign)();
        let is_for_points = self.game.ranking == Ranking::HighestScore;
        let logged = save.attempts(self.game, WINS).iter().filter(|win| !is_for_points || win.stars > 0);
        let dailies = save.daily_days().filter_map(|day| save.daily(day, self.game)?.result).count();
        logged.count().max(campaign.progress(campaign.levels(), save).won() + dailies)
    }
}

/// One of the texts that every game has: `name`, `help`, or a `cost.` or `coach.` line.
pub fn words(game: Game, key: &str) -> &'static str {
    text(&format!("{}.{key}", game.keyword))
}

pub fn name(game: Game) -> &'static str {
    words(game, "name")
}

/// `12 pushes`, or `12 moves`.
pub fn cost_in_words(game: Game, cost: u32) -> String {
    let key = if cost == 1 { "cost.one" } else { "cost.many" };
    fill(words(game, key), &[("count", &cost)])
}
