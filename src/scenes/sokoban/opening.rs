//! The ways to a board from outside: an ID, a file, pasted text.

use super::collection::{Collection, bad_level, find_place};
use super::route::Route;
use super::view::{Origin, SokobanView};
use super::{endless, is_cave};
use crate::kit::campaign::Place;
use crate::kit::play::{Par, Setup};
use crate::kit::{Context, Opened};
use crate::platform::ImportedFile;
use crate::rules::grid::Dir;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::{Puzzle, Step};
use crate::rules::sokoban::pack::Pack;
use crate::rules::sokoban::{Event, Level, Push, notation};
use crate::rules::task::Verdict;
use crate::save::FileKind;
use crate::words::tr;

pub fn open(cx: &mut Context, id: &PuzzleId) -> Opened {
    let level = Level::from_id(id)?;
    if let Some(place) = find_place(&cx.save, &level.id(), id) {
        return place.open(cx);
    }
    let claims = endless::Claims::of(id);
    let title = match claims.order {
        Some(order) => endless::title(order),
        None if is_cave(&level) => tr!("sokoban.caves").into(),
        None => tr!("sokoban.name").into(),
    };
    let mut setup = Setup { link: id.clone(), ..Setup::new(level, title) };
    setup.record = claims.order.map_or(setup.record, endless::record);
    if let Some(KnownSolution { pushes, is_proven }) = known_solution(&setup.puzzle, id, &claims) {
        setup.par = Some(Par { cost: pushes.len() as u32, is_proven });
        setup.solution = Some(if is_proven { Verdict::Optimal(pushes) } else { Verdict::Solved(pushes) });
    }
    Ok(SokobanView::open(cx, claims.order.map_or(Origin::Link, Origin::Generated), setup))
}

struct KnownSolution {
    pushes: Vec<Push>,
    /// No solution has fewer pushes.
    is_proven: bool,
}

/// A cave's solution is worked out afresh. A room's comes from its link, and is replayed to check it.
fn known_solution(level: &Level, id: &PuzzleId, claims: &endless::Claims) -> Option<KnownSolution> {
    if is_cave(level) {
        let route = Route::of(level, level);
        return (!route.is_from_start).then(|| KnownSolution { pushes: route.pushes(), is_proven: true });
    }
    let replay = notation::replay(level, id.option("solution")?).ok()?;
    replay
        .end
        .is_solved()
        .then(|| KnownSolution { pushes: pushes_of(level, &replay.steps), is_proven: claims.is_proven })
}

pub fn pushes_of(start: &Level, steps: &[Dir]) -> Vec<Push> {
    let mut level = start.clone();
    let push = |&dir: &Dir| (level.apply(dir)? != Event::Walked).then(|| Push { from: level.player(), dir });
    steps.iter().filter_map(push).collect()
}

pub fn import(cx: &mut Context, file: &ImportedFile) -> Option<Opened> {
    match Pack::read(&file.bytes) {
        Err(fault) if fault.cause == "sokoban.no-level" && file.name.is_empty() => None,
        pack => Some(pack.and_then(|pack| open_pack(cx, file, pack))),
    }
}

/// Saves the pack, names what is wrong with it, and opens its first playable level.
fn open_pack(cx: &mut Context, file: &ImportedFile, pack: Pack) -> Opened {
    let mut faults = pack.faults();
    let first_fault = faults.next().map(|(name, why)| bad_level(name, why));
    let more_faults = faults.count();
    let Some(first) = pack.entries.iter().position(|entry| entry.level.is_ok()) else {
        return Err(first_fault.expect("a pack is never empty"));
    };
    // A bare board, such as Copy gives, is a puzzle to play and not a pack to keep.
    if let ([entry], "") = (&pack.entries[..], file.name.as_str())
        && let (Ok(level), None) = (&entry.level, entry.tags.title())
    {
        let steps = entry.solution().map(|solution| Dir::write_all(&solution.steps));
        return open(cx, &steps.into_iter().fold(level.id(), |id, steps| id.with("solution", steps)));
    }
    if let Some(fault) = first_fault {
        cx.ui.notify(fault);
    }
    if more_faults > 0 {
        cx.ui.notify(tr!("sokoban.more-bad-levels", count = more_faults));
    }
    let only_title = pack.entries[first].tags.title().filter(|_| pack.entries.len() == 1);
    let given = Some(file.name.as_str()).filter(|name| !["", "-"].contains(name));
    let name = given.or(pack.tags.title()).or(only_title).unwrap_or(tr!("sokoban.pasted"));
    let file_name = cx.save.keep_file(FileKind::Packs, name, &file.bytes);
    Place::new(Collection::saved(pack, file_name), first).open(cx)
}
