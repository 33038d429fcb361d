//! `brickout paths`

use std::io::Write;

use super::common::Failure;
use crate::store::Paths;
use crate::words::printable;

pub fn run(paths: &Paths, out: &mut impl Write) -> Result<(), Failure> {
    let labelled_paths = [
        ("config", paths.config.clone()),
        ("scores", paths.scores()),
        ("levels", paths.levels()),
        ("bounce", paths.bounce()),
        ("saves", paths.saves()),
        ("window", paths.placement()),
        ("best", paths.progress()),
        ("records", paths.history()),
        ("locales", paths.locales()),
    ];
    for (name, path) in
        labelled_paths.into_iter().chain(paths.waiting_scores().map(|path| ("unsaved", path)))
    {
        writeln!(out, "{name:<8}{}", printable(&path.to_string_lossy()))?;
    }
    Ok(())
}
