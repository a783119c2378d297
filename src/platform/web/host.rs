//! What the loop takes from the page and tells it, in every frame.

use std::io;
use std::path::PathBuf;

use super::{ask, ask_number, try_ask};
use crate::photo;
use crate::platform::{FileFilter, HostEvent, ImportedFile, Storage, WidgetName, explain, too_large};
use crate::rules::fault::Fault;
use crate::rules::id::PuzzleId;

pub struct Host {
    is_probed: bool,
    /// The puzzle in the address bar.
    link: Option<PuzzleId>,
    /// The link as text, cached because a large level is too slow to write out each frame.
    fragment: String,
    /// What the page was last told of the widgets.
    widgets: String,
}

impl Host {
    pub fn new() -> Self {
        std::panic::set_hook(Box::new(|panic| drop(ask("panic", &panic.to_string()))));
        Self {
            is_probed: ask("isProbed", "").is_some(),
            link: None,
            fragment: String::new(),
            widgets: String::new(),
        }
    }

    /// Device pixels to a CSS pixel.
    pub fn density(&self) -> f32 {
        ask_number("density").unwrap_or(1.0) as f32
    }

    pub fn events(&mut self) -> Vec<HostEvent> {
        let next = || {
            let message = try_ask("event", &[]).ok()??;
            let mut parts = message.splitn(3, |&byte| byte == 0);
            let kind = parts.next()?;
            let name = String::from_utf8_lossy(parts.next()?).into_owned();
            let bytes = parts.next()?;
            // A picture is filed under a hash, which would tell the player nothing.
            let not_kept = |kind: io::ErrorKind| {
                HostEvent::Trouble(match name.split_once('/') {
                    Some(("packs", pack)) => explain(&kind.into(), "save.cannot-keep").with("name", pack),
                    Some(("pictures", _)) => explain(&kind.into(), "save.picture-trouble"),
                    _ => explain(&kind.into(), "save.cannot-write"),
                })
            };
            let widget = || {
                Some(WidgetName {
                    index: name.parse().ok()?,
                    label: String::from_utf8_lossy(bytes).into_owned(),
                })
            };
            Some(match kind {
                b"file" => HostEvent::File(ImportedFile::new(name, bytes)),
                b"paste" => HostEvent::Paste(String::from_utf8_lossy(bytes).into_owned()),
                b"link" => HostEvent::Link(name),
                b"reload" => {
                    HostEvent::Reload { link: name, bookmark: String::from_utf8_lossy(bytes).into_owned() }
                }
                b"back" => HostEvent::Back,
                b"too-large" => HostEvent::Trouble(too_large(&name)),
                b"too-many-pixels" => {
                    let (width, height) = name.split_once('x')?;
                    HostEvent::Trouble(photo::too_large(width.parse().ok()?, height.parse().ok()?))
                }
                b"full" => not_kept(io::ErrorKind::StorageFull),
                b"not-kept" => not_kept(io::ErrorKind::PermissionDenied),
                b"no-database" => HostEvent::Trouble(Fault::new("web.no-database")),
                b"no-storage-in-frame" => HostEvent::Trouble(Fault::new("web.framed").with("address", name)),
                b"no-share" => HostEvent::Trouble(Fault::new("web.no-share")),
                b"copied" => HostEvent::Copied,
                b"focus" => HostEvent::FocusWidget(widget()?),
                b"press" => HostEvent::PressWidget(widget()?),
                _ => {
                    let error = io::ErrorKind::PermissionDenied.into();
                    HostEvent::Trouble(explain(&error, "fault.unreadable").with("name", name))
                }
            })
        };
        std::iter::from_fn(next).collect()
    }

    pub fn copy(&mut self, text: &str) {
        ask("copy", text);
    }

    pub fn paste(&mut self) {
        ask("paste", "");
    }

    /// Whether the system has a picker to open.
    pub fn pick(&mut self, filter: FileFilter) -> bool {
        // Phones grey out files of endings that they do not know, so only pictures are filtered.
        ask("pick", if filter == FileFilter::Picture { "image/*" } else { "" });
        true
    }

    /// Starts a download, of whose fate the browser tells nothing.
    pub fn export(&mut self, _: &dyn Storage, name: &str, bytes: &[u8]) -> Result<Option<PathBuf>, Fault> {
        let asked = try_ask(&format!("download {name}"), bytes);
        asked.map(|_| None).map_err(|error| explain(&error, "save.cannot-export"))
    }

    /// Keeps the status line, the address and the browser's history in step with the scenes.
    pub fn show_place(
        &mut self,
        status: &str,
        language: &str,
        depth: usize,
        link: Option<&PuzzleId>,
        bookmark: &str,
    ) {
        if self.link.as_ref() != link {
            self.link = link.cloned();
            self.fragment = link.map(PuzzleId::fragment).unwrap_or_default();
        }
        ask(&format!("status {language}"), status);
        ask(&format!("place {depth} {bookmark}"), &self.fragment);
    }

    /// Has the page mirror the widgets for a screen reader.
    pub fn show_widgets(&mut self, list: impl FnOnce() -> String) {
        let list = list();
        if list != self.widgets {
            ask("widgets", &list);
            self.widgets = list;
        }
    }

    /// Describes the screen to an end-to-end test, if one has asked.
    pub fn probe(&mut self, work_seconds: f64, describe: impl FnOnce() -> String) {
        if self.is_probed {
            ask(&format!("probe {work_seconds}"), &describe());
        }
    }

    /// The page wakes the game for any event, and otherwise after `max_sleep` seconds.
    pub fn rest(&mut self, _start: f64, max_sleep: f32, _is_away: bool) {
        ask(&format!("wake {max_sleep}"), "");
    }
}
