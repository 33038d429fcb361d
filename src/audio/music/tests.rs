//! Tests of the music's measurable properties, such as its key, loudness and clicks.

use std::f32::consts::TAU;

use super::synth::{Instrument, Synth, Wave, frequency};
use super::track::{MAX_LAYERS, TUNE_TEXTS};
use super::tune::{NoteStep, STEPS_PER_BAR, Tune, TunePart};
use super::*;
use crate::audio::Sound;

const SAMPLE_RATE: f32 = 44_100.0;
const ALL_TRACKS: [Track; TUNE_TEXTS.len()] =
    [Track::Title, Track::Bay, Track::Forest, Track::Peaks, Track::City, Track::Keep, Track::Boss];

fn seconds(tune: &Tune) -> f32 {
    tune.chords.len() as f32 * 4.0 * 60.0 / tune.tempo_bpm as f32
}

fn render_cue(sequencer: &mut Sequencer, cue: Option<Cue>, seconds: f32) -> Vec<f32> {
    sequencer.set_cue(cue, 1.0);
    let mut samples = vec![0.0; (seconds * SAMPLE_RATE) as usize];
    for block in samples.chunks_mut(Sequencer::MAX_BLOCK_SAMPLES) {
        sequencer.fill(block, SAMPLE_RATE);
    }
    samples
}

/// Renders a note that is held for half a second, and the half second after its release.
fn render_note(wave: Wave, hz: f32) -> Vec<f32> {
    let mut synth = Synth::default();
    synth.start(
        Instrument {
            wave,
            gain: 1.0,
            decay_seconds: 1.0,
            sustain_level: 1.0,
            vibrato_depth: 0.0,
            pitch_drop: 0.0,
        },
        hz,
    );
    let mut samples = vec![0.0; SAMPLE_RATE as usize];
    for (index, block) in samples.chunks_mut(50).enumerate() {
        if index == 441 {
            synth.release();
        }
        synth.add_to(block, SAMPLE_RATE);
    }
    samples
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|it| f64::from(it * it)).sum::<f64>() / samples.len() as f64).sqrt() as f32
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn largest_sample_jump(samples: &[f32]) -> f32 {
    samples.windows(2).fold(0.0, |jump, pair| (pair[1] - pair[0]).abs().max(jump))
}

/// The magnitude of one frequency in the samples, measured through a Hann window.
fn magnitude_at_hz(samples: &[f32], hz: f32) -> f32 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, sample) in samples.iter().enumerate() {
        let windowed_sample = sample * (1.0 - (TAU * index as f32 / samples.len() as f32).cos());
        let (sine, cosine) = (TAU * (hz * index as f32 / SAMPLE_RATE).fract()).sin_cos();
        real += windowed_sample * cosine;
        imaginary += windowed_sample * sine;
    }
    f32::hypot(real, imaginary)
}

fn samples_of(sound: Sound) -> Vec<f32> {
    let reader = hound::WavReader::new(sound.wav()).unwrap();
    reader.into_samples::<i16>().map(|it| f32::from(it.unwrap()) / 32768.0).collect()
}

#[test]
fn each_tune_reads_has_every_part_and_lasts_45_seconds_before_it_repeats() {
    for (track, text) in ALL_TRACKS.into_iter().zip(TUNE_TEXTS) {
        let tune = Tune::parse(text).unwrap_or_else(|error| panic!("{track:?}: {error}"));
        assert!(seconds(&tune) >= 45.0, "{track:?}");
        let (first_half, second_half) = tune.steps.split_at(tune.steps.len() / 2);
        assert_ne!(first_half, second_half, "{track:?}");
        for part in TunePart::ALL {
            assert!(tune.steps.iter().any(|it| matches!(it[part as usize], NoteStep::Start(_))));
        }
    }
}

#[test]
fn every_note_is_in_the_key_and_the_strong_beats_are_on_the_chord() {
    for track in ALL_TRACKS {
        let tune = track.tune();
        for part in TunePart::ALL.into_iter().filter(|&part| part != TunePart::Drums) {
            let mut sounding_note = None;
            for (index, steps) in tune.steps.iter().enumerate() {
                match steps[part as usize] {
                    NoteStep::Start(note) => sounding_note = Some(note),
                    NoteStep::Rest => sounding_note = None,
                    NoteStep::Hold => {}
                }
                let Some(note) = sounding_note else { continue };
                let bar = index / STEPS_PER_BAR;
                assert!(tune.key.contains(note), "{track:?}, {part:?}, bar {}", bar + 1);
                let is_strong_beat = index.is_multiple_of(STEPS_PER_BAR / 2);
                assert!(
                    !is_strong_beat || tune.chords[bar].contains(note),
                    "{track:?}, bar {}",
                    bar + 1
                );
            }
        }
    }
}

