//! What is wrong with a file, in words that tell the player how to fix it.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::words::printable;

/// The most problems to list for one file. Any further problems are only counted.
const MAX_LISTED_PROBLEMS: usize = 50;

/// The error messages about one file, with their line numbers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problems {
    file: PathBuf,
    /// Each message with its line number, if it has one.
    listed_messages: Vec<(Option<usize>, String)>,
    unlisted_problem_count: usize,
}

impl Problems {
    /// Creates a list with a single problem that concerns the whole file.
    pub fn of_file(file: &Path, message: impl ToString) -> Self {
        Self {
            file: file.into(),
            listed_messages: vec![(None, message.to_string())],
            unlisted_problem_count: 0,
        }
    }

    /// Sets the path of the file that the problems refer to, which text parsers do not know.
    pub fn in_file(self, file: &Path) -> Self {
        Self { file: file.into(), ..self }
    }

    /// Adds a problem on a line. `message` is called only if the list is not yet full.
    pub fn add(&mut self, line: usize, message: impl FnOnce() -> String) {
        if self.listed_messages.len() < MAX_LISTED_PROBLEMS {
            let insertion_index =
                self.listed_messages.partition_point(|(earlier, _)| *earlier <= Some(line));
            self.listed_messages.insert(insertion_index, (Some(line), message()));
        } else {
            self.unlisted_problem_count += 1;
        }
    }

    /// Adds a message that concerns no particular line.
    pub fn add_for_whole_file(&mut self, message: String) {
        self.listed_messages.insert(0, (None, message));
    }

    pub fn is_empty(&self) -> bool {
        self.listed_messages.is_empty()
    }

    /// Every message with the file's full path, for a terminal.
    pub fn messages(&self) -> Vec<String> {
        let mut messages: Vec<_> =
            self.listed_messages.iter().map(|it| format_with_location(&self.file, it)).collect();
        if self.unlisted_problem_count > 0 {
            messages.push(format_with_location(
                &self.file,
                &(None, format!("{} more problems", self.unlisted_problem_count)),
            ));
        }
        messages
    }

    /// Returns the first message and a count of the rest, for display in the game window.
    pub fn summary(&self) -> Option<String> {
        let file_name = self.file.file_name().map_or(self.file.as_path(), Path::new);
        let first_message = format_with_location(file_name, self.listed_messages.first()?);
        Some(match self.listed_messages.len() + self.unlisted_problem_count - 1 {
            0 => first_message,
            more => format!("{first_message} (+{more} more)"),
        })
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.messages().join("\n"))
    }
}

fn format_with_location(file: &Path, (line, message): &(Option<usize>, String)) -> String {
    let line_suffix = line.map(|number| format!(", line {number}")).unwrap_or_default();
    printable(&format!("{}{line_suffix}: {message}", file.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn problems_are_sorted_by_line_and_those_over_the_limit_are_only_counted() {
        let mut problems = Problems::default().in_file(Path::new("home/a.txt"));
        for line in [9, 3].into_iter().chain(10..70) {
            problems.add(line, || "bad".into());
        }
        assert_eq!(problems.summary().unwrap(), "a.txt, line 3: bad (+61 more)");
        assert_eq!(problems.messages()[MAX_LISTED_PROBLEMS..], ["home/a.txt: 12 more problems"]);
    }
}
