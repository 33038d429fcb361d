//! Tests of reading `.po` files, and of the translations in `assets/locales`.

use proptest::prelude::*;

use crate::gfx::Font;
use crate::i18n::plural_rule::PluralRule;
use crate::i18n::testing::{made_up_translation, translation_files};
use crate::i18n::{Catalog, OWN_NAME, po};
use crate::testing::seeded_config;

const HEADER: &str = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n != 1;\\n\"\n";
const PLURAL_ENTRY: &str = "msgid \"{n} a\"\nmsgid_plural \"{n} as\"\nmsgstr[0] \"{n} b\"\n";

#[test]
fn each_translation_is_valid_names_its_language_and_can_be_drawn() {
    let files = translation_files();
    assert!(files.len() >= 8);
    for (code, text) in files {
        let catalog = Catalog::parse(text.lines()).unwrap_or_else(|it| panic!("{code}: {it:?}"));
        assert!(OWN_NAME.translation_in(&catalog).is_some(), "{code}");
        for po::Entry { line, forms, .. } in po::read(text.lines()).unwrap().into_iter().skip(1) {
            assert!(Font::has_glyphs_for(&forms.concat()), "{code}, line {line}: {forms:?}");
        }
    }
}

#[test]
fn each_mistake_is_reported_with_its_line() {
    for (entries, line, cause) in [
        ("msgid \"a\"\nmsgstr \"b", 4, "straight quotes"),
        ("msgid \"a\"\nmsgstr “b”", 4, "straight quotes"),
        ("msgid \"a\"\nmsgstr \"b\"c\"", 4, "after the closing quote"),
        ("msgid \"a\"\nmsgstr \"b\\c\"", 4, "backslash"),
        ("msgid \"a\"\nmsgid \"b\"\nmsgstr \"c\"", 3, "has no msgstr"),
        ("msgstr \"b\"", 3, "must start with msgid"),
        ("msgid \"{a}\"\nmsgstr \"{b}\"", 4, "'{b}' is not in the msgid"),
        ("msgid \"{a}\"\nmsgstr \"a\"", 4, "'{a}' is missing"),
        ("msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"", 6, "line 4 translates this too"),
        (PLURAL_ENTRY, 5, "asks for 2 forms"),
    ] {
        let error = Catalog::parse(format!("{HEADER}{entries}").lines()).unwrap_err();
        assert!(error.0 == line && error.1.contains(cause), "{entries}: {error:?}");
    }
    assert!(Catalog::parse(PLURAL_ENTRY.lines()).unwrap_err().1.contains("Plural-Forms"));
    assert!(Catalog::parse("# Empty".lines()).unwrap_err().1.contains("no messages"));
}

#[test]
fn the_fuzzy_mark_of_an_obsolete_entry_does_not_pass_to_the_next() {
    let text = "#, fuzzy\n#~ msgid \"a\"\n#~ msgstr \"b\"\n\nmsgid \"c\"\nmsgstr \"d\"";
    assert_eq!(Catalog::parse(text.lines()).unwrap().translate("", "c", 1), Some("d"));
}

#[test]
fn plural_rules_are_evaluated_as_c_would() {
    let russian = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && \
                   (n%100<10 || n%100>=20) ? 1 : 2);";
    let irish = "nplurals=5; plural=n==1 ? 0 : n==2 ? 1 : n<7 ? 2 : n<11 ? 3 : 4";
    for (rule, forms) in [
        (russian, [2, 0, 1, 2, 2, 0, 2]),
        (irish, [2, 0, 1, 2, 4, 4, 4]),
        ("nplurals=2; plural=n>1;", [0, 0, 1, 1, 1, 1, 1]),
        ("nplurals=2; plural=!(n==1);", [1, 0, 1, 1, 1, 1, 1]),
        ("nplurals=1; plural=0;", [0; 7]),
    ] {
        let rule = PluralRule::parse(rule).unwrap();
        assert_eq!([0, 1, 2, 5, 11, 21, 111].map(|count| rule.form_for(count).unwrap()), forms);
    }
    let deep_formula = format!("{}n", "(".repeat(100_000));
    for formula in ["n", "n>", "(n>1", "n>1)", "n?1", "EXPRESSION", "", &deep_formula] {
        assert_eq!(PluralRule::parse(&format!("nplurals=2; plural={formula};")), None);
    }
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn a_damaged_file_is_read_or_refused_with_one_of_its_lines(
        index in 0..2000_usize,
        junk in "[\"\\\\{}%0n()?:#\n é]{0,3}",
    ) {
        static TEXT: std::sync::LazyLock<String> = std::sync::LazyLock::new(made_up_translation);
        let mut characters = Vec::from_iter(TEXT.chars().take(2000).map(String::from));
        characters[index] = junk;
        let text = characters.concat();
        let whole_entries = &text[..text.rfind("msgctxt").unwrap()];
        if let Err((line, _)) = Catalog::parse(whole_entries.lines()) {
            prop_assert!((1..=whole_entries.lines().count()).contains(&line));
        }
    }
}
