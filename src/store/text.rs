//! Decodes text files in any encoding, and splits them into lines with any line ending.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::i18n::{Message, msg};

pub const BOM: &str = "\u{feff}";
/// How many bytes are given to the encoding detector, which is slow on large input.
const ENCODING_SAMPLE_BYTES: usize = 1 << 16;

/// Tells the encoding detector to assume no region, for files with names in any language.
pub const NO_REGION_HINT: Option<&[u8]> = None;
/// Tells the encoding detector to prefer European encodings. Without this hint, one accented letter
/// in a mostly ASCII file can be mistaken for Chinese.
pub const EUROPE_REGION_HINT: Option<&[u8]> = Some(b"eu");

/// Decodes a file's bytes as text, detecting the encoding and removing any byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    decode_with_guessed_encoding(bytes, EUROPE_REGION_HINT).0
}

/// Decodes a file's bytes, and also returns the guessed encoding if the file is not Unicode.
///
/// The first release added scores to two kinds of file that the detector cannot read, and those
/// must still open: UTF-16 with no mark, and UTF-8 with some lines in another encoding.
pub fn decode_with_guessed_encoding(
    bytes: &[u8],
    region: Option<&[u8]>,
) -> (String, Option<&'static Encoding>) {
    let bytes = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => {
            return (UTF_16LE.decode(bytes).0.into(), None);
        }
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => {
            return (UTF_16BE.decode(bytes).0.into(), None);
        }
        _ => bytes.strip_prefix(BOM.as_bytes()).unwrap_or(bytes),
    };
    if let Ok(text) = str::from_utf8(bytes) {
        return (text.into(), None);
    }
    let byte_lines = || bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let is_utf8 = |line: &[u8]| str::from_utf8(line).is_ok();
    let non_utf8_sample =
        byte_lines().filter(|line| !is_utf8(line)).flatten().take(ENCODING_SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&non_utf8_sample.copied().collect::<Vec<_>>(), false);
    let guessed_encoding = detector.guess(region, Utf8Detection::Allow);
    let encoding_of_line = |line| if is_utf8(line) { UTF_8 } else { guessed_encoding };
    (
        byte_lines()
            .map(|line| encoding_of_line(line).decode_without_bom_handling(line).0)
            .collect(),
        Some(guessed_encoding),
    )
}

/// Returns a message that tells the player which encoding was guessed, as the guess may be wrong.
pub fn guessed_encoding_note(guess: &'static Encoding) -> Message {
    msg!(
        "it was read as {encoding}. If a name looks wrong, save the file as UTF-8.",
        encoding = guess.name()
    )
}

/// One line of a text, without its line ending.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// The line number, counted from 1.
    pub number: usize,
    /// The byte offset in the text at which the line starts.
    pub start: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// The lines of a text, which may end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut line_number = 0;
    let mut line_start = 0;
    std::iter::from_fn(move || {
        let remaining_text =
            text.get(line_start..).filter(|remaining_text| !remaining_text.is_empty())?;
        let line_bytes = remaining_text
            .bytes()
            .position(|byte| b"\r\n".contains(&byte))
            .unwrap_or(remaining_text.len());
        line_number += 1;
        let line =
            Line { number: line_number, start: line_start, text: &remaining_text[..line_bytes] };
        line_start +=
            line_bytes + if remaining_text[line_bytes..].starts_with("\r\n") { 2 } else { 1 };
        Some(line)
    })
}

/// Returns the line ending to use for new lines: the same as the first line's, or LF by default.
pub fn line_end(text: &str) -> &'static str {
    let from_first_line_end = text.trim_start_matches(|c| c != '\r' && c != '\n');
    ["\r\n", "\r"].into_iter().find(|end| from_first_line_end.starts_with(end)).unwrap_or("\n")
}

/// Adds a line at the end, even if the last line has no line end.
pub fn push_line(text: &mut String, line: &str) {
    let line_ending = line_end(text);
    if !text.is_empty() && !text.ends_with(['\r', '\n']) {
        text.push_str(line_ending);
    }
    text.push_str(line);
    text.push_str(line_ending);
}

#[cfg(test)]
pub mod tests {
    use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254, WINDOWS_1257};

    use super::*;

    /// Returns the text encoded in every combination of encoding and line ending that editors use.
    pub fn in_every_encoding(text: &str) -> Vec<Vec<u8>> {
        let mut encoded_files = Vec::new();
        for line_end in ["\n", "\r\n", "\r"] {
            let text_without_bom = text.replace('\n', line_end);
            for text in [text_without_bom.clone(), format!("{BOM}{text_without_bom}")] {
                encoded_files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
                encoded_files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
                encoded_files.push(text.into_bytes());
            }
            if let (bytes, _, false) = WINDOWS_1252.encode(&text_without_bom) {
                encoded_files.push(bytes.into_owned());
            }
        }
        encoded_files
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        for bytes in in_every_encoding("# Réglages €\n\nlast") {
            let text = decode(&bytes);
            let lines: Vec<_> = lines(&text).map(|line| (line.number, line.text)).collect();
            assert_eq!(lines, [(1, "# Réglages €"), (2, ""), (3, "last")]);
        }
    }

    #[test]
    fn names_in_old_windows_encodings_are_read() {
        for (encoding, names) in [
            (WINDOWS_1252, &["Zoë", "Søren", "Þórður", "Šimon", "ÅÄÖ", "Al’s", "é"][..]),
            (WINDOWS_1251, &["Ирина", "Оля Петрова"]),
            (WINDOWS_1250, &["Przemysław", "Elżbieta", "Jiří"]),
            (WINDOWS_1254, &["Barış Yılmaz", "Işıl Şahin"]),
            (WINDOWS_1257, &["Līga Kalniņa", "Kęstutis, Artūras ir Žydrūnas"]),
        ] {
            for name in names {
                let text = format!("classic\t{name}\t100\n");
                let (decoded, guess) =
                    decode_with_guessed_encoding(&encoding.encode(&text).0, NO_REGION_HINT);
                assert_eq!((decoded, guess.is_some()), (text, true));
            }
        }
    }

    #[test]
    fn a_line_that_was_pasted_or_cut_short_does_not_garble_the_others() {
        let mixed_encoding_bytes = [b"Zo\xeb\n", "李明\n".as_bytes()].concat();
        assert_eq!(decode(&mixed_encoding_bytes), "Zoë\n李明\n");
        let truncated_utf8 =
            ["Zoë\n".as_bytes(), &"李".as_bytes()[..2], "\nЖ\n".as_bytes()].concat();
        let text = decode(&truncated_utf8);
        assert!(text.starts_with("Zoë\n") && text.ends_with("\nЖ\n"), "{text}");
    }
}
