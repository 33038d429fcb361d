//! Level codes: a whole level as one line of ASCII letters and digits.
//!
//! A code is `PREFIX`, the level's text compressed with deflate and written in base 62, and a
//! CRC-32 of those characters. The text has a line each for the author, the title, the bricks and
//! the bonuses, and then the lines of the extras.

use super::caption::caption;
use super::extras::{self, ExtraLine};
use crate::i18n::{Message, msg};
use crate::rules::brickout::level::{Cells, GRID, Level};

/// The start of every code. A new format needs a new digit.
const PREFIX: &str = "BRK1";
/// Each 8 bytes become 11 characters, and the checksum 6.
const BLOCK_BYTES: usize = 8;
const BLOCK_CHARS: usize = 11;
const CHECKSUM_CHARS: usize = 6;
/// No code is shorter than this, and no ordinary word is as long.
const MIN_CODE_CHARS: usize = 32;
/// The longest text that a code may unpack to, which is enough for the longest captions.
const MAX_TEXT_BYTES: usize = 12_000;
const BEST_COMPRESSION: u8 = 10;

pub fn to_code(level: &Level) -> String {
    let grids = [level.bricks.clone().into(), level.bonuses.clone().into()];
    let mut lines = [[caption(&level.author), caption(&level.title)], grids].concat();
    lines.extend(extras::lines_of(level).iter().map(ExtraLine::to_short_text));
    pack(&lines.join("\n"))
}

/// Reads a code. The error says what is wrong with it, and what to do.
pub fn from_code(code: &str) -> Result<Level, Message> {
    let (body, given_checksum) = code.split_at(code.len().saturating_sub(CHECKSUM_CHARS));
    if checksum(body) != given_checksum {
        return Err(
            msg!("its code has a wrong or a missing character. Copy it again, whole.").into()
        );
    }
    let level = unpack(body).and_then(|text| parse(&text));
    level.ok_or(msg!("its code is from a newer Brickout. Update the game.").into())
}

/// The words in a line of text that are meant as codes, even if one character of the prefix is
/// wrong or missing.
pub fn codes_in(line: &str) -> impl Iterator<Item = &str> {
    let is_like_prefix = |start: &str| strsim::levenshtein(start, PREFIX) <= 1;
    line.split(|c: char| !c.is_ascii_alphanumeric()).filter(move |word| {
        word.len() >= MIN_CODE_CHARS
            && (is_like_prefix(&word[..PREFIX.len()]) || is_like_prefix(&word[..PREFIX.len() - 1]))
    })
}

pub(super) fn pack(text: &str) -> String {
    let mut code = String::from(PREFIX);
    let bytes = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), BEST_COMPRESSION);
    for chunk in bytes.chunks(BLOCK_BYTES) {
        let mut block = [0; BLOCK_BYTES];
        block[..chunk.len()].copy_from_slice(chunk);
        code += &format!("{:0>BLOCK_CHARS$}", base62::encode(u64::from_be_bytes(block)));
    }
    let checksum = checksum(&code);
    code + &checksum
}

fn checksum(body: &str) -> String {
    format!("{:0>CHECKSUM_CHARS$}", base62::encode(crc32fast::hash(body.as_bytes())))
}

fn unpack(body: &str) -> Option<String> {
    let mut bytes = Vec::new();
    for block in body.strip_prefix(PREFIX)?.as_bytes().chunks(BLOCK_CHARS) {
        bytes.extend(u64::try_from(base62::decode(block).ok()?).ok()?.to_be_bytes());
    }
    let text = miniz_oxide::inflate::decompress_to_vec_with_limit(&bytes, MAX_TEXT_BYTES).ok()?;
    String::from_utf8(text).ok()
}

fn parse(text: &str) -> Option<Level> {
    let mut lines = text.split('\n');
    let mut level = Level {
        author: caption(lines.next()?),
        title: caption(lines.next()?),
        bricks: Cells::try_from(lines.next()?.to_owned()).ok()?,
        bonuses: Cells::try_from(lines.next()?.to_owned()).ok()?,
        ..Level::default()
    };
    for line in lines {
        extras::apply_line(&ExtraLine::from_short_text(line), &mut level).ok()?;
    }
    (level.bricks.grid() == GRID && level.bonuses.grid() == GRID).then_some(level)
}
