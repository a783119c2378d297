//! A board as text: two grids of one size, what stands in the room and the ground beneath.
//!
//! `docs/lanterns.md` lists the symbols.

use super::cells::{Cells, GRID};
use super::layout::{Layout, MOST_PIECES, PieceKind, Room};
use super::walker::{LONGEST, Walker};
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Size};

const GENERALS: &str = "ABDEFGHI";
const RAFTS: &str = "abcd";

/// Reads rows such as `@$-- --~a`. White space or a comma parts the two grids, and a new line or `/` the rows.
pub fn read(text: &str) -> Result<(Room, Layout), Fault> {
    let (things, ground) = read_grids(text)?;
    things.allow_only(&format!("-#^~@1234567$oC{GENERALS}"))?;
    ground.allow_only(&format!("-#^~.x{RAFTS}{}", RAFTS.to_uppercase()))?;
    let mut layout = Layout {
        walker: read_walker(&things)?,
        goals: ground.find(&format!(".{}", RAFTS.to_uppercase())),
        peaches: things.find("o"),
        ..Layout::default()
    };
    for (raft, letter) in layout.rafts.iter_mut().zip(RAFTS.chars()) {
        *raft = ground.find(&format!("{letter}{}", letter.to_ascii_uppercase()));
    }
    layout.pieces = read_pieces(&things)?;
    let room = Room {
        size: ground.size,
        land: ground.find("-.x"),
        water: ground.find("~") | layout.decks(),
        rocks: ground.find("^"),
        carpet: ground.find("x"),
    };
    check(&room, &layout)?;
    Ok((room, layout))
}

/// Writes the rows, each as its two halves.
pub fn write(room: &Room, layout: &Layout) -> Vec<[String; 2]> {
    let row = |y| {
        let cells = (0..room.size.width).map(move |x| Cell::new(x, y));
        [thing_at, ground_at].map(|symbol| cells.clone().map(|cell| symbol(room, layout, cell)).collect())
    };
    (0..room.size.height).map(row).collect()
}

fn thing_at(room: &Room, layout: &Layout, cell: Cell) -> char {
    if let Some(link) = layout.walker.chain().position(|link| link == cell) {
        return char::from(b"@1234567"[link]);
    }
    let generals = layout.pieces.iter().filter(|&&piece| PieceKind::of(piece) == Some(PieceKind::General));
    if let Some((_, letter)) = generals.zip(GENERALS.chars()).find(|(general, _)| general.has(cell)) {
        return letter;
    }
    let symbols = [
        (layout.cells_of(PieceKind::Lantern), '$'),
        (layout.cells_of(PieceKind::Sedan), 'C'),
        (layout.peaches, 'o'),
        (room.land | layout.decks(), '-'),
    ];
    let symbol = symbols.iter().find(|(cells, _)| cells.has(cell));
    symbol.map_or_else(|| ground_at(room, layout, cell), |&(_, symbol)| symbol)
}

fn ground_at(room: &Room, layout: &Layout, cell: Cell) -> char {
    if let Some((_, letter)) = layout.rafts.iter().zip(RAFTS.chars()).find(|(raft, _)| raft.has(cell)) {
        return if layout.goals.has(cell) { letter.to_ascii_uppercase() } else { letter };
    }
    let symbols =
        [(layout.goals, '.'), (room.carpet, 'x'), (room.land, '-'), (room.water, '~'), (room.rocks, '^')];
    symbols.iter().find(|(cells, _)| cells.has(cell)).map_or('#', |&(_, symbol)| symbol)
}

struct Grid {
    size: Size,
    symbols: Vec<char>,
}

impl Grid {
    fn find(&self, wanted: &str) -> Cells {
        let cells = self.size.cells().zip(&self.symbols);
        cells.filter(|(_, symbol)| wanted.contains(**symbol)).map(|(cell, _)| Cells::at(cell)).collect()
    }

    fn allow_only(&self, allowed: &str) -> Result<(), Fault> {
        match self.symbols.iter().find(|&&symbol| !allowed.contains(symbol)) {
            Some(symbol) => Err(Fault::new("lanterns.fault.symbol").with("symbol", symbol)),
            None => Ok(()),
        }
    }
}

