//! Numbers and players' text as they are shown, in the window and in the terminal.

const MAX_QUOTE_CHARS: usize = 40;

/// The text without characters that would break a line, a table or a terminal.
pub fn printable(text: &str) -> String {
    let is_invisible_formatting =
        |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let single_line_chars = text
        .chars()
        .map(|c| if matches!(c, '\t' | '\n' | '\u{2028}' | '\u{2029}') { ' ' } else { c });
    single_line_chars.filter(|c| !c.is_control() && !is_invisible_formatting(c)).collect()
}

/// A player's text, shortened and made printable, in quotes.
pub fn quoted(text: &str) -> String {
    let mut characters = text.chars();
    let kept_prefix: String = characters.by_ref().take(MAX_QUOTE_CHARS).collect();
    format!("'{}{}'", printable(&kept_prefix), if characters.next().is_some() { "…" } else { "" })
}

/// A number with thousands separators, such as "12,500", as the terminal and the files have it.
pub fn with_commas(number: impl Into<u64>) -> String {
    match number.into() {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", with_commas(large / 1000), large % 1000),
    }
}

/// A time in minutes and seconds, such as "1:05".
pub fn minutes_and_seconds(ms: u32) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_is_short_and_cannot_drive_a_terminal() {
        assert_eq!(quoted("a\x1b[2J\u{202e}b"), "'a[2Jb'");
        assert_eq!(quoted(&"é".repeat(99)).chars().count(), MAX_QUOTE_CHARS + 3);
    }
}
