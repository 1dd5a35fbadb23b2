//! Writes into stored settings only what has changed. The rest may be an editor's, or another game's.

use giftfall_shared::user_toml;
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

/// What the game draws at random must be the same next time, so it is written even if unchanged.
/// Keys that were drawn together are written together, if the first of them is missing.
const DRAWN: [&[&str]; 2] = [&["name"], &["outfit-seed", "outfit"]];

/// Makes in `stored` the changes that lead from `before` to `after`. All three are TOML.
pub fn apply(stored: &str, before: &str, after: &str) -> Result<String, user_toml::Error> {
    let (mut file, after) = (parse(stored)?, parse(after)?);
    apply_to_table(file.as_table_mut(), parse(before)?.as_table(), after.as_table());
    let missing = Vec::from_iter(DRAWN.into_iter().filter(|keys| !file.contains_key(keys[0])));
    for key in missing.concat() {
        let is_something = |item: &&Item| item.as_table().is_none_or(|table| !table.is_empty());
        if let Some(drawn) = after.get(key).filter(is_something) {
            file.entry(key).or_insert(drawn.clone());
        }
    }
    Ok(file.to_string())
}

fn parse(text: &str) -> Result<DocumentMut, user_toml::Error> {
    text.parse().map_err(|error: toml_edit::TomlError| {
        user_toml::Error::from_parser(text, error.span(), error.message())
    })
}

fn apply_to_table(file: &mut dyn TableLike, before: &Table, after: &Table) {
    for (key, _) in before.iter().filter(|(key, _)| !after.contains_key(key)) {
        file.remove(key);
    }
    for (key, new) in after {
        match new {
            Item::Table(new) => {
                let old = before.get(key).and_then(Item::as_table).cloned().unwrap_or_default();
                let mut added = Table::new();
                let present = file.get_mut(key).and_then(Item::as_table_like_mut);
                apply_to_table(present.unwrap_or(&mut added), &old, new);
                if !added.is_empty() {
                    added.set_implicit(true);
                    file.entry(key).or_insert(Item::Table(added));
                }
            }
            Item::Value(new) if before.get(key).map(Item::to_string) != Some(new.to_string()) => {
                set(file.entry(key).or_insert(Item::None), new.clone());
            }
            _ => {}
        }
    }
}

/// A comment on the line stays.
fn set(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        value.decor_mut().clone_from(old.decor());
    }
    *item = Item::Value(value);
}
