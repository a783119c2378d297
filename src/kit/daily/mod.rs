//! The daily puzzles: making them from the date, opening them, and knowing one again in a link.

mod report;

pub use report::{light_lantern, month_name, report, result_in_words, streak_in_words, title, weekday_name};

use super::game::Generator;
use super::loading::Loading;
use super::{Context, Opened, Scene, playthrough, records};
use crate::rules::day::Day;
use crate::rules::fault::Fault;
use crate::rules::game::Game;
use crate::rules::id::PuzzleId;
use crate::rules::origin::Origin;
use crate::rules::random::{Random, stable_hash};
use crate::save::log::{Attempt, WINS};
use crate::save::{DailyResult, Playthrough, Save};
use crate::words::tr;

/// The option of a link that says whose day's puzzle it is.
const DAY_OPTION: &str = "daily";
/// From 2027-01-01 the featured puzzle is a short one. Earlier days keep the puzzles that their links name.
const FIRST_SHORT_DAY: Day = Day(20_819);
/// The featured puzzle's difficulty, from Monday.
const SHORT_WEEK: [usize; 7] = [0, 0, 0, 0, 1, 1, 1];

/// What a game makes a day's puzzle from.
pub struct DailyOrder {
    pub day: Day,
    /// It runs from 0 to 6, as the extras do from Monday to Sunday.
    pub difficulty: usize,
    /// The day's own chance, which is the same on every device.
    pub random: Random,
}

/// How far the player has got with one day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Untouched,
    Begun,
    Won(DailyResult),
}

impl Status {
    pub fn of(save: &Save, day: Day, game: Game) -> Self {
        let is_begun = || {
            let mut begun = save.playthroughs().into_iter().filter(|each| each.has_begun());
            begun.any(|each| each.origin == Origin::Daily(day) && each.link.game == game)
        };
        match save.daily(day, game).and_then(|daily| daily.result) {
            Some(result) => Status::Won(result),
            None if is_begun() => Status::Begun,
            None => Status::Untouched,
        }
    }

    pub fn result(self) -> Option<DailyResult> {
        if let Status::Won(result) = self { Some(result) } else { None }
    }
}

/// Lists the day's games, the featured one first. They take turns at that.
pub fn games(cx: &Context, day: Day) -> Vec<Game> {
    let mut games = cx.daily_games();
    let turn = (day.0 - FIRST_SHORT_DAY.0).rem_euclid(games.len() as i32);
    games[..=turn as usize].rotate_right(1);
    games
}

pub fn featured_difficulty(day: Day) -> usize {
    if day >= FIRST_SHORT_DAY { SHORT_WEEK[day.weekday()] } else { day.weekday() }
}

/// Returns `None` for a game that has no daily.
pub fn generator(cx: &Context, day: Day, game: Game) -> Option<Generator> {
    let difficulty = if game == games(cx, day)[0] { featured_difficulty(day) } else { day.weekday() };
    let random = Random::new(stable_hash(format!("{day} {}", game.keyword).bytes()));
    cx.module(game).daily.map(|make| make(DailyOrder { day, difficulty, random }))
}

/// Returns the link to give a friend, which names the day and gives nothing away.
fn link(save: &Save, day: Day, game: Game) -> Option<PuzzleId> {
    Some(save.daily(day, game)?.link.clone().without("solution").without(DAY_OPTION).with(DAY_OPTION, day))
}

/// A day that is in the save keeps the puzzle that it had, whatever the generators make of it now.
pub fn open(cx: &mut Context, day: Day, game: Game) -> Opened {
    if let Some(link) = link(&cx.save, day, game) {
        return playthrough::open_from(cx, Origin::Daily(day), link);
    }
    let generator = generator(cx, day, game).ok_or(Fault::new("daily.none"))?;
    Ok(Loading::scene(tr!("daily.making"), generator, move |cx, link| {
        keep(cx, day, &link);
        open(cx, day, game)
    }))
}

/// Anyone can write a date in a link, so that day's puzzle is made first, to be compared. Returns the page that does so.
pub fn check_claim(cx: &Context, link: &PuzzleId) -> Option<Box<dyn Scene>> {
    let claimed_day =
        link.option(DAY_OPTION).and_then(Day::parse).filter(|day| day.has_begun_somewhere(cx.today));
    let day = claimed_day.filter(|&day| cx.save.daily(day, link.game).is_none())?;
    let link = link.clone();
    Some(Loading::scene(tr!("daily.making"), generator(cx, day, link.game)?, move |cx, made| {
        keep(cx, day, &made);
        playthrough::open_link(cx, &link)
    }))
}

/// Files a puzzle as that day's, along with any game of it that was begun or won as a bare board.
pub fn keep(cx: &mut Context, day: Day, link: &PuzzleId) {
    cx.save.set_daily(day, link.clone(), None);
    let is_its_game = |each: &&Playthrough| each.origin == Origin::Link && each.link.has_board_of(link);
    let games: Vec<_> = cx.save.playthroughs().into_iter().filter(is_its_game).cloned().collect();
    for mut game in games {
        game.origin = Origin::Daily(day);
        cx.save.keep_playthrough(&mut game);
    }
    let id = PuzzleId::new(link.game, &link.board).to_string();
    let is_its_win = |win: &&Attempt| win.key == id && win.day >= day && win.stars > 0;
    let results: Vec<_> =
        cx.save.attempts(link.game, WINS).iter().filter(is_its_win).map(DailyResult::of).collect();
    for result in results {
        cx.save.set_daily(day, link.clone(), Some(result));
        records::award_seals(cx);
    }
}

/// Returns the latest day whose puzzle may have been won or begun by some other way in, without being known for what it was.
pub fn day_played_unawares(cx: &Context, game: Game) -> Option<Day> {
    let is_unknown = |day: Day| cx.save.daily(day, game).is_none();
    let has_begun =
        cx.save.playthroughs().iter().any(|each| each.origin == Origin::Link && each.link.game == game);
    if has_begun && is_unknown(cx.today) {
        return Some(cx.today);
    }
    let mut wins = cx.save.attempts(game, WINS).iter();
    wins.rfind(|win| is_unknown(win.day) && PuzzleId::parse(&win.key).is_ok()).map(|win| win.day)
}
