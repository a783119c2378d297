//! What an import has added, in words.

use std::fmt;

use super::tr;
use crate::save::Imported;

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let counts = [
            ("imported.bests", self.bests),
            ("imported.games", self.games),
            ("imported.dailies", self.dailies),
            ("imported.items", self.items),
            ("imported.packs", self.packs),
            ("imported.pictures", self.pictures),
            ("imported.others", self.others),
        ];
        let in_words = |(key, count): (&str, usize)| {
            tr!(&format!("{key}.{}", if count == 1 { "one" } else { "many" }), count = count)
        };
        let added: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 0).map(in_words).collect();
        if self.is_damaged {
            write!(f, "{} ", tr!("save.partly-read"))?;
        }
        if added.is_empty() {
            return f.write_str(tr!("imported.nothing"));
        }
        f.write_str(&tr!("imported.added", list = added.join(" · ")))
    }
}
