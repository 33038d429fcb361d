//! Tests that send virtual gamepads and dropped files through SDL's real event queue to the app.

use std::ffi::CString;
use std::time::Duration;

use sdl2::sys;

use super::events::{Events, Incoming};
use crate::app::Start;
use crate::app::tests::harness::{SURE_WIN_CONFIG, TestApp, sample};
use crate::app::tests::players::{HALF_COURT_PADDLES_CONFIG, SHORT_TURNS_CONFIG};
use crate::gfx::Color;
use crate::input::{Action, Button, Pad, RawInput};
use crate::rules::seats::Party;

const GENERIC_PAD_USB_IDS: [u16; 2] = [0, 0];
const DUALSHOCK_4_USB_IDS: [u16; 2] = [0x054c, 0x09cc];

/// A pad that is plugged in for as long as it lives.
struct VirtualPad {
    joystick: *mut sys::SDL_Joystick,
}

impl VirtualPad {
    /// Plugs in a pad with the given USB vendor and product ids.
    fn plug_in([vendor_id, product_id]: [u16; 2]) -> Self {
        // SAFETY: SDL is running on this thread, and in a description zero means "none".
        let device_index = unsafe {
            sys::SDL_JoystickAttachVirtualEx(&sys::SDL_VirtualJoystickDesc {
                version: sys::SDL_VIRTUAL_JOYSTICK_DESC_VERSION as u16,
                type_: sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER as u16,
                naxes: 6,
                nbuttons: 21,
                vendor_id,
                product_id,
                ..std::mem::zeroed()
            })
        };
        assert!(device_index >= 0, "{}", sdl2::get_error());
        // SAFETY: SDL is running on this thread.
        Self { joystick: unsafe { sys::SDL_JoystickOpen(device_index) } }
    }

    fn push_stick(&self, axis: i32, value: i16) {
        // SAFETY: the joystick is open for as long as its `VirtualPad` lives.
        unsafe { sys::SDL_JoystickSetVirtualAxis(self.joystick, axis, value) };
    }
}

impl Drop for VirtualPad {
    fn drop(&mut self) {
        // SAFETY: the joystick is open for as long as its `VirtualPad` lives.
        unsafe {
            let joystick_id = sys::SDL_JoystickInstanceID(self.joystick);
            let device_index = (0..sys::SDL_NumJoysticks()).find(|&device_index| {
                sys::SDL_JoystickGetDeviceInstanceID(device_index) == joystick_id
            });
            sys::SDL_JoystickDetachVirtual(device_index.unwrap());
            sys::SDL_JoystickClose(self.joystick);
        }
    }
}

struct AppWithEvents {
    events: Events,
    game: TestApp,
}

impl AppWithEvents {
    fn pump_events(&mut self) -> &mut TestApp {
        for _ in 0..3 {
            for incoming in self.events.wait(Duration::ZERO, true) {
                if let Incoming::Dropped(files) = &incoming {
                    self.game.app.open(files);
                }
                for input in self
                    .events
                    .raw_inputs(incoming, |place, _| RawInput::Pointer((place.x, place.y)))
                {
                    self.game.app.handle(input);
                }
            }
        }
        self.game.wait(1)
    }

    fn press(&mut self, pad: &VirtualPad, buttons: &[Pad]) -> &mut TestApp {
        for (button, state) in buttons.iter().flat_map(|button| [(button, 1), (button, 0)]) {
            // SAFETY: the joystick is open for as long as its `VirtualPad` lives.
            unsafe { sys::SDL_JoystickSetVirtualButton(pad.joystick, button.0.into(), state) };
            self.pump_events();
        }
        &mut self.game
    }

    /// Drops files or lines of text on the window. SDL sends them one at a time.
    fn drop_on_window(&mut self, kind: sys::SDL_EventType, items: &[&str]) -> &mut TestApp {
        let push_drop_event = |kind: sys::SDL_EventType, file| {
            let drop = sys::SDL_DropEvent { type_: kind as u32, timestamp: 0, file, windowID: 0 };
            // SAFETY: the event is a valid one, and SDL copies it.
            assert_eq!(unsafe { sys::SDL_PushEvent(&mut sys::SDL_Event { drop }) }, 1);
        };
        push_drop_event(sys::SDL_EventType::SDL_DROPBEGIN, std::ptr::null_mut());
        for item in items.iter().map(|&item| CString::new(item).unwrap()) {
            // SAFETY: the text ends with a zero. The reader of the event frees the copy.
            push_drop_event(kind, unsafe { sys::SDL_strdup(item.as_ptr()) });
        }
        push_drop_event(sys::SDL_EventType::SDL_DROPCOMPLETE, std::ptr::null_mut());
        self.pump_events()
    }

