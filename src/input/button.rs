//! Keys, mouse buttons and gamepad buttons, and their names in the config.

use serde::{Deserialize, Serialize};

/// A key's USB usage number, which identifies its position whatever is printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub u16);

impl Key {
    pub const A: Self = Self(4);
    pub const D: Self = Self(7);
    pub const M: Self = Self(16);
    pub const P: Self = Self(19);
    pub const S: Self = Self(22);
    pub const W: Self = Self(26);
    pub const ENTER: Self = Self(40);
    pub const ESCAPE: Self = Self(41);
    pub const BACKSPACE: Self = Self(42);
    pub const TAB: Self = Self(43);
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

    /// The key's digit, if it is 1 to 9 on the top row or the keypad.
    pub fn digit(self) -> Option<u32> {
        match u32::from(self.0) {
            code @ 30..=38 => Some(code - 29),
            code @ 89..=97 => Some(code - 88),
            _ => None,
        }
    }
}

/// A gamepad button, numbered as in the standard layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pad(pub u8);

impl Pad {
    pub const A: Self = Self(0);
    pub const B: Self = Self(1);
    pub const X: Self = Self(2);
    pub const Y: Self = Self(3);
    pub const START: Self = Self(6);
    pub const LEFT_SHOULDER: Self = Self(9);
    pub const RIGHT_SHOULDER: Self = Self(10);
    pub const UP: Self = Self(11);
    pub const DOWN: Self = Self(12);
    pub const LEFT: Self = Self(13);
    pub const RIGHT: Self = Self(14);
}

/// A key, a gamepad button or a mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Button {
    Key(Key),
    Pad(Pad),
    LeftMouse,
    RightMouse,
}

/// The keys that can be bound: a first usage number, and the US names of consecutive keys from it.
/// Enter, Esc and F11 are left out, so that no binding can make the menus unusable.
const KEY_NAME_RANGES: [(u16, &str); 6] = [
    (4, "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0"),
    (
        42,
        "backspace tab space minus equals left_bracket right_bracket backslash hash \
          semicolon quote grave comma period slash caps_lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10",
    ),
    (69, "f12"),
    (72, "pause insert home page_up delete end page_down right left down up"),
    (84, "num_divide num_multiply num_minus num_plus"),
    (89, "num_1 num_2 num_3 num_4 num_5 num_6 num_7 num_8 num_9 num_0 num_period less"),
];
const MODIFIER_KEY_NAME_RANGES: [(u16, &str); 2] =
    [(224, "left_ctrl left_shift left_alt"), (228, "right_ctrl right_shift right_alt")];
const PAD_BUTTON_NAMES: &str = "pad_a pad_b pad_x pad_y pad_back pad_guide pad_start pad_ls pad_rs \
    pad_lb pad_rb pad_up pad_down pad_left pad_right";

impl Button {
    /// Every button that can be bound, with its name.
    pub fn bindable() -> impl Iterator<Item = (Self, &'static str)> {
        let named_keys = KEY_NAME_RANGES
            .into_iter()
            .chain(MODIFIER_KEY_NAME_RANGES)
            .flat_map(|(first, names)| (first..).zip(names.split_whitespace()));
        let named_pad_buttons = (0..)
            .zip(PAD_BUTTON_NAMES.split_whitespace())
            .map(|(number, name)| (Self::Pad(Pad(number)), name));
        named_keys.map(|(usage, name)| (Self::Key(Key(usage)), name)).chain(named_pad_buttons)
    }

    /// The button's name in the config, or `None` if it cannot be bound.
    pub fn name(self) -> Option<&'static str> {
        Self::bindable().find(|(button, _)| *button == self).map(|(_, name)| name)
    }

    pub fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }
}

impl From<Button> for String {
    fn from(button: Button) -> Self {
        button.name().unwrap_or_default().into()
    }
}

impl TryFrom<String> for Button {
    type Error = String;

    fn try_from(wanted: String) -> Result<Self, String> {
        Self::bindable()
            .find(|(_, name)| *name == wanted)
            .map(|(button, _)| button)
            .ok_or_else(|| format!("{wanted} is not a button"))
    }
}
