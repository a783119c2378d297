//! The file picker of the native game: one folder at a time.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{env, fs};

use crate::kit::{Context, Scene, Transition};
use crate::photo::{Photo, PhotoTask, is_named_as_a_picture};
use crate::platform::{self, FileFilter, ImportedFile, explain};
use crate::rules::fault::{Fault, plain_text};
use crate::rules::sort::Sort;
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::bitmap::Bitmap;
use crate::ui::layout::{Cut, Rect};
use crate::ui::motion::Wake;
use crate::ui::text::Style;
use crate::ui::theme::{CARD, COLUMN_WIDTH, GAP, GOLD, LINE, PANEL};
use crate::ui::widgets::{Button, Scroll};
use crate::words::tr;

const LAST_FOLDER: &str = "last-folder";
const THUMBNAIL_PIXELS: usize = 96 * 96;
/// The least, when pictures are being chosen.
const PICTURE_ROW_HEIGHT: f32 = 42.0;

pub struct FileBrowser {
    filter: FileFilter,
    folder: PathBuf,
    /// Folders first, then files.
    entries: Vec<FolderItem>,
    scroll: Scroll,
}

struct FolderItem {
    path: PathBuf,
    is_folder: bool,
    thumbnail: Thumbnail,
}

enum Thumbnail {
    None,
    /// It is made when its row comes into sight.
    Wanted,
    Making(PhotoTask<Photo>),
    Ready(Rc<Bitmap>),
}

impl FolderItem {
    fn new(path: PathBuf) -> Self {
        let is_folder = path.is_dir();
        let is_picture = !is_folder && is_named_as_a_picture(&path);
        Self { path, is_folder, thumbnail: if is_picture { Thumbnail::Wanted } else { Thumbnail::None } }
    }

    /// A file that cannot be read says why when it is chosen.
    fn make_thumbnail(&mut self, ui: &mut Ui) {
        if matches!(self.thumbnail, Thumbnail::Wanted) {
            let decode =
                |file: ImportedFile| Thumbnail::Making(platform::decode_photo(file.bytes, THUMBNAIL_PIXELS));
            self.thumbnail = ImportedFile::read(&self.path).map_or(Thumbnail::None, decode);
        }
        ui.motion.wake(Wake::Task);
        if let Thumbnail::Making(task) = &mut self.thumbnail
            && let Some(photo) = ui.work(task.as_mut())
        {
            self.thumbnail = photo.map_or(Thumbnail::None, |photo| Thumbnail::Ready(Rc::new(photo.into())));
        }
    }

    /// Whether it was pressed.
    fn show(&self, ui: &mut Ui, rect: Rect, index: usize) -> bool {
        let name = name_of(&self.path);
        let button = Button::new(&name).finish(CARD).listed().item(index);
        if matches!(self.thumbnail, Thumbnail::None) {
            return ui.button(rect, button.icon(if self.is_folder { "icon.folder" } else { "icon.file" }));
        }
        ui.picture_button(rect, button, GOLD, |canvas, window| {
            if let Thumbnail::Ready(bitmap) = &self.thumbnail {
                canvas.bitmap(bitmap, bitmap.rect(), canvas.screen.fit(bitmap.size(), window));
            }
        })
    }
}

impl FileBrowser {
    pub fn new(save: &Save, filter: FileFilter) -> Self {
        let mut browser =
            Self { filter, folder: PathBuf::new(), entries: Vec::new(), scroll: Scroll::default() };
        let starts = [save.setting(LAST_FOLDER).map(PathBuf::from), env::current_dir().ok(), env::home_dir()];
        starts.into_iter().flatten().find(|start| browser.enter(start).is_ok());
        browser
    }

    fn enter(&mut self, folder: &Path) -> Result<(), Fault> {
        let listing = fs::read_dir(folder)
            .map_err(|error| explain(&error, "fault.unreadable").with("name", folder.display()))?;
        let paths =
            listing.flatten().map(|entry| entry.path()).filter(|path| !name_of(path).starts_with('.'));
        let paths = paths.filter(|path| path.is_dir() || path.is_file());
        self.entries = paths.map(FolderItem::new).collect();
        // Files are told by their content, so none is hidden for its name; the likely ones just come first.
        let is_unlikely = |path: &Path| self.filter == FileFilter::Picture && !is_named_as_a_picture(path);
        self.entries.order_by_key(|FolderItem { path, is_folder, .. }| {
            (!is_folder, !is_folder && is_unlikely(path), name_of(path).to_lowercase())
        });
        self.folder = folder.into();
        self.scroll = Scroll::default();
        Ok(())
    }

    fn choose(&mut self, cx: &mut Context, path: &Path) -> Result<Transition, Fault> {
        if path.is_dir() {
            return self.enter(path).map(|()| Transition::Stay);
        }
        cx.imports.push(ImportedFile::read(path)?);
        cx.save.set(LAST_FOLDER, self.folder.display());
        Ok(Transition::Pop)
    }
}

fn name_of(path: &Path) -> String {
    plain_text(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), 80)
}

impl Scene for FileBrowser {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let ui = &mut cx.ui;
        let mut area = ui.safe_area();
        let is_leaving = ui.header(&mut area, tr!("menu.choose-file"));
        area = area.no_wider_than(COLUMN_WIDTH);
        ui.canvas.slab(area, PANEL);
        area = area.inset(2.0 * GAP);

        let mut chosen = None;
        let row = area.cut_top(ui.screen.finger);
        let up = self.folder.parent().map(PathBuf::from);
        let data = cx.save.storage().folder().map(PathBuf::from);
        let places =
            [(tr!("folders.up"), up), (tr!("folders.home"), env::home_dir()), (tr!("folders.data"), data)];
        for (index, (label, path)) in places.into_iter().enumerate() {
            if ui.button(row.column(index, 3), Button::new(label).enabled(path.is_some())) {
                chosen = path;
            }
        }
        ui.canvas.label(&name_of(&self.folder), area.cut_top(LINE), Style::CENTER.color(GOLD));

        let least_height = if self.filter == FileFilter::Picture { PICTURE_ROW_HEIGHT } else { 0.0 };
        let pitch = ui.screen.finger.max(least_height) + GAP;
        let mut lacking = None;
        ui.scroll(area, &mut self.scroll, |ui, top| {
            let first = (((area.y - top) / pitch) as usize).saturating_sub(1);
            for (index, entry) in
                self.entries.iter().enumerate().skip(first).take((area.h / pitch) as usize + 4)
            {
                let rect = Rect { y: top + index as f32 * pitch, h: pitch - GAP, ..area };
                if entry.show(ui, rect, index) {
                    chosen = Some(entry.path.clone());
                }
                if matches!(entry.thumbnail, Thumbnail::Wanted) {
                    lacking = lacking.or(Some(index));
                }
            }
            top + self.entries.len() as f32 * pitch
        });
        // One at a time, or scrolling would set dozens going.
        let under_way = self.entries.iter().position(|entry| matches!(entry.thumbnail, Thumbnail::Making(_)));
        if let Some(index) = under_way.or(lacking) {
            self.entries[index].make_thumbnail(ui);
        }

        match chosen.map(|path| self.choose(cx, &path)) {
            Some(Ok(transition)) => return transition,
            Some(Err(fault)) => cx.ui.notify(fault),
            None => {}
        }
        Transition::Stay.or_pop(is_leaving)
    }
}
