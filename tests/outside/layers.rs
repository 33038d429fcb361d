//! Checks the rules in `docs/design.md` about which modules may depend on which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The top-level modules, from the lowest layer up. Each may use only those in earlier rows.
const MODULE_LAYERS: [&str; 13] = [
    "words",
    "i18n",
    "rules gfx audio input",
    "store",
    "ui",
    "art",
    "menus",
    "playfield",
    "modes",
    "editor",
    "app",
    "platform",
    "cli",
];

/// Restricted pieces of code, each paired with the only modules that may contain it.
const RESTRICTED_CODE: [(&str, &str); 7] = [
    ("sdl2", "platform"),
    ("unsafe", "platform"),
    ("fs::", "store"),
    (".exists()", "store"),
    ("Instant", "store platform"),
    ("::now()", "store app platform"),
    ("SysRng", "cli"),
];

/// A module's path under `crate`.
type ModulePath = Vec<String>;

/// The code of every file that goes into the executable, without comments and tests.
fn sources_by_module() -> BTreeMap<ModulePath, String> {
    fn collect_sources(
        path: &Path,
        module: ModulePath,
        sources: &mut BTreeMap<ModulePath, String>,
    ) {
        if path.is_file() {
            let text = fs::read_to_string(path).unwrap();
            assert!(text.starts_with("//!"), "{} does not say what it is for", path.display());
            let lines = text.split("mod tests {").next().unwrap().lines();
            let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            // A macro can be re-exported only within the crate.
            sources.insert(module, code.join("\n").replace("pub(crate) use", "pub use"));
            return;
        }
        for path in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
            match path.file_stem().unwrap().to_str().unwrap() {
                "main" | "testing" | "properties" => {}
                name if name.ends_with("tests") => {}
                "mod" => collect_sources(&path, module.clone(), sources),
                name => collect_sources(&path, [&module[..], &[name.into()]].concat(), sources),
            }
        }
    }
    let mut sources = BTreeMap::new();
    collect_sources(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        ModulePath::new(),
        &mut sources,
    );
    sources
}

/// Expands a `use` tree such as `a::{b, c::{d, e}}` into its individual paths.
fn expand_use_tree(tree: &str) -> Vec<ModulePath> {
    let mut expanded_paths = Vec::new();
    let mut current_path = ModulePath::new();
    let mut path_lengths_at_braces = Vec::new();
    let mut was_last_token_a_name = false;
    for token in tree
        .replace("::", " ")
        .replace('{', " { ")
        .replace('}', " , } ")
        .replace(',', " , ")
        .split_whitespace()
        .chain([","])
    {
        match token {
            "{" => path_lengths_at_braces.push(current_path.len()),
            "}" => _ = path_lengths_at_braces.pop(),
            "," => {
                expanded_paths.extend(was_last_token_a_name.then(|| current_path.clone()));
                current_path.truncate(path_lengths_at_braces.last().copied().unwrap_or(0));
            }
            name => current_path.push(name.into()),
        }
        was_last_token_a_name = !["{", "}", ","].contains(&token);
    }
    expanded_paths
}

/// The paths in the lines of `code` that start with `keyword`, however far they are indented.
fn paths_after_keyword(code: &str, keyword: &str) -> Vec<ModulePath> {
    let unindented_code: String =
        code.lines().map(|line| format!("\n{}", line.trim_start())).collect();
    let statements = unindented_code
        .split(&format!("\n{keyword} "))
        .skip(1)
        .map(String::from)
        .collect::<Vec<_>>();
    statements.iter().flat_map(|rest| expand_use_tree(rest.split(';').next().unwrap())).collect()
}

