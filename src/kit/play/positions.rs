//! Keeping a game's positions, by choice or as lines are left, and going back to one.

use super::Help;
use super::session::Clock;
use crate::rules::history::WrittenLine;
use crate::rules::origin::Origin;
use crate::save::{Kept, Playthrough, Save};

/// A line is kept without asking when so many of its steps are left behind.
const LONG_LINE: usize = 20;

/// A chosen position is where the game stands. An abandoned one is the far end of its line.
pub fn keep(save: &mut Save, game: &Playthrough, why: Kept) {
    let line = WrittenLine::read(&game.turns);
    let mut position = save.begin(game.origin.clone(), game.link.clone());
    position.turns = if why == Kept::Chosen { line.done } else { line.turns() }.join(" ");
    position.clock = Clock::of(game).write();
    position.has_ended_before = game.has_ended_before;
    Help::of(game).write_to(&mut position);
    save.keep_position(position, why);
}

/// Keeps the line that a game had `before`, if its turns `now` have left much of it behind.
pub fn keep_if_abandoned(save: &mut Save, before: &Playthrough, now: &str, count_steps: fn(&str) -> usize) {
    let [old, new] = [&before.turns, now].map(|turns| WrittenLine::read(turns).turns());
    let shared = old.iter().zip(new).take_while(|(old, new)| *old == new).count();
    if count_steps(&old[shared..].concat()) >= LONG_LINE && !matches!(before.origin, Origin::DraftTest(_)) {
        keep(save, before, Kept::Abandoned);
    }
}

/// Returns a new playthrough at a kept position, in place of `game`, whose own line is kept.
///
/// Like Undo, it takes back neither help, nor time, nor the fact that the puzzle has ended before.
pub fn go_back(save: &mut Save, game: &mut Playthrough, position: &Playthrough) -> Playthrough {
    // Another window may have just played the game to its end.
    save.flush();
    let mut next = save.begin_again(game);
    let (mut help, mut clock) = (Help::of(position), Clock::of(position));
    if !save.has_ended(game.id) {
        help = help.max(Help::of(game));
        clock = clock.later_of(Clock::of(game));
        next.has_ended_before = game.has_ended_before || position.has_ended_before;
        keep(save, game, Kept::Abandoned);
        // Ending it leaves no second window with a first try of its own.
        save.end_playthrough(game);
    }
    next.turns.clone_from(&position.turns);
    next.clock = clock.write();
    help.write_to(&mut next);
    save.keep_playthrough(&mut next);
    next
}
