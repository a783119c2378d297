//! What the tiles can show, and the name that each such thing has in links and settings.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::frame::Frame;
use crate::assets;
use crate::photo;
use crate::platform::{self};
use crate::rules::fault::{Fault, plain_text};
use crate::rules::random::stable_hash;
use crate::save::{FileKind, Save};
use crate::words::{text, tr};

const CHOSEN_SETTING: &str = "jigsaw.picture";
const NUMBERS: &str = "numbers";
pub const USUAL: &str = "koi";
/// Enough of a file to tell whether it is a picture.
const HEAD_LENGTH: u64 = 16;
const LONGEST_TITLE: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    Numbers,
    BuiltIn(&'static str),
    /// The file name of its small copy in the save.
    Imported(String),
    /// In a `pic` folder.
    File(PathBuf),
}

pub fn built_in_names() -> impl Iterator<Item = &'static str> {
    assets::folder("pictures").filter_map(|(file, _)| file.strip_suffix(".txt"))
}

impl Picture {
    /// The player's own first. It reads the storage, so ask once and not every frame.
    pub fn all(save: &Save) -> Vec<Picture> {
        let imported = save.files(FileKind::Pictures).into_iter().map(Picture::Imported);
        let files = platform::picture_files(save.storage()).into_iter().filter(|path| holds_a_picture(path));
        let built_in = built_in_names().map(Picture::BuiltIn);
        imported.chain(files.map(Picture::File)).chain(built_in).chain([Picture::Numbers]).collect()
    }

    /// A picture that this device does not have, such as a friend's photo, is numbers.
    pub fn named(save: &Save, name: &str) -> Picture {
        let own = || Self::all(save).into_iter().find(|picture| picture.name() == name);
        built_in_names()
            .find(|&each| each == name)
            .map(Picture::BuiltIn)
            .or_else(own)
            .unwrap_or(Picture::Numbers)
    }

    /// A photo's is a hash, so that a link neither gives away a file's name nor opens a friend's namesake.
    pub fn name(&self) -> String {
        match self {
            Picture::Numbers => NUMBERS.into(),
            Picture::BuiltIn(name) => (*name).into(),
            Picture::Imported(file) => format!("photo-{:016x}", stable_hash(file.bytes())),
            Picture::File(path) => {
                let name = path.file_name().unwrap_or_default().as_encoded_bytes().iter().copied();
                let length = path.metadata().map_or(0, |file| file.len());
                format!("file-{:016x}", stable_hash(name.chain(length.to_le_bytes())))
            }
        }
    }

    pub fn title(&self) -> String {
        match self {
            Picture::Numbers => tr!("jigsaw.numbers-only").into(),
            Picture::BuiltIn(name) => text(&format!("picture.{name}")).into(),
            Picture::Imported(_) => tr!("jigsaw.my-photo").into(),
            Picture::File(path) => {
                plain_text(&path.file_stem().unwrap_or_default().to_string_lossy(), LONGEST_TITLE)
            }
        }
    }

    pub fn is_photo(&self) -> bool {
        matches!(self, Picture::Imported(_) | Picture::File(_))
    }

    /// A photo's file.
    pub fn bytes(&self, save: &Save) -> Result<Arc<Vec<u8>>, Fault> {
        match self {
            Picture::Imported(file) => Ok(save.file(FileKind::Pictures, file).unwrap_or_default().into()),
            Picture::File(path) => Ok(platform::read_file(path)?.bytes),
            Picture::Numbers | Picture::BuiltIn(_) => Err(Fault::new("photo.not-a-picture")),
        }
    }

    fn frame_setting(&self) -> String {
        format!("jigsaw.frame.{}", self.name())
    }

    /// As the player last framed it.
    pub fn frame(&self, save: &Save) -> Frame {
        if !self.is_photo() {
            return Frame::MIDDLE;
        }
        save.setting(&self.frame_setting()).and_then(Frame::parse).unwrap_or(Frame::HIGH)
    }

    pub fn keep_frame(&self, save: &mut Save, frame: Frame) {
        save.set(&self.frame_setting(), frame);
    }

    /// The built-in pictures take turns; any other stays.
    pub fn next(&self) -> Picture {
        let Picture::BuiltIn(name) = self else { return self.clone() };
        let mut round = built_in_names().chain(built_in_names());
        Picture::BuiltIn(round.find(|each| each == name).and_then(|_| round.next()).unwrap_or(name))
    }

    /// Filed by its content, so that the same photo is kept once.
    pub fn keep(save: &mut Save, bytes: &[u8]) -> Picture {
        let name = format!("{:016x}.jpg", stable_hash(bytes.iter().copied()));
        Picture::Imported(save.keep_file(FileKind::Pictures, &name, bytes))
    }

    /// The name of the picture chosen for custom boards.
    pub fn chosen_name(save: &Save) -> &str {
        save.setting(CHOSEN_SETTING).unwrap_or(USUAL)
    }

    pub fn choose(&self, save: &mut Save) {
        save.set(CHOSEN_SETTING, self.name());
    }
}

fn holds_a_picture(path: &Path) -> bool {
    let mut head = Vec::new();
    File::open(path).and_then(|file| file.take(HEAD_LENGTH).read_to_end(&mut head)).is_ok()
        && photo::is_picture(&head)
}
