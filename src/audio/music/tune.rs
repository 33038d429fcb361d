//! Parses a tune from text. `docs/design.md` describes the format.

/// A bar is four beats of four steps.
pub const STEPS_PER_BAR: usize = 16;
/// The lowest notes that the roots of the bass and of the arpeggio can have.
const LOWEST_BASS_NOTE: u8 = 40;
const LOWEST_ARPEGGIO_NOTE: u8 = 53;

/// What a voice does in one step. A note is a MIDI number, and a drum is its letter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoteStep {
    Start(u8),
    Hold,
    Rest,
}

/// The voices of a tune.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TunePart {
    Melody,
    Bass,
    Drums,
    Arpeggio,
    Harmony,
}

impl TunePart {
    pub const ALL: [Self; 5] =
        [Self::Melody, Self::Bass, Self::Drums, Self::Arpeggio, Self::Harmony];

    /// How many layers of music a long combo must have added before this instrument plays.
    pub fn layer(self) -> u8 {
        (self as u8).saturating_sub(1)
    }
}

/// A chord or a key: a root from 0 for C to 11 for B, and its intervals in semitones.
#[derive(Clone, Copy, Debug, Default)]
pub struct PitchSet {
    root_pitch_class: u8,
    semitone_intervals: &'static [u8],
}

impl PitchSet {
    pub fn contains(self, note: u8) -> bool {
        self.semitone_intervals.contains(&((note + 12 - self.root_pitch_class) % 12))
    }

    /// The note `steps` notes of this set above the first root at or above `lowest`.
    pub fn note(self, lowest: u8, steps: usize) -> u8 {
        let root = lowest + (self.root_pitch_class + 12 - lowest % 12) % 12;
        (root..128).filter(|&note| self.contains(note)).nth(steps).unwrap_or(root)
    }
}

/// A tune, written out step by step.
#[derive(Debug, Default)]
pub struct Tune {
    /// The tempo in beats per minute.
    pub tempo_bpm: u32,
    pub key: PitchSet,
    /// The duty cycle of the melody's pulse wave, which sets its timbre.
    pub duty_cycle: f32,
    /// The chord of each bar.
    pub chords: Vec<PitchSet>,
    /// For each step of the tune, what each `TunePart` does.
    pub steps: Vec<[NoteStep; TunePart::ALL.len()]>,
}

/// A line of a tune's text, as its first word and the rest.
type Line<'a> = (&'a str, &'a str);

/// The rest of the last line that starts with this word.
fn last_value<'a>(lines: &[Line<'a>], word: &str) -> Option<&'a str> {
    lines.iter().rfind(|line| line.0 == word).map(|line| line.1)
}

impl Tune {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut lines = Vec::new();
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (word, rest) = line.split_once(' ').ok_or(format!("'{line}' has only one word"))?;
            lines.push((word, rest.trim()));
        }
        let mut sections = lines.chunk_by(|_, &(word, _)| word != "section");
        let header = sections.next().unwrap_or_default();
        let header_field = |name| last_value(header, name).ok_or(format!("it has no {name}"));
        let mut tune = Self {
            tempo_bpm: parse_number(header_field("tempo")?)?,
            key: key(header_field("key")?)?,
            duty_cycle: parse_number::<f32>(header_field("duty")?)? / 100.0,
            ..Self::default()
        };
        for name in header_field("order")?.split_whitespace() {
            let section = sections.clone().find(|section| section[0].1 == name);
            let mut accompaniment_patterns = header.to_vec();
            for &(word, rest) in &section.ok_or(format!("it has no section {name}"))?[1..] {
                if matches!(word, "bass" | "drums" | "arpeggio") {
                    accompaniment_patterns.push((word, rest));
                } else {
                    tune.add_bar(chord(word)?, rest, &accompaniment_patterns)?;
                }
            }
        }
        Ok(tune)
    }

    fn add_bar(&mut self, chord: PitchSet, melody: &str, patterns: &[Line]) -> Result<(), String> {
        let pattern_or_rest = |name| last_value(patterns, name).unwrap_or(".");
        let parse_chord_tone = |lowest, word: &str| Ok(chord.note(lowest, parse_number(word)?));
        let melody = parse_bar(melody, note)?;
        let bass =
            parse_bar(pattern_or_rest("bass"), |word| parse_chord_tone(LOWEST_BASS_NOTE, word))?;
        let drums = parse_bar(pattern_or_rest("drums"), |word| Ok(word.as_bytes()[0]))?;
        let arpeggio = parse_bar(pattern_or_rest("arpeggio"), |word| {
            parse_chord_tone(LOWEST_ARPEGGIO_NOTE, word)
        })?;
        for step in 0..STEPS_PER_BAR {
            let harmony = match melody[step] {
                NoteStep::Start(note) => NoteStep::Start(chord_note_below(note, chord)),
                other => other,
            };
            self.steps.push([melody[step], bass[step], drums[step], arpeggio[step], harmony]);
        }
        self.chords.push(chord);
        Ok(())
    }
}

