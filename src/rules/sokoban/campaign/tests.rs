use std::collections::HashSet;

use super::*;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::pack::{PackLevel, Par};
use crate::rules::sokoban::solver::{Aim, solver};
use crate::rules::task::Verdict;

fn every_level() -> Vec<PackLevel> {
    chapters().into_iter().chain([extra_rooms()]).flat_map(|pack| pack.entries).collect()
}

#[test]
fn every_level_is_solved_at_par_by_its_solution_and_par_is_the_fewest() {
    let mut seen = HashSet::new();
    for entry in every_level() {
        let title = entry.tags.title();
        let level = entry.level().unwrap_or_else(|fault| panic!("{title:?}: {fault:?}"));
        assert!(seen.insert(level.id().to_string()), "{title:?} stands twice");
        let pushes = entry.solution().unwrap_or_else(|| panic!("{title:?} is unsolved")).end.score().cost;
        assert_eq!(entry.par(), Some(Par { pushes, is_proven: true }), "{title:?}");
        let verdict = solver(level, Aim::FewestPushes).finish();
        assert!(matches!(verdict, Verdict::Optimal(best) if best.len() == pushes as usize), "{title:?}");
    }
}

#[test]
fn every_released_level_is_still_there_with_its_par_and_title() {
    let describe = |entry: &PackLevel| {
        let id = entry.level().unwrap().id();
        format!("{id}\t{}\t{}", entry.par().unwrap().pushes, entry.tags.title().unwrap())
    };
    let present: HashSet<_> = every_level().iter().map(describe).collect();
    let released = include_str!("../../../../tests/saves/version-1-levels.txt");
    assert_eq!(released.lines().count(), 100);
    for line in released.lines() {
        assert!(present.contains(line), "{line}");
    }
}

#[test]
fn every_chapter_has_ten_levels_and_all_its_words_in_both_languages() {
    for chapter in chapters() {
        assert_eq!(chapter.entries.len(), 10);
        let of_levels =
            chapter.entries.iter().flat_map(|entry| [(&entry.tags, "title"), (&entry.tags, "idea")]);
        for (tags, key) in of_levels.chain([(&chapter.tags, "title"), (&chapter.tags, "ending")]) {
            assert!(tags.get(key).is_some() && tags.get(key) != tags.get_in(key, "zh"), "{tags:?}");
        }
    }
}

#[test]
fn every_level_is_found_by_its_id() {
    let ids = |packs: Vec<Pack>| -> Vec<_> {
        packs.iter().flat_map(|pack| &pack.entries).map(|entry| entry.level().unwrap().id()).collect()
    };
    for (index, id) in ids(chapters()).iter().enumerate() {
        assert_eq!(find(id), Some(Listing::Chapters(index)), "{id}");
    }
    for (index, id) in ids(vec![extra_rooms()]).iter().enumerate() {
        assert_eq!(find(id), Some(Listing::ExtraRooms(index)), "{id}");
    }
}
