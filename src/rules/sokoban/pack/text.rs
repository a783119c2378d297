//! `.xsb`, `.sok` and `.txt` files: deciding which board each note belongs to.
//!
//! SOK's own rule holds: the last line before a board is its title, and any other note belongs to whatever it
//! follows. Some files put their titles below the boards instead, or `Title:` lines above, which shows in the
//! file as a whole.

use std::ops::Range;

use super::notes::{self, Kind, Note, NoteLine};
use super::tags::one_line;
use super::{Boards, Pack, PackLevel, Tags, forum, lines};
use crate::rules::fault::Fault;

pub fn read(text: &str) -> Result<Pack, Fault> {
    let text = forum::with_usual_symbols(text);
    let mut layout = lines::lay_out(&text)?;
    let plain;
    if layout.boards.is_empty() || layout.gaps.iter().flatten().any(shows_a_post) {
        plain = forum::with_usual_symbols(&forum::without_markup(&text)).into_owned();
        layout = lines::lay_out(&plain)?;
    }
    let count = layout.boards.len();
    let mut gaps = Vec::new();
    let mut tried = Boards::default();
    for (index, lines) in layout.gaps.iter().enumerate() {
        let mut notes = notes::read(lines);
        if let Some(board) = layout.boards[..index].last() {
            notes::part_title_from_moves(&mut notes, |moves, longer| {
                let stored_moves = vec![moves.clone()];
                let entry =
                    tried.check(PackLevel { board: board.clone(), stored_moves, ..PackLevel::default() })?;
                Ok(entry.stops_short_of(longer))
            })?;
        }
        gaps.push(Gap::new(notes, index > 0, index < count));
    }
    let habit = Habit::of(&gaps);
    let starts: Vec<usize> = (0..=count).map(|index| habit.heading_start(&gaps, index)).collect();

    let mut pack = header(&gaps[0].notes[..starts[0]]);
    let mut boards = Boards::default();
    for (index, board) in layout.boards.into_iter().enumerate() {
        let above = &gaps[index].notes[starts[index]..];
        let below = &gaps[index + 1].notes[..starts[index + 1]];
        let entry = annotated(above, below, index + 1, habit.has_titles_above);
        pack.entries.push(boards.check(PackLevel { board, ..entry })?);
    }
    Ok(pack)
}

/// Anywhere else, what looks like markup is part of a title or a note.
fn shows_a_post(line: &NoteLine) -> bool {
    !line.is_in_block && forum::wraps_a_board(line.text)
}

/// The notes between two boards, or at either end of the file.
struct Gap<'a> {
    notes: Vec<Note<'a>>,
    touches_previous: bool,
    touches_next: bool,
    /// The paragraph that could be the previous board's title.
    first: Range<usize>,
    /// The paragraph that could be the next board's.
    last: Range<usize>,
}

impl<'a> Gap<'a> {
    fn new(notes: Vec<Note<'a>>, follows_board: bool, precedes_board: bool) -> Self {
        let touches_previous = follows_board && notes.first().is_some_and(|note| !note.is_blank());
        let touches_next = precedes_board && notes.last().is_some_and(|note| !note.is_blank());
        let mut first = first_paragraph(&notes);
        let end = notes.iter().rposition(|note| !note.is_blank()).map_or(0, |last| last + 1);
        let mut last = notes[..end].iter().rposition(ends_paragraph).map_or(0, |before| before + 1)..end;
        // A lone paragraph that touches just one board is that board's.
        let is_lone = first == last;
        if !follows_board || (is_lone && touches_next && !touches_previous) {
            first = 0..0;
        }
        if !precedes_board || (is_lone && touches_previous && !touches_next) {
            last = end..end;
        }
        Self { notes, touches_previous, touches_next, first, last }
    }

    fn heading(&self) -> &[Note<'a>] {
        &self.notes[self.last.clone()]
    }

    fn has_caption(&self) -> bool {
        self.notes[self.first.clone()].iter().any(|note| note.plain().is_some())
    }

    /// Where the next board's plain title is. Only a nickname, or notes that stand on the board, may follow it.
    fn title_line(&self) -> Option<usize> {
        let heading = self.heading();
        let last = heading.iter().rposition(|note| note.plain().is_some())?;
        let has_nickname = last > 0 && heading[last - 1].plain().is_some() && is_nickname(&heading[last]);
        let title = last - usize::from(has_nickname);
        let is_under_notes = self.touches_previous && self.last.start == 0;
        let is_last = last + 1 == heading.len();
        (is_last || (!is_under_notes && (self.touches_next || title == 0))).then_some(self.last.start + title)
    }
}

/// Where a file puts its titles.
struct Habit {
    has_keys_above: bool,
    has_titles_above: bool,
}

impl Habit {
    fn of(gaps: &[Gap]) -> Self {
        let [first, .., last] = gaps else { return Self { has_keys_above: false, has_titles_above: false } };
        // One heading over many boards is the file's own.
        let stands_for_all = |headings: usize| headings == 1 && gaps.len() > 2 && !first.touches_next;
        let keys = gaps.iter().filter(|gap| keyed_title(gap.heading()).is_some()).count();
        let has_keys_above = keyed_title(first.heading()).is_some()
            && keyed_title(&last.notes).is_none()
            && !stands_for_all(keys);

        let keyless =
            || gaps.windows(2).filter(|around| has_keys_above || keyed_title(&around[1].notes).is_none());
        let headings = keyless().filter(|around| around[0].title_line().is_some()).count();
        let captions = keyless().filter(|around| around[1].has_caption()).count();
        let is_only_header =
            first.title_line().is_some() && stands_for_all(headings) && keyless().count() == gaps.len() - 1;
        Self { has_keys_above, has_titles_above: headings >= captions && !is_only_header }
    }

