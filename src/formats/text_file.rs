//! Text in whatever encoding an editor left it, and changes that leave the other bytes alone.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A decoded file that remembers its bytes.
pub struct TextFile<'a> {
    pub text: String,
    /// The byte-order mark, if there is one, and the bytes after it.
    mark: &'a [u8],
    body: &'a [u8],
    encoding: &'static Encoding,
}

/// One line, without its line end.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// Where it starts in the text.
    pub start: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

impl<'a> TextFile<'a> {
    pub fn decode(bytes: &'a [u8]) -> Self {
        let (encoding, mark_length) =
            Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
        let (mark, body) = bytes.split_at(mark_length);
        let text = if is_utf16(encoding) {
            encoding.decode_without_bom_handling(body).0.into_owned()
        } else {
            // Line by line, so that one damaged or pasted line cannot garble the others.
            byte_lines(body)
                .map(|line| line_encoding(line).decode_without_bom_handling(line).0)
                .collect()
        };
        Self { text, mark, body, encoding }
    }

    /// The lines, which may end in LF, CRLF or CR.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        let (mut number, mut start) = (0, 0);
        std::iter::from_fn(move || {
            let rest = self.text.get(start..).filter(|rest| !rest.is_empty())?;
            let length = rest.bytes().position(is_line_end).unwrap_or(rest.len());
            number += 1;
            let line = Line { number, start, text: &rest[..length] };
            start += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
            Some(line)
        })
    }

    /// The line end that new lines should have: that of the first line.
    pub fn line_end(&self) -> &'static str {
        let rest = &self.text[self.lines().next().map_or(0, |line| line.end())..];
        ["\r\n", "\r"].into_iter().find(|end| rest.starts_with(end)).unwrap_or("\n")
    }

    /// The file with these lines added at its end.
    pub fn with_lines_added(&self, lines: &[&str]) -> Vec<u8> {
        let is_open = self.text.bytes().next_back().is_some_and(|last| !is_line_end(last));
        let parts: Vec<_> =
            is_open.then_some("").into_iter().chain(lines.iter().copied()).chain([""]).collect();
        self.with_replaced(self.text.len()..self.text.len(), &parts.join(self.line_end()))
    }

    /// The file with a range of its text replaced.
    pub fn with_replaced(&self, range: Range<usize>, new: &str) -> Vec<u8> {
        let Some(new_bytes) = self.encode(new) else {
            // Only Unicode can hold it. The mark is how Notepad and Excel will know.
            return ["\u{feff}", &self.text[..range.start], new, &self.text[range.end..]]
                .concat()
                .into_bytes();
        };
        // UTF-16 that was cut in mid-character would shift all that is added after it.
        let padding: &[u8] =
            if is_utf16(self.encoding) && self.body.len() % 2 == 1 { &[0] } else { &[] };
        let body = [self.body, padding].concat();
        let [start, end] =
            [range.start, range.end].map(|place| self.byte_offset(place).min(body.len()));
        [self.mark, &body[..start], &new_bytes, &body[end..]].concat()
    }

    fn encode(&self, text: &str) -> Option<Vec<u8>> {
        if is_utf16(self.encoding) {
            let to_bytes =
                if self.encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return Some(text.encode_utf16().flat_map(to_bytes).collect());
        }
        if text.is_ascii() {
            return Some(text.into());
        }
        let (bytes, _, has_gaps) = self.encoding.encode(text);
        let reads_back = !has_gaps
            && byte_lines(&bytes)
                .all(|line| line.is_ascii() || line_encoding(line) == self.encoding);
        reads_back.then(|| bytes.into_owned())
    }

    /// Where a place in the text is in the body.
    fn byte_offset(&self, place: usize) -> usize {
        if place == self.text.len() {
            return usize::MAX;
        }
        if is_utf16(self.encoding) {
            return 2 * self.text[..place].encode_utf16().count();
        }
        let lines = self.text[..place].split_inclusive(['\n', '\r']).zip(byte_lines(self.body));
        lines
            .map(
                |(text, bytes)| {
                    if line_encoding(bytes) == UTF_8 { text.len() } else { text.chars().count() }
                },
            )
            .sum()
    }
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

fn is_utf16(encoding: &Encoding) -> bool {
    encoding == UTF_16LE || encoding == UTF_16BE
}

fn byte_lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| is_line_end(byte))
}

fn line_encoding(line: &[u8]) -> &'static Encoding {
    if str::from_utf8(line).is_ok() { UTF_8 } else { WINDOWS_1252 }
}

/// The encoding of a file with no byte-order mark.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if line_encoding(bytes) == UTF_8 => UTF_8,
        _ if byte_lines(bytes).any(|line| !line.is_ascii() && line_encoding(line) == UTF_8) => {
            UTF_8
        }
        _ => WINDOWS_1252,
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// The same text as editors save it: each encoding with each line end.
    pub fn resaved(text: &str) -> Vec<Vec<u8>> {
        let mut files = Vec::new();
        for line_end in ["\n", "\r\n", "\r"] {
            let plain = text.replace('\n', line_end);
            for text in [plain.clone(), format!("\u{feff}{plain}")] {
                files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
                files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
                files.push(text.into_bytes());
            }
            if let (bytes, _, false) = WINDOWS_1252.encode(&plain) {
                files.push(bytes.into_owned());
            }
        }
        files
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        for bytes in resaved("# Réglages €\n\nlast") {
            let file = TextFile::decode(&bytes);
            let lines: Vec<_> = file.lines().map(|line| (line.number, line.text)).collect();
            assert_eq!(lines, [(1, "# Réglages €"), (2, ""), (3, "last")]);
        }
    }

    #[test]
    fn changes_keep_the_encoding_and_the_line_ends() {
        for (before, after) in
            resaved("an é\nto € old").iter().zip(resaved("an é\nto € new\nZoë\n"))
        {
            let file = TextFile::decode(before);
            let start = file.text.find("old").unwrap();
            let replaced = file.with_replaced(start..start + 3, "new");
            assert_eq!(TextFile::decode(&replaced).with_lines_added(&["Zoë"]), after);
        }
    }

    #[test]
    fn windows_1252_becomes_utf8_when_it_cannot_hold_a_name() {
        for name in ["李明", "Ã©"] {
            let saved = TextFile::decode(b"Zo\xeb\n").with_lines_added(&[name]);
            assert_eq!(saved, format!("\u{feff}Zoë\n{name}\n").into_bytes());
        }
    }

    #[test]
    fn a_file_cut_in_mid_character_keeps_its_other_lines_and_takes_new_ones() {
        let utf16: Vec<u8> =
            "\u{feff}Zoë\n李明".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for whole in ["Zoë\n李明".as_bytes(), &utf16] {
            let cut = &whole[..whole.len() - 1];
            let saved = TextFile::decode(cut).with_lines_added(&["Ж"]);
            let text = TextFile::decode(&saved).text;
            assert!(
                saved.starts_with(cut) && text.starts_with("Zoë\n") && text.ends_with("\nЖ\n"),
                "{text}"
            );
        }
    }
}
