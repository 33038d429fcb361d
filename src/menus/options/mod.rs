//! The Options screen: the table of settings, a page at a time.

mod binding;
mod draw;
mod row;

use row::RowPart;

use crate::audio::{Cue, Sound, Track};
use crate::gfx::{Color, Font, Frame, Rect, Size};
use crate::input::{Action, Input, InputMode, Position};
use crate::store::config::{self, Conflict, Kind, PAGES, SETTINGS, Setting, Settings, Value};
use crate::ui::{
    Context, Menu, MenuEvent, Music, PlatformRequest, Screen, ScreenFlags, TextField, Transition,
    View, cycle, parts,
};

const MAX_VALUE_CHARS: usize = 1200;

/// The buttons along the bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
enum OptionsButton {
    Defaults,
    Folder,
    Back,
}

/// How the focused setting is being changed.
enum Editing {
    Typing(TextField),
    /// Waiting for the button to bind.
    Binding,
}

/// The Options screen. Changes are saved at once, so it keeps only the player's position in it.
pub struct Options {
    /// The open page, as an index into `PAGES`.
    page: usize,
    /// The content size, which stays fixed so that the resize arrows do not move from under the
    /// pointer.
    size: Size,
    /// The focused line: 0 is the pager, then come the settings, and last the buttons.
    focus: usize,
    buttons: Menu<OptionsButton>,
    editing: Option<Editing>,
    /// Why the last change was refused or not written, or what else it changed.
    message: Option<String>,
}

impl Options {
    pub fn new(cx: &Context) -> Self {
        let buttons = Menu::row([
            ("Defaults", OptionsButton::Defaults),
            ("Open folder", OptionsButton::Folder),
            ("Back", OptionsButton::Back),
        ]);
        Self {
            size: cx.window,
            page: 0,
            focus: 0,
            buttons: buttons.with_font(Font::LABEL),
            editing: None,
            message: None,
        }
    }

