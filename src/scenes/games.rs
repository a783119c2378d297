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
    // A link may come in the midst of a message, as in a daily result.
    let whole = text.filter(|text| !text.contains('\n'));
    let words = text.filter(|_| parcel.name.is_empty()).into_iter().flat_map(str::split_whitespace);
    let is_id = |text: &&str| PuzzleId::parse(text).is_ok_and(|id| !id.board.is_empty() || whole.is_some());
    if let Some(link) = whole.into_iter().chain(words).find(is_id) {
        return open_link(cx, link);
    }
    if let Some(address) = whole.filter(|text| text.starts_with("http")) {
        return open_link(cx, address);
    }
    ENTRIES
        .iter()
        .rev()
        .find_map(|entry| (entry.import)(cx, parcel))
        .unwrap_or(Err(Fault::new("fault.not-a-puzzle")))
}

/// A game's own menu: `content` between the Continue and Help that they all have.
pub fn menu_page(
    cx: &mut Context,
    game: Game,
    scroll: &mut Scroll,
    content: impl FnOnce(&mut Ui, &mut Rows, &mut Save),
) -> Transition {
    let (mut resumed, mut wants_help) = (None, false);
    let is_leaving = cx.ui.page(name(game), scroll, |ui, rows| {
        if let Some(latest) = cx.save.all_unfinished().into_iter().find(|latest| latest.game() == Some(game))
        {
            resumed =
                ui.button(rows.tall(), unfinished::continue_button(latest)).then(|| latest.link.clone());
        }
        content(ui, rows, &mut cx.save);
        wants_help = ui.button(rows.normal(), Button::new(tr!("help")).icon("icon.help"));
    });
    match resumed {
        Some(link) => unfinished::resume(cx, &link),
        None if wants_help => Transition::push(Reading::help(game)),
        None => Transition::Stay.or_pop(is_leaving),
    }
}
