//! Tests of how `Controls` translates raw input.

use super::*;
use crate::input::{Key, PadKind, Steering, TextEdit};

const FIRST_PAD: PadId = PadId(1);
const SECOND_PAD: PadId = PadId(2);

fn stick_input(x: f64, y: f64) -> RawInput {
    RawInput::Pad(FIRST_PAD, PadEvent::Stick(x, y))
}

fn key_down(key: Key) -> RawInput {
    RawInput::Down(Button::Key(key), Modifiers::default())
}

fn click() -> RawInput {
    RawInput::Down(Button::LeftMouse, Modifiers::default())
}

impl Controls {
    fn feed_input(&mut self, raw: RawInput) -> Option<Input> {
        self.translate(raw, InputMode::Actions)
    }

    /// Advances time by `ms`, and returns how many repeats that produced.
    fn count_repeats_over(&mut self, ms: u32) -> usize {
        (0..ms).filter_map(|_| self.advance(Duration::from_millis(1), InputMode::Actions)).count()
    }
}

#[test]
fn arrows_repeat_but_enter_does_not() {
    let mut controls = Controls::default();
    let is_press_accepted = [Key::UP, Key::UP, Key::ENTER, Key::ENTER]
        .map(|key| controls.feed_input(key_down(key)).is_some());
    assert_eq!(is_press_accepted, [true, true, true, false]);
}

#[test]
fn a_key_held_from_play_does_not_type_into_a_new_field() {
    let mut controls = Controls::default();
    let typed_letter = RawInput::Edit(TextEdit::Insert("a".into()));
    controls.feed_input(key_down(Key::A));
    controls.ignore_held();
    assert_eq!(
        [key_down(Key::A), typed_letter.clone()]
            .map(|raw| controls.translate(raw, InputMode::Text)),
        [None, None]
    );
    controls.translate(RawInput::Up(Button::Key(Key::A)), InputMode::Text);
    assert_eq!(
        controls.translate(key_down(Key::A), InputMode::Text),
        None,
        "in a field, A is no arrow"
    );
    assert_eq!(
        controls.translate(typed_letter, InputMode::Text),
        Some(Input::Edit(TextEdit::Insert("a".into())))
    );
}

#[test]
fn the_stick_is_a_direction_whatever_the_direction_pad_is_bound_to() {
    let mut controls = Controls::default();
    controls.bindings.pause = std::mem::take(&mut controls.bindings.down);
    assert_eq!(controls.feed_input(stick_input(0.0, 1.0)), Some(Input::Action(Action::Down)));
}

#[test]
fn the_last_device_used_steers() {
    use Steering::{Keys, Pointer, Stick};
    let mut controls = Controls::default();
    for (raw, steering) in [
        (RawInput::Pointer((5, 0)), Pointer(5)),
        (key_down(Key::SPACE), Pointer(5)),
        (stick_input(0.24, 0.1), Pointer(5)),
        (stick_input(0.4, 0.0), Pointer(5)),
        (stick_input(-1.0, 0.0), Stick(-1.0)),
        (RawInput::Pad(SECOND_PAD, PadEvent::Stick(0.02, 0.0)), Stick(-1.0)),
        (stick_input(0.24, 0.0), Keys(0)),
        (RawInput::Pad(SECOND_PAD, PadEvent::Stick(1.0, 0.0)), Stick(1.0)),
        (RawInput::Pad(SECOND_PAD, PadEvent::Unplugged), Keys(0)),
        (key_down(Key::LEFT), Keys(-1)),
        (RawInput::PointerWarped((0, 0)), Keys(-1)),
        (key_down(Key::D), Keys(1)),
        (RawInput::Up(Button::Key(Key::D)), Keys(-1)),
        (RawInput::Pointer((6, 0)), Pointer(6)),
    ] {
        controls.feed_input(raw);
        assert_eq!(controls.steering(), steering);
    }
}

#[test]
fn the_stick_presses_once_through_a_wobble_and_repeats_while_held() {
    let mut controls = Controls::default();
    let inputs = [0.3, 0.7, 0.55, 0.9].map(|y| controls.feed_input(stick_input(0.0, y)));
    assert_eq!(inputs, [None, Some(Input::Action(Action::Down)), None, None]);
    assert_eq!([controls.count_repeats_over(300), controls.count_repeats_over(300)], [0, 3]);
    controls.feed_input(stick_input(0.0, 0.0));
    assert_eq!(controls.count_repeats_over(1000), 0);
}

