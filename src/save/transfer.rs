//! Export and import: progress, packs and pictures as one file.

use super::progress::Stamped;
use super::shelf::Item;
use super::{FileKind, Record, Save, format};
use crate::platform::LARGEST_FILE_MB;
use crate::rules::fault::Fault;
use crate::rules::random::stable_hash;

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
    /// Stars, pars, seals and the logs.
    pub others: usize,
    /// Some lines could not be read.
    pub is_damaged: bool,
}

impl Save {
    /// Everything, as one file.
    pub fn export(&mut self) -> String {
        self.export_within((LARGEST_FILE_MB << 20) as usize)
    }

    /// Files that would take it past `limit` bytes are left out, with a notice.
    pub(super) fn export_within(&mut self, limit: usize) -> String {
        self.flush();
        let mut room = limit.saturating_sub(format::write(self.progress()).len());
        let mut file_lines = String::new();
        let mut left_out = 0;
        for kind in FileKind::ALL {
            for name in self.files(kind) {
                let line = self.file(kind, &name).map(|bytes| format::file_line(&kind.path(&name), &bytes));
                match line.filter(|line| line.len() <= room) {
                    Some(line) => {
                        room -= line.len();
                        file_lines += &line;
                    }
                    None => left_out += 1,
                }
            }
        }
        if left_out > 0 {
            self.notices.push(Fault::new("save.left-out").with("count", left_out).with("limit", limit >> 20));
        }
        format::write_with(self.progress(), &file_lines)
    }

    /// Adds an export, or a save, to this one. Nothing that is here is removed or set back.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, Fault> {
        let document = format::read(bytes).map_err(|_| Fault::new("save.import-too-new"))?;
        self.flush();
        let mut imported = Imported { is_damaged: document.is_damaged, ..Imported::default() };
        for file in &document.files {
            let (folder, name) = file.path.split_once('/').unwrap_or_default();
            let Some(kind) = FileKind::ALL.into_iter().find(|kind| kind.folder() == folder) else { continue };
            let revision = self.files_revision;
            self.keep_file(kind, name, &file.bytes);
            let count = if kind == FileKind::Packs { &mut imported.packs } else { &mut imported.pictures };
            *count += usize::from(self.files_revision != revision);
        }
        let mut last_best = None;
        for record in document.records {
            let Some(record) = self.admit(record).filter(|record| self.add(record.clone())) else { continue };
            match record {
                Record::Setting { .. } => {}
                // One puzzle's runs stand together, and count once.
                Record::Best { key, .. } if last_best.as_ref() == Some(&key) => {}
                Record::Best { key, .. } => {
                    imported.bests += 1;
                    last_best = Some(key);
                }
                Record::Playthrough { .. } => imported.games += 1,
                Record::Daily { daily, .. } => imported.dailies += usize::from(daily.result.is_some()),
                Record::Item { .. } => imported.items += 1,
                _ => imported.others += 1,
            }
        }
        self.flush();
        Ok(imported)
    }

    /// Between windows the later change wins. From another device, it may be the lesser one, or a removal.
    fn admit(&self, record: Record) -> Option<Record> {
        match record {
            Record::Setting { ref name, .. } => {
                (self.setting(name).is_none() && !LOCAL_SETTINGS.contains(&name.as_str())).then_some(record)
            }
            Record::Item { shelf, item: Stamped { stamp, value }, .. } => {
                let item = self.admit_item(&shelf, value?)?;
                Some(Record::Item { shelf, id: item.id.clone(), item: Stamped { stamp, value: Some(item) } })
            }
            _ => Some(record),
        }
    }

    /// An item that differs on the two devices is kept twice.
    fn admit_item(&self, shelf: &str, mut theirs: Item) -> Option<Item> {
        let ours = self.items(shelf);
        if ours.iter().any(|item| item.body == theirs.body) {
            return None;
        }
        while ours.iter().any(|item| item.id == theirs.id) {
            theirs.id = format!("{:x}", stable_hash(theirs.id.bytes().chain(theirs.body.bytes())));
        }
        Some(theirs)
    }
}
