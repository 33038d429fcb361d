//! Tests of reading and changing hand-typed config files, including ones with mistakes.

use std::path::Path;

use super::*;
use crate::gfx::Color;
use crate::store::text::decode;
use crate::store::text::tests::in_every_encoding;

const VALID_CONFIG: &str = "# Très vite\n[ball]\nspeed_y = 0.3\ncolor = \"#00ff00\"\n\n[classic]\nballs = 5\nnext_wall = false\n";

fn valid_config_settings() -> Settings {
    let mut settings = Settings::default();
    settings.ball.rules.speed_y = 0.3;
    settings.ball.color = Color(0x00ff00);
    settings.classic.balls = 5;
    settings.classic.next_wall = false;
    settings
}

fn load_with_last_good(bytes: impl AsRef<[u8]>, last_good: &Settings) -> (Settings, Vec<String>) {
    let (settings, problems) = read(&decode(bytes.as_ref()), last_good);
    (settings, problems.in_file(Path::new("config.toml")).messages())
}

pub fn parse_config(bytes: impl AsRef<[u8]>) -> (Settings, Vec<String>) {
    load_with_last_good(bytes, &Settings::default())
}

pub fn config_with_value(bytes: &[u8], setting: &Setting, value: &Value) -> Option<Vec<u8>> {
    let mut text = decode(bytes);
    set_value(&mut text, setting, value).ok()?;
    Some(text.into())
}

pub fn find_setting(key: &str) -> &'static Setting {
    Setting::find(key).unwrap()
}

#[test]
fn the_table_and_the_structs_have_the_same_keys() {
    let table = toml::Table::try_from(Settings::default()).unwrap();
    let mut struct_keys: Vec<_> = table
        .iter()
        .flat_map(|(section, keys)| {
            keys.as_table().unwrap().keys().map(move |name| format!("{section}.{name}"))
        })
        .collect();
    let mut table_keys: Vec<_> = SETTINGS.iter().map(|setting| setting.key).collect();
    struct_keys.sort();
    table_keys.sort();
    assert_eq!(struct_keys, table_keys);
}

#[test]
fn every_value_that_options_can_reach_is_stored_and_read_back() {
    for (setting, up) in SETTINGS.iter().flat_map(|setting| [(setting, true), (setting, false)]) {
        let mut settings = Settings::default();
        for _ in 0..12 {
            let value = setting.kind.step(&settings.get(setting), up);
            settings.set(setting, value.clone());
            assert_eq!(settings.get(setting), value, "{}", setting.key);
            assert_eq!(setting.kind.read(&value.to_string()), Some(value), "{}", setting.key);
        }
    }
}

#[test]
fn steps_land_on_round_numbers_and_stop_at_the_ends() {
    let stepped_value =
        |name, value: Value, up| find_setting(name).kind.step(&value, up).to_string();
    assert_eq!(stepped_value("ball.speed_y", 0.29.into(), true), "0.3");
    assert_eq!([true, false].map(|up| stepped_value("sound.volume", 72.into(), up)), ["75", "70"]);
    assert_eq!(stepped_value("sound.volume", 100.into(), true), "100");
    assert_eq!(stepped_value("paddle.bounce", "mirror".into(), false), "\"aim\"");
}

#[test]
fn the_commented_file_is_strict_toml_and_reads_back() {
    let text = commented_config_text(&valid_config_settings());
    assert_eq!(toml::from_str::<Settings>(&text).unwrap(), valid_config_settings());
    assert_eq!(parse_config(text), (valid_config_settings(), vec![]));
    assert_eq!(parse_config(""), (Settings::default(), vec![]));
}

#[test]
fn every_encoding_and_line_end_reads_the_same() {
    for bytes in in_every_encoding(VALID_CONFIG) {
        assert_eq!(parse_config(bytes), (valid_config_settings(), vec![]));
    }
}

#[test]
fn informal_spellings_of_keys_and_values_are_accepted() {
    let spellings: &[(&str, &[&str])] = &[
        (
            "0.3",
            &[
                "0,3",
                "\"0.3\"",
                ".3",
                "0,3 # quick",
                "3e-1",
                "０．３",
                "0.3;",
                "0.3 px/ms",
                "0.3 PX/ms",
                "0.3 // quick",
            ],
        ),
        (
            "\"#00ff00\"",
            &["#00FF00", "“#00ff00”", "‘#0f0’ # green", "#0f0 #green", "00ff00", "0x00FF00"],
        ),
        (
            "\"#00ff00\"",
            &["[0, 255, 0]", "0,255,0", "RGB(0, 255, 0)", "[\n  0, # red\n  255,\n  0,\n]"],
        ),
        ("= 5", &["= 5.0", "= '5'", "= 05", "=\u{a0}5", ": 5", "=5#five", "= +5", "= 5,0"]),
        ("false", &["False", "No", "\"off\"", "0"]),
        ("[ball]", &["[Ball]", " [ BALL ] # the ball", "```toml\n[ball]", "; note\n[\"ball\"]"]),
        ("speed_y", &["Speed_Y", "speed-y", "speed y", "\u{a0}\u{a0}speedY", "\"speed_y\""]),
        ("color", &["Colour"]),
        ("[classic]\nballs", &["[classic]\n[sound]\n[classic]\nballs", "[classic]\nclassic.balls"]),
    ];
    for (canonical, others) in spellings {
        for other in *others {
            assert_eq!(
                parse_config(VALID_CONFIG.replace(canonical, other)),
                (valid_config_settings(), vec![]),
                "{other}"
            );
        }
    }
}

