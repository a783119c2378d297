//! `.xsb`, `.sok` and `.txt` files: deciding which board each note belongs to.
//!
//! Some files put a title above its board and some below. A paragraph that touches just one board belongs
//! to it; otherwise the habit of the file as a whole decides.

use super::notes::{self, Note};
use super::{Boards, Pack, Tags, forum, lines};
use crate::rules::fault::Fault;

/// Bounds the memory that a file of very short lines can take.
const MAX_LINES: usize = 2_000_000;

pub fn read(text: &str) -> Result<Pack, Fault> {
    count_line_ends(text)?;
    let text = forum::plain(text);
    // Markup may have stood for more.
    let line_ends = count_line_ends(&text)?;
    let layout = lines::lay_out(&text, line_ends);
    let mut boards = Boards::default();
    let mut entries = Vec::with_capacity(layout.boards.len());
    for board in layout.boards {
        entries.push(boards.entry(&board)?);
    }
    if entries.is_empty() {
        return Ok(Pack::default());
    }
    let mut gaps = Vec::with_capacity(layout.gaps.len());
    for (index, lines) in layout.gaps.into_iter().enumerate() {
        let notes = notes::read(&lines);
        gaps.push(Gap { notes, follows_board: index > 0, precedes_board: index < entries.len() });
    }
    let titles_above = has_titles_above(&gaps);

    let tags = header_tags(gaps[0].split(titles_above).0);
    for (index, entry) in entries.iter_mut().enumerate() {
        let above = gaps[index].split(titles_above).1;
        let below = gaps[index + 1].split(titles_above).0;
        notes::collect_tags(below, &mut entry.tags);
        notes::collect_tags(above, &mut entry.tags);
        if let budget @ Some(_) = entry.tags.get("budget") {
            entry.level = entry.level.clone().and_then(|level| level.with_written_budget(budget));
        }
        let title_below = || notes::plain_title(first_paragraph(below)).filter(|_| !titles_above);
        let title_above = || notes::plain_title(above);
        entry.tags.offer("title", &title_below().or_else(title_above).unwrap_or_default());
        let moves = |note: &Note| if let Note::Moves(moves) = note { Some(moves.clone()) } else { None };
        entry.stored_moves = below.iter().filter_map(moves).collect();
    }
    Ok(Pack { tags, entries })
}

fn count_line_ends(text: &str) -> Result<usize, Fault> {
    let count = text.matches(lines::is_line_end).count();
    // Halved, since a line may end in two characters.
    if count / 2 > MAX_LINES {
        return Err(Fault::new("sokoban.too-many-lines").with("limit", MAX_LINES));
    }
    Ok(count)
}

/// The notes between two boards, or at either end of the file.
struct Gap<'a> {
    notes: Vec<Note<'a>>,
    follows_board: bool,
    precedes_board: bool,
}

impl<'a> Gap<'a> {
    fn touches_previous(&self) -> bool {
        self.follows_board && self.notes.first() != Some(&Note::Blank)
    }

    fn touches_next(&self) -> bool {
        self.precedes_board && self.notes.last() != Some(&Note::Blank)
    }

    fn is_one_paragraph(&self) -> bool {
        paragraphs(&self.notes).count() == 1
    }

    /// The last paragraph, if it could be the title of the next board, and where it starts.
    fn heading(&self) -> Option<usize> {
        let end = self.notes.iter().rposition(|note| *note != Note::Blank)? + 1;
        let is_break = |note: &Note| matches!(note, Note::Blank | Note::Moves(_));
        let start = self.notes[..end].iter().rposition(is_break).map_or(0, |last| last + 1);
        let is_caption = self.is_one_paragraph() && self.touches_previous() && !self.touches_next();
        (self.precedes_board && !is_caption && has_title(&self.notes[start..end])).then_some(start)
    }

    /// Whether the first paragraph could be the title of the previous board.
    fn has_caption(&self) -> bool {
        let is_heading = self.is_one_paragraph() && self.touches_next() && !self.touches_previous();
        self.follows_board && !is_heading && has_title(first_paragraph(&self.notes))
    }

    /// What belongs to the previous board (or to the file), and what to the next.
    fn split(&self, titles_above: bool) -> (&[Note<'a>], &[Note<'a>]) {
        let touches_only_next = self.touches_next() && !(self.is_one_paragraph() && self.touches_previous());
        let heading = self.heading().filter(|_| titles_above || (self.follows_board && touches_only_next));
        self.notes.split_at(heading.unwrap_or(self.notes.len()))
    }
}

fn has_titles_above(gaps: &[Gap<'_>]) -> bool {
    if gaps.last().is_some_and(|gap| notes::has_keyed_title(&gap.notes)) {
        return has_headings_where_keys_are_missing(gaps);
    }
    let mut headings = 0;
    let mut captions = 0;
    for gap in gaps {
        headings += usize::from(gap.heading().is_some());
        captions += usize::from(gap.has_caption());
    }
    // One heading over many boards is the file's own.
    let is_only_header =
        headings == 1 && gaps.len() > 2 && gaps[0].heading().is_some() && !gaps[0].touches_next();
    headings >= captions && !is_only_header
}

/// In a file with `Title:` below some boards, whether all the others have a plain title above.
fn has_headings_where_keys_are_missing(gaps: &[Gap<'_>]) -> bool {
    let mut has_proof = false;
    for around in gaps.windows(2) {
        let above = &around[0];
        let below = &around[1];
        let is_keyless = !notes::has_keyed_title(&below.notes);
        if above.heading().map_or(is_keyless, |start| notes::has_keyed_title(&above.notes[start..])) {
            return false;
        }
        // What stands over the first board may be the file's own title, so it proves nothing alone.
        has_proof |= is_keyless && above.follows_board;
    }
    has_proof
}

fn header_tags(header: &[Note]) -> Tags {
    let mut tags = Tags::default();
    let collection = |note: &Note| match note {
        Note::Tag(key, name) if key == "collection" => Some(name.to_string()),
        _ => None,
    };
    tags.offer("title", &header.iter().find_map(collection).unwrap_or_default());
    notes::collect_tags(header, &mut tags);
    tags.offer("title", &notes::plain_title(first_paragraph(header)).unwrap_or_default());
    tags
}

fn paragraphs<'n, 'a>(notes: &'n [Note<'a>]) -> impl Iterator<Item = &'n [Note<'a>]> {
    notes.split(|note| *note == Note::Blank).filter(|paragraph| !paragraph.is_empty())
}

fn first_paragraph<'n, 'a>(notes: &'n [Note<'a>]) -> &'n [Note<'a>] {
    paragraphs(notes).next().unwrap_or_default()
}

fn has_title(paragraph: &[Note]) -> bool {
    notes::has_keyed_title(paragraph) || paragraph.iter().any(|note| matches!(note, Note::Plain(_)))
}
