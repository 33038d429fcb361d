//! Tests of how `Controls` translates raw input.

use super::*;
use crate::input::{Key, PadKind, Steering, TextEdit};

const FIRST: PadId = PadId(1);
const SECOND: PadId = PadId(2);

fn stick(x: f64, y: f64) -> RawInput {
    RawInput::Pad(FIRST, PadEvent::Stick(x, y))
}

fn down(key: Key) -> RawInput {
    RawInput::Down(Button::Key(key), Modifiers::default())
}

fn click() -> RawInput {
    RawInput::Down(Button::LeftMouse, Modifiers::default())
}

impl Controls {
    fn feed(&mut self, raw: RawInput) -> Option<Input> {
        self.translate(raw, InputMode::Actions)
    }

    /// Advances time by `ms`, and returns how many repeats that produced.
    fn wait(&mut self, ms: u32) -> usize {
        (0..ms).filter_map(|_| self.advance(Duration::from_millis(1), InputMode::Actions)).count()
    }
}

#[test]
fn arrows_repeat_but_enter_does_not() {
    let mut controls = Controls::default();
    let inputs =
        [Key::UP, Key::UP, Key::ENTER, Key::ENTER].map(|key| controls.feed(down(key)).is_some());
    assert_eq!(inputs, [true, true, true, false]);
}

#[test]
fn a_key_held_from_play_does_not_type_into_a_new_field() {
    let mut controls = Controls::default();
    let letter = RawInput::Edit(TextEdit::Insert("a".into()));
    controls.feed(down(Key::A));
    controls.ignore_held();
    assert_eq!(
        [down(Key::A), letter.clone()].map(|raw| controls.translate(raw, InputMode::Text)),
        [None, None]
    );
    controls.translate(RawInput::Up(Button::Key(Key::A)), InputMode::Text);
    assert_eq!(
        controls.translate(down(Key::A), InputMode::Text),
        None,
        "in a field, A is no arrow"
    );
    assert_eq!(
        controls.translate(letter, InputMode::Text),
        Some(Input::Edit(TextEdit::Insert("a".into())))
    );
}

#[test]
fn the_stick_is_a_direction_whatever_the_direction_pad_is_bound_to() {
    let mut controls = Controls::default();
    controls.bindings.pause = std::mem::take(&mut controls.bindings.down);
    assert_eq!(controls.feed(stick(0.0, 1.0)), Some(Input::Action(Action::Down)));
}

#[test]
fn the_last_device_used_steers() {
    use Steering::{Keys, Pointer, Stick};
    let mut controls = Controls::default();
    for (raw, steering) in [
        (RawInput::Pointer((5, 0)), Pointer(5)),
        (down(Key::SPACE), Pointer(5)),
        (stick(0.24, 0.1), Pointer(5)),
        (stick(0.4, 0.0), Pointer(5)),
        (stick(-1.0, 0.0), Stick(-1.0)),
        (RawInput::Pad(SECOND, PadEvent::Stick(0.02, 0.0)), Stick(-1.0)),
        (stick(0.24, 0.0), Keys(0)),
        (RawInput::Pad(SECOND, PadEvent::Stick(1.0, 0.0)), Stick(1.0)),
        (RawInput::Pad(SECOND, PadEvent::Unplugged), Keys(0)),
        (down(Key::LEFT), Keys(-1)),
        (RawInput::PointerWarped((0, 0)), Keys(-1)),
        (down(Key::D), Keys(1)),
        (RawInput::Up(Button::Key(Key::D)), Keys(-1)),
        (RawInput::Pointer((6, 0)), Pointer(6)),
    ] {
        controls.feed(raw);
        assert_eq!(controls.steering(), steering);
    }
}

