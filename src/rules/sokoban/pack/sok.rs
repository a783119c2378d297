//! Writing levels as a SOK file for other programs, with the player's solutions.

use std::rc::Rc;

use super::{Pack, PackLevel, Tags, level_tags, write_level};
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::{Level, notation, xsb};

/// What stands over a level's first solution, and over its second.
const HEADINGS: [&str; 2] = ["Solution", "Solution/Moves"];

/// A file to write.
pub struct Sok<'a> {
    /// For a pack that has no title of its own, and for several packs.
    pub name: &'a str,
    pub packs: &'a [Rc<Pack>],
    pub language: &'a str,
}

impl Sok<'_> {
    /// `solutions` gives those of a puzzle ID, the fewest pushes first. A pack's own are left out: in the
    /// program that reads the file, they would pass for the player's.
    pub fn write(&self, solutions: &dyn Fn(&str) -> Vec<String>) -> String {
        let mut text = self.header();
        let entries = self.packs.iter().flat_map(|pack| pack.entries.iter().map(move |entry| (pack, entry)));
        for (number, (pack, entry)) in (1..).zip(entries) {
            let Ok(level) = &entry.level else { continue };
            let title = entry.tags.get_in("title", self.language);
            let tags = level_tags(level, number, title, entry.tags.author().or(pack.tags.author()));
            text.push('\n');
            text += &write_level(level, &tags, None);
            let spelt =
                solutions(&level.id().to_string()).into_iter().filter_map(|steps| spell(level, &steps));
            text.extend(HEADINGS.iter().zip(spelt).map(|(heading, moves)| format!("{heading}\n{moves}\n")));
        }
        text
    }

    fn header(&self) -> String {
        let mut header = Pack::default();
        if let [only] = self.packs {
            header.tags = only.tags.clone();
        }
        header.tags.offer("title", self.name);
        header.header()
    }
}

/// With capitals for the pushes. `None` for moves from a damaged save, which do not win.
fn spell(level: &Level, steps: &str) -> Option<String> {
    let replay = notation::replay(level, steps).ok()?;
    replay.end.is_solved().then(|| notation::write(level, &replay.steps))
}

impl Pack {
    /// Of titles, which may be empty, each with its board.
    pub fn of_boards<'a>(title: &str, boards: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let titled = |title: &str| {
            let mut tags = Tags::default();
            tags.offer("title", title);
            tags
        };
        let entry = |(title, board)| PackLevel {
            level: xsb::read(board),
            tags: titled(title),
            stored_moves: Vec::new(),
        };
        Self { tags: titled(title), entries: boards.into_iter().map(entry).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_reads_back_with_its_credits_and_only_the_players_solutions() {
        let file = "Collection: Pair\nAuthor: Ann\n\n6#|#@$-.#|6#\nTitle: One\nSolution\nRR\n\n6#|#@-$.#|6#\nAuthor: Bo\n";
        let packs = [Pack::from_text(file).unwrap().into()];
        let mine = |id: &str| Vec::from_iter(id.contains("@-$").then(|| "RR".to_string()));
        let text = Sok { name: "pair.sok", packs: &packs, language: "en" }.write(&mine);
        assert_eq!(
            text,
            "Collection: Pair\nAuthor: Ann\n\n######\n#@$ .#\n######\nTitle: One\nAuthor: Ann\n\n\
             ######\n#@ $.#\n######\nTitle: 2\nAuthor: Bo\nSolution\nrR\n"
        );
        let solved =
            Pack::from_text(&text).unwrap().entries.into_iter().map(|entry| entry.solution().is_some());
        assert!(solved.eq([false, true]));
    }

    #[test]
    fn a_second_solution_has_its_own_heading_and_a_damaged_one_is_left_out() {
        let packs = [Pack::of_boards("", [("", "6#|#@-$.#|6#")]).into()];
        let mine = |_: &str| ["RR", "U", "RLRR"].map(String::from).into();
        let text = Sok { name: "Mine", packs: &packs, language: "en" }.write(&mine);
        assert!(
            text.starts_with("Collection: Mine\n") && text.ends_with("Solution\nrR\nSolution/Moves\nrlrR\n")
        );
    }
}