    fn settings(&self) -> Vec<&'static Setting> {
        SETTINGS.iter().filter(|setting| setting.page == PAGES[self.page].0).collect()
    }

    fn focused(&self) -> Option<&'static Setting> {
        self.settings().get(self.focus.checked_sub(1)?).copied()
    }

    fn is_on_buttons(&self) -> bool {
        self.focus > self.settings().len()
    }

    fn focus_on(&mut self, line: usize, cx: &mut Context) {
        if line != self.focus {
            self.focus = line;
            self.message = None;
            cx.play(Sound::Move);
        }
    }

    fn turn_page(&mut self, forward: bool, cx: &mut Context) {
        self.page = cycle(self.page, PAGES.len(), forward);
        self.focus = 0;
        self.message = None;
        cx.play(Sound::Move);
    }

    /// Applies the changes unless the resulting settings conflict. Returns whether they were
    /// applied.
    fn change(&mut self, mut changes: Vec<(&'static Setting, Value)>, cx: &mut Context) -> bool {
        if let Some(conflict) = Conflict::find(&cx.settings().with(&changes)) {
            self.message = Some(format!("Not possible: {}.", conflict.cause));
            return false;
        }
        self.message = None;
        changes.retain(|(setting, value)| cx.settings().get(setting) != *value);
        if !changes.is_empty() {
            cx.change_settings(&changes);
            cx.play(Sound::Bounce);
        }
        true
    }

    /// Like `change`, for a value that was typed or reset. A new background also changes the
    /// colours that it would hide.
    fn change_with_colors(
        &mut self,
        mut changes: Vec<(&'static Setting, Value)>,
        cx: &mut Context,
    ) -> bool {
        let mut wanted = cx.settings().with(&changes);
        let mut adjusted_colors = Vec::new();
        if wanted.colors.background != cx.settings().colors.background {
            adjusted_colors = config::keep_visible(&mut wanted);
        }
        changes.extend(adjusted_colors.iter().map(|&setting| (setting, wanted.get(setting))));
        let is_applied = self.change(changes, cx);
        if self.message.is_none() && !adjusted_colors.is_empty() {
            let labels: Vec<_> = adjusted_colors.iter().map(|setting| setting.label).collect();
            self.message = Some(format!("Changed too, to stay visible: {}.", labels.join(", ")));
        }
        is_applied
    }

    fn reset(&mut self, settings: impl IntoIterator<Item = &'static Setting>, cx: &mut Context) {
        let defaults = Settings::default();
        self.change_with_colors(
            settings.into_iter().map(|it| (it, defaults.get(it))).collect(),
            cx,
        );
    }

    /// Steps the focused setting up or down, or turns the page if the pager has the focus.
    fn step(&mut self, up: bool, cx: &mut Context) {
        let Some(setting) = self.focused() else { return self.turn_page(up, cx) };
        let mut value = row::value(setting, &cx.view());
        if setting.key == row::FULLSCREEN && value != cx.settings().get(setting) {
            // After F11 the window differs from the config, so toggle the window and leave the
            // config.
            return cx.outputs.push(PlatformRequest::ToggleFullscreen);
        }
        // A colour that cannot be seen is skipped; a number stops where it no longer fits.
        let max_attempts = if setting.kind == Kind::Color { Color::NAMED.len() } else { 1 };
        for _ in 0..max_attempts {
            value = setting.kind.step(&value, up);
            if self.change(vec![(setting, value.clone())], cx) {
                break;
            }
        }
    }

    /// Handles Enter or a click on the focused line: starts editing, or steps a switch or a
    /// choice.
    fn activate(&mut self, cx: &mut Context) {
        match self.focused() {
            Some(setting) if setting.kind == Kind::Buttons => self.editing = Some(Editing::Binding),
            Some(setting) if !matches!(setting.kind, Kind::Switch | Kind::Choice(_)) => {
                let text = row::as_text(&cx.settings().get(setting));
                self.editing = Some(Editing::Typing(TextField::with_selected_text(
                    &text,
                    MAX_VALUE_CHARS,
                    Font::BODY,
                )));
            }
            _ => self.step(true, cx),
        }
    }

    fn click(&mut self, line: Rect, position: Position, cx: &mut Context) {
        match self.focused().map(|_| row::part_at(line, position)) {
            None => self.turn_page(parts::turns_forward(line, position), cx),
            Some(RowPart::Decrease) => self.step(false, cx),
            Some(RowPart::Increase) => self.step(true, cx),
            Some(RowPart::Value) => self.activate(cx),
            Some(RowPart::Reset) => self.reset(self.focused(), cx),
            Some(RowPart::Label) => {}
        }
    }

    fn type_value(&mut self, mut field: TextField, input: &Input, line: Rect, cx: &mut Context) {
        let area = row::field(line);
        field.handle(input, area, cx);
        let is_entered = input.is_confirm()
            && !matches!(*input, Input::Click(position) if area.contains(position));
        let is_closed = match self.focused() {
            _ if *input == Input::Action(Action::Back) => {
                self.message = None;
                true
            }
            Some(setting) if is_entered => match setting.kind.read(&field.text()) {
                Some(value) => self.change_with_colors(vec![(setting, value)], cx),
                None => {
                    self.message = Some(format!("It takes {}.", setting.kind.allowed()));
                    false
                }
            },
            _ => false,
        };
        self.editing = (!is_closed).then_some(Editing::Typing(field));
    }

    fn bind(&mut self, input: &Input, cx: &mut Context) {
        match (input, self.focused()) {
            (&Input::Button(button), Some(setting)) => {
                let changes = binding::changes(setting, button, cx.settings());
                let label = cx.controls.label(button);
                if !cx.settings().with(&changes).controls.bindings.pad_can_confirm() {
                    self.message =
                        Some(format!("Menus need {label}. First give serve another button."));
                    return;
                }
                let owner = cx.settings().controls.bindings.binding_of(button);
                let previous_owner =
                    owner.map(|(name, _)| name).filter(|&name| name != setting.name());
                self.change(changes, cx);
                if let (None, Some(name)) = (&self.message, previous_owner) {
                    self.message = Some(format!("{label} was taken away from {name}."));
                }
            }
            (Input::Action(_) | Input::Click(_) | Input::Interrupted, _) => {}
            _ => self.editing = Some(Editing::Binding),
        }
    }
}

impl Screen for Options {
    fn id(&self) -> &'static str {
        "Options"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let lines = self.layout(&cx.view()).lines;
        if let Some(editing) = self.editing.take() {
            match editing {
                Editing::Typing(field) => self.type_value(field, input, lines[self.focus], cx),
                Editing::Binding => self.bind(input, cx),
            }
            return Transition::Stay;
        }
        if let Input::Hover(position) | Input::Click(position) = *input {
            let Some(line) = lines.iter().position(|line| line.contains(position)) else {
                return Transition::Stay;
            };
            self.focus_on(line, cx);
        }
        match *input {
            Input::Action(Action::Back) => return Transition::Pop,
            Input::Action(action @ (Action::Up | Action::Down)) => {
                self.focus_on(cycle(self.focus, lines.len(), action == Action::Down), cx)
            }
            Input::Action(action @ (Action::PageUp | Action::PageDown)) => {
                self.turn_page(action == Action::PageDown, cx)
            }
            _ if self.is_on_buttons() => match self.buttons.handle(input, lines[self.focus], cx) {
                MenuEvent::Chosen(OptionsButton::Defaults) => self.reset(self.settings(), cx),
                MenuEvent::Chosen(OptionsButton::Folder) => {
                    if let Some(folder) = cx.store.paths.config.parent() {
                        cx.open_folder(folder.into());
                    }
                }
                MenuEvent::Chosen(OptionsButton::Back) => return Transition::Pop,
                MenuEvent::Selected(_) | MenuEvent::Nothing => {}
            },
            Input::Action(action @ (Action::Left | Action::Right)) => {
                self.step(action == Action::Right, cx)
            }
            Input::Wheel(notches) => self.step(notches > 0, cx),
            Input::Action(Action::Confirm) => self.activate(cx),
            Input::Action(Action::Reset) => self.reset(self.focused(), cx),
            Input::Click(position) => self.click(lines[self.focus], position, cx),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.draw_page(frame, view);
    }

    fn flags(&self) -> ScreenFlags {
        let input_mode = match self.editing {
            Some(Editing::Typing(_)) => InputMode::Text,
            Some(Editing::Binding) => InputMode::AnyButton,
            None => InputMode::Actions,
        };
        // Play music on the sound settings, so that the player can hear the volume being set.
        let is_on_sound = self.focused().is_some_and(|setting| setting.section() == "sound");
        let music =
            if is_on_sound { Music::Play(Cue::full(Track::Title)) } else { Music::Unchanged };
        ScreenFlags { input_mode, music, size: Some(self.size), ..ScreenFlags::default() }
    }
}
