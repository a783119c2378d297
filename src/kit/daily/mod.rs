//! The daily puzzles: making them from the date, opening them, and knowing one again in a link.

mod report;

pub use report::{report, result_in_words, share_label, weekday_name};

use super::game::Generator;
use super::loading::Loading;
use super::{Context, Opened, records};
use crate::rules::day::Day;
use crate::rules::game::Game;
use crate::rules::id::PuzzleId;
use crate::rules::random::{Random, stable_hash};
use crate::save::log::{Attempt, WINS};
use crate::save::{DailyResult, Save};
use crate::words::tr;

/// The option of a link that says whose day's puzzle it is.
const DAY_OPTION: &str = "daily";

/// How far the player has got with one day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Untouched,
    Begun,
    Won(DailyResult),
}

impl Status {
    pub fn of(save: &Save, day: Day, game: Game) -> Self {
        let Some(daily) = save.daily(day, game) else { return Status::Untouched };
        match daily.result {
            Some(result) => Status::Won(result),
            None if save.has_begun(&daily.link) => Status::Begun,
            None => Status::Untouched,
        }
    }

    pub fn result(self) -> Option<DailyResult> {
        if let Status::Won(result) = self { Some(result) } else { None }
    }
}

pub fn generator(cx: &Context, day: Day, game: Game) -> Generator {
    (cx.module(game).daily)(day, Random::new(stable_hash(format!("{day} {}", game.keyword).bytes())))
}

/// A day that is in the save keeps the puzzle that it had, whatever the generators make of it now.
pub fn open(cx: &mut Context, day: Day, game: Game) -> Opened {
    if let Some(daily) = cx.save.daily(day, game) {
        let link = daily.link.clone();
        return (cx.module(game).open)(cx, &link);
    }
    Ok(Loading::scene(tr!("daily.making"), generator(cx, day, game), move |cx, link| {
        keep(cx, day, &link);
        open(cx, day, game)
    }))
}

/// Opens any link. Anyone can write a date in one, so that day's puzzle is made first, to be compared.
pub fn open_link(cx: &mut Context, link: PuzzleId) -> Opened {
    let open = cx.module(link.game).open;
    let claimed_day = link.option(DAY_OPTION).and_then(Day::parse).filter(|&day| day <= cx.today);
    let Some(day) = claimed_day.filter(|&day| cx.save.daily(day, link.game).is_none()) else {
        return open(cx, &link);
    };
    Ok(Loading::scene(tr!("daily.making"), generator(cx, day, link.game), move |cx, made| {
        keep(cx, day, &made);
        open(cx, &link)
    }))
}

/// Files a puzzle as that day's, along with any win that it has had as a bare board.
pub fn keep(cx: &mut Context, day: Day, link: &PuzzleId) {
    cx.save.set_daily(day, link.clone(), None);
    let id = PuzzleId::new(link.game, &link.board).to_string();
    let is_its_win = |win: &&Attempt| win.key == id && win.day >= day && win.stars > 0;
    let results: Vec<_> =
        cx.save.attempts(link.game, WINS).iter().filter(is_its_win).map(DailyResult::of).collect();
    for result in results {
        cx.save.set_daily(day, link.clone(), Some(result));
        records::award_seals(cx);
    }
}

/// Whether today's puzzle may have been won or begun by some other way in, without being known for what it was.
pub fn may_be_played_unawares(cx: &Context, game: Game) -> bool {
    let is_bare_board = |win: &Attempt| win.day == cx.today && PuzzleId::parse(&win.key).is_ok();
    let has_won = || cx.save.attempts(game, WINS).iter().any(is_bare_board);
    let has_begun = || cx.save.all_unfinished().iter().any(|unfinished| unfinished.game() == Some(game));
    cx.save.daily(cx.today, game).is_none() && (has_won() || has_begun())
}

/// The link to give a friend: it names the day, and gives nothing away.
pub fn public_link(link: PuzzleId, day: Day) -> PuzzleId {
    link.without("solution").without(DAY_OPTION).with(DAY_OPTION, day)
}
