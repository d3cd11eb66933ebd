//! The add-on's translations, read when a sentence is first wanted in their language.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use godot::classes::{ResourceLoader, Translation, TranslationServer};
use godot::prelude::*;

use crate::ADDON;

/// Plain Rust values, which any thread may read and which need no Godot when the library unloads.
struct Catalogue {
    locale: String,
    sentences: HashMap<String, String>,
}

static CATALOGUE: Mutex<Option<Catalogue>> = Mutex::new(None);

/// The project's own translation of a sentence if it has one, or else the add-on's.
pub(crate) fn look_up(english: &str) -> String {
    let server = TranslationServer::singleton();
    let projects = server.translate(english).to_string();
    if projects != english {
        return projects;
    }
    let locale = server.get_locale().to_string();
    let lock = || CATALOGUE.lock().unwrap_or_else(PoisonError::into_inner);
    if lock().as_ref().is_none_or(|catalogue| catalogue.locale != locale) {
        let sentences = read(&locale).unwrap_or_default();
        *lock() = Some(Catalogue { locale, sentences });
    }
    lock()
        .as_ref()
        .and_then(|catalogue| catalogue.sentences.get(english).cloned())
        .unwrap_or(projects)
}

/// Reads the file whose name is nearest to `locale`, if one is in its language.
fn read(locale: &str) -> Option<HashMap<String, String>> {
    let (folder, server) = (format!("{ADDON}/translations"), TranslationServer::singleton());
    let files = ResourceLoader::singleton().list_directory(&folder);
    let likeness = |file: &&GString| server.compare_locales(locale, &file.get_basename());
    let file = files.as_slice().iter().filter(|file| likeness(file) > 0).max_by_key(likeness)?;
    let translation = try_load::<Translation>(&format!("{folder}/{file}")).ok()?;
    let pair = |english: &GString| {
        (english.to_string(), translation.get_message(&StringName::from(english)).to_string())
    };
    let all = translation.get_message_list();
    Some(all.as_slice().iter().map(pair).filter(|(_, text)| !text.is_empty()).collect())
}