#[test]
fn all_of_tomls_own_forms_are_read() {
    let classic_section = "classic = { balls = 0x5, next_wall = false }\n";
    for ball in [
        "ball.speed_y = 0.3\nball.color = '#00ff00'",
        "ball = {\n  speed_y = 0.3,\n  color = [0, 255, 0],\n}",
    ] {
        assert_eq!(
            parse_config(format!("{ball}\n{classic_section}")),
            (valid_config_settings(), vec![]),
            "{ball}"
        );
    }
    assert_eq!(parse_config("[ball]\nspeed_y = 1").0.ball.rules.speed_y, 1.0);
}

#[test]
fn informal_lists_of_colours_are_accepted() {
    for list in [
        "[red, #00f]",
        "Red, #0000FF",
        "[“red”, [0, 0, 255]]",
        "[\n'red', # top\n'#00f',\n]",
        "[\nred,\n#00f\n]",
        "[\r\n  #f03848,\r\n  #0000ff,\r\n]",
        "\"red\", \"#00f\"",
    ] {
        let (settings, problems) = parse_config(format!("[bricks]\ncolors = {list}\nrows = 4"));
        assert_eq!(
            (settings.bricks.colors, problems),
            (vec![Color::RED, Color(0xff)], vec![]),
            "{list}"
        );
        assert_eq!(settings.bricks.rules.rows, 4);
    }
    assert_eq!(parse_config("[bricks]\ncolors = red").0.bricks.colors, [Color::RED]);
}

#[test]
fn a_bad_line_affects_no_other_setting_and_its_message_says_how_to_fix_it() {
    let mut expected_settings = valid_config_settings();
    expected_settings.ball.rules.speed_y = 0.2;
    for (line, fix) in [
        ("sped_y = 0.3", "'sped_y' is not a setting in [ball]. Did you mean speed_y?"),
        ("speed_y = -4", "ball.speed_y cannot be '-4'. It takes 0.01 to 2.0 px/ms. Using 0.2."),
        ("speed_y = nan", "cannot be 'nan'"),
        ("speed_y = fast", "cannot be 'fast'"),
        ("speed_y = \"0.3", "cannot be '\"0.3'"),
        ("speed_y = [0.3,", "cannot be '[0.3'"),
        ("speed_y = {}", "cannot be '{}'"),
        ("speed_y = {", "cannot be '{'"),
        ("speed_y = # none", "ball.speed_y has no value"),
        ("speed_y 0.3", "Write a setting as name = value"),
        ("volume = 10", "Did you mean volume under [sound]?"),
        ("paddle_width = 10", "Did you mean width under [paddle]?"),
        ("size = 8.5", "It takes a whole number, 2 to 40 pixels"),
        ("qqq = 1", "Delete it"),
    ] {
        let (settings, problems) = parse_config(VALID_CONFIG.replace("speed_y = 0.3", line));
        assert_eq!(settings, expected_settings, "{line}");
        assert!(
            problems.len() == 1 && problems[0].starts_with("config.toml, line 3: "),
            "{problems:?}"
        );
        assert!(problems[0].contains(fix), "{problems:?}");
    }
}

#[test]
fn keys_under_a_bad_header_do_not_land_in_the_section_before() {
    for (header, fix) in
        [("[padle]", "Did you mean [paddle]?"), ("[paddle", "Write a section as [name]")]
    {
        let (settings, problems) = parse_config(format!("[ball]\n{header}\ncolor = \"red\""));
        assert_eq!(settings, Settings::default());
        assert!(problems.len() == 1 && problems[0].contains(fix), "{problems:?}");
    }
}

#[test]
fn of_a_key_set_twice_the_later_counts_and_both_lines_are_named() {
    let (settings, problems) = parse_config(format!("{VALID_CONFIG}balls = 7\n"));
    assert_eq!((settings.classic.balls, settings.ball), (7, valid_config_settings().ball));
    assert!(
        problems.len() == 1 && problems[0].contains("on line 7 and again on line 9"),
        "{problems:?}"
    );
}

#[test]
fn a_default_yields_to_a_typed_value_even_when_it_is_spelled_out() {
    let full_config_text = commented_config_text(&Settings::default())
        .replace("speed_x_min = 0.1", "speed_x_min = 0.9");
    for text in ["[ball]\nspeed_x_min = 0.9", &full_config_text] {
        let (settings, problems) = parse_config(text);
        assert_eq!((settings.ball.rules.speed_x_min, settings.ball.rules.speed_x_max), (0.9, 0.9));
        assert!(
            problems.len() == 1 && problems[0].contains("Using ball.speed_x_max = 0.9"),
            "{problems:?}"
        );
    }
}

