//! Import: adding another device's progress, or a backup, to this save.

mod items;

use super::copies::{Copies, Fate};
use super::format::{Entry, Reader};
use super::progress::Progress;
use super::shelf::{drafts_of, levels_of};
use super::{FileKind, Playthrough, Record, Save};
use crate::rules::fault::Fault;
use crate::rules::origin::Origin;

/// The settings that suit one device or one player, and so stay as they are.
const LOCAL_SETTINGS: [&str; 4] = ["language", "sound", "volume.effects", "volume.music"];

/// What an import has added or bettered.
#[derive(Debug, Default, PartialEq)]
pub struct Imported {
    pub bests: usize,
    pub games: usize,
    pub dailies: usize,
    /// Levels and drafts of the player's own.
    pub items: usize,
    pub packs: usize,
    pub pictures: usize,
    /// Stars, pars, seals, the logs, and the ends of games that were in progress here.
    pub others: usize,
    /// Some records could not be read.
    pub is_damaged: bool,
}

/// An import that is under way.
struct Import<'a> {
    save: &'a mut Save,
    imported: Imported,
    /// The file's playthroughs and items, which are weighed only when all are known.
    theirs: Progress,
    /// The name of each pack in the file, and its name here.
    pack_names: Vec<(String, String)>,
    last_best: Option<String>,
}

impl Save {
    /// Adds an export, or a save, to this one. Only what the other side has gone on from gives way.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, Fault> {
        self.flush();
        let mut import = Import {
            save: self,
            imported: Imported::default(),
            theirs: Progress::default(),
            pack_names: Vec::new(),
            last_best: None,
        };
        let mut reader = Reader::default();
        let condition = reader.read(bytes, &mut |entry| match entry {
            Entry::Record(record) => import.take_record(record),
            Entry::File { path, bytes } => import.take_file(&path, &bytes),
        });
        let condition = condition.map_err(|_| Fault::new("save.import-too-new"))?;
        if condition.count == 0 && condition.has_lost_tabs {
            return Err(Fault::new("save.import-lost-tabs"));
        }
        if condition.count == 0 && condition.is_damaged {
            return Err(Fault::new("save.import-unreadable"));
        }
        reader.finish().into_iter().for_each(|record| import.take_record(record));
        let items = import.save.import_items(&import.theirs.items);
        import.take_playthroughs();
        let imported = import.imported;
        self.flush();
        Ok(Imported { items, is_damaged: condition.is_damaged, ..imported })
    }
}

impl Import<'_> {
    fn take_record(&mut self, record: Record) {
        let Self { save, imported, .. } = self;
        match &record {
            Record::Playthrough { .. } | Record::Item { .. } => _ = self.theirs.add(record),
            Record::Setting { name, .. } => {
                if save.setting(name).is_none() && !LOCAL_SETTINGS.contains(&name.as_str()) {
                    save.add(record);
                }
            }
            Record::Best { key, .. } => {
                // One puzzle's runs stand together, and count once.
                let key = Some(key.clone());
                if save.add(record) && self.last_best != key {
                    imported.bests += 1;
                    self.last_best = key;
                }
            }
            Record::Daily { daily, .. } => {
                let is_won = daily.result.is_some();
                imported.dailies += usize::from(save.add(record) && is_won);
            }
            _ => imported.others += usize::from(save.add(record)),
        }
    }

    /// A game that the other side has gone on from, or finished, is retired here too.
    fn take_playthroughs(&mut self) {
        let versions = |all: &Copies<u64, Playthrough>| -> Vec<_> {
            all.live().map(|(&id, version, _)| (id, version)).collect()
        };
        let before = versions(&self.save.progress().playthroughs);
        for (&id, version, fate) in self.theirs.playthroughs.fates() {
            let mut fate = fate.cloned();
            if let Fate::Live(playthrough) = &mut fate {
                self.follow_origin(playthrough);
            }
            self.save.add(Record::Playthrough { id, version, fate });
        }
        self.save.drop_overtaken_playthroughs();
        let after = versions(&self.save.progress().playthroughs);
        self.imported.games = after.iter().filter(|each| before.binary_search(each).is_err()).count();
        let has_gone = |id: u64| after.binary_search_by_key(&id, |each| each.0).is_err();
        self.imported.others += before.iter().filter(|each| has_gone(each.0)).count();
    }

    /// A game's pack, level or draft may go by another name here.
    fn follow_origin(&self, Playthrough { origin, link, .. }: &mut Playthrough) {
        match origin {
            Origin::Pack { name, .. } => {
                if let Some((_, ours)) = self.pack_names.iter().find(|(theirs, _)| theirs == name) {
                    name.clone_from(ours);
                    link.replace("pack", ours);
                }
            }
            Origin::MyLevel(id) => self.follow_item(&levels_of(link.game), id),
            Origin::DraftTest(id) => self.follow_item(&drafts_of(link.game), id),
            _ => {}
        }
    }

    fn follow_item(&self, shelf: &str, id: &mut String) {
        let theirs = self.theirs.items.live().find(|(key, ..)| key.0 == shelf && key.1 == *id);
        let Some((.., theirs)) = theirs else { return };
        let twins = self.save.items(shelf).into_iter().filter(|ours| ours.body == theirs.body);
        if let Some(twin) = twins.min_by_key(|ours| (ours.id != *id, ours.title != theirs.title)) {
            id.clone_from(&twin.id);
        }
    }

    fn take_file(&mut self, path: &str, bytes: &[u8]) {
        let Self { save, imported, .. } = self;
        let (folder, name) = path.split_once('/').unwrap_or_default();
        let Some(kind) = FileKind::ALL.into_iter().find(|kind| kind.folder() == folder) else { return };
        let revision = save.files_revision;
        let kept_as = save.keep_file(kind, name, bytes);
        if kind == FileKind::Packs {
            self.pack_names.push((name.into(), kept_as));
        }
        let count = if kind == FileKind::Packs { &mut imported.packs } else { &mut imported.pictures };
        *count += usize::from(save.files_revision != revision);
    }
}
