//! Checks the rules in `docs/design.md` about which modules may depend on which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The top-level modules, from the lowest layer up. Each may use only those in earlier rows.
const LAYERS: [&str; 11] = [
    "rules gfx audio input words",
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
type Module = Vec<String>;

/// The code of every file that goes into the executable, without comments and tests.
fn sources() -> BTreeMap<Module, String> {
    fn walk(path: &Path, module: Module, sources: &mut BTreeMap<Module, String>) {
        if path.is_file() {
            let text = fs::read_to_string(path).unwrap();
            assert!(text.starts_with("//!"), "{} does not say what it is for", path.display());
            let lines = text.split("mod tests {").next().unwrap().lines();
            let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            sources.insert(module, code.join("\n"));
            return;
        }
        for path in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
            match path.file_stem().unwrap().to_str().unwrap() {
                "main" | "testing" | "properties" => {}
                name if name.ends_with("tests") => {}
                "mod" => walk(&path, module.clone(), sources),
                name => walk(&path, [&module[..], &[name.into()]].concat(), sources),
            }
        }
    }
    let mut sources = BTreeMap::new();
    walk(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Module::new(), &mut sources);
    sources
}

/// Expands a `use` tree such as `a::{b, c::{d, e}}` into its individual paths.
fn expand_use_tree(tree: &str) -> Vec<Module> {
    let mut paths = Vec::new();
    let mut path = Module::new();
    let mut open_braces = Vec::new();
    let mut is_at_name = false;
    for token in tree
        .replace("::", " ")
        .replace('{', " { ")
        .replace('}', " , } ")
        .replace(',', " , ")
        .split_whitespace()
        .chain([","])
    {
        match token {
            "{" => open_braces.push(path.len()),
            "}" => _ = open_braces.pop(),
            "," => {
                paths.extend(is_at_name.then(|| path.clone()));
                path.truncate(open_braces.last().copied().unwrap_or(0));
            }
            name => path.push(name.into()),
        }
        is_at_name = !["{", "}", ","].contains(&token);
    }
    paths
}

/// The paths in the lines of `code` that start with `keyword`, however far they are indented.
fn paths_after_keyword(code: &str, keyword: &str) -> Vec<Module> {
    let code: String = code.lines().map(|line| format!("\n{}", line.trim_start())).collect();
    let statements =
        code.split(&format!("\n{keyword} ")).skip(1).map(String::from).collect::<Vec<_>>();
    statements.iter().flat_map(|rest| expand_use_tree(rest.split(';').next().unwrap())).collect()
}

/// Returns the module that defines the item that `path` names in module `from`, following
/// re-exports.
fn resolve(sources: &BTreeMap<Module, String>, from: &Module, path: &[String]) -> Module {
    let mut module = from.clone();
    for name in path {
        let child = [&module[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => module.clear(),
            "super" => _ = module.pop(),
            _ if sources.contains_key(&child) => module = child,
            _ => {
                let exports = sources.get(&module).map(|code| paths_after_keyword(code, "pub use"));
                let export = exports.into_iter().flatten().find(|it| it.last() == Some(name));
                // A path into another crate resolves to the current module, which ends the
                // recursion.
                return match export.filter(|export| export != path || module != *from) {
                    Some(export) => resolve(sources, &module, &export),
                    None => module,
                };
            }
        }
    }
    module
}

/// Returns every pair of modules in which the first imports something from the second.
fn imports(sources: &BTreeMap<Module, String>) -> BTreeSet<(Module, Module)> {
    let mut imports = BTreeSet::new();
    for (module, code) in sources {
        let mut paths = paths_after_keyword(code, "use");
        // Count re-exports as imports only in a file that also defines items of its own.
        if ["struct ", "enum ", "fn "].iter().any(|word| code.contains(word)) {
            paths.extend(paths_after_keyword(code, "pub use"));
        }
        for start in ["crate::", "super::"] {
            for (index, _) in code.match_indices(start) {
                let mut words =
                    code[index..].split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
                let is_inline = !code[..index].ends_with("use ") && !code[..index].ends_with(':');
                if is_inline {
                    paths.extend(expand_use_tree(words.next().unwrap()));
                }
            }
        }
        let imported = paths.iter().map(|path| resolve(sources, module, path));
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
    let sources = sources();
    let row = |module: &Module| {
        LAYERS
            .iter()
            .position(|row| row.split(' ').any(|name| name == module[0]))
            .expect(&module[0])
    };
    for (importer, imported) in imports(&sources) {
        assert!(
            importer[0] == imported[0] || row(&imported) < row(&importer),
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
    let mut edges: BTreeSet<(Module, Module)> = BTreeSet::new();
    for (importer, imported) in imports(&sources()) {
        let shared = importer.iter().zip(&imported).take_while(|(a, b)| a == b).count();
        let side = |module: &Module| {
            let mut side = module.clone();
            side.push("mod".into());
            side[..=shared].to_vec()
        };
        edges.insert((side(&importer), side(&imported)));
    }
    assert!(edges.len() > 200, "the imports were not found");
    // Repeatedly remove the edges at the ends of chains, so that only import cycles remain.
    for _ in 0..edges.len() {
        let (importers, imported): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
        edges.retain(|(from, to)| imported.contains(from) && importers.contains(to));
    }
    let cycles: Vec<_> = edges.iter().map(|(a, b)| a.join("/") + " -> " + &b.join("/")).collect();
    assert!(cycles.is_empty(), "{cycles:#?}");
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
    let rows = ["level", "round", "perks", "bot", "classic arcade tower", "editing"];
    let row = |module: &Module| {
        let folder = module.strip_prefix(&["rules".into(), "brickout".into()])?.first()?;
        rows.iter().position(|row| row.split(' ').any(|name| name == folder))
    };
    for (importer, imported) in imports(&sources()) {
        if importer.starts_with(&["rules".into()]) && importer.get(2) != imported.get(2) {
            assert!(
                row(&imported).is_none() || row(&imported) < row(&importer),
                "{importer:?} uses {imported:?}"
            );
        }
    }
}
