//! Builds `brickout.pot` from the code, and checks that the file in `assets/locales` is the same.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use proc_macro2::{TokenStream, TokenTree};

use crate::i18n::placeholders;
use crate::i18n::testing::{self, quoted};
use crate::store::levels;

const HEADER: &str = r#"# The text of Brickout. docs/languages.md says how to translate it.
msgid ""
msgstr ""
"Project-Id-Version: Brickout\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"#;

/// One use of `msg!` or `tr!`.
#[derive(Debug, Default)]
struct MacroUse {
    file: String,
    is_translated_at_once: bool,
    context: String,
    english: String,
    plural: Option<String>,
    argument_names: BTreeSet<String>,
}

fn source_files(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
    paths.sort();
    paths.retain(|path| {
        let name = path.file_stem().unwrap().to_str().unwrap();
        !name.ends_with("tests") && name != "testing"
    });
    paths
        .into_iter()
        .flat_map(|it| if it.is_dir() { source_files(&it) } else { vec![it] })
        .collect()
}

fn collect_uses(tokens: TokenStream, file: &str, uses: &mut Vec<MacroUse>) {
    let tokens = Vec::from_iter(tokens);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if matches!(&tokens[..index], [.., TokenTree::Ident(word), _, _] if word == "macro_rules") {
            continue;
        }
        if let [.., TokenTree::Ident(name), TokenTree::Punct(mark)] = &tokens[..index]
            && (name == "msg" || name == "tr")
            && mark.as_char() == '!'
        {
            let is_translated_at_once = name == "tr";
            uses.push(MacroUse {
                file: file.into(),
                is_translated_at_once,
                ..read_use(group.stream())
            });
        }
        collect_uses(group.stream(), file, uses);
    }
}

fn read_use(tokens: TokenStream) -> MacroUse {
    let tokens = Vec::from_iter(tokens);
    let mut parts = tokens.split(|it| matches!(it, TokenTree::Punct(it) if it.as_char() == ','));
    let text_of =
        |token: &TokenTree| syn::parse_str::<syn::LitStr>(&token.to_string()).unwrap().value();
    let (context, forms) = match parts.next().unwrap() {
        [context, TokenTree::Punct(_), TokenTree::Punct(_), forms @ ..] => {
            (text_of(context), forms)
        }
        forms => (String::new(), forms),
    };
    MacroUse {
        context,
        english: text_of(&forms[0]),
        plural: forms.get(2).map(text_of),
        argument_names: parts.filter_map(|argument| Some(argument.first()?.to_string())).collect(),
        ..MacroUse::default()
    }
}

fn all_uses() -> Vec<MacroUse> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut uses = Vec::new();
    for path in source_files(&root.join("src")) {
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("mod tests {").next().unwrap();
        let file = path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
        collect_uses(code.parse().unwrap(), &file, &mut uses);
    }
    uses.extend(levels::campaign().levels.iter().map(|level| {
        MacroUse {
            file: if level.boss.is_some() {
                "assets/campaign-bosses.txt"
            } else {
                "assets/campaign.txt"
            }
            .into(),
            context: "level".into(),
            english: level.title.clone(),
            ..MacroUse::default()
        }
    }));
    uses
}

fn template_of(uses: &[MacroUse]) -> String {
    let mut template = String::from(HEADER);
    let mut written = BTreeSet::new();
    for MacroUse { context, english, plural, .. } in uses {
        if !written.insert((context, english)) {
            continue;
        }
        let same_uses =
            || uses.iter().filter(|it| (&it.context, &it.english) == (context, english));
        assert!(same_uses().all(|it| it.plural == *plural), "{english:?} has different plurals");
        let files = BTreeSet::from_iter(same_uses().map(|it| it.file.as_str()));
        template += &format!("\n#: {}\n", Vec::from_iter(files).join(" "));
        if english.contains('{') {
            template += "#, python-brace-format\n";
        }
        if !context.is_empty() {
            template += &format!("msgctxt {}\n", quoted(context));
        }
        template += &format!("msgid {}\n", quoted(english));
        template += &match plural {
            Some(it) => format!("msgid_plural {}\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", quoted(it)),
            None => "msgstr \"\"\n".into(),
        };
    }
    template
}

#[test]
fn the_template_matches_the_code() {
    let template = template_of(&all_uses());
    if env::var_os("BRICKOUT_UPDATE_TEMPLATE").is_some() {
        fs::write(testing::locales_folder().join("brickout.pot"), &template).unwrap();
    }
    assert!(testing::template() == template, "run scripts/update-translations");
}

#[test]
fn each_message_is_given_the_arguments_that_it_names() {
    let uses = all_uses();
    assert!(uses.len() > 1000, "the messages were not found");
    // A phrase without arguments may get them later, from `Phrase::with`.
    for it in uses.iter().filter(|it| it.is_translated_at_once || !it.argument_names.is_empty()) {
        for form in [&it.english].into_iter().chain(&it.plural) {
            let arguments = BTreeSet::from_iter(it.argument_names.iter().map(String::as_str));
            assert_eq!(
                BTreeSet::from_iter(placeholders::names_in(form)),
                arguments,
                "{}: {form}",
                it.file
            );
        }
    }
}
