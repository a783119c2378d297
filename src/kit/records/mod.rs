//! What games leave behind: the log, records and seals.

pub mod carving;
mod ending;
mod history;
mod personal_bests;
mod seals;
pub mod solves;
pub mod splits;

pub use ending::{GameResult, Outcome, Recorded, end_game};
pub use personal_bests::{Measure, PersonalBests};
pub use seals::{COMMON_SEALS, Seal, all_seals, award_seals, has_campaign, has_chapter, keep_due_seals};

use crate::rules::game::Game;
use crate::rules::kind::Kind;
use crate::save::Save;
use crate::save::log::{Attempt, FIRST_TRIES, WINS};
use crate::save::tally::{FEAT, LONGEST_ROW};

/// What a game gives the Records page.
pub struct RecordBook {
    /// Stands for it in a chat.
    pub emoji: char,
    /// Its progress and its bests, a line each.
    pub summary: fn(&Save) -> Vec<String>,
    pub has_record: fn(&Save) -> bool,
    pub seals: &'static [Seal],
}

/// Lists those in the log that had no help, the oldest first.
pub fn own_wins(save: &Save, game: Game) -> impl DoubleEndedIterator<Item = &Attempt> {
    let is_removed = solves::removed_wins(save);
    save.attempts(game, WINS)
        .iter()
        .filter(move |win| !win.was_helped && !win.is_abandoned && !is_removed(win))
}

/// Lists the puzzles and kinds that have a record, however old.
pub fn keys_won(save: &Save, game: Game) -> impl Iterator<Item = &str> {
    let won = save.all_bests().filter(move |((each, _), bests)| *each == game && bests.best().is_some());
    won.map(|((_, key), _)| key.as_str())
}

/// Lists the kinds of which a puzzle has been won without help, at the first go or a later one.
pub fn kinds_won(save: &Save, game: Game) -> impl Iterator<Item = Kind> {
    keys_won(save, game).chain(save.tallied(FEAT)).filter_map(Kind::parse)
}

/// Returns the most puzzles that have been won in a row at the first try.
pub fn longest_row(save: &Save, game: Game) -> u32 {
    save.tally(LONGEST_ROW, game.keyword).unwrap_or(0)
}

/// The last row is the one that is going on.
fn first_try_rows(save: &Save, game: Game) -> impl Iterator<Item = usize> {
    save.attempts(game, FIRST_TRIES).split(|attempt| !attempt.is_first_try).map(<[_]>::len)
}
