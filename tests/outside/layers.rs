//! Holds the arrows of `docs/design.md`: who may use whom.

use std::fs;
use std::path::Path;

/// Each folder of `src` with the folders that it may use.
const LAYERS: [(&str, &str); 10] = [
    ("rules", ""),
    ("gfx", ""),
    ("audio", ""),
    ("input", ""),
    ("formats", "rules gfx audio input"),
    ("screens", "rules gfx audio input formats"),
    ("store", "rules gfx audio input formats"),
    ("app", "rules gfx audio input formats screens store"),
    ("platform", "rules gfx audio input formats screens store app"),
    ("cli", "rules gfx audio input formats screens store app platform"),
];

/// Words, and the only folders whose code may have them.
const PRIVILEGES: [(&str, &str); 7] = [
    ("sdl2", "platform"),
    ("unsafe", "platform"),
    ("fs::", "store"),
    (".exists()", "store"),
    ("Instant", "store platform"),
    ("::now()", "store app platform"),
    ("SysRng", "cli"),
];

/// Every file of a folder that goes into the executable, without its tests.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| {
        if path.is_dir() {
            return sources(&path);
        }
        let code = fs::read_to_string(&path).unwrap();
        vec![(path.display().to_string(), code.split("mod tests {").next().unwrap().into())]
    };
    files
        .filter(|path| !matches!(path.file_stem().unwrap().to_str(), Some("tests" | "properties")))
        .flat_map(read)
        .collect()
}

#[test]
fn each_layer_uses_only_what_it_may() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(
        fs::read_dir(&src).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir()).count(),
        LAYERS.len()
    );
    for (layer, allowed) in LAYERS {
        for (file, code) in sources(&src.join(layer)) {
            for used in code
                .split("crate::")
                .skip(1)
                .map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next().unwrap())
            {
                assert!(
                    used == layer || allowed.split_whitespace().any(|name| name == used),
                    "{file} uses {used}"
                );
            }
            for (word, owners) in PRIVILEGES {
                assert!(!code.contains(word) || owners.contains(layer), "{file} has {word}");
            }
            assert!(code.starts_with("//!"), "{file} does not say what it is for");
        }
    }
}
