//! A single-line text field.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::field_layout::FieldLayout;
use super::page::Hint;
use super::{Theme, cycle};
use crate::gfx::{Font, Frame, Rect};
use crate::i18n::tr;
use crate::input::{Action, CaretMotion, Input, TextEdit};
use crate::ui::{Context, PlatformRequest, View};
use crate::words::printable;

/// The characters that a gamepad can cycle through.
const GAMEPAD_CHARACTERS: &str =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.,-#_ ";

/// A text field. The selection runs from its anchor to the caret, counted in whole characters.
pub struct TextField {
    graphemes: Vec<String>,
    caret_index: usize,
    selection_anchor: usize,
    /// An input method's unfinished text.
    ime_composition: String,
    max_chars: usize,
    font: Font,
}

impl TextField {
    /// A field that starts with `text` selected, so that typing replaces it.
    pub fn with_selected_text(text: &str, max_chars: usize, font: Font) -> Self {
        let mut field = Self {
            graphemes: Vec::new(),
            caret_index: 0,
            selection_anchor: 0,
            ime_composition: String::new(),
            max_chars,
            font,
        };
        field.insert(text);
        field.selection_anchor = 0;
        field
    }

    pub fn text(&self) -> String {
        self.graphemes.concat()
    }

    pub fn handle(&mut self, input: &Input, area: Rect, cx: &mut Context) {
        match input {
            Input::Edit(edit) => cx.outputs.extend(self.edit(edit).map(PlatformRequest::Copy)),
            &Input::Click(position @ (x, _)) if area.contains(position) => {
                let text = self.text();
                let layout = FieldLayout::new(&text, self.caret_index, self.font, area);
                self.caret_index = layout.caret_index_nearest(x);
                self.selection_anchor = self.caret_index;
            }
            _ => {}
        }
    }

    /// Makes the edit, and returns what it puts on the clipboard.
    pub fn edit(&mut self, edit: &TextEdit) -> Option<String> {
        let selection = self.selection();
        let selected_text =
            (!selection.is_empty()).then(|| self.graphemes[selection.clone()].concat());
        match *edit {
            TextEdit::Insert(ref text) => {
                self.ime_composition.clear();
                // A late tap on the space bar, meant as a serve, must not replace the initial
                // text.
                let text = if selection.start == 0 { text.trim_start() } else { text };
                if !text.is_empty() {
                    self.insert(text);
                }
            }
            TextEdit::Compose(ref text) => self.ime_composition = printable(text),
            TextEdit::Move { to, selecting } => {
                self.caret_index = match to {
                    CaretMotion::Back if !selecting && selected_text.is_some() => selection.start,
                    CaretMotion::Forward if !selecting && selected_text.is_some() => selection.end,
                    _ => self.caret_after(to),
                };
                self.selection_anchor =
                    if selecting { self.selection_anchor } else { self.caret_index };
            }
            TextEdit::Delete(motion) => {
                self.selection_anchor = if selected_text.is_some() {
                    self.selection_anchor
                } else {
                    self.caret_after(motion)
                };
                self.insert("");
            }
            TextEdit::CycleCharacter { forward } => {
                let character_index = selected_text
                    .as_ref()
                    .filter(|text| text.len() == 1)
                    .and_then(|text| GAMEPAD_CHARACTERS.find(text));
                self.insert_gamepad_character(character_index.map_or(0, |character_index| {
                    cycle(character_index, GAMEPAD_CHARACTERS.len(), forward)
                }));
            }
            TextEdit::SelectAdjacent { forward: true } if selection.end == self.graphemes.len() => {
                self.select(selection.end..selection.end);
                self.insert_gamepad_character(0);
            }
            TextEdit::SelectAdjacent { forward: true } => {
                self.select(selection.end..selection.end + 1)
            }
            TextEdit::SelectAdjacent { forward: false } => {
                self.selection_anchor =
                    if selection.len() > 1 { selection.end } else { selection.start }
                        .saturating_sub(1);
                self.caret_index = (self.selection_anchor + 1).min(self.graphemes.len());
            }
            TextEdit::SelectAll => self.select(0..self.graphemes.len()),
            TextEdit::Cut => self.insert(""),
            TextEdit::Copy => {}
        }
        if matches!(edit, TextEdit::Copy | TextEdit::Cut) { selected_text } else { None }
    }

    /// Replaces the selection with one of `GAMEPAD_CHARACTERS`, and selects the new character.
    fn insert_gamepad_character(&mut self, position: usize) {
        self.insert(&GAMEPAD_CHARACTERS[position..=position]);
        self.selection_anchor = self.caret_index.saturating_sub(1);
    }

