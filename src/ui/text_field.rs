//! A single-line text field.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::page::Hint;
use super::{Theme, cycle};
use crate::gfx::{Font, Frame, Rect};
use crate::input::{Action, CaretMotion, Input, TextEdit};
use crate::ui::{Context, PlatformRequest, View};
use crate::words::printable;

const PADDING: i32 = 4;
/// The characters that a gamepad can cycle through.
const GAMEPAD_CHARACTERS: &str =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.,-#_ ";

/// A text field. The selection runs from `anchor` to `caret`, and both count whole characters.
pub struct TextField {
    characters: Vec<String>,
    caret: usize,
    anchor: usize,
    /// An input method's unfinished text.
    composition: String,
    max_chars: usize,
    font: Font,
}

impl TextField {
    /// A field that starts with `text` selected, so that typing replaces it.
    pub fn with_selected_text(text: &str, max_chars: usize, font: Font) -> Self {
        let mut field = Self {
            characters: Vec::new(),
            caret: 0,
            anchor: 0,
            composition: String::new(),
            max_chars,
            font,
        };
        field.insert(text);
        field.anchor = 0;
        field
    }

    pub fn text(&self) -> String {
        self.characters.concat()
    }

    pub fn handle(&mut self, input: &Input, area: Rect, cx: &mut Context) {
        match input {
            Input::Edit(edit) => cx.outputs.extend(self.edit(edit).map(PlatformRequest::Copy)),
            &Input::Click(position @ (x, _)) if area.contains(position) => {
                let (font, visible) = self.font_and_visible_range(area);
                let cell = font.width(" ");
                self.caret = (visible.start
                    + ((x - area.x - PADDING + cell / 2).max(0) / cell) as usize)
                    .min(visible.end);
                self.anchor = self.caret;
            }
            _ => {}
        }
    }

    /// Makes the edit, and returns what it puts on the clipboard.
    pub fn edit(&mut self, edit: &TextEdit) -> Option<String> {
        let selection = self.selection();
        let selected = (!selection.is_empty()).then(|| self.characters[selection.clone()].concat());
        match *edit {
            TextEdit::Insert(ref text) => {
                self.composition.clear();
                // A late tap on the space bar, meant as a serve, must not replace the initial
                // text.
                let text = if selection.start == 0 { text.trim_start() } else { text };
                if !text.is_empty() {
                    self.insert(text);
                }
            }
            TextEdit::Compose(ref text) => self.composition = printable(text),
            TextEdit::Move { to, selecting } => {
                self.caret = match to {
                    CaretMotion::Back if !selecting && selected.is_some() => selection.start,
                    CaretMotion::Forward if !selecting && selected.is_some() => selection.end,
                    _ => self.caret_after(to),
                };
                self.anchor = if selecting { self.anchor } else { self.caret };
            }
            TextEdit::Delete(motion) => {
                self.anchor =
                    if selected.is_some() { self.anchor } else { self.caret_after(motion) };
                self.insert("");
            }
            TextEdit::CycleCharacter { forward } => {
                let position = selected
                    .as_ref()
                    .filter(|text| text.len() == 1)
                    .and_then(|text| GAMEPAD_CHARACTERS.find(text));
                self.insert_gamepad_character(
                    position
                        .map_or(0, |position| cycle(position, GAMEPAD_CHARACTERS.len(), forward)),
                );
            }
            TextEdit::SelectAdjacent { forward: true }
                if selection.end == self.characters.len() =>
            {
                self.select(selection.end..selection.end);
                self.insert_gamepad_character(0);
            }
            TextEdit::SelectAdjacent { forward: true } => {
                self.select(selection.end..selection.end + 1)
            }
            TextEdit::SelectAdjacent { forward: false } => {
                self.anchor = if selection.len() > 1 { selection.end } else { selection.start }
                    .saturating_sub(1);
                self.caret = (self.anchor + 1).min(self.characters.len());
            }
            TextEdit::SelectAll => self.select(0..self.characters.len()),
            TextEdit::Cut => self.insert(""),
            TextEdit::Copy => {}
        }
        if matches!(edit, TextEdit::Copy | TextEdit::Cut) { selected } else { None }
    }

    /// Replaces the selection with one of `GAMEPAD_CHARACTERS`, and selects the new character.
    fn insert_gamepad_character(&mut self, position: usize) {
        self.insert(&GAMEPAD_CHARACTERS[position..=position]);
        self.anchor = self.caret.saturating_sub(1);
    }

