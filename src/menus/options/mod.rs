//! The Options screen: the table of settings, a page at a time.

mod binding;
mod draw;
mod languages;
mod row;

use languages::LanguageList;
use row::RowPart;

use crate::audio::{Cue, Sound, Track};
use crate::gfx::{Color, Font, Frame, Rect, Size};
use crate::i18n::{Message, msg};
use crate::input::{Action, Input, InputMode, Position};
use crate::store::config::{self, Conflict, Kind, PAGES, Page, SETTINGS, Setting, Settings, Value};
use crate::ui::{
    Context, Menu, MenuEvent, Music, PlatformRequest, Screen, ScreenFlags, Tabs, TextField,
    Transition, View, cycle, parts,
};

const MAX_SETTING_VALUE_CHARS: usize = 1200;

/// The buttons along the bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
enum OptionsButton {
    Defaults,
    Folder,
    Back,
}

/// How the focused setting is being changed.
enum SettingEdit {
    Typing(TextField),
    /// Waiting for the button to bind.
    Binding,
}

/// The Options screen. Changes are saved at once, so it keeps only the player's position in it.
pub struct Options {
    /// The titles of `PAGES`, and which is open.
    pages: Tabs,
    /// The size at which Options is laid out. This stays fixed while the player changes the window's
    /// size setting, so that the setting's arrow buttons stay under the pointer.
    fixed_content_size: Size,
    /// The focused line: 0 is the pager, then come the settings, and last the buttons.
    focused_line: usize,
    buttons: Menu<OptionsButton>,
    active_edit: Option<SettingEdit>,
    /// Why the last change was refused or not written, or what else it changed.
    feedback_message: Option<Message>,
}

impl Options {
    pub fn new(cx: &Context) -> Self {
        let buttons = Menu::row([
            (msg!("Defaults"), OptionsButton::Defaults),
            (msg!("Open folder"), OptionsButton::Folder),
            (msg!("Back"), OptionsButton::Back),
        ]);
        Self {
            fixed_content_size: cx.window,
            pages: Tabs::new(PAGES.iter().map(|&(_, title)| title.into()).collect(), 0),
            focused_line: 0,
            buttons: buttons.with_font(Font::LABEL),
            active_edit: None,
            feedback_message: None,
        }
    }

    fn page(&self) -> Page {
        PAGES[self.pages.open_index()].0
    }

