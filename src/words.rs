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

/// A count with its noun, such as "1 brick" or "2 bricks".
pub fn plural(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Lists alternatives, such as "easy, normal or hard".
pub fn one_of(choices: &[&str]) -> String {
    match choices {
        [] | [_] => choices.concat(),
        [others @ .., last] => format!("{} or {last}", others.join(", ")),
    }
}

/// A number with thousands separators, such as "12,500".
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

/// A chance as a percentage. Rounding never turns it into 0% or 100%.
pub fn percent(chance: f64, places: usize) -> String {
    let percent = 100.0 * chance;
    let smallest_shown_percent = 0.1_f64.powi(places as i32);
    match percent {
        0.0 | 100.0 => format!("{percent:.0}%"),
        _ if percent < smallest_shown_percent => format!("<{smallest_shown_percent:.places$}%"),
        _ if percent > 100.0 - smallest_shown_percent => {
            format!(">{:.places$}%", 100.0 - smallest_shown_percent)
        }
        _ => format!("{percent:.places$}%"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_is_shown_as_one() {
        assert_eq!(
            [0.0, 1e-9, 0.7981, 0.9999, 1.0].map(|chance| percent(chance, 1)),
            ["0%", "<0.1%", "79.8%", ">99.9%", "100%"]
        );
        assert_eq!([0.004, 0.996].map(|chance| percent(chance, 0)), ["<1%", ">99%"]);
    }

    #[test]
    fn a_quote_is_short_and_cannot_drive_a_terminal() {
        assert_eq!(quoted("a\x1b[2J\u{202e}b"), "'a[2Jb'");
        assert_eq!(quoted(&"é".repeat(99)).chars().count(), MAX_QUOTE_CHARS + 3);
    }
}
