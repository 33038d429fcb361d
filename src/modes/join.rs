//! The join screen, where each player takes a seat by pressing a button on their controller.

use crate::art::{pieces, seats};
use crate::audio::Sound;
use crate::gfx::{Align, Font, Frame, Rect, Sprite};
use crate::i18n::tr;
use crate::input::{Action, Controller, Input, Steering};
use crate::rules::seats::Party;
use crate::store::scores::name;
use crate::ui::{Context, GAP, LINE, Music, Screen, ScreenFlags, Transition, View, page};

const MAX_PLAYER_CARD_HEIGHT: i32 = 170;
const CONTROLLER_ICON_HEIGHT: i32 = 13;
const CONTROLLER_LINE_HEIGHT: i32 = LINE + 4;
/// The number of lines in the controller list: the mouse, two keyboard halves and the gamepads.
const CONTROLLER_LIST_LINES: i32 = 4;

/// The screen shown before a multiplayer game, and whenever a player's controller disconnects.
pub struct Join {
    party: Party,
    /// The seats that were taken on this screen, in order.
    seats_taken_here: Vec<usize>,
    has_input_grace: bool,
    /// Whether the game has yet to begin, so that going back leads to the choice of players.
    is_new_game: bool,
    /// The callback that closes the screen. Its argument says whether all players have joined.
    on_close: fn(bool) -> Transition,
}

fn controller_icon(controller: Controller) -> &'static Sprite {
    Sprite::icon(match controller {
        Controller::Mouse => "mouse",
        Controller::LeftKeys => "left-keys",
        Controller::RightKeys => "keys",
        Controller::Pad(_) => "gamepad",
    })
}

impl Join {
    pub fn new(party: Party, is_new_game: bool, on_close: fn(bool) -> Transition) -> Self {
        Self { party, seats_taken_here: Vec::new(), has_input_grace: false, is_new_game, on_close }
    }

    pub fn with_input_grace(self, has_input_grace: bool) -> Self {
        Self { has_input_grace, ..self }
    }

    /// Whether this controller may take a seat. Players who take turns can share a controller.
    fn is_controller_available(&self, controller: Controller, view: &View) -> bool {
        self.party != Party::Coop || !view.controls.seats.has(controller)
    }

    fn join(&mut self, seat: usize, cx: &mut Context) {
        let controller = cx.controls.last_pressed();
        if self.is_controller_available(controller, &cx.view())
            && cx.controls.steer_and_serve_names(controller).is_some()
        {
            cx.controls.seats.join(controller);
            self.seats_taken_here.push(seat);
            cx.play_at_pitch(Sound::Choose, 1.0 + 0.12 * seat as f32);
        } else {
            cx.play(Sound::Clank);
        }
    }

    /// Lists the controllers that can still join, each with its button.
    fn draw_available_controllers(&self, frame: &mut Frame, mut area: Rect, view: &View) {
        let mut free_controllers: Vec<_> = view
            .controls
            .controllers()
            .filter(|&it| self.is_controller_available(it, view))
            .collect();
        free_controllers.dedup_by_key(|it| it.name());
        let name_width = Font::BODY.widest(free_controllers.iter().map(|it| it.name())) + GAP;
        for controller in free_controllers {
            let mut controller_row = area
                .cut_top(CONTROLLER_LINE_HEIGHT)
                .centred(name_width + 124, CONTROLLER_LINE_HEIGHT);
            controller_icon(controller).draw(
                frame,
                controller_row.cut_left(28).centre(),
                view.theme.dim,
            );
            Font::BODY.left(
                frame,
                controller_row.cut_left(name_width).moved(GAP / 2, 0),
                view.theme.text,
                controller.name(),
            );
            let [_, button] = view.controls.steer_and_serve_names(controller).unwrap_or_default();
            page::draw_key_hints(frame, controller_row, view.theme, &[(button, "")]);
        }
    }
}

