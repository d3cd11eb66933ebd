//! Cuts Godot's API down to the classes that the extension uses.
//!
//! gdext generates Rust for every class that it is told of. With all of Godot's classes, that code
//! takes longer to compile than everything else together.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::process::Run;
use crate::{files, workspace};

/// The oldest Godot that can load the extension.
const API_VERSION: &str = "4.6";
/// The setting in `.cargo/config.toml` that gdext reads.
const SETTING: &str = "GDRUST_GODOT_API_JSON";
/// gdext's own code does not compile without these.
const USED_BY_GDEXT: &str = "ClassDB EditorPlugin Engine FileAccess InputEventAction Logger \
    MultiplayerAPI MultiplayerPeer Node2D Node3D OS PackedScene ResourceLoader ResourceSaver \
    SceneTree ScriptBacktrace ScriptExtension ScriptLanguageExtension Window";

/// Writes the API into `.cargo`, and points Cargo's settings at it.
pub(crate) fn write() -> Result<()> {
    let mut words = words_in(USED_BY_GDEXT);
    for file in files::under(&workspace::root().join("rust/extension/src"))? {
        if file.extension().is_some_and(|extension| extension == "rs") {
            words.extend(words_in(&fs_err::read_to_string(file)?));
        }
    }
    let mut api: Value = serde_json::from_slice(&fs_err::read(whole_api()?)?)?;
    let classes = keep_named_classes(&mut api, &words)?;
    remove_descriptions(&mut api);
    // One line for each method keeps the file's changes readable.
    let text = api.to_string().replace(r#"},{"arguments""#, "},\n{\"arguments\"") + "\n";

    // gdext notices when the file's name changes, but not when its content does.
    let name = format!("godot-api-{:.8x}.json", Sha256::digest(&text));
    let folder = workspace::root().join(".cargo");
    for old in files::under(&folder)? {
        if old.extension().is_some_and(|extension| extension == "json") {
            fs_err::remove_file(old)?;
        }
    }
    fs_err::write(folder.join(&name), text)?;
    point_settings_at(&folder.join("config.toml"), &name)?;
    eprintln!("Wrote .cargo/{name}, with {} classes", classes.len());
    Ok(())
}

/// The file that gdext would use if it were given none.
fn whole_api() -> Result<PathBuf> {
    let metadata = workspace::cargo().args(["metadata", "--format-version=1"]).read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let manifest = list(&metadata["packages"])
        .iter()
        .find(|package| package["name"] == "gdextension-api")
        .and_then(|package| package["manifest_path"].as_str())
        .context("gdext no longer depends on gdextension-api")?;
    Ok(Path::new(manifest).with_file_name("src").join(API_VERSION).join("extension_api.json"))
}

/// The capitalised words outside comments. They are given in lower case, because Rust's `ClassDb`
/// is Godot's `ClassDB`.
fn words_in(code: &str) -> BTreeSet<String> {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    lines
        .flat_map(|line| line.split(|letter: char| !letter.is_ascii_alphanumeric()))
        .filter(|word| word.starts_with(|letter: char| letter.is_ascii_uppercase()))
        .map(str::to_lowercase)
        .collect()
}

/// Keeps the classes among `words` and their ancestors, and returns their names. A method or a
/// signal that takes or returns any other class is dropped.
fn keep_named_classes(api: &mut Value, words: &BTreeSet<String>) -> Result<BTreeSet<String>> {
    let classes = api["classes"].as_array_mut().context("the API has no classes")?;
    let mut kept = BTreeSet::new();
    for class in classes.iter().filter(|class| words.contains(&name(class).to_lowercase())) {
        let mut next = Some(class);
        while let Some(class) = next {
            kept.insert(name(class).to_owned());
            next = classes.iter().find(|parent| parent["name"] == class["inherits"]);
        }
    }
    let all: BTreeSet<String> = classes.iter().map(|class| name(class).to_owned()).collect();
    let dropped = &all - &kept;

    classes.retain(|class| kept.contains(name(class)));
    for class in classes {
        for kind in ["methods", "signals", "properties"] {
            if let Some(Value::Array(members)) = class.get_mut(kind) {
                members.retain(|member| !uses_any(member, &dropped));
            }
        }
    }
    for kind in ["singletons", "native_structures"] {
        if let Some(Value::Array(entries)) = api.get_mut(kind) {
            entries.retain(|entry| !uses_any(entry, &dropped));
        }
    }
    Ok(kept)
}

/// Whether one of `classes` is in a type, as `Tween` is in `enum::Tween.EaseType`.
fn uses_any(member: &Value, classes: &BTreeSet<String>) -> bool {
    let own = [&member["type"], &member["format"], &member["return_value"]["type"]];
    let arguments = list(&member["arguments"]).iter().map(|argument| &argument["type"]);
    let types = own.into_iter().chain(arguments).filter_map(Value::as_str);
    types
        .flat_map(|text| text.split(|letter: char| !letter.is_ascii_alphanumeric()))
        .any(|word| classes.contains(word))
}

/// Godot's manual is most of the file's size.
fn remove_descriptions(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|key, _| !key.ends_with("description"));
            for field in fields.values_mut() {
                remove_descriptions(field);
            }
        }
        Value::Array(items) => {
            for item in items {
                remove_descriptions(item);
            }
        }
        _ => {}
    }
}

fn point_settings_at(settings: &Path, file_name: &str) -> Result<()> {
    let text = fs_err::read_to_string(settings)?;
    let old = text.lines().find(|line| line.starts_with(SETTING));
    let old = old.with_context(|| format!("{} does not set {SETTING}", settings.display()))?;
    let new = format!(r#"{SETTING} = {{ value = ".cargo/{file_name}", relative = true }}"#);
    Ok(fs_err::write(settings, text.replace(old, &new))?)
}

fn name(class: &Value) -> &str {
    class["name"].as_str().unwrap_or_default()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_named_class_stays_with_its_ancestors_and_without_methods_that_need_others() {
        let free = json!({"name": "free", "arguments": [{"type": "enum::ClassDB.Kind"}]});
        let mut api = json!({
            "classes": [
                {"name": "Object", "methods": [
                    {"name": "tween", "return_value": {"type": "Tween"}},
                    {"name": "ease", "arguments": [{"type": "enum::Tween.EaseType"}]},
                    free,
                ]},
                {"name": "ClassDB", "inherits": "Object"},
                {"name": "Tween", "inherits": "Object"},
            ],
            "singletons": [{"type": "ClassDB"}, {"type": "Tween"}],
        });
        keep_named_classes(&mut api, &words_in("// Tween\nlet tween = ClassDb::new();")).unwrap();
        let expected = json!({
            "classes": [
                {"name": "Object", "methods": [free]},
                {"name": "ClassDB", "inherits": "Object"},
            ],
            "singletons": [{"type": "ClassDB"}],
        });
        assert_eq!(api, expected);
    }
}
