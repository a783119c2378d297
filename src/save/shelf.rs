//! Shelves: ordered lists of texts that the player has made, such as a game's drafts or its "My levels".

use std::collections::{BTreeMap, HashMap, HashSet};

use super::copies::{Fate, Version};
use super::{Record, Save, Stamp};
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
    /// It stays the same through edits, renaming and moves.
    pub id: String,
    /// Empty until it is named.
    pub title: String,
    pub body: String,
    /// It orders the items that have never been moved, and decides nothing else.
    pub(super) added: Stamp,
}

/// One copy as its shelf shows it. Where an item has two, the second is shown under an ID of its own.
pub(super) struct Listed {
    item: Item,
    saved_id: String,
    version: Version,
}

/// Returns the ID of the item that this one has parted from, or else its own.
pub(super) fn family_of(id: &str) -> &str {
    id.split('-').next().unwrap_or(id)
}

/// The order is a setting and no part of any item, so that a move never makes a second copy.
fn order_setting(shelf: &str) -> String {
    format!("{shelf}.order")
}

impl Save {
    /// In order.
    pub fn items(&self, shelf: &str) -> Vec<&Item> {
        self.listing(shelf).iter().map(|listed| &listed.item).collect()
    }

    pub fn item(&self, shelf: &str, id: &str) -> Option<&Item> {
        self.listed(shelf, id).map(|listed| &listed.item)
    }

    /// Puts an item at the end, and returns its ID.
    pub fn add_item(&mut self, shelf: &str, title: &str, body: &str) -> String {
        let id = format!("{:x}", self.random.bits());
        self.set_item(shelf, &id, title, body);
        id
    }

    /// Edits or renames an item in its place. One that another window has removed comes back.
    pub fn set_item(&mut self, shelf: &str, id: &str, title: &str, body: &str) {
        let old = self.listed(shelf, id);
        let latest = self.listing(shelf).iter().map(|listed| listed.item.added).max();
        let added = old.map_or(self.stamp_after(latest), |old| old.item.added);
        let item = Item { id: id.into(), title: title.into(), body: body.into(), added };
        if old.is_some_and(|old| old.item == item) {
            return;
        }
        let old = old.map(|old| (old.saved_id.clone(), old.version));
        let revisable = old.as_ref().filter(|(saved_id, _)| saved_id == id).map(|&(_, version)| version);
        let new = self.version_after(revisable);
        self.add(Record::Item { shelf: shelf.into(), id: id.into(), version: new, fate: Fate::Live(item) });
        if let Some((id, version)) = old.filter(|(_, old)| old.copy != new.copy) {
            self.add(Record::Item { shelf: shelf.into(), id, version, fate: Fate::Replaced });
        }
    }

    /// `to` is the index that it will have.
    pub fn move_item(&mut self, shelf: &str, id: &str, to: usize) {
        let mut ids: Vec<&str> = self.items(shelf).into_iter().map(|item| item.id.as_str()).collect();
        let Some(from) = ids.iter().position(|&each| each == id) else { return };
        ids.remove(from);
        ids.insert(to.min(ids.len()), id);
        let order = ids.join(",");
        self.set(&order_setting(shelf), order);
    }

    /// Throws an item away. Importing a backup restores it.
    pub fn remove_item(&mut self, shelf: &str, id: &str) {
        self.take_off_shelf(shelf, id, Fate::Removed);
    }

    /// Puts away a draft that was kept as a level, or that holds no work. No backup restores it.
    pub fn retire_item(&mut self, shelf: &str, id: &str) {
        self.take_off_shelf(shelf, id, Fate::Replaced);
    }

    fn take_off_shelf(&mut self, shelf: &str, id: &str, fate: Fate<Item>) {
        if let Some(Listed { saved_id, version, .. }) = self.listed(shelf, id) {
            self.add(Record::Item { shelf: shelf.into(), id: saved_id.clone(), version: *version, fate });
        }
    }

    fn listed(&self, shelf: &str, id: &str) -> Option<&Listed> {
        self.listing(shelf).iter().find(|listed| listed.item.id == id)
    }

    fn listing(&self, shelf: &str) -> &[Listed] {
        self.shelves.get_or_init(|| self.list_shelves()).get(shelf).map_or(&[], Vec::as_slice)
    }

    fn list_shelves(&self) -> BTreeMap<String, Vec<Listed>> {
        let mut shelves = BTreeMap::<_, Vec<_>>::new();
        for ((shelf, id), version, item) in self.progress().items.live() {
            let listed = Listed { item: item.clone(), saved_id: id.clone(), version };
            shelves.entry(shelf.clone()).or_default().push(listed);
        }
        for (shelf, listing) in &mut shelves {
            self.name_second_copies(listing);
            let order = self.setting(&order_setting(shelf)).unwrap_or_default();
            let places: HashMap<_, _> = order.split(',').zip(0..).collect();
            listing.order_by_key(|Listed { item, version, .. }| {
                (places.get(item.id.as_str()).copied().unwrap_or(u32::MAX), item.added, version.copy)
            });
        }
        shelves
    }

    /// This window's own copy keeps the ID, so that an open editor goes on with its own work.
    fn name_second_copies(&self, listing: &mut [Listed]) {
        let mut taken: HashSet<_> = listing.iter().map(|listed| listed.saved_id.clone()).collect();
        for copies in listing.chunk_by_mut(|one, next| one.saved_id == next.saved_id) {
            copies.order_by_key(|listed| !self.own_copies.contains(&listed.version.copy));
            for Listed { item, version, .. } in &mut copies[1..] {
                while !taken.insert(item.id.clone()) {
                    item.id = format!("{}-{:x}", item.id, version.copy);
                }
            }
        }
    }
}
