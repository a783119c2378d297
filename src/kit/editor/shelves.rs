//! A draft's place in the save. A draft of a finished level has that level's ID, and replaces it when it is kept.

use crate::rules::game::Game;
use crate::save::Save;
use crate::save::shelf::{Item, drafts_of, levels_of};
use crate::words::{LANGUAGES, fill, text_in, tr};

/// Its name, or else its number. `index` counts from 0.
pub fn level_title(item: &Item, index: usize) -> String {
    if item.title.is_empty() { tr!("editor.level", number = index + 1) } else { item.title.clone() }
}

/// Returns whether it is what `level_title` calls a level without a name, in any language.
pub fn is_numbered_title(title: &str, index: usize) -> bool {
    LANGUAGES.iter().any(|code| title == fill(text_in(code, "editor.level"), &[("number", &(index + 1))]))
}

/// Names a level or a draft. A level's draft goes by that level's title.
pub fn title_of(save: &Save, game: Game, id: &str) -> String {
    let levels = save.items(&levels_of(game));
    if let Some(index) = levels.iter().position(|level| level.id == id) {
        return level_title(levels[index], index);
    }
    let drafts = save.items(&drafts_of(game));
    tr!("editor.draft", number = drafts.iter().take_while(|draft| draft.id != id).count() + 1)
}

/// The draft with this board, or the level if no draft has gone on from it.
pub fn find<'a>(save: &'a Save, game: Game, body: &str) -> Option<&'a Item> {
    let drafts = drafts_of(game);
    let mut levels = save.items(&levels_of(game));
    levels.retain(|level| save.item(&drafts, &level.id).is_none());
    save.items(&drafts).into_iter().chain(levels).find(|item| item.body == body)
}

pub struct KeptDraft {
    game: Game,
    /// Given at the first change.
    id: Option<String>,
    /// What this editor last read from the shelf of drafts, or wrote there.
    body: Option<String>,
}

impl KeptDraft {
    pub fn new(game: Game) -> Self {
        Self { game, id: None, body: None }
    }

    pub fn of(save: &Save, game: Game, id: &str) -> Self {
        Self {
            game,
            id: Some(id.into()),
            body: save.item(&drafts_of(game), id).map(|item| item.body.clone()),
        }
    }

    /// It is empty until the first change.
    pub fn id(&self) -> &str {
        self.id.as_deref().unwrap_or_default()
    }

    pub fn body(&self) -> Option<&str> {
        self.body.as_deref()
    }

    pub fn title(&self, save: &Save) -> String {
        title_of(save, self.game, self.id())
    }

    /// A draft that is blank, or the same as its level, holds no work and leaves the shelf.
    pub fn write(&mut self, save: &mut Save, body: String, is_blank: bool) {
        let id = self.claim(save, &body);
        let level = save.item(&levels_of(self.game), &id);
        let holds_work = !is_blank && level.is_none_or(|level| level.body != body);
        self.body = holds_work.then_some(body);
        match &self.body {
            Some(body) => save.set_item(&drafts_of(self.game), &id, "", body),
            None => save.retire_item(&drafts_of(self.game), &id),
        }
    }

    /// Moves it to My levels, and returns its index there.
    pub fn finish(&mut self, save: &mut Save, body: &str) -> usize {
        let id = self.claim(save, body);
        let levels = levels_of(self.game);
        let title = save.item(&levels, &id).map(|level| level.title.clone()).unwrap_or_default();
        save.set_item(&levels, &id, &title, body);
        save.retire_item(&drafts_of(self.game), &id);
        save.items(&levels).iter().take_while(|level| level.id != id).count()
    }

    /// The ID to write under: a new one if another window has worked on this draft, so that both are kept.
    fn claim(&mut self, save: &mut Save, body: &str) -> String {
        let drafts = drafts_of(self.game);
        self.id.take_if(|id| save.item(&drafts, id).map(|item| &item.body) != self.body.as_ref());
        self.id.get_or_insert_with(|| save.add_item(&drafts, "", body)).clone()
    }
}
