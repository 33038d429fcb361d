//! Dialogs: the `DialogPanel` that is drawn over a game, and the `Dialog` screen that asks a question.

use super::page::{self, Hint};
use super::{
    BotAnswer, Context, GAP, LINE, Menu, MenuEvent, Music, Screen, ScreenFlags, Theme, Transition,
    View,
};
use crate::gfx::{Align, Color, Font, Frame, Rect};
use crate::i18n::{Message, Phrase, msg};
use crate::input::{Action, Input};

const PANEL_WIDTH: i32 = 312;
const WIDE_PANEL_WIDTH: i32 = 368;
const PANEL_PADDING: i32 = 2 * GAP;
const TITLE_HEIGHT: i32 = 36;
/// How long the bot waits before it answers a dialog.
const AUTOPLAY_DELAY_MS: u32 = 2000;

/// A title and a message, with room under them for the owner's content and a line of hints.
pub struct DialogPanel {
    title: Message,
    color: fn(&Theme) -> Color,
    message: Message,
    width: i32,
}

/// Where a panel's parts are.
struct PanelLayout {
    whole: Rect,
    title: Rect,
    message: Rect,
    content: Rect,
    hints: Rect,
}

impl DialogPanel {
    pub fn plain(title: impl Into<Message>, message: impl Into<Message>) -> Self {
        Self {
            title: title.into(),
            color: |theme| theme.accent,
            message: message.into(),
            width: PANEL_WIDTH,
        }
    }

    pub fn good(title: impl Into<Message>, message: impl Into<Message>) -> Self {
        Self { color: |theme| theme.good, ..Self::plain(title, message) }
    }

    pub fn bad(title: impl Into<Message>, message: impl Into<Message>) -> Self {
        Self { color: |theme| theme.bad, ..Self::plain(title, message) }
    }

    pub fn wide(self) -> Self {
        Self { width: WIDE_PANEL_WIDTH, ..self }
    }

    fn layout(&self, area: Rect, content_height: i32) -> PanelLayout {
        let width = self.width.min(area.width - GAP);
        let message_height =
            page::paragraph_height(&self.message.translated(), width - 2 * PANEL_PADDING);
        let spaced = |height| if height > 0 { height + GAP + GAP / 2 } else { 0 };
        let sections = [message_height, content_height, LINE];
        let height =
            2 * PANEL_PADDING + TITLE_HEIGHT + sections.map(spaced).iter().sum::<i32>() - GAP / 2;
        let whole = Rect::around(area.centre(), width, height);
        let mut rest = whole.inset(PANEL_PADDING, 0).moved(0, PANEL_PADDING);
        let title = rest.cut_top(TITLE_HEIGHT);
        let [message, content, hints] =
            sections.map(|height| rest.cut_top(spaced(height)).cut_bottom(height));
        PanelLayout { whole, title, message, content, hints }
    }

    pub fn content(&self, area: Rect, content_height: i32) -> Rect {
        self.layout(area, content_height).content
    }

    /// Draws everything except the content, and returns the content's area.
    pub fn draw(
        &self,
        frame: &mut Frame,
        view: &View,
        content_height: i32,
        hints: &[Hint],
    ) -> Rect {
        let layout = self.layout(view.area, content_height);
        let theme = view.theme;
        let color = (self.color)(theme);
        frame.tint(layout.whole.moved(GAP / 2, GAP / 2), Color::BLACK, 0.5);
        frame.fill(layout.whole, theme.background);
        frame.outline(layout.whole, color.darker(0.3));
        frame.outline(layout.whole.inset(1, 1), color.darker(0.3));
        frame.outline(layout.whole.inset(4, 4), theme.line);
        page::heading(frame, layout.title, Font::Display(4), color, &self.title.translated());
        page::paragraph(
            frame,
            layout.message,
            Align::Centre,
            theme.text,
            &self.message.translated(),
        );
        page::hint_line(frame, layout.hints, view, hints);
        layout.content
    }
}

/// A button's handler, which usually returns `Transition::answer`, or `Transition::Pop` to cancel.
type Handler = Box<dyn Fn(&mut Context) -> Transition>;

/// Draws a picture above the buttons of a dialog.
pub type DrawPicture = Box<dyn Fn(&mut Frame, Rect, &Theme)>;

/// A panel with buttons.
pub struct Dialog {
    id: &'static str,
    panel: DialogPanel,
    /// The height of the picture above the buttons, and how it is drawn.
    picture: Option<(i32, DrawPicture)>,
    /// The buttons, each of which holds its index into `handlers`.
    buttons: Menu<usize>,
    handlers: Vec<Handler>,
    /// The hint and the handler for Esc.
    back: (Phrase, Handler),
    /// The text for `page::action_prompt`, if a click anywhere answers the dialog.
    click_hint: Option<Phrase>,
    closes_on_pause_key: bool,
    has_input_grace: bool,
    bot_answer: Option<fn() -> Transition>,
}

