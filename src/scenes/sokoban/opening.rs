//! The ways to a board from outside: an ID, a file, pasted text.

use std::rc::Rc;
use std::sync::Arc;

use super::collection::{Collection, bad_level, find_level, numbered_title};
use super::draw::Setting;
use super::loading::{Outcome, read_kept_pack, read_new_pack};
use super::replace::AskToReplace;
use super::route::Route;
use super::solutions::{Sequel, ask_whose};
use super::view::SokobanView;
use super::{endless, is_cave};
use crate::kit::campaign::CampaignLevel;
use crate::kit::play::{Par, Play, Setup};
use crate::kit::playthrough::{self, credit};
use crate::kit::{Context, Opened};
use crate::platform::ImportedFile;
use crate::rules::fault::Fault;
use crate::rules::grid::Dir;
use crate::rules::id::PuzzleId;
use crate::rules::origin::Origin;
use crate::rules::puzzle::{Notation, Puzzle, Step};
use crate::rules::sokoban::pack::Pack;
use crate::rules::sokoban::{Level, Push, notation};
use crate::rules::task::Verdict;
use crate::save::{FileKind, Namesake, Playthrough, Save};
use crate::words::tr;

pub fn tidy_link(save: &Save, link: &PuzzleId) -> Result<PuzzleId, Fault> {
    let has_pack =
        link.option("pack").is_some_and(|name| save.files(FileKind::Packs).iter().any(|kept| kept == name));
    let options =
        ["pack", "level"].into_iter().filter(|_| has_pack).chain(["order", "solution", "par", "check"]);
    let given = options.filter_map(|name| Some((name, link.option(name)?)));
    Ok(given.fold(Level::from_id(link)?.id(), |tidy, (name, value)| tidy.with_words(name, value)))
}

pub fn title(playthrough: &Playthrough) -> String {
    let link = &playthrough.link;
    let listed = match playthrough.origin {
        Origin::Campaign => find_level(link).map(|level| level.title()),
        Origin::Pack { level, .. } => Some(numbered_title(level, credit(link, "title").as_deref())),
        _ => endless::Claims::of(link).order.map(endless::title),
    };
    let is_a_cave =
        || link.option("budget").is_some() && Level::from_id(link).is_ok_and(|level| is_cave(&level));
    listed.unwrap_or_else(|| if is_a_cave() { tr!("sokoban.caves") } else { tr!("sokoban.name") }.into())
}

pub fn open(cx: &mut Context, playthrough: Playthrough) -> Opened {
    match (playthrough.origin.clone(), find_level(&playthrough.link)) {
        (Origin::Campaign, Some(level)) => level.resume(cx, playthrough),
        (Origin::Pack { name, level }, _) => {
            let id = Level::from_id(&playthrough.link)?.id();
            let kept_as = name.clone();
            let show = move |cx: &mut Context, pack: Outcome| match pack {
                Ok(pack) if pack.entries.get(level).is_some_and(|entry| entry.has_id(&id)) => {
                    CampaignLevel::new(Collection::saved(pack, name.clone()), level)
                        .resume(cx, playthrough.clone())
                }
                // The game outlives a pack that has been removed or changed.
                _ => {
                    let mut unlisted = playthrough.clone();
                    unlisted.origin = Origin::Link;
                    open_unlisted(cx, unlisted)
                }
            };
            read_kept_pack(cx, &kept_as, Box::new(show))
        }
        _ => open_unlisted(cx, playthrough),
    }
}

