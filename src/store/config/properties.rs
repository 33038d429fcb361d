//! Property tests for reading arbitrary config files and for changing any setting.

use proptest::prelude::*;
use proptest::sample::select;

use super::tests::{file_with_value, find_setting, load};
use super::*;
use crate::gfx::Color;
use crate::store::text::decode;
use crate::store::text::tests::in_every_encoding;
use crate::testing::seeded_config;

/// Generates file contents that mix random bytes with fragments of config syntax.
fn any_file() -> impl Strategy<Value = Vec<u8>> {
    let tokens = select(
        &[
            "\n", "\r", "=", " = ", "[", "]", "{", "}", "#", "\"", "“", ",", ".", "0", "999", "-1",
            "red", "é", "[ball]",
        ][..],
    );
    let piece = prop_oneof![
        4 => tokens.prop_map(|mark| mark.as_bytes().to_vec()),
        2 => (0..SETTINGS.len()).prop_map(|index| format!("\n{} = ", SETTINGS[index].key).into_bytes()),
        1 => prop::collection::vec(any::<u8>(), 0..4),
    ];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

/// Generates config text that gives random settings valid values, which may conflict.
fn any_valid_assignments() -> impl Strategy<Value = String> {
    prop::collection::vec((0..SETTINGS.len(), 0.0..=1.0), 0..30).prop_map(|picks| {
        let line = |(index, fraction): (usize, f64)| {
            let Setting { key, kind, .. } = &SETTINGS[index];
            match kind {
                Kind::Whole(limits) => {
                    format!(
                        "{key} = {}\n",
                        (limits.min + (limits.max - limits.min) * fraction).round()
                    )
                }
                Kind::Decimal(limits) => {
                    format!("{key} = {}\n", limits.min + (limits.max - limits.min) * fraction)
                }
                Kind::Color => format!("{key} = {}\n", Color::NAMED[(fraction * 20.0) as usize].0),
                _ => String::new(),
            }
        };
        picks.into_iter().map(line).collect()
    })
}

fn lines_of(bytes: &[u8]) -> Vec<String> {
    decode(bytes).split_inclusive(['\n', '\r']).map(String::from).collect()
}

proptest! {
    #![proptest_config(seeded_config(400))]

    #[test]
    fn any_bytes_give_playable_settings_and_can_take_a_value(bytes in any_file()) {
        let (settings, _) = load(&bytes);
        prop_assert_eq!(load(commented(&settings)).0, settings);
        let changed = file_with_value(&bytes, find_setting("sound.volume"), &33.into()).unwrap();
        prop_assert_eq!(load(changed).0.sound.volume, 33);
    }

    #[test]
    fn any_mix_of_allowed_values_loads_without_conflicts(text in any_valid_assignments()) {
        let (settings, _) = load(text);
        prop_assert!(Conflict::find(&settings).is_none());
        prop_assert_eq!(load(commented(&settings)).0, settings);
    }

    #[test]
    fn changing_one_option_leaves_every_other_line_as_it_was(
        index in 0..SETTINGS.len(), kept in prop::collection::vec(any::<bool>(), 200), encoding_index in 0..21_usize,
    ) {
        let full = format!("# Réglages\nnot a setting\n{}", commented(&Settings::default()));
        let lines = full.split_inclusive('\n').zip(kept).enumerate();
        let text: String = lines
            .filter(|(n, (line, kept))| *n < 2 || *kept || line.starts_with('['))
            .map(|(_, (line, _))| line)
            .collect();
        let before = &in_every_encoding(&text)[encoding_index];
        let setting = &SETTINGS[index];
        let default = Settings::default().get(setting);
        let steps = [true, false].map(|up| setting.kind.step(&default, up));
        let value = steps.into_iter().find(|value| *value != default).unwrap_or(Value::Array(vec![]));

        let after = file_with_value(before, setting, &value).unwrap();

        prop_assert_eq!(load(&after).0.get(setting), value);
        let mut old = lines_of(before);
        let mut new = lines_of(&after);
        let changed = old.iter().zip(&new).position(|(old, new)| old != new).unwrap_or(old.len());
        let line_end_parts = new.len() - old.len();
        let written: String = new.drain(changed..changed + line_end_parts.max(1)).collect();
        prop_assert!(written.starts_with(setting.name()));
        if line_end_parts == 0 {
            prop_assert!(
                old.remove(changed).contains(setting.help) && written.contains(setting.help)
            );
        }
        prop_assert_eq!(old, new);
    }
}
