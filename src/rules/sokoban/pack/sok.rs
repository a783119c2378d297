//! Writing a pack as a SOK file: all that it came with, and the player's solutions and snapshots.

use super::notes::{self, COMMENT_MARK};
use super::solutions::Snapshot;
use super::{Pack, PackLevel, Tags, XML_DECLARATION, forum, lines};
use crate::rules::heading::Heading;
use crate::rules::history::WrittenLine;
use crate::rules::puzzle::{OwnMoves, Puzzle, Step};
use crate::rules::sokoban::{Level, notation, xsb};

/// What stands over the player's first solution, and over their second.
const HEADINGS: [&str; 2] = ["Solution", "Solution/Moves"];
const SHORTENED_HEADING: &str = "Solution/Shortened";
/// Keeps the place of a faulty board that would not be taken for a board in a text file.
const EMPTY_ROOM: &str = "###\n# #\n###\n";

impl Pack {
    /// Of titles, which may be empty, each with its board.
    pub fn of_boards<'a>(boards: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let entry = |(title, board): (&str, &str)| {
            let mut tags = Tags::default();
            tags.offer("title", title);
            PackLevel {
                tags,
                board: board.into(),
                is_sound: xsb::read(board).is_ok(),
                ..PackLevel::default()
            }
        };
        Self { entries: boards.into_iter().map(entry).collect(), ..Self::default() }
    }

    /// The levels of the game's own chapters, without the ideas and solutions that would give them away.
    pub fn of_chapters<'a>(chapters: impl IntoIterator<Item = &'a Pack>, language: &str) -> Self {
        let bare = |entry: &PackLevel| {
            let mut bare =
                PackLevel { board: entry.board.clone(), is_sound: entry.is_sound, ..PackLevel::default() };
            bare.tags.offer("title", entry.tags.get_in("title", language).unwrap_or_default());
            if let Some(pushes) = entry.tags.get("budget") {
                bare.tags.offer("budget", pushes);
                bare.notes = format!("Budget: {pushes}");
            }
            bare
        };
        Self {
            entries: chapters.into_iter().flat_map(|pack| &pack.entries).map(bare).collect(),
            ..Self::default()
        }
    }

    /// `name` is for a pack that has no title. `own_moves` gives the player's for a puzzle ID.
    pub fn write_sok(&self, name: &str, own_moves: &dyn Fn(&str) -> OwnMoves) -> String {
        let mut text = self.sok_header(name);
        for (number, entry) in (1..).zip(&self.entries) {
            let own = entry.level().map(|level| entry.new_moves(level, &own_moves(&level.id().to_string())));
            text.push('\n');
            text += &entry.write_sok(number, &own.unwrap_or_default());
        }
        text
    }

    fn sok_header(&self, name: &str) -> String {
        let mut tags = self.tags.clone();
        tags.offer("title", name);
        let title = tags.title().filter(|_| tags.get("collection").is_none());
        let collection = title.map(|title| format!("Collection: {title}\n")).unwrap_or_default();
        let header = collection.clone() + &ended(&self.notes);
        let is_inert = |pack: Pack| pack.entries.len() == 1 && ended(&pack.notes) == header;
        let reads_back = !header.trim_start().starts_with(XML_DECLARATION)
            && Pack::from_text(&format!("{header}\n1\n\n{EMPTY_ROOM}Title: 1\n")).is_ok_and(is_inert);
        if reads_back { header } else { collection + &commented_out(&self.notes) }
    }
}

impl PackLevel {
    fn new_moves(&self, level: &Level, own: &OwnMoves) -> String {
        self.new_solutions(level, own) + &self.new_snapshots(level, &own.snapshots)
    }

    /// The player's solutions under their headings, but for any that the level came with, or that do not win.
    fn new_solutions(&self, level: &Level, own: &OwnMoves) -> String {
        let win = |steps: &String| notation::replay(level, steps).ok().filter(|win| win.end.is_solved());
        let played = HEADINGS.into_iter().zip(own.solutions.iter().filter_map(win));
        let shortened = own.shortened.iter().filter_map(win).map(|win| (SHORTENED_HEADING, win));
        let is_stored = |steps: &[_]| self.tried_moves().flatten().any(|stored| stored.steps == steps);
        let new = played.chain(shortened).filter(|(_, win)| !is_stored(&win.steps));
        new.map(|(heading, win)| format!("\n{heading}\n{}\n", notation::write(level, &win.steps))).collect()
    }

    /// The player's kept positions, but for any that the level came with.
    fn new_snapshots(&self, level: &Level, histories: &[String]) -> String {
        let stored = if histories.is_empty() { Vec::new() } else { self.snapshots() };
        let write = |history: &String| {
            let line = WrittenLine::read(history);
            let steps = Step::read_all(&line.turns().concat())?;
            let snapshot = Snapshot { steps, done: line.done.concat().len() };
            let mut moves = notation::write(level, &snapshot.steps);
            if snapshot.done < moves.len() {
                moves.insert(snapshot.done, notation::CURSOR);
            }
            (!stored.contains(&snapshot)).then(|| format!("\nSnapshot\n{moves}\n"))
        };
        histories.iter().filter_map(write).collect()
    }

    /// Other programs go by the line above the board, and we by `Title:`, which can hold any words.
    fn write_sok(&self, number: usize, solutions: &str) -> String {
        let title = self.tags.title().map_or_else(|| number.to_string(), String::from);
        let is_safe = is_harmless(&title) && notes::can_be_title_line(&title) && !notation::is_moves(&title);
        let title_line = if is_safe { title.clone() } else { number.to_string() };
        let games = if self.games.is_empty() { String::new() } else { format!("\n{}\n", self.games) };
        let write = |board: &str, notes: &str| {
            format!("{title_line}\n\n{board}Title: {title}\n{notes}{solutions}{games}")
        };

        let board = self.level().map_or_else(|_| ended(self.board.trim_end()), xsb::write);
        let has_board =
            self.is_sound || Self::only_in(&write(&board, "")).is_some_and(|again| again.board == board);
        let has_notes = self.notes.is_empty()
            || Self::only_in(&format!("{EMPTY_ROOM}Title: {title}\n{}", self.notes))
                .is_some_and(|again| again.notes == self.notes);
        let notes = if has_notes { ended(&self.notes) } else { commented_out(&self.notes) };
        if has_board { write(&board, &notes) } else { write(EMPTY_ROOM, &(commented_out(&board) + &notes)) }
    }

    fn only_in(text: &str) -> Option<Self> {
        let [only] = Pack::from_text(text).ok()?.entries.try_into().ok()?;
        Some(only)
    }
}

/// With a line end, unless it is empty.
fn ended(lines: &str) -> String {
    if lines.is_empty() { String::new() } else { format!("{lines}\n") }
}

/// Whether a line is sure not to be read as a board, or as markup.
fn is_harmless(line: &str) -> bool {
    lines::is_prose(line) && !forum::wraps_a_board(line) && !line.trim_start().starts_with(['<', '>'])
}

/// For notes that would be read as something else where they now stand. Only the lines at fault are marked.
fn commented_out(notes: &str) -> String {
    let is_inert = |line: &str| {
        is_harmless(line) && Heading::of(line.trim_start()).is_none() && !notation::is_moves(line)
    };
    notes
        .lines()
        .map(|line| if is_inert(line) { format!("{line}\n") } else { format!("{COMMENT_MARK} {line}\n") })
        .collect()
}
