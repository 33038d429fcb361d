//! Tests of how messages, numbers and dates are put into words.

use chrono::NaiveDate;

use crate::i18n::testing::catalog_of;
use crate::i18n::{LanguageCode, Message, month_and_year, msg, number, percent, set_catalog, tr};

const POLISH: &str = r#"
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{name} broke {count} wall"
msgid_plural "{name} broke {count} walls"
msgstr[0] "Jeden mur: {name}"
msgstr[1] "{count} mury: {name}"
msgstr[2] "{count} murów: {name}"

msgctxt "thousands separator"
msgid ","
msgstr " "

msgctxt "decimal separator"
msgid "."
msgstr ","

msgctxt "date"
msgid "{year}-{month}-{day}"
msgstr "{day}.{month}.{year}"

msgid "March {year}"
msgstr "marzec {year}"

msgctxt "perk"
msgid "Anchor"
msgstr "Kotwica"

#, fuzzy
msgid "Back"
msgstr "Plecy"

msgid "Quit"
msgstr ""
"#;

fn walls(count: u32, name: &str) -> Message {
    msg!("{name} broke {count} wall" | "{name} broke {count} walls", count, name)
}

#[test]
fn the_first_argument_picks_the_plural_form() {
    assert_eq!(
        [1, 2].map(|it| walls(it, "Al").translated()),
        ["Al broke 1 wall", "Al broke 2 walls"]
    );
    set_catalog(catalog_of(POLISH));
    assert_eq!(
        [1, 3, 12, 22, 5000].map(|count| walls(count, "Al").translated()),
        ["Jeden mur: Al", "3 mury: Al", "12 murów: Al", "22 mury: Al", "5 000 murów: Al"]
    );
}

#[test]
fn a_message_is_displayed_in_english_whatever_the_language() {
    set_catalog(catalog_of(POLISH));
    assert_eq!(walls(5000, "Al").to_string(), "Al broke 5,000 walls");
}

#[test]
fn braces_in_a_name_stay_as_they_are() {
    assert_eq!(walls(2, "{count} {").translated(), "{count} { broke 2 walls");
}

#[test]
fn what_is_missing_empty_fuzzy_or_of_another_context_stays_english() {
    set_catalog(catalog_of(POLISH));
    assert_eq!(
        [tr!("Help"), tr!("Quit"), tr!("Back"), tr!("Anchor"), tr!("perk" => "Anchor")],
        ["Help", "Quit", "Back", "Anchor", "Kotwica"]
    );
}

#[test]
fn numbers_and_dates_follow_the_language() {
    let date = NaiveDate::from_ymd_opt(2027, 3, 9).unwrap();
    let texts = || {
        [
            number(1_234_567_u32),
            percent(0.5, 1),
            Message::from(date).translated(),
            month_and_year(date),
        ]
    };
    assert_eq!(texts(), ["1,234,567", "50.0%", "2027-03-09", "March 2027"]);
    set_catalog(catalog_of(POLISH));
    assert_eq!(texts(), ["1 234 567", "50,0%", "09.03.2027", "marzec 2027"]);
}

#[test]
fn only_a_certainty_is_shown_as_one() {
    assert_eq!(
        [0.0, 1e-9, 0.7981, 0.9999, 1.0].map(|chance| percent(chance, 1)),
        ["0%", "<0.1%", "79.8%", ">99.9%", "100%"]
    );
    assert_eq!([0.004, 0.996].map(|chance| percent(chance, 0)), ["<1%", ">99%"]);
}

#[test]
fn a_language_code_is_read_as_systems_and_people_write_it() {
    let read = |text| LanguageCode::parse(text).map(|code| code.to_string());
    for text in ["pt_BR", "pt-br", "PT_BR.UTF-8", "pt_BR@euro"] {
        assert_eq!(read(text).unwrap(), "pt_BR");
    }
    assert_eq!(read("zh-hans-cn").unwrap(), "zh_Hans_CN");
    for text in ["", "C", "POSIX", "auto", "German", "../de", "de/x", "dé", "de_é", "de_"] {
        assert_eq!(read(text), None, "{text}");
    }
}
