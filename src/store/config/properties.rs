//! Property tests for reading arbitrary config files and for changing any setting.

use proptest::prelude::*;
use proptest::sample::select;

use super::tests::{config_with_value, find_setting, parse_config};
use super::*;
use crate::gfx::Color;
use crate::store::text::decode;
use crate::store::text::tests::in_every_encoding;
use crate::testing::seeded_config;

/// Generates file contents that mix random bytes with fragments of config syntax.
fn any_config_bytes() -> impl Strategy<Value = Vec<u8>> {
    let syntax_tokens = select(
        &[
            "\n", "\r", "=", " = ", "[", "]", "{", "}", "#", "\"", "“", ",", ".", "0", "999", "-1",
            "red", "é", "[ball]",
        ][..],
    );
    let file_fragment = prop_oneof![
        4 => syntax_tokens.prop_map(|mark| mark.as_bytes().to_vec()),
        2 => (0..SETTINGS.len()).prop_map(|index| format!("\n{} = ", SETTINGS[index].key).into_bytes()),
        1 => prop::collection::vec(any::<u8>(), 0..4),
    ];
    prop::collection::vec(file_fragment, 0..40).prop_map(|pieces| pieces.concat())
}

/// Generates config text that gives random settings valid values, which may conflict.
fn any_valid_assignments() -> impl Strategy<Value = String> {
    prop::collection::vec((0..SETTINGS.len(), 0.0..=1.0), 0..30).prop_map(|picks| {
        let assignment_line = |(index, fraction): (usize, f64)| {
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
                Kind::Color => format!("{key} = {}\n", Color::NAMED[(fraction * 20.0) as usize].1),
                _ => String::new(),
            }
        };
        picks.into_iter().map(assignment_line).collect()
    })
}

fn decoded_lines(bytes: &[u8]) -> Vec<String> {
    decode(bytes).split_inclusive(['\n', '\r']).map(String::from).collect()
}

proptest! {
    #![proptest_config(seeded_config(400))]

    #[test]
    fn any_bytes_give_playable_settings_and_can_take_a_value(bytes in any_config_bytes()) {
        let (settings, _) = parse_config(&bytes);
        prop_assert_eq!(parse_config(commented_config_text(&settings)).0, settings);
        let changed_file =
            config_with_value(&bytes, find_setting("sound.volume"), &33.into()).unwrap();
        prop_assert_eq!(parse_config(changed_file).0.sound.volume, 33);
    }

    #[test]
    fn any_mix_of_allowed_values_loads_without_conflicts(text in any_valid_assignments()) {
        let (settings, _) = parse_config(text);
        prop_assert!(Conflict::find(&settings).is_none());
        prop_assert_eq!(parse_config(commented_config_text(&settings)).0, settings);
    }

    #[test]
    fn changing_one_option_leaves_every_other_line_as_it_was(
        index in 0..SETTINGS.len(),
        kept in prop::collection::vec(any::<bool>(), 200),
        encoding_index in 0..21_usize,
    ) {
        let full_config_text =
            format!("# Réglages\nnot a setting\n{}", commented_config_text(&Settings::default()));
        let lines_with_keep_flags = full_config_text.split_inclusive('\n').zip(kept).enumerate();
        let config_text: String = lines_with_keep_flags
            .filter(|(n, (line, kept))| *n < 2 || *kept || line.starts_with('['))
            .map(|(_, (line, _))| line)
            .collect();
        let file_before = &in_every_encoding(&config_text)[encoding_index];
        let setting = &SETTINGS[index];
        let default_value = Settings::default().get(setting);
        let stepped_values = [true, false].map(|up| setting.kind.step(&default_value, up));
        let new_value = stepped_values
            .into_iter()
            .find(|value| *value != default_value)
            .unwrap_or(if setting.kind == Kind::Language { "de".into() } else { Value::Array(vec![]) });

        let file_after = config_with_value(file_before, setting, &new_value).unwrap();

        prop_assert_eq!(parse_config(&file_after).0.get(setting), new_value);
        let mut old_lines = decoded_lines(file_before);
        let mut new_lines = decoded_lines(&file_after);
        let changed_index = old_lines
            .iter()
            .zip(&new_lines)
            .position(|(old, new)| old != new)
            .unwrap_or(old_lines.len());
        let added_line_count = new_lines.len() - old_lines.len();
        let written_line: String =
            new_lines.drain(changed_index..changed_index + added_line_count.max(1)).collect();
        prop_assert!(written_line.starts_with(setting.name()));
        if added_line_count == 0 {
            prop_assert!(
                old_lines.remove(changed_index).contains(setting.help.english())
                    && written_line.contains(setting.help.english())
            );
        }
        prop_assert_eq!(old_lines, new_lines);
    }
}
