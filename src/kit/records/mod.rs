//! What wins leave behind: the log, records and seals.

mod seals;
mod standing;

pub use seals::{COMMON_SEALS, Seal, all_seals, award_seals, has_campaign, has_chapter, keep_due_seals};
pub use standing::{Measure, Standing};

use super::Context;
use crate::rules::game::Game;
use crate::rules::id::PuzzleId;
use crate::save::log::{Attempt, FIRST_TRIES, WINS};
use crate::save::{DailyResult, Save};

/// What a game gives the Records page.
pub struct RecordBook {
    /// Stands for it in a chat.
    pub emoji: char,
    /// Its progress and its bests, a line each.
    pub summary: fn(&Save) -> Vec<String>,
    pub seals: &'static [Seal],
}

/// Every game enters its wins here, once it has kept their bests. It is all written at once.
pub fn enter(cx: &mut Context, link: &PuzzleId, win: Attempt) {
    if let Some(day) = cx.save.day_of(link).filter(|_| win.stars > 0) {
        cx.save.set_daily(day, link.clone(), Some(DailyResult::of(&win)));
    }
    cx.save.log(link.game, WINS, win);
    award_seals(cx);
    cx.save.flush();
}

/// Those in the log that had no help, the oldest first.
pub fn own_wins(save: &Save, game: Game) -> impl DoubleEndedIterator<Item = &Attempt> {
    save.attempts(game, WINS).iter().filter(|win| !win.was_helped && !win.is_abandoned)
}

/// The puzzles and kinds that have been won without help, however long ago.
pub fn keys_won(save: &Save, game: Game) -> impl Iterator<Item = &str> {
    let won = save.all_bests().filter(move |((each, _), bests)| *each == game && bests.best().is_some());
    won.map(|((_, key), _)| key.as_str())
}

/// The length of each run of puzzles won at the first try. The last is the one that is going on.
pub fn first_try_runs(save: &Save, game: Game) -> impl Iterator<Item = usize> {
    save.attempts(game, FIRST_TRIES).split(|attempt| !attempt.is_first_try).map(<[_]>::len)
}