fn open_unlisted(cx: &mut Context, playthrough: Playthrough) -> Opened {
    let link = &playthrough.link;
    let start = Level::from_id(link)?;
    let claims = endless::Claims::of(link);
    let mut view = SokobanView::new(&start, Setting::of_level(&start));
    view.order = claims.order;
    view.credits.author = credit(link, "author");
    if let Some(author) = &view.credits.author {
        cx.ui.notify(tr!("sokoban.by", author = author));
    }
    let solution = known_solution(&start, link, &claims);
    let mut setup =
        Setup { par: solution.as_ref().and_then(Par::of), solution, ..Setup::new(start, playthrough) };
    if let Some(order) = claims.order {
        setup.kind = Some(endless::kind(order));
        setup.dealer = Some(Box::new(move |cx| endless::make(cx, order)));
    }
    Ok(Play::open(cx, view, setup))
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
    if file.name.is_empty() && str::from_utf8(&file.bytes).is_ok_and(Level::is_moves) {
        return Some(Err(Fault::new("fault.moves-without-level")));
    }
    let given = file.clone();
    let show = move |cx: &mut Context, pack: Outcome| match pack {
        Err(fault) if fault.cause == "sokoban.no-level" => Err(given.unknown()),
        pack => open_pack(cx, &given, pack?),
    };
    Some(read_new_pack(cx, file.bytes.clone(), Box::new(show)))
        .filter(|opened| opened.as_ref().err() != Some(&file.unknown()))
}

/// Opens the first playable level, after asking if the pack would take the place of another.
fn open_pack(cx: &mut Context, file: &ImportedFile, pack: Rc<Pack>) -> Opened {
    let Some(first) = pack.entries.iter().position(|entry| entry.is_sound()) else {
        let (name, why) = pack.faults().next().expect("a pack is never empty");
        return Err(bad_level(name, why));
    };
    // A bare board, such as Copy gives, is a puzzle to play and not a pack to keep.
    if let ([entry], "") = (&pack.entries[..], file.name.as_str())
        && let (Ok(level), None) = (entry.level(), entry.tags.title())
    {
        if let Some(fault) = entry.solution_fault() {
            cx.ui.notify(fault);
        }
        let mut id = level.id();

        if let Some(solution) = entry.solution() {
            id = id.with("solution", Dir::write_all(&solution.steps));
        }
        return playthrough::open_link(cx, &id);
    }
    let only_title = pack.entries[first].tags.title().filter(|_| pack.entries.len() == 1);
    let given = Some(file.name.as_str()).filter(|name| !["", "-"].contains(name));
    let name = given.or(pack.tags.title()).or(only_title);
    let is_edited = name.is_some_and(|name| is_edit_of_kept_pack(&cx.save, name, &file.bytes));
    let name = name.unwrap_or(tr!("sokoban.pasted")).into();
    let mut new = NewPack { name, bytes: file.bytes.clone(), pack, first };
    if is_edited { Ok(Box::new(AskToReplace(new))) } else { new.keep_and_open(cx, Namesake::Keep) }
}

/// Returns whether the name is taken, and these bytes are kept neither under it nor as a numbered copy.
fn is_edit_of_kept_pack(save: &Save, name: &str, bytes: &[u8]) -> bool {
    let is_kept_as = |name: &str| save.holds(FileKind::Packs, name, bytes);
    let mut copies = (2..).map_while(|copy| is_kept_as(&format!("({copy}) {name}")));
    is_kept_as(name) == Some(false) && !copies.any(|is_same| is_same)
}

/// A pack that has been read, and is not yet kept.
pub struct NewPack {
    pub name: String,
    bytes: Arc<Vec<u8>>,
    pack: Rc<Pack>,
    /// Its first playable level.
    first: usize,
}

impl NewPack {
    /// Names what is wrong with it, and the first time asks about its solutions.
    pub fn keep_and_open(&mut self, cx: &mut Context, namesake: Namesake) -> Opened {
        if let Some((name, why)) = self.pack.faults().next() {
            cx.ui.notify(bad_level(name, why));
        }
        if let count @ 1.. = self.pack.entries.iter().filter(|entry| !entry.is_sound()).skip(1).count() {
            cx.ui.notify(tr!("sokoban.more-bad-levels", count = count));
        }
        if self.pack.is_encoding_doubtful {
            cx.ui.notify(tr!("sokoban.doubtful-encoding"));
        }
        let revision = cx.save.files_revision();
        let file_name = cx.save.keep_pack(&self.name, &self.bytes, namesake);
        let is_new = cx.save.files_revision() != revision;
        let first = CampaignLevel::new(Collection::saved(self.pack.clone(), file_name), self.first);
        if is_new && self.pack.has_moves() {
            return Ok(ask_whose(self.pack.clone(), Sequel::Level(first)));
        }
        first.open(cx)
    }
}