    /// The hints for entering text with a gamepad, or `None` if another device is in use.
    pub fn hints_on_pad(view: &View) -> Option<Vec<Hint<'static>>> {
        let hints = vec![
            (Action::Up, tr!("letter")),
            (Action::Left, tr!("move")),
            (Action::Reset, tr!("erase")),
            (Action::Confirm, tr!("done")),
        ];
        view.controls.device().is_pad().then_some(hints)
    }

    fn select(&mut self, range: Range<usize>) {
        self.selection_anchor = range.start;
        self.caret_index = range.end;
    }

    fn selection(&self) -> Range<usize> {
        self.caret_index.min(self.selection_anchor)..self.caret_index.max(self.selection_anchor)
    }

    /// Replaces the selection with as much of `text` as there is room for.
    fn insert(&mut self, text: &str) {
        let Range { start, end } = self.selection();
        let graphemes_after = self.graphemes.split_off(end);
        // Split into characters again, because an accent that is typed alone joins the letter
        // before it.
        let text_before_caret =
            self.graphemes[..start].concat() + &printable(text.trim_end_matches(['\r', '\n']));
        self.graphemes = text_before_caret
            .graphemes(true)
            .take(self.max_chars - graphemes_after.len())
            .map(String::from)
            .collect();
        self.select(self.graphemes.len()..self.graphemes.len());
        self.graphemes.extend(graphemes_after);
    }

    fn caret_after(&self, motion: CaretMotion) -> usize {
        let text_length = self.graphemes.len();
        let starts_word = |&position: &usize| {
            position > 0 && self.graphemes[position - 1] == " " && self.graphemes[position] != " "
        };
        match motion {
            CaretMotion::Start => 0,
            CaretMotion::WordBack => (0..self.caret_index).rfind(starts_word).unwrap_or(0),
            CaretMotion::Back => self.caret_index.saturating_sub(1),
            CaretMotion::Forward => (self.caret_index + 1).min(text_length),
            CaretMotion::WordForward => {
                (self.caret_index + 1..text_length).find(starts_word).unwrap_or(text_length)
            }
            CaretMotion::End => text_length,
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, theme: &Theme) {
        frame.fill(area, theme.panel);
        frame.outline(area, theme.accent);
        let text = self.text();
        let layout = FieldLayout::new(&text, self.caret_index, self.font, area);
        let FieldLayout { font, line, .. } = layout;
        let caret = layout.caret(self.caret_index);
        let selection = self.selection();
        for (index, rect, _) in layout.visible_cells() {
            if selection.contains(&index) {
                frame.fill(rect.moved(-caret.width, 0), theme.text);
                frame.fill(rect, theme.text);
            }
        }
        for (index, rect, grapheme) in layout.visible_cells() {
            let color = if selection.contains(&index) { theme.background } else { theme.text };
            font.left(frame, rect, color, grapheme);
        }
        frame.fill(caret, theme.accent);
        frame.caret = Some(caret);
        if !self.ime_composition.is_empty() {
            let width = font.width(&self.ime_composition).min(line.width);
            let mut composition_area = Rect { width, ..caret }.moved_into(line);
            frame.fill(composition_area, theme.panel);
            font.left(frame, composition_area, theme.accent, &self.ime_composition);
            frame.fill(composition_area.cut_bottom(1), theme.accent);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text_after_edits(start: &str, edits: &[TextEdit]) -> String {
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
        assert_eq!(text_after_edits("Al", &[typed("B"), typed("o")]), "Bo");
        assert_eq!(
            text_after_edits("Al", &[move_caret(CaretMotion::Forward, false), typed("f")]),
            "Alf"
        );
        assert_eq!(
            text_after_edits("Al", &[move_caret(CaretMotion::Back, false), typed("H")]),
            "HAl"
        );
    }

    #[test]
    fn a_leading_space_is_ignored_and_a_composition_is_no_text_yet() {
        assert_eq!(text_after_edits("Al", &[typed(" ")]), "Al");
        assert_eq!(text_after_edits("Al", &[typed(" B"), typed(" "), typed("o")]), "B o");
        assert_eq!(text_after_edits("Al", &[TextEdit::Compose("li".into())]), "Al");
        assert_eq!(text_after_edits("Al", &[TextEdit::Compose("li".into()), typed("李")]), "李");
    }

    #[test]
    fn deleting_takes_whole_characters_words_or_the_selection() {
        assert_eq!(
            text_after_edits(
                "",
                &[typed("Zoe"), typed("\u{308}"), TextEdit::Delete(CaretMotion::Back)]
            ),
            "Zo"
        );
        assert_eq!(
            text_after_edits("", &[typed("Al Bo"), TextEdit::Delete(CaretMotion::WordBack)]),
            "Al "
        );
        assert_eq!(
            text_after_edits(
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
            text_after_edits(
                "",
                &[TextEdit::Delete(CaretMotion::Back), TextEdit::Delete(CaretMotion::WordForward)]
            ),
            ""
        );
    }

    #[test]
    fn a_paste_is_cleaned_and_cut_without_pushing_out_what_was_there() {
        assert_eq!(
            text_after_edits(
                "END",
                &[move_caret(CaretMotion::Start, false), typed("a\tb\x07cdefgh\n")]
            ),
            "a bcdEND"
        );
    }

    #[test]
    fn a_gamepad_dials_one_character_at_a_time() {
        let [up, down] = [true, false].map(|forward| TextEdit::CycleCharacter { forward });
        let [right, left] = [true, false].map(|forward| TextEdit::SelectAdjacent { forward });
        assert_eq!(
            text_after_edits(
                "Zoë",
                &[up.clone(), up.clone(), right.clone(), down.clone(), right.clone()]
            ),
            "B A"
        );
        assert_eq!(
            text_after_edits(
                "Al",
                &[left.clone(), up.clone(), left.clone(), left, up, right, down]
            ),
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