#[test]
fn the_click_that_brings_the_focus_back_only_focuses() {
    let focus_gained = RawInput::Focus(true);
    for order in [[click(), focus_gained.clone()], [focus_gained.clone(), click()]] {
        let mut controls = Controls::default();
        controls.feed_input(RawInput::Pointer((1, 1)));
        assert_eq!(controls.feed_input(RawInput::Focus(false)), Some(Input::Interrupted));
        controls.count_repeats_over(5000);
        assert_eq!(order.map(|raw| controls.feed_input(raw)), [None, None]);
        assert_eq!(controls.feed_input(click()), Some(Input::Click((1, 1))));

        [RawInput::Focus(false), focus_gained.clone()]
            .into_iter()
            .for_each(|raw| _ = controls.feed_input(raw));
        controls.count_repeats_over(200);
        assert!(controls.feed_input(click()).is_some(), "after Alt-Tab no click is owed");
    }
}

#[test]
fn a_binding_replaces_the_steering_but_arrows_still_work_in_menus() {
    let mut controls = Controls::default();
    controls.bindings.left = vec![Button::Key(Key::HOME)];
    assert_eq!(
        (controls.feed_input(key_down(Key::LEFT)), controls.steering()),
        (Some(Input::Action(Action::Left)), Steering::Keys(0))
    );
    assert_eq!(controls.feed_input(key_down(Key::A)), None);
    controls.feed_input(key_down(Key::HOME));
    assert_eq!(
        (controls.steering(), controls.name(Action::Left)),
        (Steering::Keys(-1), "Home →".into())
    );
}

#[test]
fn hints_name_the_device_in_use_and_keys_as_they_are_printed() {
    let mut controls = Controls::default();
    let raw_inputs = [key_down(Key::W), RawInput::Pad(FIRST_PAD, PadEvent::Down(Pad::X)), click()];
    let button_names = raw_inputs.map(|raw| {
        (
            controls.feed_input(raw),
            [Action::Serve, Action::Pause].map(|action| controls.name(action)),
        )
            .1
    });
    assert_eq!(button_names, [["Space", "Esc"], ["A", "Start"], ["Click", "Right-click"]]);
    controls.feed_input(RawInput::KeyLabels([(Key::A, 'q')].into()));
    assert_eq!(controls.label(Button::Key(Key::A)), "Q");
}

#[test]
fn each_pad_has_its_own_buttons_and_their_names() {
    let mut controls = Controls::default();
    controls.feed_input(RawInput::Pad(SECOND_PAD, PadEvent::PluggedIn(PadKind::PlayStation)));
    let mut names_after_press = |id, button| {
        controls.feed_input(RawInput::Pad(id, PadEvent::Down(button)));
        [Action::Confirm, Action::Reset, Action::PageUp].map(|action| controls.name(action))
    };
    assert_eq!(names_after_press(SECOND_PAD, Pad::LEFT), ["✕", "□", "L1 R1"]);
    assert_eq!(names_after_press(FIRST_PAD, Pad::LEFT), ["A", "X", "LB RB"]);

    controls.feed_input(RawInput::Pad(FIRST_PAD, PadEvent::Up(Pad::LEFT)));
    let steerings = [FIRST_PAD, SECOND_PAD].map(|id| controls.steering_of(Controller::Pad(id)));
    assert_eq!(steerings, [Steering::Keys(0), Steering::Keys(-1)]);
    let inputs_on_unplug = [SECOND_PAD, FIRST_PAD]
        .map(|id| controls.feed_input(RawInput::Pad(id, PadEvent::Unplugged)));
    assert_eq!(inputs_on_unplug, [None, Some(Input::Interrupted)]);
}

#[test]
fn a_pad_is_in_use_for_half_a_minute_after_a_push_but_not_while_it_drifts() {
    let mut controls = Controls::default();
    controls.feed_input(stick_input(1.0, 0.0));
    controls.count_repeats_over(29_000);
    controls.feed_input(stick_input(0.2, 0.0));
    assert!(controls.is_pad_in_use());
    controls.count_repeats_over(1000);
    assert!(!controls.is_pad_in_use());
}
