//! Export: progress, packs and pictures as one file.

use std::borrow::Cow;
use std::io;

use super::format::Document;
use super::{FileKind, Save};
use crate::platform::{LARGEST_FILE_MB, explain};
use crate::rules::fault::Fault;

impl Save {
    /// Returns everything as one file. Whatever is left out is named in a notice.
    pub fn export(&mut self) -> String {
        self.export_within((LARGEST_FILE_MB << 20) as usize)
    }

    /// Files that would take it past `limit` bytes are left out.
    pub(super) fn export_within(&mut self, limit: usize) -> String {
        self.flush();
        let mut faults: Vec<_> = self.store.unreadable.values().cloned().collect();
        let unreadable = |error: io::Error, name: &str| explain(&error, "save.left-out").with("name", name);
        let mut document = Document::of(self.progress());
        let mut too_large = Vec::new();
        for kind in FileKind::ALL {
            faults.extend(
                self.storage().list(kind.folder()).err().map(|error| unreadable(error, kind.folder())),
            );
            for name in self.files(kind) {
                // A file that was put there by hand may have a name that the game would not give.
                let path = format!("{}/{name}", kind.folder());
                let bytes = match self.unsaved_files.get(&path) {
                    Some(bytes) => Ok(Cow::from(bytes)),
                    None => self
                        .storage()
                        .read(&path)
                        .and_then(|bytes| Ok(bytes.ok_or(io::ErrorKind::NotFound)?.into())),
                };
                match bytes {
                    Ok(bytes) if document.attach(&path, &bytes, limit) => {}
                    Ok(_) => too_large.push(path),
                    Err(error) => faults.push(unreadable(error, &path)),
                }
            }
        }
        if !too_large.is_empty() {
            let fault = Fault::new("save.left-out-for-size").with("limit", limit >> 20);
            faults.push(fault.with("count", too_large.len()).with("names", too_large.join(", ")));
        }
        let text = document.finish();
        if text.len() > limit {
            faults.push(Fault::new("save.export-too-large").with("limit", limit >> 20));
        }
        faults.retain(|fault| !self.notices.contains(fault));
        self.notices.extend(faults);
        text
    }
}