    fn settings(&self) -> Vec<&'static Setting> {
        SETTINGS.iter().filter(|setting| setting.page == self.page()).collect()
    }

    fn focused_setting(&self) -> Option<&'static Setting> {
        self.settings().get(self.focused_line.checked_sub(1)?).copied()
    }

    fn is_button_row_focused(&self) -> bool {
        self.focused_line > self.settings().len()
    }

    fn focus_line(&mut self, line: usize, cx: &mut Context) {
        if line != self.focused_line {
            self.focused_line = line;
            self.feedback_message = None;
            cx.play(Sound::Move);
        }
    }

    fn turn_page(&mut self, forward: bool, cx: &mut Context) {
        self.pages.turn(forward, cx);
        self.focused_line = 0;
        self.feedback_message = None;
    }

    /// Applies the changes unless the resulting settings conflict. Returns whether they were
    /// applied.
    fn try_change_settings(
        &mut self,
        mut changes: Vec<(&'static Setting, Value)>,
        cx: &mut Context,
    ) -> bool {
        if let Some(conflict) = Conflict::find(&cx.settings().with(&changes)) {
            self.feedback_message = Some(msg!("Not possible: {cause}.", cause = conflict.cause));
            return false;
        }
        self.feedback_message = None;
        changes.retain(|(setting, value)| cx.settings().get(setting) != *value);
        if !changes.is_empty() {
            cx.change_settings(&changes);
            cx.play(Sound::Bounce);
        }
        true
    }

    /// Like `try_change_settings`, for a value that was typed or reset. A new background also
    /// changes the colours that it would hide.
    fn change_with_colors(
        &mut self,
        mut changes: Vec<(&'static Setting, Value)>,
        cx: &mut Context,
    ) -> bool {
        let mut new_settings = cx.settings().with(&changes);
        let mut adjusted_colors = Vec::new();
        if new_settings.colors.background != cx.settings().colors.background {
            adjusted_colors = config::keep_visible(&mut new_settings);
        }
        changes.extend(adjusted_colors.iter().map(|&setting| (setting, new_settings.get(setting))));
        let is_change_applied = self.try_change_settings(changes, cx);
        if self.feedback_message.is_none() && !adjusted_colors.is_empty() {
            let adjusted_labels: Vec<_> =
                adjusted_colors.iter().map(|setting| setting.label).collect();
            self.feedback_message = Some(msg!(
                "Changed too, to stay visible: {settings}.",
                settings = Message::list(adjusted_labels)
            ));
        }
        is_change_applied
    }

    fn reset_to_defaults(
        &mut self,
        settings: impl IntoIterator<Item = &'static Setting>,
        cx: &mut Context,
    ) {
        let default_settings = Settings::default();
        self.change_with_colors(
            settings.into_iter().map(|it| (it, default_settings.get(it))).collect(),
            cx,
        );
    }

    /// Steps the focused setting up or down, or turns the page if the pager has the focus.
    fn step(&mut self, up: bool, cx: &mut Context) {
        let Some(setting) = self.focused_setting() else { return self.turn_page(up, cx) };
        if setting.kind == Kind::Language {
            self.try_change_settings(
                vec![(setting, languages::adjacent(up, &cx.view()).into())],
                cx,
            );
            return;
        }
        let mut value = row::value(setting, &cx.view());
        if setting.key == row::FULLSCREEN_SETTING_KEY && value != cx.settings().get(setting) {
            // After F11 the window differs from the config, so toggle the window and leave the
            // config.
            return cx.outputs.push(PlatformRequest::ToggleFullscreen);
        }
        // A colour that cannot be seen is skipped; a number stops where it no longer fits.
        let max_attempts = if setting.kind == Kind::Color { Color::NAMED.len() } else { 1 };
        for _ in 0..max_attempts {
            value = setting.kind.step(&value, up);
            if self.try_change_settings(vec![(setting, value.clone())], cx) {
                break;
            }
        }
    }

    /// Handles Enter or a click on the focused line: starts editing, or steps a switch or a
    /// choice.
    fn activate_focused_line(&mut self, cx: &mut Context) -> Transition {
        match self.focused_setting() {
            Some(setting) if setting.kind == Kind::Language => {
                return Transition::push(LanguageList::screen(setting, &cx.view()));
            }
            Some(setting) if setting.kind == Kind::Buttons => {
                self.active_edit = Some(SettingEdit::Binding)
            }
            Some(setting) if !matches!(setting.kind, Kind::Switch | Kind::Choice(_)) => {
                let text = row::as_text(&cx.settings().get(setting));
                self.active_edit = Some(SettingEdit::Typing(TextField::with_selected_text(
                    &text,
                    MAX_SETTING_VALUE_CHARS,
                    Font::BODY,
                )));
            }
            _ => self.step(true, cx),
        }
        Transition::Stay
    }

    fn click_focused_line(
        &mut self,
        line: Rect,
        position: Position,
        cx: &mut Context,
    ) -> Transition {
        match self.focused_setting().map(|_| row::part_at(line, position)) {
            None => self.turn_page(parts::turns_forward(line, position), cx),
            Some(RowPart::Decrease) => self.step(false, cx),
            Some(RowPart::Increase) => self.step(true, cx),
            Some(RowPart::Value) => return self.activate_focused_line(cx),
            Some(RowPart::Reset) => self.reset_to_defaults(self.focused_setting(), cx),
            Some(RowPart::Label) => {}
        }
        Transition::Stay
    }

    fn handle_typing_input(
        &mut self,
        mut field: TextField,
        input: &Input,
        line: Rect,
        cx: &mut Context,
    ) {
        let field_area = row::field(line);
        field.handle(input, field_area, cx);
        let is_value_submitted = input.is_confirm()
            && !matches!(*input, Input::Click(position) if field_area.contains(position));
        let is_editing_finished = match self.focused_setting() {
            _ if *input == Input::Action(Action::Back) => {
                self.feedback_message = None;
                true
            }
            Some(setting) if is_value_submitted => match setting.kind.read(&field.text()) {
                Some(value) => self.change_with_colors(vec![(setting, value)], cx),
                None => {
                    self.feedback_message =
                        Some(msg!("It takes {values}.", values = setting.kind.allowed()));
                    false
                }
            },
            _ => false,
        };
        self.active_edit = (!is_editing_finished).then_some(SettingEdit::Typing(field));
    }

    fn handle_binding_input(&mut self, input: &Input, cx: &mut Context) {
        match (input, self.focused_setting()) {
            (&Input::Button(button), Some(setting)) => {
                let changes = binding::changes(setting, button, cx.settings());
                let button_label = cx.controls.label(button);
                if !cx.settings().with(&changes).controls.bindings.pad_can_confirm() {
                    self.feedback_message = Some(msg!(
                        "Menus need {button}. First give serve another button.",
                        button = button_label
                    ));
                    return;
                }
                let existing_binding = cx.settings().controls.bindings.binding_of(button);
                let previous_setting = existing_binding
                    .and_then(|(name, _)| Setting::find(&format!("controls.{name}")))
                    .filter(|&previous| previous != setting);
                self.try_change_settings(changes, cx);
                if let (None, Some(previous)) = (&self.feedback_message, previous_setting) {
                    self.feedback_message = Some(msg!(
                        "{button} was taken away from {action}.",
                        button = button_label,
                        action = previous.label
                    ));
                }
            }
            (Input::Action(_) | Input::Click(_) | Input::Interrupted, _) => {}
            _ => self.active_edit = Some(SettingEdit::Binding),
        }
    }
}

impl Screen for Options {
    fn id(&self) -> &'static str {
        "Options"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let line_rects = self.layout(&cx.view()).line_rects;
        if let Some(editing) = self.active_edit.take() {
            match editing {
                SettingEdit::Typing(field) => {
                    self.handle_typing_input(field, input, line_rects[self.focused_line], cx)
                }
                SettingEdit::Binding => self.handle_binding_input(input, cx),
            }
            return Transition::Stay;
        }
        if let Input::Hover(position) | Input::Click(position) = *input {
            let Some(line) = line_rects.iter().position(|line| line.contains(position)) else {
                return Transition::Stay;
            };
            self.focus_line(line, cx);
        }
        match *input {
            Input::Action(Action::Back) => return Transition::Pop,
            Input::Action(action @ (Action::Up | Action::Down)) => self
                .focus_line(cycle(self.focused_line, line_rects.len(), action == Action::Down), cx),
            Input::Action(action @ (Action::PageUp | Action::PageDown)) => {
                self.turn_page(action == Action::PageDown, cx)
            }
            _ if self.is_button_row_focused() => {
                match self.buttons.handle(input, line_rects[self.focused_line], cx) {
                    MenuEvent::Chosen(OptionsButton::Defaults) => {
                        self.reset_to_defaults(self.settings(), cx)
                    }
                    MenuEvent::Chosen(OptionsButton::Folder) => {
                        if let Some(folder) = cx.store.paths.config.parent() {
                            cx.open_folder(folder.into());
                        }
                    }
                    MenuEvent::Chosen(OptionsButton::Back) => return Transition::Pop,
                    MenuEvent::Selected(_) | MenuEvent::Nothing => {}
                }
            }
            Input::Action(action @ (Action::Left | Action::Right)) => {
                self.step(action == Action::Right, cx)
            }
            Input::Wheel(notches) if self.focused_line == 0 => self.turn_page(notches < 0, cx),
            Input::Wheel(notches) => self.step(notches > 0, cx),
            Input::Action(Action::Confirm) => return self.activate_focused_line(cx),
            Input::Action(Action::Reset) => self.reset_to_defaults(self.focused_setting(), cx),
            Input::Click(position) => {
                return self.click_focused_line(line_rects[self.focused_line], position, cx);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.draw_page(frame, view);
    }

    fn flags(&self) -> ScreenFlags {
        let input_mode = match self.active_edit {
            Some(SettingEdit::Typing(_)) => InputMode::Text,
            Some(SettingEdit::Binding) => InputMode::AnyButton,
            None => InputMode::Actions,
        };
        // Play music on the sound settings, so that the player can hear the volume being set.
        let is_sound_setting_focused =
            self.focused_setting().is_some_and(|setting| setting.section() == "sound");
        let music = if is_sound_setting_focused {
            Music::Play(Cue::full(Track::Title))
        } else {
            Music::Unchanged
        };
        ScreenFlags {
            input_mode,
            music,
            size: Some(self.fixed_content_size),
            ..ScreenFlags::default()
        }
    }
}
