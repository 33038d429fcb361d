//! What signals mean.

use super::*;
use crate::input::{Key, TextEdit};

fn down(key: Key) -> RawInput {
    RawInput::Down(Button::Key(key), Modifiers::default())
}

fn click() -> RawInput {
    RawInput::Down(Button::LeftMouse, Modifiers::default())
}

impl Controls {
    fn hear(&mut self, signal: RawInput) -> Option<Input> {
        self.translate(signal, InputMode::Actions)
    }

    /// How many repeats come in this time.
    fn wait(&mut self, ms: u32) -> usize {
        (0..ms).filter_map(|_| self.advance(Duration::from_millis(1), InputMode::Actions)).count()
    }
}

#[test]
fn arrows_repeat_but_enter_does_not() {
    let mut controls = Controls::default();
    let heard =
        [Key::UP, Key::UP, Key::ENTER, Key::ENTER].map(|key| controls.hear(down(key)).is_some());
    assert_eq!(heard, [true, true, true, false]);
}

#[test]
fn a_key_held_from_play_does_not_type_into_a_new_field() {
    let mut controls = Controls::default();
    let letter = RawInput::Edit(TextEdit::Insert("a".into()));
    controls.hear(down(Key::A));
    controls.ignore_held();
    assert_eq!(
        [down(Key::A), letter.clone()].map(|signal| controls.translate(signal, InputMode::Text)),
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
    assert_eq!(controls.hear(RawInput::Stick(0.0, 1.0)), Some(Input::Action(Action::Down)));
}

#[test]
fn whatever_steered_last_leads() {
    use Steering::{Keys, Pointer, Stick};
    let mut controls = Controls::default();
    for (signal, steering) in [
        (RawInput::Pointer((5, 0)), Pointer(5)),
        (down(Key::SPACE), Pointer(5)),
        (RawInput::Stick(0.1, 0.1), Pointer(5)),
        (RawInput::Stick(-1.0, 0.0), Stick(-1.0)),
        (RawInput::PadUnplugged, Keys(0)),
        (down(Key::LEFT), Keys(-1)),
        (RawInput::PointerPulledIn((0, 0)), Keys(-1)),
        (down(Key::D), Keys(1)),
        (RawInput::Up(Button::Key(Key::D)), Keys(-1)),
        (RawInput::Pointer((6, 0)), Pointer(6)),
    ] {
        controls.hear(signal);
        assert_eq!(controls.steering(), steering);
    }
}

#[test]
fn the_stick_presses_once_through_a_wobble_and_repeats_while_held() {
    let mut controls = Controls::default();
    let heard = [0.3, 0.7, 0.55, 0.9].map(|y| controls.hear(RawInput::Stick(0.0, y)));
    assert_eq!(heard, [None, Some(Input::Action(Action::Down)), None, None]);
    assert_eq!([controls.wait(300), controls.wait(300)], [0, 3]);
    controls.hear(RawInput::Stick(0.0, 0.0));
    assert_eq!(controls.wait(1000), 0);
}

#[test]
fn the_click_that_brings_the_focus_back_only_focuses() {
    let back = RawInput::Focus(true);
    for order in [[click(), back.clone()], [back.clone(), click()]] {
        let mut controls = Controls::default();
        controls.hear(RawInput::Pointer((1, 1)));
        assert_eq!(controls.hear(RawInput::Focus(false)), Some(Input::Interrupted));
        controls.wait(5000);
        assert_eq!(order.map(|signal| controls.hear(signal)), [None, None]);
        assert_eq!(controls.hear(click()), Some(Input::Click((1, 1))));

        [RawInput::Focus(false), back.clone()]
            .into_iter()
            .for_each(|signal| _ = controls.hear(signal));
        controls.wait(200);
        assert!(controls.hear(click()).is_some(), "after Alt-Tab no click is owed");
    }
}

#[test]
fn a_binding_replaces_the_steering_but_arrows_still_work_in_menus() {
    let mut controls = Controls::default();
    controls.bindings.left = vec![Button::Key(Key::HOME)];
    assert_eq!(
        (controls.hear(down(Key::LEFT)), controls.steering()),
        (Some(Input::Action(Action::Left)), Steering::Keys(0))
    );
    assert_eq!(controls.hear(down(Key::A)), None);
    controls.hear(down(Key::HOME));
    assert_eq!(
        (controls.steering(), controls.name(Action::Left)),
        (Steering::Keys(-1), "Home →".into())
    );
}

#[test]
fn hints_name_the_device_in_use_and_keys_as_they_are_printed() {
    let mut controls = Controls::default();
    let signals =
        [down(Key::W), RawInput::Down(Button::Pad(Pad::X), Modifiers::default()), click()];
    let names = signals.map(|signal| {
        (controls.hear(signal), [Action::Serve, Action::Pause].map(|action| controls.name(action)))
            .1
    });
    assert_eq!(names, [["Space", "Esc"], ["A", "Start"], ["Click", "Right-click"]]);
    controls.hear(RawInput::KeyLabels([(Key::A, 'q')].into()));
    assert_eq!(controls.label(Button::Key(Key::A)), "Q");
}