fn draw_seat(frame: &mut Frame, area: Rect, seat: usize, view: &View) {
    let View { theme, controls, .. } = *view;
    let controller = controls.seats.controller(seat);
    let color = theme.legible(seats::color(seat));
    let mut card = seats::card(frame, area, seat, controller.is_some(), theme).inset(GAP, GAP / 2);
    let Some(controller) = controller else {
        let is_next_to_join = controls.seats.first_empty() == Some(seat);
        return Font::Display(4).centre(
            frame,
            card,
            if is_next_to_join { color } else { theme.line },
            "?",
        );
    };
    // The paddle follows its controller, so that each player can see which seat is theirs.
    let steering_fraction = match controls.steering_of(controller) {
        Steering::Pointer(x) => {
            2.0 * f64::from(x - view.area.centre().x) / f64::from(view.area.width)
        }
        Steering::Keys(direction) => direction.into(),
        Steering::Stick(push) => push,
    };
    let paddle_lane = card.cut_bottom(14);
    let paddle_offset =
        steering_fraction.clamp(-1.0, 1.0) * f64::from(paddle_lane.width - 48) / 2.0;
    pieces::colored_paddle(
        frame,
        paddle_lane.centred(48, 8).moved(paddle_offset as i32, 0),
        seats::color(seat),
        theme,
    );

    let [steer_name, button_name] = controls.steer_and_serve_names(controller).unwrap_or_default();
    page::draw_key_hints(
        frame,
        card.cut_bottom(LINE + GAP),
        theme,
        &[(steer_name, ""), (button_name, "")],
    );
    Font::LABEL.centre(frame, card.cut_bottom(LINE), theme.text, controller.name());
    let icon_zoom = ((card.height - GAP / 2) / CONTROLLER_ICON_HEIGHT).clamp(1, 4);
    controller_icon(controller).draw_zoomed(frame, card.centre(), icon_zoom, color);
}

impl Screen for Join {
    fn id(&self) -> &'static str {
        "Join"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        match (cx.controls.seats.first_empty(), input) {
            (Some(seat), _) if input.is_confirm() => self.join(seat, cx),
            (None, _) if input.is_confirm() => return (self.on_close)(true),
            (_, Input::Action(Action::Back)) => match self.seats_taken_here.pop() {
                Some(seat) => cx.controls.seats.leave(seat),
                None => return (self.on_close)(false),
            },
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let theme = view.theme;
        let player_count = self.party.seats();
        let (title, description) = match self.party {
            Party::Coop => {
                (tr!("Together"), tr!("Two paddles share one court, its lives and its score."))
            }
            _ => (
                tr!("In turns"),
                tr!(
                    "Each has a wall and a score. A lost life ends a turn. To share a controller, \
                     press its button again."
                ),
            ),
        };
        let back_hint = match (self.seats_taken_here.is_empty(), self.is_new_game) {
            (false, _) => tr!("undo"),
            (true, true) => tr!("back, to change the players"),
            (true, false) => tr!("back"),
        };
        page::draw(frame, view, title, &[(Action::Back, back_hint)]);
        let mut body = page::body(view.area);
        let height = page::paragraph_height(description, body.width).max(2 * LINE);
        page::paragraph(frame, body.cut_top(height), Align::Centre, theme.dim, description);
        let mut prompt_area =
            body.cut_bottom(LINE + 2 * GAP + CONTROLLER_LIST_LINES * CONTROLLER_LINE_HEIGHT);
        let card_rows = player_count.div_ceil(2);
        let cards_area =
            body.inset(0, GAP / 2).centred(body.width, card_rows as i32 * MAX_PLAYER_CARD_HEIGHT);
        for seat in 0..player_count {
            draw_seat(frame, seats::card_area(cards_area, seat, player_count), seat, view);
        }
        match view.controls.seats.first_empty() {
            Some(seat) => {
                let join_prompt = tr!("{player}, press your button", player = name::of_seat(seat));
                let line = prompt_area.cut_top(LINE + 2 * GAP);
                Font::LARGE.shrunk_to_fit(&join_prompt, line.width).centre(
                    frame,
                    line,
                    theme.legible(seats::color(seat)),
                    &join_prompt,
                );
                self.draw_available_controllers(frame, prompt_area, view);
            }
            None => {
                Font::LARGE.centre(frame, prompt_area, theme.accent, tr!("Press again to play"))
            }
        }
    }

    /// The screen redraws continuously, because held sticks and keys move the paddles without
    /// sending input events.
    fn flags(&self) -> ScreenFlags {
        ScreenFlags {
            is_animating: true,
            input_grace: self.has_input_grace,
            stops_without_focus: true,
            music: Music::Silent,
            ..ScreenFlags::default()
        }
    }
}