#[test]
fn each_conflict_is_reported_and_resolved() {
    for (text, line, result) in [
        ("ball.speed_x_max = 0.2\nball.speed_x_min = 0.3", 2, "ball.speed_x_min = 0.1"),
        ("ball.speed_x_min = 0.3\nball.speed_x_max = 0.2", 2, "ball.speed_x_max = 0.4"),
        ("paddle.width = 500", 1, "window.width = 500"),
        ("window.width = 320\nbricks.columns = 100", 2, "bricks.columns = 10"),
        ("bricks.rows = 100", 1, "window.height = 554"),
        ("window.height = 400\nbricks.rows = 100", 2, "bricks.rows = 10"),
        ("colors.background = navy\nball.color = navy", 2, "ball.color = \"white\""),
        ("ball.color = black", 1, "colors.background = \"#384060\""),
        (
            "controls.left = D, Page Up\ncontrols.up = s",
            1,
            "controls.right = [\"right\", \"pad_right\"]",
        ),
        ("controls.left = j\ncontrols.pause = j", 2, "controls.pause = [\"p\", \"pad_start\"]"),
        ("colors.background = yellow", 1, "colors.text = \"black\""),
    ] {
        let (settings, problems) = parse_config(text);
        let is_expected_problem = |problem: &String| {
            problem.contains(&format!("line {line}:")) && problem.contains(result)
        };
        assert!(problems.iter().any(is_expected_problem), "{text}: {problems:?}");
        assert!(Conflict::find(&settings).is_none());
    }
}

#[test]
fn a_ball_that_cannot_reach_every_brick_is_reported_and_left_as_it_is() {
    for (more, count) in [("", 1), ("paddle.bounce = aim", 0), ("bricks.columns = 2", 0)] {
        let (settings, problems) =
            parse_config(format!("ball = {{speed_x_min = 0, speed_x_max = 0}}\n{more}"));
        assert_eq!((settings.ball.rules.speed_x_max, problems.len()), (0.0, count));
        assert!(problems.iter().all(|it| it.contains("line 1") && it.contains("cannot be won")));
    }
}

#[test]
fn a_half_written_file_keeps_the_last_good_values() {
    let truncated_config = &VALID_CONFIG[..VALID_CONFIG.find("f00").unwrap()];
    let (settings, problems) = load_with_last_good(truncated_config, &valid_config_settings());
    assert_eq!((settings, problems.len()), (valid_config_settings(), 1));
    assert_eq!(
        load_with_last_good("[ball]", &valid_config_settings()).0,
        Settings::default(),
        "a sound file means what it says"
    );
}

#[test]
fn a_deeply_nested_line_is_rejected_without_affecting_other_lines() {
    for text in [
        format!("a = {}", "[".repeat(500_000)),
        "{a=".repeat(100_000),
        format!("{}b = 1", "a.".repeat(100_000)),
    ] {
        let (settings, problems) = parse_config(format!("{text}\nball.size = 9"));
        assert_eq!((settings.ball.rules.size, problems.len()), (9, 1));
    }
}

#[test]
fn a_value_is_written_where_the_player_would_put_it() {
    for (before, after) in [
        ("[Ball]\r\nSize=4   # tiny\r\n", "[Ball]\r\nSize=9   # tiny\r\n"),
        ("[ball]\nsize = “big” # oops", "[ball]\nsize = 9 # oops"),
        ("[ball]\nsize =\n", "[ball]\nsize = 9\n"),
        ("ball = { size = 4 }", "ball = { size = 9 }"),
        (
            "[ball]\ncolor = red\n\n# Next\n[sound]\n",
            "[ball]\ncolor = red\nsize = 9\n\n# Next\n[sound]\n",
        ),
        ("[sound]\rvolume = 5", "[sound]\rvolume = 5\r\r[ball]\rsize = 9\r"),
    ] {
        assert_eq!(
            config_with_value(before.as_bytes(), find_setting("ball.size"), &9.into()).unwrap(),
            after.as_bytes()
        );
    }
}

#[test]
fn the_message_for_a_list_names_the_item_that_is_wrong() {
    for (text, item) in [
        ("bricks.colors = ['red', \"mauve\", 'teal']", "'mauve', which is not a colour name"),
        ("controls.left = [a, larboard]", "'larboard', which is not a key"),
        ("controls.serve = ['enter']", "'enter', which is not a key or gamepad button that can"),
    ] {
        let message = read(text, &Settings::default()).1.to_string();
        assert!(message.contains(&format!("cannot hold {item}")), "{message}");
    }
}

#[test]
fn a_quoted_value_is_quoted_only_once_in_its_message() {
    let message = read("ball.color = \"rde\"", &Settings::default()).1.to_string();
    assert!(message.contains("cannot be 'rde'."), "{message}");
}
