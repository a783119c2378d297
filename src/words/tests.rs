use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;

fn placeholders(language: &str) -> BTreeMap<&'static str, BTreeSet<String>> {
    let names = |text: &str| text.split('{').skip(1).map(|s| s.split('}').next().unwrap().into()).collect();
    entries(language).iter().map(|(key, text)| (*key, names(text))).collect()
}

fn source_under(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| source_under(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn every_language_has_the_same_placeholders() {
    let english = placeholders("en");
    for language in LANGUAGES {
        let other = placeholders(language);
        for key in english.keys() {
            assert_eq!(english.get(key), other.get(key), "{key} in {language}");
        }
    }
}

#[test]
fn every_key_in_the_source_has_a_text() {
    let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).replace("include_str!", "");
    for opening in [concat!("tr!", "("), concat!("Fault::new", "(")] {
        let literals = source.split(opening).skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"'));
        for key in literals.map(|rest| rest.split('"').next().unwrap()).filter(|key| *key != "key") {
            assert!(table("en").contains_key(key), "no text for {key}");
        }
    }
}

#[test]
fn a_value_that_looks_like_a_placeholder_stays_as_it_is() {
    assert_eq!(fill("{a} and {b}.", &[("a", &"{b}"), ("b", &2)]), "{b} and 2.");
}

#[test]
fn a_locale_picks_its_language() {
    for (locale, expected) in [("zh_CN.UTF-8", "zh"), ("ZH-Hans", "zh"), ("de_DE", "en"), ("", "en")] {
        set_language(locale);
        assert_eq!(language(), expected);
    }
}