    /// How far the paddle moves in a tenth of a second with a stick held at `deflection`.
    fn paddle_travel(&mut self, pad: &VirtualPad, axis: i32, deflection: i16) -> i32 {
        let paddle_left_x = |game: &mut TestApp| {
            game.frame().row(450).iter().position(|&pixel| pixel == Color(0xc8d2ff)).unwrap() as i32
        };
        let start_x = paddle_left_x(&mut self.game);
        for (value, ms) in [(deflection, 99), (0, 0)] {
            pad.push_stick(axis, value);
            self.pump_events().wait(ms);
        }
        paddle_left_x(&mut self.game) - start_x
    }
}

/// Runs all the SDL checks as one test, because a process can run only one SDL at a time.
#[test]
fn real_events_reach_the_game() {
    sdl2::hint::set("SDL_AUTO_UPDATE_JOYSTICKS", "0");
    let sdl = sdl2::init().unwrap();
    let mut harness =
        AppWithEvents { events: Events::new(&sdl).unwrap(), game: TestApp::new("", Start::Title) };
    let mappings = harness.game.put("gamecontrollerdb.txt", "");
    harness.events.pads.start(&sdl, &mappings);
    a_pad_with_no_mapping_gets_a_notice(&mut harness);
    a_gamepad_is_hot_plugged_steers_pauses_when_pulled_and_enters_a_name(&mut harness);
    two_gamepads_play_together(&mut harness);
    two_gamepads_take_turns_and_enter_names(&mut harness);
    what_is_dropped_together_arrives_together(&mut harness);
    keys_have_the_names_that_sdl_gives_them();
}

fn a_pad_with_no_mapping_gets_a_notice(harness: &mut AppWithEvents) {
    // SAFETY: SDL is running on this thread.
    let device_index = unsafe {
        sys::SDL_JoystickAttachVirtual(sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_UNKNOWN, 2, 4, 0)
    };
    assert!(harness.pump_events().notice().unwrap().ends_with("gamecontrollerdb.txt"));
    // SAFETY: SDL is running on this thread, and checks the index.
    unsafe { sys::SDL_JoystickDetachVirtual(device_index) };
    harness.pump_events();
}

fn what_is_dropped_together_arrives_together(harness: &mut AppWithEvents) {
    harness.game = TestApp::new("", Start::Title);
    let level_files =
        ["levels-1.txt", "levels-wall.txt"].map(|name| harness.game.put(name, &sample(name)));
    let dropped_paths = level_files.each_ref().map(|file| file.to_str().unwrap());
    assert!(
        harness
            .drop_on_window(sys::SDL_EventType::SDL_DROPFILE, &dropped_paths)
            .text()
            .contains("2 new sets")
    );

    harness.game = TestApp::new("", Start::Title);
    let text = sample("levels-wall.txt");
    let game =
        harness.drop_on_window(sys::SDL_EventType::SDL_DROPTEXT, &Vec::from_iter(text.lines()));
    assert_eq!((game.screen().as_str(), game.notice()), ("KeepSet", None));
}

fn two_gamepads_play_together(harness: &mut AppWithEvents) {
    harness.game =
        TestApp::with_party(HALF_COURT_PADDLES_CONFIG, Party::Coop, &sample("levels-1.txt"));
    let (first_pad, second_pad) =
        (VirtualPad::plug_in(GENERIC_PAD_USB_IDS), VirtualPad::plug_in(DUALSHOCK_4_USB_IDS));
    harness.pump_events();
    harness.press(&first_pad, &[Pad::A]);
    assert_eq!(harness.press(&second_pad, &[Pad::A, Pad::A]).wait(300).screen(), "Arcade");
    // Both push at once, so that the paddles change sides.
    first_pad.push_stick(0, i16::MAX);
    second_pad.push_stick(0, i16::MIN);
    let game = harness.pump_events().wait(400);
    let paddle_xs = [0, 1].map(|seat| game.paddle_left_x(seat).unwrap());
    assert!(paddle_xs[0] > 190 && paddle_xs[1] < 20, "{paddle_xs:?}");
    assert!(harness.press(&second_pad, &[Pad::A]).wait(50).is_in_play());

    drop(first_pad);
    assert_eq!(harness.pump_events().wait(500).screen(), "Join");
    assert_eq!(harness.press(&second_pad, &[Pad::A]).screen(), "Join", "it has a seat already");
    let replugged = VirtualPad::plug_in(GENERIC_PAD_USB_IDS);
    harness.pump_events();
    harness.press(&replugged, &[Pad::A, Pad::A]).wait_for("TallyScreen");
}

fn two_gamepads_take_turns_and_enter_names(harness: &mut AppWithEvents) {
    harness.game =
        TestApp::with_party(SHORT_TURNS_CONFIG, Party::Turns(2), &sample("levels-wall.txt"));
    let pads = [GENERIC_PAD_USB_IDS, DUALSHOCK_4_USB_IDS].map(VirtualPad::plug_in);
    harness.pump_events();
    harness.press(&pads[0], &[Pad::A]);
    harness.press(&pads[1], &[Pad::A, Pad::A]);
    for seat in [0, 1] {
        assert!(!harness.press(&pads[1 - seat], &[Pad::A]).is_in_play(), "it is not their turn");
        harness.press(&pads[seat], &[Pad::A]).wait_for("Standings");
        harness.press(&pads[seat], &[Pad::A]);
    }
    for (pad, buttons) in pads.iter().zip([&[Pad::UP, Pad::A][..], &[Pad::UP, Pad::UP, Pad::A]]) {
        harness.game.wait_for("Prompt");
        harness.press(pad, buttons);
    }
    assert_eq!(Vec::from_iter(harness.game.entries().into_iter().map(|it| it.name)), ["A", "B"]);
}