#[test]
fn a_mistake_in_a_tune_is_named() {
    let bar_parse_error = |bar| {
        Tune::parse(&format!("tempo 9\nkey C major\nduty 9\norder A\nsection A\n{bar}")).err()
    };
    assert_eq!(bar_parse_error("C c4 - . e4"), None);
    assert_eq!(bar_parse_error("C c4 - e4").unwrap(), "'c4 - e4' does not fill a bar evenly");
    assert_eq!(bar_parse_error("C h4").unwrap(), "'h4' does not start with a note");
    assert_eq!(bar_parse_error("C7 c4").unwrap(), "'C7' is no chord");
}

#[test]
fn no_tune_clips_or_clicks_at_its_loop_and_each_is_about_10_db_under_the_effects() {
    let effects_rms = rms(&[Sound::Bounce, Sound::Break].map(samples_of).concat());
    for track in ALL_TRACKS {
        let tune_seconds = seconds(track.tune());
        let samples =
            render_cue(&mut Sequencer::default(), Some(Cue::full(track)), tune_seconds + 1.0);
        assert!(peak(&samples) < 0.8, "{track:?} peaks at {}", peak(&samples));
        // The default of `sound.music` is 60 %.
        let decibels = 20.0 * (0.6 * rms(&samples) / effects_rms).log10();
        assert!((-12.0..-8.0).contains(&decibels), "{track:?} is at {decibels} dB");
        let (first_pass, around_loop) =
            samples.split_at(((tune_seconds - 0.01) * SAMPLE_RATE) as usize);
        assert!(
            largest_sample_jump(&around_loop[..1000]) <= largest_sample_jump(first_pass),
            "{track:?}"
        );
    }
}

#[test]
fn a_note_begins_and_ends_without_a_click() {
    let samples = render_note(Wave::Triangle, 110.0);
    let triangle_slope = 4.0 * 110.0 / SAMPLE_RATE;
    assert!(
        samples[0].abs() < 2.0 * triangle_slope
            && largest_sample_jump(&samples) < 2.0 * triangle_slope
    );
    assert!(peak(&samples) > 0.9 && peak(&samples[30_000..]) < 0.001);
}

#[test]
fn a_high_pulse_has_no_alias_within_50_db_in_the_range_where_a_whine_is_heard() {
    let hz = frequency(84);
    let samples = &render_note(Wave::Pulse(0.25), hz)[2000..18_000];
    let alias_frequencies = (22..80).map(|harmonic| (SAMPLE_RATE - hz * harmonic as f32).abs());
    for alias in alias_frequencies.filter(|&alias| alias < 6000.0) {
        assert!(
            magnitude_at_hz(samples, alias) < 0.003 * magnitude_at_hz(samples, hz),
            "at {alias} Hz"
        );
    }
}

#[test]
fn each_layer_adds_to_the_sound() {
    let loudness = |layers| {
        rms(&render_cue(&mut Sequencer::default(), Some(Cue { track: Track::Bay, layers }), 4.0))
    };
    assert!((0..=MAX_LAYERS).map(loudness).is_sorted_by(|a, b| a < b));
}

#[test]
fn without_a_cue_it_fades_out_and_later_goes_on_from_there() {
    let cue = Some(Cue::full(Track::City));
    let mut sequencer = Sequencer::default();
    let opening_samples = render_cue(&mut sequencer, cue, 1.0);
    let fade_samples = render_cue(&mut sequencer, None, 1.0);
    assert!(rms(&fade_samples[..2000]) > 0.01 && sequencer.is_silent());
    assert_eq!(peak(&fade_samples[40_000..]), 0.0);
    let resumed_samples = render_cue(&mut sequencer, cue, 1.0);
    assert!(rms(&resumed_samples) > 0.01 && resumed_samples != opening_samples);
}

#[test]
fn the_brick_s_sound_has_the_pitch_that_its_scale_counts_from() {
    // The clip has half the usual rate.
    let magnitude_at_pitch =
        |factor: f32| magnitude_at_hz(&samples_of(Sound::Break), 2.0 * Sound::BREAK_HZ * factor);
    assert!(magnitude_at_pitch(1.0) > 3.0 * magnitude_at_pitch(0.94).max(magnitude_at_pitch(1.06)));
    let semitones = |steps| (12.0 * (Track::Title.scale_hz(steps) / frequency(72)).log2()).round();
    assert_eq!([0, 1, 2, 3, 7].map(semitones), [0.0, 2.0, 4.0, 5.0, 12.0]);
}