#[test]
fn the_stick_presses_once_through_a_wobble_and_repeats_while_held() {
    let mut controls = Controls::default();
    let inputs = [0.3, 0.7, 0.55, 0.9].map(|y| controls.feed(stick(0.0, y)));
    assert_eq!(inputs, [None, Some(Input::Action(Action::Down)), None, None]);
    assert_eq!([controls.wait(300), controls.wait(300)], [0, 3]);
    controls.feed(stick(0.0, 0.0));
    assert_eq!(controls.wait(1000), 0);
}

#[test]
fn the_click_that_brings_the_focus_back_only_focuses() {
    let back = RawInput::Focus(true);
    for order in [[click(), back.clone()], [back.clone(), click()]] {
        let mut controls = Controls::default();
        controls.feed(RawInput::Pointer((1, 1)));
        assert_eq!(controls.feed(RawInput::Focus(false)), Some(Input::Interrupted));
        controls.wait(5000);
        assert_eq!(order.map(|raw| controls.feed(raw)), [None, None]);
        assert_eq!(controls.feed(click()), Some(Input::Click((1, 1))));

        [RawInput::Focus(false), back.clone()].into_iter().for_each(|raw| _ = controls.feed(raw));
        controls.wait(200);
        assert!(controls.feed(click()).is_some(), "after Alt-Tab no click is owed");
    }
}

#[test]
fn a_binding_replaces_the_steering_but_arrows_still_work_in_menus() {
    let mut controls = Controls::default();
    controls.bindings.left = vec![Button::Key(Key::HOME)];
    assert_eq!(
        (controls.feed(down(Key::LEFT)), controls.steering()),
        (Some(Input::Action(Action::Left)), Steering::Keys(0))
    );
    assert_eq!(controls.feed(down(Key::A)), None);
    controls.feed(down(Key::HOME));
    assert_eq!(
        (controls.steering(), controls.name(Action::Left)),
        (Steering::Keys(-1), "Home →".into())
    );
}

#[test]
fn hints_name_the_device_in_use_and_keys_as_they_are_printed() {
    let mut controls = Controls::default();
    let raws = [down(Key::W), RawInput::Pad(FIRST, PadEvent::Down(Pad::X)), click()];
    let names = raws.map(|raw| {
        (controls.feed(raw), [Action::Serve, Action::Pause].map(|action| controls.name(action))).1
    });
    assert_eq!(names, [["Space", "Esc"], ["A", "Start"], ["Click", "Right-click"]]);
    controls.feed(RawInput::KeyLabels([(Key::A, 'q')].into()));
    assert_eq!(controls.label(Button::Key(Key::A)), "Q");
}

#[test]
fn each_pad_has_its_own_buttons_and_their_names() {
    let mut controls = Controls::default();
    controls.feed(RawInput::Pad(SECOND, PadEvent::PluggedIn(PadKind::PlayStation)));
    let mut press = |id, button| {
        controls.feed(RawInput::Pad(id, PadEvent::Down(button)));
        [Action::Confirm, Action::Reset, Action::PageUp].map(|action| controls.name(action))
    };
    assert_eq!(press(SECOND, Pad::LEFT), ["✕", "□", "L1 R1"]);
    assert_eq!(press(FIRST, Pad::LEFT), ["A", "X", "LB RB"]);

    controls.feed(RawInput::Pad(FIRST, PadEvent::Up(Pad::LEFT)));
    let steerings = [FIRST, SECOND].map(|id| controls.steering_of(Controller::Pad(id)));
    assert_eq!(steerings, [Steering::Keys(0), Steering::Keys(-1)]);
    let unplugged = [SECOND, FIRST].map(|id| controls.feed(RawInput::Pad(id, PadEvent::Unplugged)));
    assert_eq!(unplugged, [None, Some(Input::Interrupted)]);
}

#[test]
fn a_pad_is_in_use_for_half_a_minute_after_a_push_but_not_while_it_drifts() {
    let mut controls = Controls::default();
    controls.feed(stick(1.0, 0.0));
    controls.wait(29_000);
    controls.feed(stick(0.2, 0.0));
    assert!(controls.is_pad_in_use());
    controls.wait(1000);
    assert!(!controls.is_pad_in_use());
}
