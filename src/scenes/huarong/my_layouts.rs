//! My levels as a file: each layout's name, and under it its puzzle ID.

use std::collections::HashSet;

use super::editor::HuarongEditorView;
use crate::kit::editor::{Credit, EditorView, is_numbered_title, level_title, my_levels};
use crate::kit::naming::tidy_name;
use crate::kit::{Context, Opened, Request};
use crate::rules::draft::Draft;
use crate::rules::fault::Fault;
use crate::rules::huarong::GAME;
use crate::rules::huarong::lineup::Lineup;
use crate::rules::huarong::notation::LetteredBoard;
use crate::rules::id::PuzzleId;
use crate::save::shelf::levels_of;
use crate::words::tr;

struct Entry {
    name: String,
    board: String,
}

pub fn export(cx: &mut Context) {
    let mut text = String::new();
    for credit in [Credit::Title, Credit::Author].map(|credit| credit.of(GAME, &cx.save)) {
        if !credit.is_empty() {
            text += &format!("# {credit}\n\n");
        }
    }
    for (index, item) in cx.save.items(&levels_of(GAME)).into_iter().enumerate() {
        text += &format!("{}\n{}\n\n", level_title(item, index), PuzzleId::new(GAME, &item.body));
    }
    cx.requests.push(Request::ExportFile { name: "my-layouts.txt".into(), text });
}

/// Adds the layouts that My levels lacks, and shows them. None if the text lists no layout.
pub fn import(cx: &mut Context, text: &str) -> Option<Opened> {
    // Every file is offered to each game, so a long one of another kind is passed over quickly.
    if !text.to_ascii_lowercase().contains(GAME.keyword) {
        return None;
    }
    let entries = entries(text);
    if entries.is_empty() {
        return None;
    }
    let shelf = levels_of(GAME);
    let items = cx.save.items(&shelf);
    let first_new = items.len();
    let known: HashSet<_> = items.into_iter().map(|item| item.body.clone()).collect();
    let mut added = 0;
    let mut faults = Vec::new();
    for (index, Entry { name, board }) in entries.iter().enumerate() {
        match body_of(board) {
            Ok(body) if known.contains(&body) => {}
            Ok(body) => {
                cx.save.add_item(&shelf, if is_numbered_title(name, index) { "" } else { name }, &body);
                added += 1;
            }
            Err(why) => faults.push(Fault::new("huarong.bad-layout").with("number", index + 1).because(why)),
        }
    }
    if faults.len() == entries.len() {
        return Some(Err(faults.remove(0)));
    }
    if let Some(fault) = faults.first() {
        cx.ui.notify(fault);
    }
    cx.ui.notify(tr!("huarong.layouts-added", added = added, count = entries.len()));
    Some(Ok(my_levels(HuarongEditorView::MODULE, if added > 0 { first_new } else { 0 })))
}

fn entries(text: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut name = "";
    for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()) {
        match PuzzleId::parse(line) {
            Ok(id) if id.game == GAME && !id.board.contains(' ') && !id.board.is_empty() => {
                entries.push(Entry { name: tidy_name(name), board: id.board });
                name = "";
            }
            _ => name = line,
        }
    }
    entries
}

/// As the editor would keep it.
fn body_of(board: &str) -> Result<String, Fault> {
    let lineup = Lineup::of(&LetteredBoard::parse(board)?.position);
    lineup.puzzle().map(|_| lineup.write())
}