fn a_gamepad_is_hot_plugged_steers_pauses_when_pulled_and_enters_a_name(
    harness: &mut AppWithEvents,
) {
    let (first_pad, second_pad) =
        (VirtualPad::plug_in(GENERIC_PAD_USB_IDS), VirtualPad::plug_in(DUALSHOCK_4_USB_IDS));
    harness.pump_events();

    assert_eq!(harness.press(&first_pad, &[Pad::LEFT, Pad::A]).wait(200).screen(), "Classic");
    assert_eq!(
        [(0, 7800), (0, 20_400), (0, i16::MIN), (2, i16::MAX)]
            .map(|(axis, deflection)| harness.paddle_travel(&first_pad, axis, deflection)),
        [0, 22, -90, 90]
    );
    harness.game.app.handle(RawInput::Pointer((100, 0)));
    harness.game.wait(1);
    assert_eq!(
        harness.paddle_travel(&second_pad, 0, 12_000),
        0,
        "a slight push does not take the paddle"
    );
    first_pad.push_stick(0, i16::MAX);
    harness.pump_events();
    // The paddle starts between two pixels, so its move can round either way.
    let travel_px = harness.paddle_travel(&second_pad, 0, 300);
    assert!((90..=91).contains(&travel_px), "an idle pad's jitter slowed the other to {travel_px}");
    harness.paddle_travel(&first_pad, 0, 0);
    assert!(harness.press(&first_pad, &[Pad(15), Pad(20), Pad::A]).is_in_play());
    for kind in [
        sys::SDL_EventType::SDL_CONTROLLERBUTTONDOWN as u32,
        sys::SDL_EventType::SDL_CONTROLLERAXISMOTION as u32,
        0x7ff0,
    ] {
        let button_event = sys::SDL_ControllerButtonEvent {
            type_: kind,
            timestamp: 0,
            which: 0,
            button: 200,
            state: 1,
            padding1: 0,
            padding2: 0,
        };
        // SAFETY: the event is a valid one, and SDL copies it.
        assert_eq!(unsafe { sys::SDL_PushEvent(&mut sys::SDL_Event { cbutton: button_event }) }, 1);
    }
    assert!(harness.pump_events().is_in_play(), "unknown buttons and events mean nothing");

    drop(first_pad);
    assert_eq!(harness.pump_events().screen(), "Paused");
    assert!(
        harness.press(&second_pad, &[Pad::START]).is_in_play(),
        "the other pad's index has shifted"
    );
    assert_eq!(harness.game.app.cx.controls.name(Action::Confirm), "✕");
    drop(second_pad);
    let replugged = VirtualPad::plug_in(GENERIC_PAD_USB_IDS);
    assert_eq!(harness.pump_events().screen(), "Paused");

    harness.game = TestApp::new(SURE_WIN_CONFIG, Start::Title);
    harness.press(&replugged, &[Pad::LEFT, Pad::A, Pad::A]).wait_for("NextWall");
    harness.press(&replugged, &[Pad::DOWN, Pad::A]);
    let mut composition_event = sys::SDL_TextEditingEvent {
        type_: sys::SDL_EventType::SDL_TEXTEDITING as u32,
        timestamp: 0,
        windowID: 0,
        text: [0; 32],
        start: 0,
        length: 0,
    };
    composition_event.text[..2].copy_from_slice(&[b'q' as _, b'i' as _]);
    // SAFETY: the event is a valid one, and SDL copies it.
    unsafe { sys::SDL_PushEvent(&mut sys::SDL_Event { edit: composition_event }) };
    assert!(harness.pump_events().text().contains("qi"), "an input method's composition is shown");
    harness.press(&replugged, &[Pad::UP, Pad::UP, Pad::RIGHT, Pad::RIGHT, Pad::X, Pad::A]);
    assert_eq!(harness.game.scores(), ["BA 2"]);
}

fn keys_have_the_names_that_sdl_gives_them() {
    for (button, name) in Button::bindable() {
        let sdl_name = match button {
            Button::Key(key) => sdl2::keyboard::Scancode::from_i32(key.0.into())
                .unwrap()
                .name()
                .to_lowercase()
                .replace("keypad", "num"),
            _ => continue,
        };
        let without_separators = |text: &str| text.replace(['_', ' '], "");
        let is_symbol = !sdl_name.ends_with(char::is_alphanumeric);
        assert!(
            is_symbol || without_separators(&sdl_name) == without_separators(name),
            "{name} is SDL's {sdl_name}"
        );
    }
}
