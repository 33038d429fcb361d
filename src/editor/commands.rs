//! The one table of the editor's commands. It drives the keys, the buttons and their help.

use EditorCommand::*;

use Tool::{Fill, Paint, Pick, Rectangle, Select};

/// What a press on the grid does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Paint,
    Rectangle,
    Fill,
    Pick,
    Select,
}

/// What the player wants to do after leaving the open set, which may have to be saved first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PendingAction {
    New,
    Open,
    Campaign,
    Back,
    Quit,
}

/// What a key or a button asks for. A pair of numbers is a step in columns and rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorCommand {
    Save,
    Leave(PendingAction),
    Undo,
    Redo,
    Use(Tool),
    MirrorAcross,
    MirrorDown,
    Shift(i32, i32),
    Play,
    Test,
    Title,
    Author,
    Add,
    Duplicate,
    Delete,
    Copy,
    Paste,
    /// Moves the level by so many places in the set.
    Move(isize),
    Turn(isize),
    Cursor(i32, i32),
    Apply {
        erases: bool,
    },
    /// Chooses the brush so many places further on in the palette.
    Choose(isize),
}

/// A command, its key, the label on its button, and its help.
pub type Row = (EditorCommand, &'static str, &'static str, &'static str);

#[rustfmt::skip]
pub const FILE: &[Row] = &[
    (Undo,                "Ctrl+Z", "Undo",  "Take back the last change"),
    (Redo,                "Ctrl+Y", "Redo",  "Make it again"),
    (Leave(PendingAction::New),  "Ctrl+N", "New",   "Start another set"),
    (Leave(PendingAction::Open), "Ctrl+O", "Open",  "Edit a set that is on this computer"),
    (Leave(PendingAction::Campaign), "K", "Campaign", "Open a copy of the campaign's levels, to change or to copy from"),
    (Save,                "Ctrl+S", "Save",  "Save the set, as a file that the LBreakout games read too"),
    (Leave(PendingAction::Back), "Esc",    "Leave", "Go back to the title"),
];

#[rustfmt::skip]
pub const CAPTIONS: &[Row] = &[
    (Title,  "N", "Name",   "Name this level"),
    (Author, "A", "Author", "Sign this level, and all that have no author yet"),
];

#[rustfmt::skip]
pub const TOOLS: &[Row] = &[
    (Use(Paint),      "B",  "Paint",  "Click or drag to paint"),
    (Use(Rectangle),  "R",  "Box",    "Drag from one corner of a rectangle to the other"),
    (Use(Fill),       "F",  "Fill",   "Fill a patch of like bricks, or of empty cells"),
    (Use(Pick),       "I",  "Pick",   "Take up what is in a cell; a second time, the bonus in it"),
    (Use(Select),     "S",  "Select", "Drag over an area, to copy it or to erase it with Del"),
    (MirrorAcross,    "M",  "Mirror", "Paint the left and the right at once"),
    (MirrorDown,      "V",  "▲▼",     "Mirror the top and the bottom"),
    (Shift(-1, 0),    "⇧←", "◀",      SHIFTS),
    (Shift(0, -1),    "⇧↑", "▲",      SHIFTS),
    (Shift(0, 1),     "⇧↓", "▼",      SHIFTS),
    (Shift(1, 0),     "⇧→", "▶",      SHIFTS),
];
const SHIFTS: &str =
    "Shift and an arrow move the whole level. What leaves at one side comes in at the other";

#[rustfmt::skip]
pub const TESTS: &[Row] = &[
    (Play, "P", "Play",     "Play this level. Esc comes back"),
    (Test, "T", "Test ×20", "Let the bot try this level twenty times"),
];

#[rustfmt::skip]
pub const LEVELS: &[Row] = &[
    (Turn(-1), "PgUp",   "◀",       "Open the level before this one"),
    (Turn(1),  "PgDn",   "▶",       "Open the level after this one"),
    (Add,      "L",      "Add",     "Add an empty level after this one"),
    (Duplicate, "C",     "Clone",   "Add a copy of this level"),
    (Delete,   "X",      "Delete",  "Delete this level. Undo brings it back"),
    (Move(-1), "Ctrl+←", "Earlier", "Move this level forward in the set. Dragging its picture does too"),
    (Move(1),  "Ctrl+→", "Later",   "Move this level back in the set. Dragging its picture does too"),
    (Copy,     "Ctrl+C", "Copy",    "Copy the selected area, or else this level, as text for another set or a friend"),
    (Paste,    "Ctrl+V", "Paste",   "Paste levels after this one, or an area at the cursor"),
];

/// The commands that have a key and no button.
#[rustfmt::skip]
const KEYS_ONLY: &[(EditorCommand, &str)] = &[
    (Cursor(-1, 0), "←"), (Cursor(1, 0), "→"), (Cursor(0, -1), "↑"), (Cursor(0, 1), "↓"),
    (Apply { erases: false }, "Space"), (Apply { erases: true }, "Del"),
    (Choose(1), "Tab"), (Choose(-1), "⇧Tab"),
    (Redo, "Ctrl+⇧Z"),
];

fn keys() -> impl Iterator<Item = (EditorCommand, &'static str)> {
    let rows = [FILE, CAPTIONS, TOOLS, TESTS, LEVELS].into_iter().flatten();
    rows.map(|&(command, key, ..)| (command, key)).chain(KEYS_ONLY.iter().copied())
}

impl EditorCommand {
    pub fn for_chord(chord: &str) -> Option<Self> {
        keys().find(|(_, key)| *key == chord).map(|(command, _)| command)
    }

    /// Whether holding its key does it again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Undo | Redo | Shift(..) | Move(_) | Turn(_) | Cursor(..) | Choose(_))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings() {
        assert!(keys().all(|(command, key)| EditorCommand::for_chord(key) == Some(command)));
    }
}
