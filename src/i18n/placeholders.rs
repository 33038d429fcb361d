//! The named placeholders in a message, such as `{score}`.

/// Splits off the text before the first placeholder, its name, and the text after it.
fn split_at_placeholder(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('{')?;
    let (name, after) = rest.split_once('}')?;
    Some((before, name, after))
}

/// The names of the placeholders, each once.
pub fn names_in(mut text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    while let Some((_, name, after)) = split_at_placeholder(text) {
        names.push(name);
        text = after;
    }
    names.sort_unstable();
    names.dedup();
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
