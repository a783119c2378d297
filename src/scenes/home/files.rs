//! The file picker of the native game: one folder at a time.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{env, fs};

use crate::kit::pinboard::Pinboard;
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
use crate::ui::text;
use crate::ui::theme::{COLUMN_WIDTH, GAP, LINE};
use crate::ui::widgets::{Button, Card, Picker, draw_photos};
use crate::words::tr;

const LAST_FOLDER: &str = "last-folder";
const THUMBNAIL_PIXELS: usize = 96 * 96;
const LONGEST_NAME: usize = 255;

pub struct FileBrowser {
    filter: FileFilter,
    folder: PathBuf,
    /// Folders first, then files.
    entries: Vec<FolderItem>,
    picker: Picker,
}

struct FolderItem {
    path: PathBuf,
    is_folder: bool,
    thumbnail: Thumbnail,
}

enum Thumbnail {
    None,
    /// It is made when its card comes into sight.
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
            self.thumbnail = platform::read_file(&self.path).map_or(Thumbnail::None, decode);
        }
        ui.motion.wake(Wake::Task);
        if let Thumbnail::Making(task) = &mut self.thumbnail
            && let Some(photo) = ui.work(task.as_mut())
        {
            self.thumbnail = photo.map_or(Thumbnail::None, |photo| Thumbnail::Ready(Rc::new(photo.into())));
        }
    }
}

impl FileBrowser {
    pub fn new(save: &Save, filter: FileFilter) -> Self {
        let mut browser =
            Self { filter, folder: PathBuf::new(), entries: Vec::new(), picker: Picker::default() };
        let starts = [save.setting(LAST_FOLDER).map(PathBuf::from), env::current_dir().ok(), env::home_dir()];
        for start in starts.into_iter().flatten() {
            if browser.enter(&start).is_ok() {
                break;
            }
        }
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
        self.picker = Picker::default();
        Ok(())
    }

    /// Returns the path of the one that was pressed.
    fn show_cards(&mut self, ui: &mut Ui, area: Rect) -> Option<PathBuf> {
        let count = self.entries.len();
        let area = Pinboard::new(area, count, Picker::MOST_COLUMNS).draw(&mut ui.canvas);
        let mut thumbnails = Vec::new();
        let mut lacking = None;
        let picked = self.picker.show(ui, area, count, &mut |canvas, index, window| {
            let entry = &self.entries[index];
            match &entry.thumbnail {
                Thumbnail::Ready(bitmap) => thumbnails.push((bitmap.clone(), window)),
                Thumbnail::Wanted => lacking = lacking.or(Some(index)),
                Thumbnail::Making(_) => {}
                Thumbnail::None if entry.is_folder => canvas.sprite_at("files.folder", window.center(), 2.0),
                Thumbnail::None => canvas.sprite_at("files.file", window.center(), 2.0),
            }
            Card { title: text::in_two_lines(&name_of(&entry.path), window.w), ..Card::default() }
        });
        ui.canvas.clipped(area, |canvas| draw_photos(canvas, &thumbnails));
        // One at a time, or scrolling would set dozens going.
        let under_way = self.entries.iter().position(|entry| matches!(entry.thumbnail, Thumbnail::Making(_)));
        if let Some(index) = under_way.or(lacking) {
            self.entries[index].make_thumbnail(ui);
        }
        picked.map(|index| self.entries[index].path.clone())
    }

    fn choose(&mut self, cx: &mut Context, path: &Path) -> Result<Transition, Fault> {
        if path.is_dir() {
            return self.enter(path).map(|()| Transition::Stay);
        }
        cx.imports.push(platform::read_file(path)?);
        cx.save.set(LAST_FOLDER, self.folder.display());
        Ok(Transition::Pop)
    }
}

fn name_of(path: &Path) -> String {
    plain_text(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), LONGEST_NAME)
}

impl Scene for FileBrowser {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let ui = &mut cx.ui;
        let mut area = ui.safe_area();
        let is_leaving = ui.header(&mut area, tr!("menu.choose-file"));

        let mut chosen = None;
        let row = area.cut_top(ui.screen.finger).no_wider_than(COLUMN_WIDTH);
        let up = self.folder.parent().map(PathBuf::from);
        let data = cx.save.storage().folder().map(PathBuf::from);
        let places =
            [(tr!("folders.up"), up), (tr!("folders.home"), env::home_dir()), (tr!("folders.data"), data)];
        for (index, (label, path)) in places.into_iter().enumerate() {
            if ui.button(row.column(index, 3), Button::new(label).enabled(path.is_some())) {
                chosen = path;
            }
        }
        ui.canvas.plaque(&name_of(&self.folder), area.cut_top(LINE + 2.0 * GAP));
        chosen = self.show_cards(ui, area).or(chosen);

        match chosen.map(|path| self.choose(cx, &path)) {
            Some(Ok(transition)) => return transition,
            Some(Err(fault)) => cx.ui.notify(fault),
            None => {}
        }
        Transition::Stay.or_pop(is_leaving)
    }
}
