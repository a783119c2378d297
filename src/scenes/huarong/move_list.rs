//! Moves as a 棋谱, which names the pieces as the board does: `1. 左兵下 2. 关羽左`.

use crate::kit::{Context, Scene, Transition};
use crate::rules::fault::Fault;
use crate::rules::grid::Dir;
use crate::rules::huarong::cast::{Role, roles};
use crate::rules::huarong::position::{Position, Step};
use crate::rules::puzzle::Puzzle;
use crate::ui::layout::Cut;
use crate::ui::text::{self, Style};
use crate::ui::theme::{COLUMN_WIDTH, GAP, INK, LINE};
use crate::ui::widgets::{Button, Scroll};
use crate::words::{self, LANGUAGES, text, tr};

const WIDEST_SHEET: f32 = 480.0;

pub struct MoveList {
    start: Position,
    steps: Vec<Step>,
    scroll: Scroll,
}

/// Numbers the moves that count, so a piece that was put back is left out.
fn spell(start: &Position, steps: &[Step]) -> Vec<String> {
    let mut position = start.clone();
    let mut moves: Vec<(Position, Vec<Step>)> = Vec::new();
    for &step in steps {
        let before = position.clone();
        position.apply(step);
        let cost = position.score().cost as usize;
        if cost > moves.len() {
            moves.push((before, vec![step]));
        } else if cost < moves.len() {
            moves.pop();
        } else if let Some((_, steps)) = moves.last_mut() {
            steps.push(step);
        }
    }
    let numbered = |(number, (before, steps)): (u32, &(Position, Vec<Step>))| {
        let ways: Vec<_> = steps.iter().map(|step| word("way", step.dir)).collect();
        let ways = ways
            .into_iter()
            .map(String::from)
            .reduce(|all, way| tr!("move-list.then", first = all, next = way));
        tr!("move-list.move", number = number, piece = name(before, steps), ways = ways.unwrap_or_default())
    };
    (1..).zip(&moves).map(numbered).collect()
}

fn word(kind: &str, dir: Dir) -> &'static str {
    text(&format!("move-list.{kind}.{}", dir.letter().to_ascii_lowercase()))
}

/// Names the piece that makes a move, and says which one if a namesake could make it too.
fn name(position: &Position, steps: &[Step]) -> String {
    let pieces = position.pieces();
    let roles = roles(pieces);
    let mover = steps[0].piece;
    let name = match roles[mover] {
        Role::Soldier => tr!("move-list.soldier"),
        role => text(&format!("huarong.cast.{}", role.keyword())),
    };
    let could_move = |piece: usize| {
        let mut tried = position.clone();
        steps.iter().all(|step| tried.apply(Step { piece, dir: step.dir }).is_some())
    };
    let is_rival = |&piece: &usize| piece != mover && roles[piece] == roles[mover] && could_move(piece);
    let at = pieces[mover].at;
    let side = match (0..pieces.len()).filter(is_rival).map(|piece| pieces[piece].at).collect::<Vec<_>>()[..]
    {
        [] => return name.into(),
        [rival] if at.x < rival.x => Dir::Left,
        [rival] if at.x > rival.x => Dir::Right,
        [rival] if at.y < rival.y => Dir::Up,
        [_] => Dir::Down,
        _ => return tr!("move-list.at", piece = name, row = at.y + 1, column = at.x + 1),
    };
    tr!("move-list.which", side = word("side", side), piece = name)
}

/// Splits a move into the name of its piece and its ways.
fn split_move(mut rest: &str) -> (&str, Vec<Dir>) {
    let mut ways = Vec::new();
    loop {
        rest = rest.trim_matches(|mark: char| mark == ',' || mark.is_whitespace());
        let last = Dir::ALL.into_iter().find_map(|dir| Some((rest.strip_suffix(word("way", dir))?, dir)));
        let Some((before, dir)) = last else { return (rest, ways) };
        ways.insert(0, dir);
        rest = before;
    }
}

/// Gives `read` the moves of a list, with the list's own language in force. Other text gives `None`.
fn with_moves<T>(list: &str, read: impl Fn(&[&str]) -> T) -> Option<T> {
    let mut rest = list.trim_start().strip_prefix("1.")?;
    let mut moves = Vec::new();
    while let Some((words, later)) = rest.split_once(&format!("{}.", moves.len() + 2)) {
        moves.push(words);
        rest = later;
    }
    moves.push(rest);
    let own = words::language();
    let is_its_language = |language| {
        words::set_language(language);
        !split_move(moves[0]).1.is_empty()
    };
    let result = LANGUAGES.into_iter().any(is_its_language).then(|| read(&moves));
    words::set_language(own);
    result
}

