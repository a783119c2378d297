//! One board in XSB: reading it, checking it and writing it.

use super::level::Level;
use super::map::{Map, Square};
use super::run_length::{self, Refusal};
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::sort::Sort;
use crate::rules::typing::half_width;

/// The most cells along either side of a board, walls included.
pub const MAX_SIDE: usize = 255;
/// Room for the largest board with an indent as wide as itself.
pub(super) const MAX_TEXT: usize = 2 * MAX_SIDE * MAX_SIDE;

/// Reads rows that end in a newline or `|`, with or without run lengths.
pub fn read(board: &str) -> Result<Level, Fault> {
    let (size, symbols) = lay_out(board)?;
    from_symbols(size, &symbols)
}

/// The board as a full rectangle of the usual symbols, without the indent that its rows share.
pub(super) fn lay_out(board: &str) -> Result<(Size, Vec<u8>), Fault> {
    let text = run_length::expand(board, MAX_TEXT).map_err(|refusal| match refusal {
        Refusal::TooLong => too_large(),
        Refusal::Malformed => Fault::new("sokoban.bad-run-length"),
    })?;
    let unknown = |letter| Fault::new("sokoban.bad-symbol").with("symbol", letter);
    let symbols = text.into_iter().map(|letter| symbol(letter).ok_or_else(|| unknown(letter)));
    let symbols: Vec<u8> = symbols.collect::<Result<_, _>>()?;

    let mut rows: Vec<&[u8]> = symbols.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).collect();
    rows.truncate(rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().take_while(|row| row.is_empty()).count());
    let indents = rows.iter().filter_map(|row| row.iter().position(|&byte| byte != b' '));
    let indent = indents.min().unwrap_or(0);
    let width = rows.iter().map(|row| row.len().saturating_sub(indent)).max().unwrap_or(0);
    if width > MAX_SIDE || rows.len() > MAX_SIDE {
        return Err(too_large());
    }
    let size = Size::new(width as i32, rows.len() as i32);
    let at = |cell: Cell| *rows[cell.y as usize].get(indent + cell.x as usize).unwrap_or(&b' ');
    Ok((size, size.cells().map(at).collect()))
}

fn too_large() -> Fault {
    Fault::new("sokoban.too-large").with("limit", MAX_SIDE)
}

/// The usual spelling of a character that may stand in a board.
pub(super) fn symbol(letter: char) -> Option<u8> {
    match letter {
        '#' | '.' | '$' | '*' | '@' | '+' | '\n' => Some(letter as u8),
        ' ' | '-' | '_' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(b' '),
        '|' => Some(b'\n'),
        'b' => Some(b'$'),
        'B' => Some(b'*'),
        'p' => Some(b'@'),
        'P' => Some(b'+'),
        // The full-width forms that a Chinese keyboard types.
        '＃' | '．' | '＄' | '＊' | '＠' | '＋' | '－' | '＿' => symbol(half_width(letter)),
        _ => None,
    }
}

/// Checks a full rectangle of the usual symbols, given row by row.
pub(super) fn from_symbols(size: Size, symbols: &[u8]) -> Result<Level, Fault> {
    let players: Vec<usize> = (0..symbols.len()).filter(|&index| b"@+".contains(&symbols[index])).collect();
    let player = match players[..] {
        [] => return Err(Fault::new("sokoban.no-player")),
        [index] => size.cell(index),
        _ => return Err(Fault::new("sokoban.many-players").with("count", players.len())),
    };
    let outside = |&symbol: &u8| match symbol {
        b'#' => Square::Wall,
        _ => Square::Outside { has_goal: b".*+".contains(&symbol), has_box: b"$*".contains(&symbol) },
    };
    let mut squares: Vec<Square> = symbols.iter().map(outside).collect();

    let mut boxes = Vec::new();
    let mut goals = 0;
    let mut waiting = vec![player];
    while let Some(cell) = waiting.pop() {
        let square = &mut squares[size.index(cell)];
        let Square::Outside { has_goal, has_box } = *square else { continue };
        *square = if has_goal { Square::Goal } else { Square::Floor };
        goals += usize::from(has_goal);
        boxes.extend(has_box.then_some(cell));
        let neighbours = Dir::ALL.map(|dir| cell.step(dir));
        if !neighbours.iter().all(|&next| size.contains(next)) {
            return Err(Fault::new(if is_hexoban(size, symbols) {
                "sokoban.hexoban"
            } else {
                "sokoban.open-wall"
            }));
        }
        waiting.extend(neighbours);
    }
    boxes.order_by_key(|&cell| size.index(cell));

    let miscounted = |fault: Fault| Err(fault.with("boxes", boxes.len()).with("goals", goals));
    match boxes.len() {
        0 => Err(Fault::new("sokoban.no-boxes")),
        count if count > goals => miscounted(Fault::new("sokoban.more-boxes")),
        count if count < goals => miscounted(Fault::new("sokoban.more-goals")),
        _ => Ok(Level::new(Map::new(size, squares), boxes, player)),
    }
}

/// Hexagonal cells are drawn a space apart, with each row shifted by one.
fn is_hexoban(size: Size, symbols: &[u8]) -> bool {
    let drawn = size.cells().zip(symbols).filter(|(_, symbol)| **symbol != b' ');
    let mut colours = drawn.map(|(cell, _)| (cell.x + cell.y) % 2);
    let first = colours.next();
    size.height > 2
        && symbols.windows(3).any(|three| three == b"# #")
        && colours.all(|colour| Some(colour) == first)
}

/// The position as rows, each ending in a newline.
pub fn write(level: &Level) -> String {
    // A blank line would end the board.
    let row = |row: &[u8]| if row.is_empty() { "-\n".into() } else { format!("{}\n", row.escape_ascii()) };
    rows(level, &symbols(level)).map(row).collect()
}

/// The position as the board of a puzzle ID.
pub(super) fn write_line(level: &Level) -> String {
    rows_as_line(&mut rows(level, &symbols(level)))
}

pub(super) fn rows_as_line(rows: &mut dyn Iterator<Item = &[u8]>) -> String {
    let rows: Vec<_> = rows.map(run_length::compress).collect();
    rows.join("|").replace(' ', "-")
}

fn rows<'a>(level: &Level, symbols: &'a [u8]) -> impl Iterator<Item = &'a [u8]> + use<'a> {
    symbols.chunks(level.map().size().width as usize).map(<[u8]>::trim_ascii_end)
}

/// Row by row.
fn symbols(level: &Level) -> Vec<u8> {
    let spell = |square: &Square| match *square {
        Square::Wall => b'#',
        Square::Floor => b' ',
        Square::Goal => b'.',
        Square::Outside { has_goal, has_box } => [b" .", b"$*"][usize::from(has_box)][usize::from(has_goal)],
    };
    let map = level.map();
    let mut symbols: Vec<u8> = map.squares().iter().map(spell).collect();
    let mut put = |cell: Cell, off_and_on_goal: &[u8; 2]| {
        symbols[map.size().index(cell)] = off_and_on_goal[usize::from(map.is_goal(cell))];
    };
    put(level.player(), b"@+");
    level.boxes().iter().for_each(|&cell| put(cell, b"$*"));
    symbols
}
