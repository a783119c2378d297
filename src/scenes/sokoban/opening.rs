//! The ways to a board from outside: an ID, a file, pasted text.

use std::rc::Rc;
use std::sync::Arc;

use super::collection::{Collection, bad_level, find_place};
use super::loading::{Outcome, PackReading};
use super::replace::AskToReplace;
use super::route::Route;
use super::solutions::{Sequel, ask_whose};
use super::view::{Origin, SokobanView};
use super::{endless, is_cave};
use crate::kit::campaign::Place;
use crate::kit::play::{Par, Setup};
use crate::kit::{Context, Opened};
use crate::platform::{Draft, ImportedFile};
use crate::rules::fault::Fault;
use crate::rules::fault::plain_text;
use crate::rules::grid::Dir;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::{Puzzle, Step};
use crate::rules::sokoban::pack::Pack;
use crate::rules::sokoban::{Level, Push, notation};
use crate::rules::task::Verdict;
use crate::save::{FileKind, Namesake, Save};
use crate::words::tr;

/// Of a title or an author in a link, in characters.
pub const LONGEST_CREDIT: usize = 60;

/// The `title` or the `author` that a link gives.
pub fn credit(link: &PuzzleId, name: &str) -> Option<String> {
    link.option(name).map(|words| plain_text(words.trim(), LONGEST_CREDIT)).filter(|words| !words.is_empty())
}

pub fn open(cx: &mut Context, id: &PuzzleId) -> Opened {
    let level = Level::from_id(id)?;
    let Some(name) = id.option("pack").map(String::from) else { return open_level(cx, level, id) };
    let reading = PackReading::of_kept(&cx.save, &name);
    let id = id.clone();
    let show = move |cx: &mut Context, pack: Outcome| {
        let index = id.option("level").and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
        match (pack, index) {
            (Ok(pack), Some(index)) if pack.entries.get(index).is_some_and(|it| it.has_id(&level.id())) => {
                Place::new(Collection::saved(pack, name.clone()), index).open(cx)
            }
            _ => open_level(cx, level.clone(), &id),
        }
    };
    reading.then(cx, Box::new(show))
}

/// One that is in none of the player's packs.
fn open_level(cx: &mut Context, level: Level, id: &PuzzleId) -> Opened {
    if let Some(place) = find_place(&level.id()) {
        return place.open(cx);
    }
    let claims = endless::Claims::of(id);
    let title = match claims.order {
        Some(order) => endless::title(order),
        None if is_cave(&level) => tr!("sokoban.caves").into(),
        None => tr!("sokoban.name").into(),
    };
    let title = credit(id, "title").unwrap_or(title);
    if let Some(author) = credit(id, "author") {
        cx.ui.notify(tr!("sokoban.by", author = author));
    }
    let mut setup = Setup { link: id.clone(), ..Setup::new(level, title) };
    setup.record = claims.order.map_or(setup.record, endless::record);
    setup.solution = known_solution(&setup.puzzle, id, &claims);
    setup.par = setup.solution.as_ref().and_then(Par::of);
    Ok(SokobanView::open(cx, claims.order.map_or(Origin::Link, Origin::Generated), setup))
}

/// A cave's solution is worked out afresh. A room's comes from its link, and is replayed to check it.
fn known_solution(level: &Level, id: &PuzzleId, claims: &endless::Claims) -> Option<Verdict<Push>> {
    if is_cave(level) {
        let route = Route::of(level, level);
        return (!route.is_from_start).then(|| Verdict::Optimal(route.pushes()));
    }
    let replay = notation::replay(level, id.option("solution")?).ok()?;
    replay.end.is_solved().then(|| Verdict::of_solution(level.pushes_of(&replay.steps), claims.is_proven))
}

