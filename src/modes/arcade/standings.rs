//! The standings of players who take turns, shown between turns and at the end.

use crate::art::seats;
use crate::audio::Sound;
use crate::gfx::{Font, Frame, Rect};
use crate::i18n::{msg, number, tr};
use crate::input::{Action, Input};
use crate::modes::Run;
use crate::modes::mode::Heading;
use crate::playfield::draw_lives;
use crate::rules::brickout::arcade::{Arcade, PlayerRun};
use crate::store::scores::name;
use crate::ui::{
    BotAnswer, Context, DialogPanel, GAP, LINE, Screen, ScreenFlags, Theme, Transition, View,
};

const PLAYER_CARD_HEIGHT: i32 = 62;
const PROMPT_HEIGHT: i32 = 26;
/// How long the standings stay on screen during autoplay.
const AUTOPLAY_DELAY_MS: u32 = 1500;

/// The screen with a card for each player, which waits so that a shared controller can be passed
/// on.
pub struct Standings {
    game: Arcade,
    panel: DialogPanel,
    /// The seat of the next player, or the winners' seats once the game has ended.
    highlighted_seats: Vec<usize>,
    has_played_opening_sound: bool,
}

impl Standings {
    pub fn new(game: &Arcade) -> Self {
        let winners = game.winners();
        let seat = game.seat_in_turn().unwrap_or(0);
        let (panel, highlighted_seats) = match Heading::of_winners(&winners) {
            Heading::Won(title) => (DialogPanel::good(title, String::new()).wide(), winners),
            _ => (DialogPanel::plain(name::of_seat(seat), msg!("It is your turn.")), vec![seat]),
        };
        Self { game: game.clone(), panel, highlighted_seats, has_played_opening_sound: false }
    }

    fn dismiss(&self) -> Transition {
        if self.game.has_ended() { Transition::answer(Run::end_run) } else { Transition::Pop }
    }
}

fn draw_run(frame: &mut Frame, mut card: Rect, run: &PlayerRun, theme: &Theme) {
    let mut status_line = card.cut_bottom(LINE + 2);
    let progress_text = match run.set().campaign_boss(run.level()) {
        _ if run.is_complete() => tr!("Finished").into(),
        Some(boss) => tr!("Boss {number}", number = boss.number()),
        None => tr!("Level {number}", number = run.level().number),
    };
    Font::BODY.take_right(frame, &mut status_line, 0, theme.dim, &progress_text);
    match run.round().lives() {
        0 => Font::LABEL.left(
            frame,
            status_line,
            theme.bad,
            tr!("a player is out of the game" => "Out"),
        ),
        lives => draw_lives(frame, status_line, lives, theme),
    }
    let score_text = number(run.score());
    Font::LARGE.shrunk_to_fit(&score_text, card.width).centre(frame, card, theme.text, &score_text);
}

impl Screen for Standings {
    fn id(&self) -> &'static str {
        "Standings"
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Transition {
        match input {
            Input::Action(Action::Back) => Transition::answer(Run::quit),
            _ if input.is_confirm() => self.dismiss(),
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        if !self.has_played_opening_sound {
            self.has_played_opening_sound = true;
            cx.play(if self.game.has_ended() { Sound::Win } else { Sound::Doubles });
        }
        Transition::Stay
    }

    fn bot_answer(&self) -> Option<BotAnswer> {
        Some(BotAnswer { delay_ms: AUTOPLAY_DELAY_MS, transition: self.dismiss() })
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let player_count = self.game.party().seats();
        let theme = view.theme;
        let card_rows = player_count.div_ceil(2);
        let content_height = card_rows as i32 * (PLAYER_CARD_HEIGHT + GAP) + PROMPT_HEIGHT;
        let back_hint = if self.game.has_ended() {
            tr!("go to the title screen" => "title")
        } else {
            tr!("leave for now")
        };
        let mut area = self.panel.draw(frame, view, content_height, &[(Action::Back, back_hint)]);
        // Any player's button works, but the prompt names the next player's button.
        let controller =
            self.game.seat_in_turn().and_then(|seat| view.controls.seats.controller(seat));
        let button_names = controller.and_then(|it| view.controls.steer_and_serve_names(it));
        let serve_button_name = button_names.map_or_else(
            || view.controls.name(Action::Serve),
            |[_, serve_button_name]| serve_button_name,
        );
        let prompt_text = tr!("{button} to go on", button = serve_button_name);
        Font::LARGE.or_body_font(&prompt_text, area.width).centre(
            frame,
            area.cut_bottom(PROMPT_HEIGHT),
            theme.accent,
            &prompt_text,
        );
        area.cut_bottom(GAP);
        for (seat, run) in self.game.runs().iter().enumerate() {
            let card = seats::card(
                frame,
                seats::card_area(area, seat, player_count),
                seat,
                self.highlighted_seats.contains(&seat),
                theme,
            );
            draw_run(frame, card.inset(GAP - 2, 2), run, theme);
        }
    }

    fn flags(&self) -> ScreenFlags {
        let is_animating = !self.has_played_opening_sound;
        ScreenFlags { overlay: true, input_grace: true, is_animating, ..ScreenFlags::default() }
    }
}
