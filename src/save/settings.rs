//! Settings: named values with defaults. The names are in saves, so they never change.

use std::ops::RangeInclusive;

use super::{Record, Save};

/// Of two, the later revision wins, and then the greater value.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub struct Setting {
    pub revision: u64,
    pub value: String,
}

/// A setting that is on or off. Its name is also the key of its label.
#[derive(Clone, Copy)]
pub struct Switch {
    pub name: &'static str,
    pub default: bool,
}

/// A whole number in a range.
pub struct Dial {
    pub name: &'static str,
    pub range: RangeInclusive<i32>,
    pub default: i32,
}

impl Save {
    pub fn setting(&self, name: &str) -> Option<&str> {
        self.progress().settings.get(name).map(|setting| setting.value.as_str())
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        let value = value.to_string();
        if self.setting(name) != Some(&value) {
            let revision = self.progress().settings.get(name).map_or(1, |setting| setting.revision + 1);
            self.add(Record::Setting { name: name.into(), setting: Setting { revision, value } });
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.setting(switch.name).and_then(|value| value.parse().ok()).unwrap_or(switch.default)
    }

    pub fn flip(&mut self, switch: Switch) {
        self.set(switch.name, !self.is_on(switch));
    }

    pub fn dial(&self, dial: &Dial) -> i32 {
        let value = self.setting(dial.name).and_then(|value| value.parse().ok());
        value.filter(|value| dial.range.contains(value)).unwrap_or(dial.default)
    }
}
