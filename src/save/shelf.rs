//! Shelves: ordered lists of texts that the player has made, such as a game's drafts or its "My levels".

use super::progress::Stamped;
use super::{Record, Save};
use crate::rules::game::Game;
use crate::rules::sort::Sort;

/// The name of a game's shelf of finished levels. Each body is a board in the game's notation.
pub fn levels_of(game: Game) -> String {
    format!("{}.levels", game.keyword)
}

pub fn drafts_of(game: Game) -> String {
    format!("{}.drafts", game.keyword)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// Stays the same through edits, renaming and moves.
    pub id: String,
    /// Empty until it is named.
    pub title: String,
    pub body: String,
    /// Orders the shelf; there may be gaps and ties.
    pub(super) position: u64,
}

impl Save {
    /// In order.
    pub fn items(&self, shelf: &str) -> Vec<&Item> {
        let on_shelf = self.progress().items.iter().filter(|((name, _), _)| name == shelf);
        let mut items: Vec<_> = on_shelf.filter_map(|(_, item)| item.value.as_ref()).collect();
        items.order_by_key(|item| item.position);
        items
    }

    pub fn item(&self, shelf: &str, id: &str) -> Option<&Item> {
        self.progress().items.get(&(shelf.into(), id.into()))?.value.as_ref()
    }

    /// Puts an item at the end, and returns its ID.
    pub fn add_item(&mut self, shelf: &str, title: &str, body: &str) -> String {
        let id = format!("{:x}", self.stamp());
        self.set_item(shelf, &id, title, body);
        id
    }

    /// Edits or renames an item in its place. One that another window has removed comes back, at the end.
    pub fn set_item(&mut self, shelf: &str, id: &str, title: &str, body: &str) {
        let position = self.item(shelf, id).map_or(self.stamp(), |item| item.position);
        self.put_item(
            shelf,
            id,
            Some(Item { id: id.into(), title: title.into(), body: body.into(), position }),
        );
    }

    /// `to` is the index that it will have.
    pub fn move_item(&mut self, shelf: &str, id: &str, to: usize) {
        let mut items: Vec<Item> = self.items(shelf).into_iter().cloned().collect();
        let Some(from) = items.iter().position(|item| item.id == id) else { return };
        let positions: Vec<u64> = items.iter().map(|item| item.position).collect();
        let moved = items.remove(from);
        items.insert(to.min(items.len()), moved);
        let mut free = 0;
        for (item, position) in items.into_iter().zip(positions) {
            let position = position.max(free);
            free = position.saturating_add(1);
            self.put_item(shelf, &item.id.clone(), Some(Item { position, ..item }));
        }
    }

    pub fn remove_item(&mut self, shelf: &str, id: &str) {
        self.put_item(shelf, id, None);
    }

    fn put_item(&mut self, shelf: &str, id: &str, value: Option<Item>) {
        if self.item(shelf, id) != value.as_ref() {
            let item = Stamped { stamp: self.stamp(), value };
            self.add(Record::Item { shelf: shelf.into(), id: id.into(), item });
        }
    }
}