fn read_grids(text: &str) -> Result<(Grid, Grid), Fault> {
    let halves: Vec<&str> =
        text.split(|c: char| c.is_whitespace() || ",/".contains(c)).filter(|half| !half.is_empty()).collect();
    let width = halves.first().map_or(0, |half| half.chars().count());
    let height = halves.len() / 2;
    if height == 0 || halves.len() != 2 * height || halves.iter().any(|half| half.chars().count() != width) {
        return Err(Fault::new("lanterns.fault.grids"));
    }
    if width > GRID.width as usize || height > GRID.height as usize {
        return Err(Fault::new("lanterns.fault.size").with("most", GRID.width));
    }
    let grid = |side: usize| Grid {
        size: Size::new(width as i32, height as i32),
        symbols: halves.iter().skip(side).step_by(2).flat_map(|half| half.chars()).collect(),
    };
    Ok((grid(0), grid(1)))
}

fn read_walker(things: &Grid) -> Result<Walker, Fault> {
    let links: Vec<Cells> = "@1234567".chars().map(|link| things.find(&link.to_string())).collect();
    let chain: Vec<Cell> = links.iter().map_while(|link| link.iter().next()).collect();
    let is_whole = links.iter().map(|link| link.count() as usize).sum::<usize>() == chain.len();
    if chain.is_empty() || !is_whole || chain.windows(2).any(|pair| pair[0].distance(pair[1]) != 1) {
        return Err(Fault::new("lanterns.fault.walker"));
    }
    Ok(Walker::new(chain))
}

fn read_pieces(things: &Grid) -> Result<[Cells; MOST_PIECES], Fault> {
    let mut found: Vec<Cells> = Vec::new();
    for letter in GENERALS.chars().chain(['C']) {
        let piece = things.find(&letter.to_string());
        let kind = if letter == 'C' { PieceKind::Sedan } else { PieceKind::General };
        if has_shape_of(piece, kind) {
            found.push(piece);
        } else if !piece.is_empty() {
            return Err(Fault::new("lanterns.fault.shape").with("symbol", letter));
        }
    }
    found.extend(things.find("$").iter().map(Cells::at));
    if found.len() > MOST_PIECES {
        return Err(Fault::new("lanterns.fault.crowded").with("most", MOST_PIECES));
    }
    Ok(std::array::from_fn(|index| found.get(index).copied().unwrap_or_default()))
}

fn is_rectangle(cells: Cells) -> bool {
    cells.bounds().size().area() == cells.count() as usize
}

fn has_shape_of(cells: Cells, kind: PieceKind) -> bool {
    let size = cells.bounds().size();
    PieceKind::of(cells) == Some(kind) && is_rectangle(cells) && size.width.max(size.height) <= 2
}

fn check(room: &Room, layout: &Layout) -> Result<(), Fault> {
    let crooked =
        layout.rafts.iter().zip(RAFTS.chars()).find(|&(&raft, _)| !raft.is_empty() && !is_rectangle(raft));
    if let Some((_, letter)) = crooked {
        return Err(Fault::new("lanterns.fault.shape").with("symbol", letter));
    }
    if !room.carpet.is_empty() && !has_shape_of(room.carpet, PieceKind::Sedan) {
        return Err(Fault::new("lanterns.fault.shape").with("symbol", 'x'));
    }
    let things: Cells = layout.pieces.into_iter().chain([layout.walker.cells(), layout.peaches]).collect();
    if let Some(cell) = (things - room.land - layout.decks()).iter().next() {
        return Err(Fault::new("lanterns.fault.no-floor").with("cell", cell));
    }
    let has_sedan = !layout.cells_of(PieceKind::Sedan).is_empty();
    if layout.goals.count() != layout.cells_of(PieceKind::Lantern).count()
        || has_sedan == room.carpet.is_empty()
    {
        return Err(Fault::new("lanterns.fault.goals"));
    }
    let room_to_grow = if layout.walker.is_snake() { LONGEST - layout.walker.length() } else { 0 };
    if layout.peaches.count() as usize > room_to_grow {
        return Err(Fault::new("lanterns.fault.peaches").with("most", LONGEST));
    }
    Ok(())
}
