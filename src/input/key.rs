//! Physical keys.

/// A key by its place on the keyboard, whatever is printed on it: its USB usage number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub u16);

impl Key {
    pub const A: Self = Self(4);
    pub const D: Self = Self(7);
    pub const P: Self = Self(19);
    pub const S: Self = Self(22);
    pub const W: Self = Self(26);
    pub const ENTER: Self = Self(40);
    pub const ESCAPE: Self = Self(41);
    pub const BACKSPACE: Self = Self(42);
    pub const SPACE: Self = Self(44);
    pub const HOME: Self = Self(74);
    pub const PAGE_UP: Self = Self(75);
    pub const DELETE: Self = Self(76);
    pub const END: Self = Self(77);
    pub const PAGE_DOWN: Self = Self(78);
    pub const RIGHT: Self = Self(79);
    pub const LEFT: Self = Self(80);
    pub const DOWN: Self = Self(81);
    pub const UP: Self = Self(82);
    pub const KEYPAD_ENTER: Self = Self(88);

    /// 1 to 9, on the top row or the keypad.
    pub fn digit(self) -> Option<u32> {
        match u32::from(self.0) {
            code @ 30..=38 => Some(code - 29),
            code @ 89..=97 => Some(code - 88),
            _ => None,
        }
    }
}
