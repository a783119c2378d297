//! The blank lines that lie inside a board. Any other ends one.

use std::ops::Range;

use super::{Kind, Line, has_any, has_player, is_drawing, joined};
use crate::rules::sokoban::xsb;

/// On each side of the part that has the player.
const MOST_PARTS_JOINED: usize = 3;
/// Bounds the work that a file of broken boards can ask for.
const MOST_JOINS_TRIED: usize = 10_000;

/// Drawn lines between blank ones.
struct Part {
    lines: Range<usize>,
    has_player: bool,
    /// It has nothing of a level, or of a banner.
    is_ornament: bool,
    width: usize,
}

pub(super) fn take_into_boards(lines: &mut Vec<Line<'_>>) {
    close_up_double_spacing(lines);
    let is_words = |line: &Line| matches!(line.kind, Kind::Text | Kind::Comment);
    let mut tries_left = MOST_JOINS_TRIED;
    for stretch in lines.chunk_by_mut(|a, b| !is_words(a) && !is_words(b)) {
        close_up_cut_rooms(stretch, &mut tries_left);
        keep_rows_of_spaces(stretch);
    }
}

/// A web page with a paragraph for each row is copied with a blank line after each.
fn close_up_double_spacing(lines: &mut Vec<Line>) {
    let is_single_row = |line: &Line| line.kind == Kind::Row && !line.text.contains('|');
    let is_spaced =
        |three: &[Line]| is_single_row(&three[0]) && three[1].kind == Kind::Blank && is_single_row(&three[2]);
    if !lines.windows(2).any(|pair| pair.iter().all(is_single_row)) {
        let mut spacers =
            std::iter::once(false).chain(lines.windows(3).map(is_spaced)).collect::<Vec<_>>().into_iter();
        lines.retain(|_| spacers.next() != Some(true));
    }
}

/// Joins the part that has a player to the fewest of its neighbours that make it a sound level.
fn close_up_cut_rooms(lines: &mut [Line<'_>], tries_left: &mut usize) {
    let parts = parts(lines);
    let mut first_free = 0;
    for (index, _) in parts.iter().enumerate().filter(|(_, part)| part.has_player) {
        let above = (index - first_free).min(MOST_PARTS_JOINED);
        let below =
            parts[index + 1..].iter().take(MOST_PARTS_JOINED).take_while(|part| !part.has_player).count();
        first_free = index + 1;
        if above + below == 0 {
            continue;
        }
        for run in runs_around(index, above, below).take(*tries_left) {
            *tries_left -= 1;
            let board = &mut lines[parts[run.start].lines.start..parts[run.end - 1].lines.end];
            if xsb::read(&joined(board)).is_ok() {
                board
                    .iter_mut()
                    .filter(|line| line.kind == Kind::Blank)
                    .for_each(|line| line.kind = Kind::Stray);
                first_free = run.end;
                break;
            }
        }
    }
}

/// Those that hold `index` and reach at most so far each way, the shortest first.
fn runs_around(index: usize, above: usize, below: usize) -> impl Iterator<Item = Range<usize>> {
    (0..=above + below).flat_map(move |added| {
        (added.saturating_sub(below)..=added.min(above)).map(move |up| index - up..index + 1 + added - up)
    })
}

/// Spaces that are as wide as the rows around them are an empty row, where they set an ornament apart.
fn keep_rows_of_spaces(lines: &mut [Line<'_>]) {
    let parts = parts(lines);
    let mut has_player_above = false;
    for (above, below) in parts.iter().zip(parts.iter().skip(1)) {
        has_player_above |= above.has_player;
        let widths = above.width.min(below.width)..=above.width.max(below.width);
        let between = &mut lines[above.lines.end..below.lines.start];
        let is_one_board =
            (above.is_ornament || below.is_ornament) && !(has_player_above && below.has_player);
        if is_one_board && between.iter().all(|line| widths.contains(&width(line))) {
            between.fill(Line { kind: Kind::Floor, text: "-", whole: "-" });
        } else {
            has_player_above = false;
        }
    }
}

fn parts(lines: &[Line<'_>]) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if !is_drawing(line) {
            continue;
        }
        let earlier = parts.pop_if(|part| part.lines.end == index);
        let mut part =
            earlier.unwrap_or(Part { lines: index..index, has_player: false, is_ornament: true, width: 0 });
        part.lines.end += 1;
        part.has_player |= has_player(line);
        part.is_ornament &= line.kind != Kind::Misspelt && !has_any(line.text, b"$@+");
        part.width = part.width.max(width(line));
        parts.push(part);
    }
    parts
}

fn width(line: &Line) -> usize {
    line.text.chars().count()
}