    /// Where the notes of the next board begin in a gap.
    fn heading_start(&self, gaps: &[Gap], index: usize) -> usize {
        let gap = &gaps[index];
        let none = gap.notes.len();
        let is_only_on_next = index > 0 && gap.touches_next && !(gap.touches_previous && gap.last.start == 0);
        let is_set_apart = is_only_on_next && gap.last.start > 0 && gap.notes[gap.last.start - 1].is_blank();
        if keyed_title(gap.heading()).is_some() && (self.has_keys_above || is_set_apart) {
            return gap.last.start;
        }
        let Some(line) = gap.title_line() else { return none };
        let is_its_title = match keyed_title(&gaps[index + 1].notes).filter(|_| !self.has_keys_above) {
            Some(title) => says_no_more(&gap.notes[line], &one_line(title), index + 1),
            None => self.has_titles_above,
        };
        if is_its_title || is_only_on_next { line } else { none }
    }
}

/// Whether a plain line is just a level's title or its number.
fn says_no_more(note: &Note, title: &str, number: usize) -> bool {
    note.plain().is_some_and(|line| one_line(line) == title || line == number.to_string())
}

/// A level that has its notes, and as yet no board.
fn annotated(above: &[Note], below: &[Note], number: usize, has_titles_above: bool) -> PackLevel {
    let (below, games) = below.split_at(below.iter().position(Note::is_moves).unwrap_or(below.len()));
    let mut tags = Tags::default();
    tags.offer("title", keyed_title(below).unwrap_or_default());
    notes::collect_tags(above.iter().chain(below), &mut tags);
    let caption = if has_titles_above { &[] } else { &below[first_paragraph(below)] };
    for paragraph in [caption, above] {
        tags.offer("title", &plain_title(paragraph).unwrap_or_default());
    }
    // Under a solution, an author or a name is the solver's. A `Title:` there is a last resort.
    let spells_title = |note: &Note| note.lines[0].text.to_ascii_lowercase().starts_with("title");
    let is_the_levels =
        |note: &&Note| spells_title(note) || note.value_of("budget").or(note.value_of("par")).is_some();
    notes::collect_tags(games.iter().filter(is_the_levels), &mut tags);

    let title = tags.title().unwrap_or_default();
    let repeats_title = |note: &Note| note.value_of("title").is_some_and(|value| value.trim() == title);
    let is_caption =
        |note: &Note| caption.as_ptr_range().contains(&(note as *const _)) && note.plain() == Some(title);
    let above = above.iter().filter(|note| !note.is_blank() && !says_no_more(note, title, number));
    let own = above.chain(below).filter(|note| !repeats_title(note) && !is_caption(note));
    let moves = |note: &Note| if let Kind::Moves(moves) = &note.kind { Some(moves.clone()) } else { None };
    PackLevel {
        notes: notes::as_text(own),
        games: notes::as_text(games),
        stored_moves: games.iter().filter_map(moves).collect(),
        tags,
        ..PackLevel::default()
    }
}

/// A pack that has its own notes, and as yet no levels.
fn header(notes: &[Note]) -> Pack {
    let mut tags = Tags::default();
    tags.offer("title", notes.iter().find_map(|note| note.value_of("collection")).unwrap_or_default());
    notes::collect_tags(notes, &mut tags);
    let opening = notes[first_paragraph(notes)].split(|note| matches!(note.kind, Kind::Tag(..))).next();
    tags.offer("title", &opening.and_then(plain_title).unwrap_or_default());
    Pack { tags, notes: notes::as_text(notes), ..Pack::default() }
}

fn ends_paragraph(note: &Note) -> bool {
    note.is_blank() || note.is_moves()
}

fn first_paragraph(notes: &[Note]) -> Range<usize> {
    let start = notes.iter().take_while(|note| note.is_blank()).count();
    start..start + notes[start..].iter().take_while(|note| !ends_paragraph(note)).count()
}

fn keyed_title<'a>(notes: &[Note<'a>]) -> Option<&'a str> {
    let mut own = notes.iter().take_while(|note| !note.is_moves());
    own.find_map(|note| note.value_of("title").filter(|title| !title.trim().is_empty()))
}

fn is_nickname(note: &Note) -> bool {
    note.plain().is_some_and(|line| line.starts_with(['\'', '"']))
}

/// The first plain line, with the nickname in quotes that may follow it.
fn plain_title(paragraph: &[Note]) -> Option<String> {
    let mut lines = paragraph.iter().filter(|note| note.plain().is_some());
    let title = lines.next()?.plain()?;
    match lines.next().filter(|next| is_nickname(next)).and_then(Note::plain) {
        Some(nickname) => Some(format!("{title} {nickname}")),
        None => Some(title.into()),
    }
}
