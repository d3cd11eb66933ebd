//! A versioned JSON object that running copies share. Each writes only what it changed, so the
//! others' changes, and fields that it does not know, survive.

use serde_json::{Map, Value};

const VERSION: u64 = 1;

pub(crate) type Document = Map<String, Value>;

pub(crate) fn parse(bytes: &[u8]) -> Result<Document, String> {
    // Windows editors add a byte order mark.
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let document: Document = serde_json::from_slice(bytes).map_err(|error| error.to_string())?;
    match document.get("version").and_then(Value::as_u64) {
        Some(VERSION) => Ok(document),
        Some(other) => {
            Err(format!("it is of version {other}, and this app reads version {VERSION}"))
        }
        None => Err("it has no version".into()),
    }
}

/// A list is a set, and only grows. Any other value is replaced.
pub(crate) fn merge(document: &mut Document, changes: &Document) {
    for (name, change) in changes {
        match (document.get_mut(name), change) {
            (Some(Value::Array(items)), Value::Array(more)) => {
                items.extend(more.iter().cloned());
                items.sort_by_cached_key(Value::to_string);
                items.dedup();
            }
            _ => _ = document.insert(name.clone(), change.clone()),
        }
    }
}

pub(crate) fn to_bytes(mut document: Document) -> Vec<u8> {
    document.insert("version".into(), VERSION.into());
    format!("{:#}\n", Value::Object(document)).into_bytes()
}
