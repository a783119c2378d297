//! The list of games, and the ways into them: a menu, an ID, a file.

use super::reading::Reading;
use super::{Context, Opened, Scene, Transition, huarong, jigsaw, snake, sokoban, unfinished};
use crate::platform::Parcel;
use crate::rules::fault::Fault;
use crate::rules::id::{Game, PuzzleId};
use crate::rules::random::Random;
use crate::rules::task::Task;
use crate::save::{Save, Switch};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::ui::widgets::{Button, Rows, Scroll};
use crate::words::{text, tr};

/// In the order of `Game::ALL`.
const ENTRIES: [&Entry; 4] = [&sokoban::ENTRY, &huarong::ENTRY, &jigsaw::ENTRY, &snake::ENTRY];

/// Longer than the ID of the largest level.
const LONGEST_LINK: usize = 400_000;
const MOST_LINKS_TRIED: usize = 8;

pub type Generator = Box<dyn Task<Output = PuzzleId>>;

/// What the shared screens need to know of a game.
pub struct Entry {
    pub menu: fn(&mut Context) -> Box<dyn Scene>,
    /// Opens an ID, where it was left if it is unfinished.
    pub open: fn(&mut Context, &PuzzleId) -> Opened,
    /// Opens a file or pasted text, or gives `None` if it is not this game's kind.
    pub import: fn(&mut Context, &Parcel) -> Option<Opened>,
    /// Makes a day's puzzle from that day's chance.
    pub daily: Option<fn(Random) -> Generator>,
    /// Draws the game playing itself, so many seconds in.
    pub miniature: fn(&mut Canvas, Rect, f32),
    /// Its lines in the settings.
    pub switches: &'static [Switch],
}

pub fn entry(game: Game) -> &'static Entry {
    ENTRIES[game as usize]
}

/// One of the texts that every game has: `name`, `help` or a `coach.` line.
pub fn words(game: Game, key: &str) -> &'static str {
    text(&format!("{}.{key}", game.keyword()))
}

pub fn name(game: Game) -> &'static str {
    words(game, "name")
}

pub fn open_link(cx: &mut Context, link: &str) -> Opened {
    let id = PuzzleId::parse(link)?;
    (entry(id.game).open)(cx, &id)
}

/// Opens a link, or offers the parcel to each game. Sokoban reads any text, so it is asked last.
pub fn import(cx: &mut Context, parcel: &Parcel) -> Opened {
    let text = str::from_utf8(&parcel.bytes).ok().filter(|text| text.len() < LONGEST_LINK).map(str::trim);
    if text == Some("") && parcel.name.is_empty() {
        return Err(Fault::new("fault.nothing-to-paste"));
    }
    let line = text.filter(|text| !text.contains('\n'));
    let message = text.filter(|_| parcel.name.is_empty()).unwrap_or_default();
    let mut refusal = None;
    for link in likely_links(line, message) {
        match open_link(cx, link) {
            Ok(scene) => return Ok(scene),
            Err(fault) => refusal = refusal.or(Some(fault)),
        }
    }
    // Among several lines, what looked like a link may be the title of a level.
    let is_only_a_link = line.is_some() && refusal.is_some();
    let opened =
        ENTRIES.iter().rev().filter(|_| !is_only_a_link).find_map(|entry| (entry.import)(cx, parcel));
    opened.unwrap_or_else(|| Err(refusal.unwrap_or(Fault::new("fault.not-a-puzzle"))))
}

/// The likeliest first: web addresses in the midst of a message, all of a lone line, and IDs among its words.
fn likely_links<'a>(line: Option<&'a str>, message: &'a str) -> impl Iterator<Item = &'a str> {
    let is_id = |word: &&str| PuzzleId::parse(word).is_ok_and(|id| !id.board.is_empty());
    // Chinese has no spaces to set a link apart, and a link that we made never ends in punctuation.
    let addresses = message
        .split(|letter: char| !letter.is_ascii_graphic())
        .filter(move |&word| word.contains("://") && Some(word) != line)
        .map(|word| word.trim_end_matches(|letter: char| letter.is_ascii_punctuation()));
    let line = line.filter(|line| line.starts_with("http") || PuzzleId::parse(line).is_ok());
    addresses.filter(is_id).chain(line).chain(message.split_whitespace().filter(is_id)).take(MOST_LINKS_TRIED)
}

/// A game's own menu: `content` between the Continue and Help that they all have.
/// It is told whether there is a Continue, which then takes Enter.
pub fn menu_page(
    cx: &mut Context,
    game: Game,
    scroll: &mut Scroll,
    content: impl FnOnce(&mut Ui, &mut Rows, &mut Save, bool),
) -> Transition {
    let (mut resumed, mut wants_help) = (None, false);
    let is_leaving = cx.ui.page(name(game), scroll, |ui, rows| {
        let latest = cx.save.all_unfinished().into_iter().find(|latest| latest.game() == Some(game));
        let can_continue = latest.is_some();
        if let Some(latest) = latest {
            resumed =
                ui.button(rows.tall(), unfinished::continue_button(latest)).then(|| latest.link.clone());
        }
        content(ui, rows, &mut cx.save, can_continue);
        wants_help = ui.button(rows.normal(), Button::new(tr!("help")).icon("icon.help"));
    });
    match resumed {
        Some(link) => unfinished::resume(cx, &link),
        None if wants_help => Transition::push(Reading::help(game)),
        None => Transition::Stay.or_pop(is_leaving),
    }
}
