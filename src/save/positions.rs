//! Kept positions. Each is one more playthrough, of a single line, that Continue does not offer.

use super::{Playthrough, Save};
use crate::rules::history::WrittenLine;
use crate::rules::id::PuzzleId;

/// Of the lines that were kept without asking, only so many of the latest stay.
const MOST_ABANDONED_IN_A_PUZZLE: usize = 12;
const MOST_ABANDONED: usize = 200;

/// Why a position has been kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kept {
    Chosen,
    /// It is the end of a line that the player left for another.
    Abandoned,
}

/// Whether keeping `one` makes it needless to keep `other` too.
fn covers(one: &Playthrough, other: &Playthrough) -> bool {
    let [ours, theirs] = [one, other].map(|each| WrittenLine::read(&each.turns));
    let holds_line = ours.turns().concat().starts_with(&theirs.turns().concat());
    let is_same_choice = one.kept == other.kept && ours.done.concat() == theirs.done.concat();
    let has_more_help = one.was_helped && !other.was_helped;
    holds_line && !has_more_help && (other.kept == Some(Kept::Abandoned) || is_same_choice)
}

impl Save {
    /// Lists a puzzle's kept positions: the chosen ones and then the others, each with the latest first.
    pub fn positions(&self, puzzle: &PuzzleId) -> Vec<&Playthrough> {
        let of_kind =
            |kept| self.playthroughs_where(&|each| each.kept == Some(kept) && each.link.has_board_of(puzzle));
        [of_kind(Kept::Chosen), of_kind(Kept::Abandoned)].concat()
    }

    /// Keeps a playthrough that has just been begun as a position, unless another holds all that it does.
    pub fn keep_position(&mut self, mut position: Playthrough, why: Kept) {
        position.kept = Some(why);
        let others = self.positions(&position.link);
        if !position.has_begun() || others.iter().any(|other| covers(other, &position)) {
            return;
        }
        let covered: Vec<_> = others.into_iter().filter(|other| covers(&position, other)).cloned().collect();
        covered.iter().for_each(|other| self.drop_playthrough(other));
        self.keep_playthrough(&mut position);
        if why == Kept::Abandoned {
            self.limit_abandoned(MOST_ABANDONED_IN_A_PUZZLE, &|each| each.link.has_board_of(&position.link));
            self.limit_abandoned(MOST_ABANDONED, &|_| true);
        }
    }

    fn limit_abandoned(&mut self, most: usize, is_counted: &dyn Fn(&Playthrough) -> bool) {
        let all = self.playthroughs_where(&|each| each.kept == Some(Kept::Abandoned) && is_counted(each));
        let oldest: Vec<_> = all.into_iter().skip(most).cloned().collect();
        oldest.iter().for_each(|each| self.drop_playthrough(each));
    }
}
