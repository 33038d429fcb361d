//! Performance tests: repainting only what changed is correct, and memory use does not grow.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::time::Duration;

use super::harness::{Player, TestApp, play, play_with};
use crate::app::Start;
use crate::gfx::{Frame, Pixels};

thread_local! {
    static ALLOCATED_BYTES: Cell<isize> = const { Cell::new(0) };
}

/// An allocator that counts bytes per thread, so that parallel tests do not affect the count.
struct CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

// SAFETY: every call is forwarded unchanged to `System`.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATED_BYTES.set(ALLOCATED_BYTES.get() + layout.size() as isize);
        // SAFETY: the caller has made the same promises that `System` asks for.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        ALLOCATED_BYTES.set(ALLOCATED_BYTES.get() - layout.size() as isize);
        // SAFETY: the memory came from `System`, in `alloc`.
        unsafe { System.dealloc(memory, layout) }
    }
}

/// Starts for the title screen and for each mode in autoplay. Arcade starts at `level`.
fn self_playing_screens(level: u32) -> [Start; 5] {
    let player = Player::Bot;
    let options = player.options();
    let arcade = play_with("arcade", &format!("--level {level}"), options);
    [
        Start::Title,
        play("classic", player),
        arcade,
        play("tower", player),
        play("strikeout", player),
    ]
}

#[test]
fn painting_only_the_changes_gives_the_same_picture_as_painting_all() {
    for start in self_playing_screens(12) {
        let (mut game, mut frame, mut pixels) =
            (TestApp::new("", start), Frame::default(), Pixels::default());
        for _ in 0..150 {
            game.wait(110).app.draw(&mut frame);
            pixels.update(&frame);
            assert!(pixels == game.frame());
        }
    }
}

#[test]
fn memory_is_flat_over_an_hour_of_play() {
    for start in self_playing_screens(1) {
        let (mut game, mut frame) = (TestApp::new("", start), Frame::default());
        let play_one_minute = |_| {
            for _ in 0..300 {
                game.app.advance(Duration::from_millis(200));
                game.app.cx.outputs.clear();
            }
            game.app.draw(&mut frame);
            ALLOCATED_BYTES.get()
        };
        let bytes_by_minute: Vec<_> = (0..60).map(play_one_minute).collect();
        // Skip the first minutes, which decode sounds, and compare minimums, as busy frames use
        // more.
        let [early_min_bytes, late_min_bytes] = [&bytes_by_minute[10..35], &bytes_by_minute[35..]]
            .map(|minutes| *minutes.iter().min().unwrap());
        assert!(late_min_bytes - early_min_bytes < 300_000, "{bytes_by_minute:?}");
    }
}