pub fn import(cx: &mut Context, file: &ImportedFile) -> Option<Opened> {
    // On a board that takes moves they never get this far.
    if file.name.is_empty() && str::from_utf8(&file.bytes).is_ok_and(notation::is_moves) {
        return Some(Err(Fault::new("fault.moves-without-level")));
    }
    let has_no_level = |fault: &Fault| fault.cause == "sokoban.no-level";
    let mut reading = PackReading::of_bytes(file.bytes.clone());
    match reading.at_once(cx) {
        Some(Err(fault)) if has_no_level(&fault) => return None,
        Some(pack) => return Some(pack.and_then(|pack| open_pack(cx, file, pack, None))),
        None => {}
    }
    let mut draft = cx.save.storage().draft(file.bytes.clone());
    let file = file.clone();
    let show = move |cx: &mut Context, pack: Outcome| match pack {
        Err(fault) if has_no_level(&fault) => Err(file.unknown()),
        pack => open_pack(cx, &file, pack?, draft.take()),
    };
    Some(reading.behind_loading_page(Box::new(show)))
}

/// Opens the first playable level, after asking if the pack would take the place of another.
fn open_pack(cx: &mut Context, file: &ImportedFile, pack: Rc<Pack>, draft: Option<Box<dyn Draft>>) -> Opened {
    let Some(first) = pack.entries.iter().position(|entry| entry.level.is_ok()) else {
        let (name, why) = pack.faults().next().expect("a pack is never empty");
        return Err(bad_level(name, why));
    };
    // A bare board, such as Copy gives, is a puzzle to play and not a pack to keep.
    if let ([entry], "") = (&pack.entries[..], file.name.as_str())
        && let (Ok(level), None) = (&entry.level, entry.tags.title())
    {
        if let Some(fault) = entry.solution_fault() {
            cx.ui.notify(fault);
        }
        let mut id = level.id();

        if let Some(solution) = entry.solution() {
            id = id.with("solution", Dir::write_all(&solution.steps));
        }
        return open(cx, &id);
    }
    let only_title = pack.entries[first].tags.title().filter(|_| pack.entries.len() == 1);
    let given = Some(file.name.as_str()).filter(|name| !["", "-"].contains(name));
    let name = given.or(pack.tags.title()).or(only_title);
    let is_edited = name.is_some_and(|name| is_edit_of_kept_pack(&cx.save, name, &file.bytes));
    let name = name.unwrap_or(tr!("sokoban.pasted")).into();
    let mut new = NewPack { name, bytes: file.bytes.clone(), draft, pack, first };
    if is_edited { Ok(Box::new(AskToReplace(new))) } else { new.keep_and_open(cx, Namesake::Keep) }
}

/// Whether the name is taken, and these bytes are kept neither under it nor as a numbered copy.
fn is_edit_of_kept_pack(save: &Save, name: &str, bytes: &[u8]) -> bool {
    let is_kept_as = |name: &str| save.holds(FileKind::Packs, name, bytes);
    let mut copies = (2..).map_while(|copy| is_kept_as(&format!("({copy}) {name}")));
    is_kept_as(name) == Some(false) && !copies.any(|is_same| is_same)
}

/// A pack that has been read, and is not yet kept.
pub struct NewPack {
    pub name: String,
    bytes: Arc<Vec<u8>>,
    draft: Option<Box<dyn Draft>>,
    pack: Rc<Pack>,
    /// Its first playable level.
    first: usize,
}

impl NewPack {
    /// Names what is wrong with it, and the first time asks about its solutions.
    pub fn keep_and_open(&mut self, cx: &mut Context, namesake: Namesake) -> Opened {
        let mut faults = self.pack.faults();
        if let Some((name, why)) = faults.next() {
            cx.ui.notify(bad_level(name, why));
        }
        if let count @ 1.. = faults.count() {
            cx.ui.notify(tr!("sokoban.more-bad-levels", count = count));
        }
        let revision = cx.save.files_revision();
        let file_name = cx.save.keep_pack(&self.name, &self.bytes, namesake, self.draft.take());
        let is_new = cx.save.files_revision() != revision;
        let first = Place::new(Collection::saved(self.pack.clone(), file_name), self.first);
        if is_new && self.pack.has_moves() {
            return Ok(ask_whose(self.pack.clone(), Sequel::Level(first)));
        }
        first.open(cx)
    }
}