pub fn is_move_list(text: &str) -> bool {
    with_moves(text, |_| ()).is_some()
}

/// Reads what `spell` writes, in any language.
pub fn read(start: &Position, list: &str) -> Option<Result<Vec<Step>, Fault>> {
    with_moves(list, |moves| {
        let mut position = start.clone();
        let mut all = Vec::new();
        for (index, words) in moves.iter().enumerate() {
            let (mover, ways) = split_move(words);
            let steps_of = |piece| Vec::from_iter(ways.iter().map(|&dir| Step { piece, dir }));
            let is_meant = |steps: &Vec<Step>| {
                let mut tried = position.clone();
                let is_legal = !steps.is_empty() && steps.iter().all(|&step| tried.apply(step).is_some());
                is_legal && name(&position, steps) == mover
            };
            let meant = (0..start.pieces().len()).map(steps_of).find(is_meant);
            let steps = meant.ok_or_else(|| Fault::new("move-list.misfit").with("number", index + 1))?;
            position = position.after(&steps);
            all.extend(steps);
        }
        Ok(all)
    })
}

impl MoveList {
    pub fn open(cx: &mut Context, start: &Position, steps: Vec<Step>) -> Transition {
        if start.after(&steps).score().cost == 0 {
            cx.ui.notify(tr!("move-list.empty"));
            return Transition::Stay;
        }
        Transition::push(Self { start: start.clone(), steps, scroll: Scroll::default() })
    }
}

impl Scene for MoveList {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let moves = spell(&self.start, &self.steps);
        let widest = moves.iter().map(|words| text::width(words)).fold(0.0, f32::max) + 2.0 * GAP;
        let mut area = cx.ui.safe_area();
        let is_leaving = cx.ui.header(&mut area, tr!("move-list"));
        let footer = area.cut_bottom(cx.ui.screen.finger).no_wider_than(COLUMN_WIDTH);
        cx.ui.wide_sheet(area.no_wider_than(WIDEST_SHEET), &mut self.scroll, &mut |ui, rows| {
            let columns = ((rows.width() / widest) as usize).max(1);
            for line in moves.chunks(columns) {
                let row = rows.of_height(text::height(&line[0], rows.width()).max(LINE));
                for (index, words) in line.iter().enumerate() {
                    ui.canvas.paragraph(words, row.column(index, columns), Style::LEFT.color(INK));
                }
            }
        });
        cx.ui.status = format!("{}. {}", tr!("move-list"), moves.join(" "));
        if cx.ui.button(footer, Button::new(tr!("move-list.copy")).icon("icon.copy").primary()) {
            cx.copy(moves.join(" "));
        }
        Transition::Stay.or_pop(is_leaving)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::huarong::notation::LetteredBoard;
    use crate::rules::puzzle::Notation;
    use crate::words::set_language;

    #[test]
    fn pieces_are_named_and_told_apart_and_a_move_taken_back_is_left_out() {
        let start = LetteredBoard::parse("ACCBACCBDEEFDGHFI..J").unwrap().position;
        let steps = start.read_moves("J:LR G:DR H:L").unwrap();
        assert_eq!(spell(&start, &steps), ["1. Guard down, right", "2. Upper Guard left"]);
        let steps = start.read_moves("G:D H:D E:D").unwrap();
        set_language("zh");
        assert_eq!(spell(&start, &steps), ["1. 左兵下", "2. 兵下", "3. 关羽下"]);
    }

    #[test]
    fn any_list_is_read_back_in_the_other_language() {
        let mut random = crate::rules::random::Random::new(1);
        for board in ["ACCBACCBDEEFDGHFI..J", "ACCB.CC.D.E..F.GH.I.", "ACCBACCBDDEEFFGGH..I"] {
            let start = LetteredBoard::parse(board).unwrap().position;
            let mut position = start.clone();
            let tries = (0..2000)
                .map(|_| Step { piece: random.below(start.pieces().len()), dir: random.pick(&Dir::ALL) });
            let steps = Vec::from_iter(tries.filter(|&step| position.apply(step).is_some()));
            for (writer, reader) in [("en", "zh"), ("zh", "en")] {
                set_language(writer);
                let list = spell(&start, &steps);
                assert!(list.len() > 10);
                set_language(reader);
                let end = start.after(&read(&start, &list.join(" ")).unwrap().unwrap());
                assert_eq!(end.pieces(), position.pieces());
                // Two moves of one piece run together once all between them has been put back.
                assert!(end.score().cost <= position.score().cost);
                assert_eq!(words::language(), reader);
            }
        }
    }
}