/// Returns the module that defines the item that `path` names in module `from`, following
/// re-exports.
fn defining_module(
    sources: &BTreeMap<ModulePath, String>,
    from: &ModulePath,
    path: &[String],
) -> ModulePath {
    let mut module = from.clone();
    for name in path {
        let child_module = [&module[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => module.clear(),
            "super" => _ = module.pop(),
            _ if sources.contains_key(&child_module) => module = child_module,
            _ => {
                let re_exports =
                    sources.get(&module).map(|code| paths_after_keyword(code, "pub use"));
                let re_export = re_exports.into_iter().flatten().find(|it| it.last() == Some(name));
                // A path into another crate resolves to the current module, which ends the
                // recursion.
                return match re_export.filter(|re_export| re_export != path || module != *from) {
                    Some(re_export) => defining_module(sources, &module, &re_export),
                    None => module,
                };
            }
        }
    }
    module
}

/// Returns every pair of modules in which the first imports something from the second.
fn import_pairs(sources: &BTreeMap<ModulePath, String>) -> BTreeSet<(ModulePath, ModulePath)> {
    let mut imports = BTreeSet::new();
    for (module, code) in sources {
        let mut used_paths = paths_after_keyword(code, "use");
        // Count re-exports as imports only in a file that also defines items of its own.
        if ["struct ", "enum ", "fn "].iter().any(|word| code.contains(word)) {
            used_paths.extend(paths_after_keyword(code, "pub use"));
        }
        for path_prefix in ["crate::", "super::"] {
            for (index, _) in code.match_indices(path_prefix) {
                let mut path_tokens =
                    code[index..].split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
                let is_inline_path =
                    !code[..index].ends_with("use ") && !code[..index].ends_with(':');
                if is_inline_path {
                    used_paths.extend(expand_use_tree(path_tokens.next().unwrap()));
                }
            }
        }
        let imported = used_paths.iter().map(|path| defining_module(sources, module, path));
        imports.extend(
            imported
                .filter(|imported| imported != module)
                .map(|imported| (module.clone(), imported)),
        );
    }
    imports
}

#[test]
fn each_layer_uses_only_what_it_may() {
    let sources = sources_by_module();
    let layer_index = |module: &ModulePath| {
        MODULE_LAYERS
            .iter()
            .position(|layer| layer.split(' ').any(|name| name == module[0]))
            .expect(&module[0])
    };
    for (importer, imported) in import_pairs(&sources) {
        assert!(
            importer[0] == imported[0] || layer_index(&imported) < layer_index(&importer),
            "{importer:?} uses {imported:?}"
        );
    }
    for (module, code) in &sources {
        for (word, owners) in RESTRICTED_CODE {
            assert!(!code.contains(word) || owners.contains(&module[0]), "{module:?} has {word}");
        }
    }
}

#[test]
fn no_files_or_folders_import_each_other_even_by_way_of_others() {
    // Record each import as an edge between the two sibling modules where the paths diverge.
    let mut import_edges: BTreeSet<(ModulePath, ModulePath)> = BTreeSet::new();
    for (importer, imported) in import_pairs(&sources_by_module()) {
        let common_prefix_len = importer.iter().zip(&imported).take_while(|(a, b)| a == b).count();
        let diverging_ancestor = |module: &ModulePath| {
            let mut module_path = module.clone();
            module_path.push("mod".into());
            module_path[..=common_prefix_len].to_vec()
        };
        import_edges.insert((diverging_ancestor(&importer), diverging_ancestor(&imported)));
    }
    assert!(import_edges.len() > 200, "the imports were not found");
    // Repeatedly remove the edges at the ends of chains, so that only import cycles remain.
    for _ in 0..import_edges.len() {
        let (importers, imported): (BTreeSet<_>, BTreeSet<_>) =
            import_edges.iter().cloned().unzip();
        import_edges.retain(|(from, to)| imported.contains(from) && importers.contains(to));
    }
    let cycle_edges: Vec<_> =
        import_edges.iter().map(|(a, b)| a.join("/") + " -> " + &b.join("/")).collect();
    assert!(cycle_edges.is_empty(), "{cycle_edges:#?}");
}

#[test]
fn an_import_inside_a_function_is_found() {
    let code = "fn draw() {\n    use crate::{app::App, cli};\n}";
    assert_eq!(
        paths_after_keyword(code, "use"),
        [vec!["crate", "app", "App"], vec!["crate", "cli"]]
    );
}

/// `rules/brickout` has layers of its own: the physics, the engine, and the games on top.
#[test]
fn the_engine_uses_none_of_the_games_that_are_built_on_it() {
    let engine_layers = ["level", "round", "perks", "bot", "classic arcade tower", "editing"];
    let layer_index = |module: &ModulePath| {
        let folder = module.strip_prefix(&["rules".into(), "brickout".into()])?.first()?;
        engine_layers.iter().position(|layer| layer.split(' ').any(|name| name == folder))
    };
    for (importer, imported) in import_pairs(&sources_by_module()) {
        if importer.starts_with(&["rules".into()]) && importer.get(2) != imported.get(2) {
            assert!(
                layer_index(&imported).is_none() || layer_index(&imported) < layer_index(&importer),
                "{importer:?} uses {imported:?}"
            );
        }
    }
}