impl Dialog {
    /// A dialog with no buttons yet. `on_back` is what Esc does, and `hint` says so.
    pub fn new(
        id: &'static str,
        panel: DialogPanel,
        hint: Phrase,
        on_back: impl Fn(&mut Context) -> Transition + 'static,
    ) -> Self {
        Self {
            id,
            panel,
            picture: None,
            buttons: Menu::column::<&str>([]),
            handlers: Vec::new(),
            back: (hint, Box::new(on_back)),
            click_hint: None,
            closes_on_pause_key: false,
            has_input_grace: false,
            bot_answer: None,
        }
    }

    /// A dialog with no buttons yet, which Esc closes without an answer.
    pub fn cancellable(id: &'static str, panel: DialogPanel, hint: Phrase) -> Self {
        Self::new(id, panel, hint, |_| Transition::Pop)
    }

    /// Says why something was not saved, and offers to try again.
    pub fn not_saved(
        reason: Message,
        on_retry: impl Fn(&mut Context) -> Transition + 'static,
        on_later: impl Fn(&mut Context) -> Transition + Clone + 'static,
    ) -> Self {
        Self::new(
            "NotSaved",
            DialogPanel::bad(msg!("Not saved"), reason),
            msg!("later"),
            on_later.clone(),
        )
        .button(msg!("Try again"), on_retry)
        .button(msg!("Later"), on_later)
    }

    pub fn button(
        mut self,
        label: impl Into<Message>,
        press: impl Fn(&mut Context) -> Transition + 'static,
    ) -> Self {
        self.buttons.push(label, self.handlers.len());
        self.handlers.push(Box::new(press));
        self
    }

    /// Adds a button that closes the dialog without an answer.
    pub fn cancel_button(self, label: Phrase) -> Self {
        self.button(label, |_| Transition::Pop)
    }

    /// Lets a click anywhere answer the dialog, which then needs no buttons.
    pub fn on_any_click(mut self, hint: Phrase, click: fn(&mut Context) -> Transition) -> Self {
        self.handlers.push(Box::new(click));
        Self { click_hint: Some(hint), ..self }
    }

    /// Lets the pause key do what Esc does.
    pub fn closing_on_pause_key(self) -> Self {
        Self { closes_on_pause_key: true, ..self }
    }

    /// Ignores clicks at first, so that one meant for the game does not dismiss the dialog.
    pub fn with_input_grace(self) -> Self {
        Self { has_input_grace: true, ..self }
    }

    pub fn with_bot_answer(self, answer: fn() -> Transition) -> Self {
        Self { bot_answer: Some(answer), ..self }
    }

    pub fn with_picture(self, height: i32, draw: DrawPicture) -> Self {
        Self { picture: Some((height, draw)), ..self }
    }

    fn buttons_height(&self) -> i32 {
        if self.click_hint.is_some() { Font::LARGE.height() + GAP } else { self.buttons.height() }
    }

    fn content_height(&self) -> i32 {
        self.picture.as_ref().map_or(0, |(height, _)| height + GAP) + self.buttons_height()
    }
}

impl Screen for Dialog {
    fn id(&self) -> &'static str {
        self.id
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let area =
            self.panel.content(cx.area, self.content_height()).cut_bottom(self.buttons_height());
        match (self.buttons.handle(input, area, cx), input) {
            (MenuEvent::Chosen(index), _) => self.handlers[index](cx),
            _ if self.click_hint.is_some() && input.is_confirm() => self.handlers[0](cx),
            (_, Input::Action(Action::Back)) => self.back.1(cx),
            (_, Input::Action(Action::Pause)) if self.closes_on_pause_key => self.back.1(cx),
            _ => Transition::Stay,
        }
    }

    fn bot_answer(&self) -> Option<BotAnswer> {
        Some(BotAnswer { delay_ms: AUTOPLAY_DELAY_MS, transition: self.bot_answer?() })
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let hints = [(Action::Back, self.back.0.translated())];
        let mut content = self.panel.draw(frame, view, self.content_height(), &hints);
        let area = content.cut_bottom(self.buttons_height());
        if let Some((height, draw_picture)) = &self.picture {
            draw_picture(frame, content.cut_top(*height), view.theme);
        }
        self.buttons.draw(frame, area, view.theme, true);
        if let Some(hint) = self.click_hint {
            page::action_prompt(frame, area, view, view.theme.accent, hint);
        }
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags {
            overlay: true,
            input_grace: self.has_input_grace,
            music: Music::Silent,
            ..ScreenFlags::default()
        }
    }
}
