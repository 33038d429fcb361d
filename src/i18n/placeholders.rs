//! The named placeholders in a message, such as `{score}`.

use std::collections::BTreeSet;

/// Splits off the text before the first placeholder, its name, and the text after it.
fn split_at_placeholder(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('{')?;
    let (name, after) = rest.split_once('}')?;
    Some((before, name, after))
}

pub fn names_in(mut text: &str) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    while let Some((_, name, after)) = split_at_placeholder(text) {
        names.insert(name);
        text = after;
    }
    names
}

/// Replaces each placeholder with its value. Braces in a value, such as a name, stay as they are.
pub fn fill(mut text: &str, value_of: impl Fn(&str) -> String) -> String {
    let mut filled = String::new();
    while let Some((before, name, after)) = split_at_placeholder(text) {
        filled += before;
        filled += &value_of(name);
        text = after;
    }
    filled + text
}
