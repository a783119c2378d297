//! The game's own levels: a chapter for each file in `assets/levels/sokoban/`.

use super::pack::Pack;
use crate::assets;

/// A chapter's tags hold its `title` and `ending`, and a level's its `title`, in every language.
pub fn chapters() -> Vec<Pack> {
    let read = |(_, text)| Pack::from_text(text).expect("the tests read every chapter");
    assets::folder("levels/sokoban").map(read).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::puzzle::Puzzle;
    use crate::rules::sokoban::pack::Par;
    use crate::rules::sokoban::solver::{Aim, solver};
    use crate::rules::task::Verdict;

    #[test]
    fn every_level_is_solved_at_par_by_its_solution_and_par_is_the_fewest() {
        let mut seen = HashSet::new();
        for entry in chapters().iter().flat_map(|chapter| &chapter.entries) {
            let title = entry.tags.title();
            let level = entry.level.as_ref().unwrap_or_else(|fault| panic!("{title:?}: {fault:?}"));
            assert!(seen.insert(level.id().to_string()), "{title:?} stands twice");
            let pushes = entry.solution().unwrap_or_else(|| panic!("{title:?} is unsolved")).end.score().cost;
            assert_eq!(entry.par(), Some(Par { pushes, is_proven: true }), "{title:?}");
            let verdict = solver(level, Aim::FewestPushes).finish();
            assert!(matches!(verdict, Verdict::Optimal(best) if best.len() == pushes as usize), "{title:?}");
        }
        assert!(seen.len() >= 100);
    }

    #[test]
    fn everything_is_named_in_both_languages() {
        for chapter in chapters() {
            let titled = chapter.entries.iter().map(|entry| (&entry.tags, "title"));
            for (tags, key) in titled.chain([(&chapter.tags, "title"), (&chapter.tags, "ending")]) {
                assert!(tags.get(key).is_some() && tags.get(key) != tags.get_in(key, "zh"), "{tags:?}");
            }
        }
    }
}
