//! The tables of editor commands, which define the shortcuts, the buttons and their help text.

use EditorCommand::*;

use crate::i18n::{Phrase, msg};
use crate::rules::brickout::editing::Property;
use Tool::{Fill, Paint, Pick, Rectangle, Select};

/// A drawing tool, which decides what a click on the grid does.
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

/// An action triggered by a key or a button. A pair of numbers is an offset in columns and rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorCommand {
    Save,
    Leave(PendingAction),
    Undo,
    Redo,
    UseTool(Tool),
    MirrorLeftRight,
    MirrorTopBottom,
    Shift(i32, i32),
    Play,
    Test,
    Title,
    Author,
    Add,
    Duplicate,
    Delete,
    Copy,
    CopyCode,
    Paste,
    /// Moves the open level by this many positions within the set.
    Move(isize),
    SwitchLevel(isize),
    Cursor(i32, i32),
    ApplyTool {
        erases: bool,
    },
    /// Selects the brush this many positions further on in the palette.
    CycleBrush(i32),
    /// Changes a property of the level or of the selected part by this many steps.
    Adjust(Property, i32),
}

/// A command, its key, the label on its button, and its help.
pub type CommandInfo = (EditorCommand, &'static str, Phrase, Phrase);

#[rustfmt::skip]
pub const FILE_COMMANDS: &[CommandInfo] = &[
    (Undo, "Ctrl+Z", msg!("editor" => "Undo"), msg!("Take back the last change")),
    (Redo, "Ctrl+Y", msg!("editor" => "Redo"), msg!("Make it again")),
    (Leave(PendingAction::New), "Ctrl+N", msg!("editor" => "New"), msg!("Start another set")),
    (Leave(PendingAction::Open), "Ctrl+O", msg!("editor" => "Open"),
        msg!("Edit a set that is on this computer")),
    (Leave(PendingAction::Campaign), "K", msg!("editor" => "Campaign"),
        msg!("Open a copy of the campaign's levels, to change or to copy from")),
    (Save, "Ctrl+S", msg!("editor" => "Save"),
        msg!("Save the set, as a file that the LBreakout games read too")),
    (Leave(PendingAction::Back), "Esc", msg!("editor" => "Leave"), msg!("Go back to the title")),
];

#[rustfmt::skip]
pub const CAPTION_COMMANDS: &[CommandInfo] = &[
    (Title, "N", msg!("editor" => "Name"), msg!("Name this level")),
    (Author, "A", msg!("editor" => "Author"),
        msg!("Set the author of this level, and of all that have none")),
];

#[rustfmt::skip]
pub const TOOL_COMMANDS: &[CommandInfo] = &[
    (UseTool(Paint), "B", msg!("editor" => "Paint"), msg!("Click or drag to paint")),
    (UseTool(Rectangle), "R", msg!("editor" => "Box"),
        msg!("Drag from one corner of a rectangle to the other")),
    (UseTool(Fill), "F", msg!("editor" => "Fill"),
        msg!("Fill a patch of matching bricks, or of empty cells")),
    (UseTool(Pick), "I", msg!("editor" => "Pick"),
        msg!("Pick up a cell's brick; a second time, its bonus")),
    (UseTool(Select), "S", msg!("editor" => "Select"),
        msg!("Drag over an area, to copy it or to erase it with Del")),
    (MirrorLeftRight, "M", msg!("editor" => "Mirror"),
        msg!("Paint the left and the right at once")),
    (MirrorTopBottom, "V", Phrase::untranslated("▲▼"), msg!("Mirror the top and the bottom")),
    (Shift(-1, 0), "⇧←", Phrase::untranslated("◀"), MOVE_LEVEL_HELP),
    (Shift(0, -1), "⇧↑", Phrase::untranslated("▲"), MOVE_LEVEL_HELP),
    (Shift(0, 1), "⇧↓", Phrase::untranslated("▼"), MOVE_LEVEL_HELP),
    (Shift(1, 0), "⇧→", Phrase::untranslated("▶"), MOVE_LEVEL_HELP),
];
const MOVE_LEVEL_HELP: Phrase =
    msg!("Shift and an arrow move the whole level. What leaves at one side comes in at the other");

#[rustfmt::skip]
pub const PLAYTEST_COMMANDS: &[CommandInfo] = &[
    (Play, "P", msg!("editor" => "Play"), msg!("Play this level. Esc comes back")),
    (Test, "T", msg!("editor" => "Test ×20"), msg!("Let the bot try this level twenty times")),
];

#[rustfmt::skip]
pub const LEVEL_COMMANDS: &[CommandInfo] = &[
    (SwitchLevel(-1), "PgUp", Phrase::untranslated("◀"), msg!("Open the level before this one")),
    (SwitchLevel(1), "PgDn", Phrase::untranslated("▶"), msg!("Open the level after this one")),
    (Add, "L", msg!("editor" => "Add"), msg!("Add an empty level after this one")),
    (Duplicate, "C", msg!("editor" => "Clone"), msg!("Add a copy of this level")),
    (Delete, "X", msg!("editor" => "Delete"), msg!("Delete this level. Undo brings it back")),
    (Move(-1), "Ctrl+←", msg!("editor" => "Earlier"),
        msg!("Move this level earlier in the set. Dragging its picture does too")),
    (Move(1), "Ctrl+→", msg!("editor" => "Later"),
        msg!("Move this level later in the set. Dragging its picture does too")),
    (Copy, "Ctrl+C", msg!("editor" => "Copy"),
        msg!("Copy the selected area, or else this level, as text for another set or a friend")),
    (CopyCode, "Q", msg!("editor" => "Code"),
        msg!("Copy this level as one line, which a friend can paste into the game")),
    (Paste, "Ctrl+V", msg!("editor" => "Paste"),
        msg!("Paste levels after this one, or an area at the cursor")),
];

/// A property, the keys that step it forward and back, its label, and its help.
pub type PropertyInfo = (Property, [&'static str; 2], Phrase, Phrase);

#[rustfmt::skip]
pub const PROPERTIES: &[PropertyInfo] = &[
    (Property::World, ["W", "⇧W"], msg!("editor" => "World"),
        msg!("The level's scenery and music")),
    (Property::Speed, ["E", "⇧E"], msg!("editor" => "Ball speed"),
        msg!("How much faster than usual the balls fly")),
    (Property::Bonus, ["O", "⇧O"], msg!("editor" => "Carries"),
        msg!("The bonus that this nest's fireflies carry")),
    (Property::Boss, ["Z", "⇧Z"], msg!("editor" => "Who"),
        msg!("Each boss has its own attacks and tricks")),
    (Property::Health, ["H", "⇧H"], msg!("editor" => "Hits"),
        msg!("How many plain hits the boss takes")),
    (Property::WindUp, ["U", "⇧U"], msg!("editor" => "Wind-up"),
        msg!("The time that the player has to stop each blow, which costs a life")),
    (Property::Shape, ["J", "⇧J"], msg!("editor" => "Path"),
        msg!("The shape of the path. Drag the round knob for its size")),
    (Property::LapTime, ["D", "⇧D"], msg!("editor" => "One lap"),
        msg!("The time that it takes to go along the whole path")),
    (Property::Start, ["G", "⇧G"], msg!("editor" => "Starts at"),
        msg!("How much of a lap is over when the level starts")),
];

/// The commands that have a key and no button.
#[rustfmt::skip]
const KEY_ONLY_COMMANDS: &[(EditorCommand, &str)] = &[
    (Cursor(-1, 0), "←"), (Cursor(1, 0), "→"), (Cursor(0, -1), "↑"), (Cursor(0, 1), "↓"),
    (ApplyTool { erases: false }, "Space"), (ApplyTool { erases: true }, "Del"),
    (CycleBrush(1), "Tab"), (CycleBrush(-1), "⇧Tab"),
    (Redo, "Ctrl+⇧Z"),
];

fn all_shortcuts() -> impl Iterator<Item = (EditorCommand, &'static str)> {
    let button_commands =
        [FILE_COMMANDS, CAPTION_COMMANDS, TOOL_COMMANDS, PLAYTEST_COMMANDS, LEVEL_COMMANDS]
            .into_iter()
            .flatten();
    let property_commands = PROPERTIES.iter().flat_map(|&(property, [forward, back], ..)| {
        [(Adjust(property, 1), forward), (Adjust(property, -1), back)]
    });
    button_commands
        .map(|&(command, key, ..)| (command, key))
        .chain(property_commands)
        .chain(KEY_ONLY_COMMANDS.iter().copied())
}

impl EditorCommand {
    pub fn for_shortcut(chord: &str) -> Option<Self> {
        all_shortcuts().find(|(_, key)| *key == chord).map(|(command, _)| command)
    }

    /// Whether the command repeats while its key is held down.
    pub fn repeats_while_held(self) -> bool {
        matches!(
            self,
            Undo | Redo
                | Shift(..)
                | Move(_)
                | SwitchLevel(_)
                | Cursor(..)
                | CycleBrush(_)
                | Adjust(..)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings() {
        assert!(
            all_shortcuts().all(|(command, key)| EditorCommand::for_shortcut(key) == Some(command))
        );
    }
}
