//! A game's editor as its workshop and its shelves see it. They know a board only by its text.

use super::{Editor, EditorView};
use crate::kit::game::Draw;
use crate::kit::{Context, Scene, Transition};
use crate::rules::draft::Draft;
use crate::rules::fault::Fault;
use crate::rules::game::Game;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Puzzle;
use crate::save::Save;
use crate::ui::motion::Backdrop;

/// It names none of the game's types, so the pages that use it are compiled once for all games.
pub struct EditorModule {
    pub game: Game,
    pub backdrop: Backdrop,
    pub workshop_scenery: &'static str,
    pub new_level: fn() -> Transition,
    /// Opens the draft or the level with this ID.
    pub edit: fn(&Save, &str) -> Box<dyn Scene>,
    pub thumbnail: fn(&str) -> Draw,
    pub link: fn(&str) -> Result<PuzzleId, Fault>,
    pub export: fn(&mut Context),
}

impl EditorModule {
    pub const fn of<B: EditorView>() -> Self {
        Self {
            game: B::GAME,
            backdrop: B::BACKDROP,
            workshop_scenery: B::WORKSHOP_SCENERY,
            new_level: Editor::<B>::new_level,
            edit: Editor::<B>::of_item,
            thumbnail: |board| {
                let draft = B::Draft::read(board).unwrap_or_default();
                Box::new(move |canvas, area| B::draw_thumbnail(canvas, area, &draft))
            },
            link: |board| Ok(B::Draft::read(board).unwrap_or_default().puzzle()?.id()),
            export: B::export,
        }
    }
}
