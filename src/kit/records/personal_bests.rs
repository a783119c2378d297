//! The records at one puzzle or one kind of puzzle, and which of them a win breaks.

use super::{own_wins, solves};
use crate::kit::game;
use crate::rules::game::Game;
use crate::rules::kind::Kind;
use crate::save::Save;
use crate::save::log::Attempt;
use crate::save::tally::{Keep, Tally};
use crate::ui::text::clock_of_millis;
use crate::words::tr;

/// The closest to par of each kind, in percent. It outlasts the log.
const CLOSEST: Tally = Tally { name: "closest", keep: Keep::Least };

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Cost,
    Steps,
    Time,
    ShareOfPar,
}

/// Each may be from another run.
#[derive(Default)]
pub struct PersonalBests {
    cost: Option<u64>,
    steps: Option<u64>,
    millis: Option<u64>,
    /// In percent.
    share_of_par: Option<u64>,
}

impl PersonalBests {
    pub fn of_puzzle(save: &Save, game: Game, id: &str) -> Self {
        let Some(bests) = save.bests(game, id) else { return Self::default() };
        Self {
            cost: bests.best().map(|run| run.score.cost.into()),
            steps: bests.fewest_steps().map(|run| run.score.steps.into()),
            millis: bests.fastest().map(|run| run.millis),
            ..Self::default()
        }
    }

    /// Generated puzzles differ, so they have only the two measures that compare.
    pub fn of_kind(save: &Save, game: Game, kind: Kind) -> Self {
        let millis = solves::best_millis(save, game, kind);
        let kind = &kind.to_string();
        let logged = own_wins(save, game).filter(|win| win.key == *kind).filter_map(share_of_par);
        let share_of_par = logged.chain(save.tally(CLOSEST, kind).map(u64::from)).min();
        Self { millis, share_of_par, ..Self::default() }
    }

    /// Keeps the closest to par that the log has for a kind, before the log forgets it.
    pub(super) fn keep_closest(save: &mut Save, game: Game, kind: Kind) {
        if let Some(share) = Self::of_kind(save, game, kind).share_of_par {
            save.improve(CLOSEST, &kind.to_string(), share.try_into().unwrap_or(u32::MAX));
        }
    }

    /// The least time, as on a clock.
    pub fn time(&self) -> Option<String> {
        self.millis.map(clock_of_millis)
    }

    /// A line for each record of a kind of puzzle; none until one is won without help.
    pub fn in_words(&self) -> Option<String> {
        let time = tr!("record.fastest", time = self.time()?);
        Some(match self.share_of_par {
            Some(share) => format!("{time}\n{}", tr!("record.closest", share = share)),
            None => time,
        })
    }

    /// The same on one line.
    pub fn in_brief(&self) -> Option<String> {
        let time = self.time()?;
        Some(self.share_of_par.map_or(time.clone(), |share| tr!("records.brief", time = time, share = share)))
    }

    /// Names the earlier records that a win beats, if any. `extra` is a game's own measure.
    pub fn news(&self, game: Game, win: &Attempt, extra: Option<Measure>) -> Option<String> {
        let measures = [Some(Measure::Cost), extra, Some(Measure::ShareOfPar), Some(Measure::Time)];
        let beaten = measures.into_iter().flatten().filter(|&measure| self.is_beaten(measure, win));
        let names = beaten.map(|measure| measure.name(game).to_string());
        let what = names.reduce(|first, second| tr!("record.list", first = first, second = second))?;
        Some(tr!("win.records", what = what))
    }

    pub fn is_beaten(&self, measure: Measure, win: &Attempt) -> bool {
        let beats = |figure: u64, record: Option<u64>| record.is_some_and(|record| figure < record);
        match measure {
            Measure::Cost => beats(win.cost.into(), self.cost),
            Measure::Steps => beats(win.steps.into(), self.steps),
            Measure::Time => beats(win.millis, self.millis),
            Measure::ShareOfPar => share_of_par(win).is_some_and(|share| beats(share, self.share_of_par)),
        }
    }
}

impl Measure {
    fn name(self, game: Game) -> &'static str {
        match self {
            Measure::Cost => game::words(game, "record.cost"),
            Measure::Steps => game::words(game, "record.steps"),
            Measure::Time => tr!("record.time"),
            Measure::ShareOfPar => tr!("record.share"),
        }
    }
}

/// Rounded up, so that only par itself is 100.
fn share_of_par(win: &Attempt) -> Option<u64> {
    Some((100 * u64::from(win.cost)).div_ceil(win.par.filter(|&par| par > 0)?.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::harness::Harness;
    use crate::kit::records::{GameResult, Outcome, end_game};
    use crate::rules::id::PuzzleId;
    use crate::rules::origin::Origin;
    use crate::rules::puzzle::Score;
    use crate::save::log::WINS;

    #[test]
    fn the_closest_to_par_outlasts_the_log() {
        let cx = &mut Harness::new().app.cx;
        let (link, kind) =
            (PuzzleId::parse("huarong:CC..CC..............").unwrap(), Kind::Layout { par: 10 });
        let won = GameResult::new(Outcome::Won, &link.to_string(), Score { cost: 11, steps: 11 });
        let mut playthrough = cx.save.begin(Origin::Dealt, link.clone());
        end_game(cx, &mut playthrough, GameResult { kind: Some(kind), millis: 900, par: Some(10), ..won });
        (0..1000).for_each(|_| cx.save.log(link.game, WINS, Attempt::new(cx.today, "other")));
        assert_eq!(PersonalBests::of_kind(&cx.save, link.game, kind).share_of_par, Some(110));
    }
}