    /// The hints for entering text with a gamepad, or `None` if another device is in use.
    pub fn hints_on_pad(view: &View) -> Option<Vec<Hint<'static>>> {
        let hints = vec![
            (Action::Up, "letter"),
            (Action::Left, "move"),
            (Action::Reset, "erase"),
            (Action::Confirm, "done"),
        ];
        view.controls.device().is_pad().then_some(hints)
    }

    fn select(&mut self, range: Range<usize>) {
        self.anchor = range.start;
        self.caret = range.end;
    }

    fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    /// Replaces the selection with as much of `text` as there is room for.
    fn insert(&mut self, text: &str) {
        let Range { start, end } = self.selection();
        let after = self.characters.split_off(end);
        // Split into characters again, because an accent that is typed alone joins the letter
        // before it.
        let before =
            self.characters[..start].concat() + &printable(text.trim_end_matches(['\r', '\n']));
        self.characters =
            before.graphemes(true).take(self.max_chars - after.len()).map(String::from).collect();
        self.select(self.characters.len()..self.characters.len());
        self.characters.extend(after);
    }

    fn caret_after(&self, motion: CaretMotion) -> usize {
        let end = self.characters.len();
        let starts_word = |&position: &usize| {
            position > 0 && self.characters[position - 1] == " " && self.characters[position] != " "
        };
        match motion {
            CaretMotion::Start => 0,
            CaretMotion::WordBack => (0..self.caret).rfind(starts_word).unwrap_or(0),
            CaretMotion::Back => self.caret.saturating_sub(1),
            CaretMotion::Forward => (self.caret + 1).min(end),
            CaretMotion::WordForward => (self.caret + 1..end).find(starts_word).unwrap_or(end),
            CaretMotion::End => end,
        }
    }

    /// The font that suits the text's length, and the characters around the caret that fit.
    fn font_and_visible_range(&self, area: Rect) -> (Font, Range<usize>) {
        let width = area.width - 2 * PADDING;
        let font = self.font.shrunk_to_fit(&self.text(), width);
        let max_visible = (width / font.width(" ")).max(0) as usize;
        let start = self.caret.saturating_sub(max_visible);
        (font, start..self.characters.len().min(start + max_visible))
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, theme: &Theme) {
        frame.fill(area, theme.panel);
        frame.outline(area, theme.accent);
        let (font, visible) = self.font_and_visible_range(area);
        let line = area.inset(PADDING, 0).centred(area.width, font.height());
        let width = font.width(" ");
        let cell = |position: usize| {
            Rect::new(
                line.x + (position - visible.start) as i32 * width,
                line.y,
                width,
                line.height,
            )
        };
        for position in visible.clone() {
            let is_selected = self.selection().contains(&position);
            if is_selected {
                frame.fill(cell(position).moved(-width / 6, 0), theme.text);
                frame.fill(cell(position), theme.text);
            }
            let color = if is_selected { theme.background } else { theme.text };
            font.left(frame, cell(position), color, &self.characters[position]);
        }
        frame.fill(cell(self.caret).cut_left(width / 6), theme.accent);
        frame.caret = Some(cell(self.caret));
        if !self.composition.is_empty() {
            let width = font.width(&self.composition).min(line.width);
            let mut composition_area = Rect { width, ..cell(self.caret) }.moved_into(line);
            frame.fill(composition_area, theme.panel);
            font.left(frame, composition_area, theme.accent, &self.composition);
            frame.fill(composition_area.cut_bottom(1), theme.accent);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text_after(start: &str, edits: &[TextEdit]) -> String {
        let mut field = TextField::with_selected_text(start, 8, Font::BODY);
        edits.iter().for_each(|edit| _ = field.edit(edit));
        field.text()
    }

    fn typed(text: &str) -> TextEdit {
        TextEdit::Insert(text.into())
    }

    fn move_caret(to: CaretMotion, selecting: bool) -> TextEdit {
        TextEdit::Move { to, selecting }
    }

    #[test]
    fn typing_replaces_the_offer_and_an_arrow_keeps_it() {
        assert_eq!(text_after("Al", &[typed("B"), typed("o")]), "Bo");
        assert_eq!(text_after("Al", &[move_caret(CaretMotion::Forward, false), typed("f")]), "Alf");
        assert_eq!(text_after("Al", &[move_caret(CaretMotion::Back, false), typed("H")]), "HAl");
    }

    #[test]
    fn a_leading_space_is_ignored_and_a_composition_is_no_text_yet() {
        assert_eq!(text_after("Al", &[typed(" ")]), "Al");
        assert_eq!(text_after("Al", &[typed(" B"), typed(" "), typed("o")]), "B o");
        assert_eq!(text_after("Al", &[TextEdit::Compose("li".into())]), "Al");
        assert_eq!(text_after("Al", &[TextEdit::Compose("li".into()), typed("李")]), "李");
    }

    #[test]
    fn deleting_takes_whole_characters_words_or_the_selection() {
        assert_eq!(
            text_after("", &[typed("Zoe"), typed("\u{308}"), TextEdit::Delete(CaretMotion::Back)]),
            "Zo"
        );
        assert_eq!(
            text_after("", &[typed("Al Bo"), TextEdit::Delete(CaretMotion::WordBack)]),
            "Al "
        );
        assert_eq!(
            text_after(
                "Al Bo",
                &[
                    move_caret(CaretMotion::Start, false),
                    move_caret(CaretMotion::WordForward, true),
                    TextEdit::Delete(CaretMotion::Back)
                ]
            ),
            "Bo"
        );
        assert_eq!(
            text_after(
                "",
                &[TextEdit::Delete(CaretMotion::Back), TextEdit::Delete(CaretMotion::WordForward)]
            ),
            ""
        );
    }

    #[test]
    fn a_paste_is_cleaned_and_cut_without_pushing_out_what_was_there() {
        assert_eq!(
            text_after("END", &[move_caret(CaretMotion::Start, false), typed("a\tb\x07cdefgh\n")]),
            "a bcdEND"
        );
    }

    #[test]
    fn a_gamepad_dials_one_character_at_a_time() {
        let [up, down] = [true, false].map(|forward| TextEdit::CycleCharacter { forward });
        let [right, left] = [true, false].map(|forward| TextEdit::SelectAdjacent { forward });
        assert_eq!(
            text_after(
                "Zoë",
                &[up.clone(), up.clone(), right.clone(), down.clone(), right.clone()]
            ),
            "B A"
        );
        assert_eq!(
            text_after("Al", &[left.clone(), up.clone(), left.clone(), left, up, right, down]),
            "Bl"
        );
    }

    #[test]
    fn cut_gives_the_selection_to_the_clipboard() {
        let mut field = TextField::with_selected_text("李明", 8, Font::BODY);
        assert_eq!(
            [TextEdit::Copy, TextEdit::Cut, TextEdit::Cut].map(|edit| field.edit(&edit)),
            [Some("李明".into()), Some("李明".into()), None]
        );
    }
}