/// The highest tone of the chord that is at least a third below `note`.
fn chord_note_below(note: u8, chord: PitchSet) -> u8 {
    (0..note.saturating_sub(2)).rfind(|&lower| chord.contains(lower)).unwrap_or(note)
}

/// Spreads the words evenly over the steps of a bar.
fn parse_bar(
    text: &str,
    read: impl Fn(&str) -> Result<u8, String>,
) -> Result<Vec<NoteStep>, String> {
    let note_words: Vec<_> = text.split_whitespace().collect();
    if !STEPS_PER_BAR.is_multiple_of(note_words.len()) {
        return Err(format!("'{text}' does not fill a bar evenly"));
    }
    let mut steps = Vec::new();
    for word in &note_words {
        let note_end_step = steps.len() + STEPS_PER_BAR / note_words.len();
        match *word {
            "." => steps.resize(note_end_step, NoteStep::Rest),
            "-" => {}
            _ => steps.push(NoteStep::Start(read(word)?)),
        }
        steps.resize(note_end_step, NoteStep::Hold);
    }
    Ok(steps)
}

fn parse_number<T: std::str::FromStr>(word: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("'{word}' is no number"))
}

/// Reads a letter with any `#` or `b` after it. Returns its semitones above C, and the rest.
fn pitch(word: &str) -> Result<(u8, &str), String> {
    let letter_semitone = word
        .get(..1)
        .and_then(|letter_semitone| "c d ef g a b".find(&letter_semitone.to_lowercase()));
    let natural_semitone =
        letter_semitone.ok_or(format!("'{word}' does not start with a note"))? as u8;
    Ok(match word.as_bytes().get(1) {
        Some(b'#') => ((natural_semitone + 1) % 12, &word[2..]),
        Some(b'b') => ((natural_semitone + 11) % 12, &word[2..]),
        _ => (natural_semitone, &word[1..]),
    })
}

/// Parses a note such as `f#4` into its MIDI number. Middle C is `c4`.
fn note(word: &str) -> Result<u8, String> {
    let (pitch, octave) = pitch(word)?;
    Ok(12 * (parse_number::<u8>(octave)?.min(8) + 1) + pitch)
}

/// Parses a chord such as `Bb` or `F#m`.
fn chord(word: &str) -> Result<PitchSet, String> {
    match pitch(word)? {
        (root, "") => Ok(PitchSet { root_pitch_class: root, semitone_intervals: &[0, 4, 7] }),
        (root, "m") => Ok(PitchSet { root_pitch_class: root, semitone_intervals: &[0, 3, 7] }),
        _ => Err(format!("'{word}' is no chord")),
    }
}

/// Parses a key such as `D dorian`.
fn key(text: &str) -> Result<PitchSet, String> {
    let (root, scale) = pitch(text)?;
    let intervals: &[u8] = match scale.trim() {
        "major" => &[0, 2, 4, 5, 7, 9, 11],
        "dorian" => &[0, 2, 3, 5, 7, 9, 10],
        "minor" => &[0, 2, 3, 5, 7, 8, 10],
        "harmonic minor" => &[0, 2, 3, 5, 7, 8, 11],
        _ => return Err(format!("'{text}' is no key")),
    };
    Ok(PitchSet { root_pitch_class: root, semitone_intervals: intervals })
}
