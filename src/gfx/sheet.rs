//! Sheets of named pictures, drawn as text in `assets/`.
//!
//! Each block of a sheet is a line of names above their pictures, which are rows of characters
//! separated by spaces. A `.` is transparent.

/// A picture's rows of characters, from the top.
pub type Rows = Vec<&'static str>;

/// The pictures of a sheet, sorted by name.
pub struct Sheet<Picture>(Vec<(&'static str, Picture)>);

impl<Picture> Sheet<Picture> {
    pub fn parse(text: &'static str, to_picture: fn(Rows) -> Picture) -> Self {
        Self(split(text).into_iter().map(|(name, rows)| (name, to_picture(rows))).collect())
    }

    pub fn get(&self, name: &str) -> Option<&Picture> {
        let index = self.0.binary_search_by_key(&name, |&(name, _)| name).ok()?;
        Some(&self.0[index].1)
    }
}

/// Splits a sheet into its named pictures, sorted by name.
pub fn split(text: &'static str) -> Vec<(&'static str, Rows)> {
    let mut pictures = Vec::new();
    for block in text.split("\n\n") {
        let mut lines = block.lines().map(str::split_whitespace);
        let Some(names) = lines.next() else { continue };
        let mut rows: Vec<_> = lines.collect();
        for name in names {
            pictures.push((name, rows.iter_mut().filter_map(Iterator::next).collect()));
        }
    }
    pictures.sort_unstable_by_key(|&(name, _)| name);
    pictures
}
