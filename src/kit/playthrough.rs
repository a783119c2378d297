//! The ways into a playthrough, and what it is called.

use super::editor::title_on_shelves;
use super::{Context, Opened, Transition, daily};
use crate::rules::fault::{Fault, plain_text};
use crate::rules::id::PuzzleId;
use crate::rules::origin::Origin;
use crate::save::Playthrough;
use crate::save::shelf::levels_of;

/// The most characters of a title or an author in a link.
pub const LONGEST_CREDIT: usize = 60;

pub fn open(cx: &mut Context, mut playthrough: Playthrough) -> Opened {
    playthrough.is_on_time |= matches!(playthrough.origin, Origin::Daily(day) if cx.today <= day);
    (cx.module(playthrough.link.game).open)(cx, playthrough)
}

/// Goes on with one that was chosen from a list.
pub fn resume(cx: &mut Context, playthrough: Playthrough) -> Transition {
    let opened = open(cx, playthrough);
    cx.push(opened)
}

/// Opens a puzzle that has just been made here.
pub fn open_deal(cx: &mut Context, link: PuzzleId) -> Opened {
    let playthrough = cx.save.begin(Origin::Dealt, link);
    open(cx, playthrough)
}

/// Opens a puzzle where it was left, if a game of it from this origin is unfinished.
pub fn open_from(cx: &mut Context, origin: Origin, link: PuzzleId) -> Opened {
    let fresh = cx.save.begin(origin, link);
    open(cx, cx.save.resume_or(fresh))
}

/// Opens any link as what it names: one of the game's own levels, a day's puzzle, or just a board.
pub fn open_link(cx: &mut Context, link: &PuzzleId) -> Opened {
    let tidy = tidy_link(cx, link)?;
    if let Some(checking) = daily::check_claim(cx, link) {
        return Ok(checking);
    }
    match (tidy.game.origin_of(&tidy), cx.save.day_of(&tidy)) {
        (Origin::Link, Some(day)) => daily::open(cx, day, tidy.game),
        (origin, _) => open_from(cx, origin, tidy),
    }
}

fn tidy_link(cx: &Context, link: &PuzzleId) -> Result<PuzzleId, Fault> {
    let tidy = (cx.module(link.game).tidy_link)(&cx.save, link)?;
    let credits = ["title", "author"].into_iter().filter_map(|name| Some((name, credit(link, name)?)));
    Ok(credits.fold(tidy, |tidy, (name, words)| tidy.with_words(name, &words)))
}

/// Returns the `title` or the `author` that a link gives.
pub fn credit(link: &PuzzleId, name: &str) -> Option<String> {
    link.option(name).map(|words| plain_text(words.trim(), LONGEST_CREDIT)).filter(|words| !words.is_empty())
}

/// Returns its title in the language of the moment.
pub fn title(cx: &Context, playthrough: &Playthrough) -> String {
    let link = &playthrough.link;
    let given = match &playthrough.origin {
        Origin::Daily(day) => Some(daily::title(*day)),
        Origin::DraftTest(id) => Some(title_on_shelves(&cx.save, link.game, id)),
        Origin::MyLevel(id) if cx.save.item(&levels_of(link.game), id).is_some() => {
            Some(title_on_shelves(&cx.save, link.game, id))
        }
        Origin::MyLevel(_) | Origin::Link => credit(link, "title"),
        Origin::Campaign | Origin::Pack { .. } | Origin::Dealt => None,
    };
    given.unwrap_or_else(|| (cx.module(link.game).title)(playthrough))
}
