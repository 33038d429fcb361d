//! What is wrong with a file, in words that tell the player how to fix it.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::i18n::{Message, Phrase, msg};
use crate::words::printable;

/// The most problems to list for one file. Any further problems are only counted.
const MAX_LISTED_PROBLEMS: usize = 50;

/// What the problems are in.
#[derive(Clone, Debug, PartialEq)]
enum Source {
    File(PathBuf),
    /// Text that is in no file, such as what was pasted, with its name.
    Text(&'static Phrase),
}

impl Default for Source {
    fn default() -> Self {
        Self::File(PathBuf::new())
    }
}

/// The error messages about one file, with their line numbers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problems {
    source: Source,
    /// Each message with its line number, if it has one.
    listed_messages: Vec<(Option<usize>, Message)>,
    unlisted_problem_count: usize,
}

impl Problems {
    /// Creates a list with a single problem that concerns the whole file.
    pub fn of_file(file: &Path, message: impl Into<Message>) -> Self {
        Self {
            source: Source::File(file.into()),
            listed_messages: vec![(None, message.into())],
            ..Self::default()
        }
    }

    /// Sets the path of the file that the problems refer to, which text parsers do not know.
    pub fn in_file(self, file: &Path) -> Self {
        Self { source: Source::File(file.into()), ..self }
    }

    /// Names text that is in no file, such as what was pasted.
    pub fn in_source(self, name: &'static Phrase) -> Self {
        Self { source: Source::Text(name), ..self }
    }

    /// Adds a problem on a line. `message` is called only if the list is not yet full.
    pub fn add(&mut self, line: usize, message: impl FnOnce() -> Message) {
        if self.listed_messages.len() < MAX_LISTED_PROBLEMS {
            let insertion_index =
                self.listed_messages.partition_point(|(earlier, _)| *earlier <= Some(line));
            self.listed_messages.insert(insertion_index, (Some(line), message()));
        } else {
            self.unlisted_problem_count += 1;
        }
    }

    /// Adds a message that concerns no particular line.
    pub fn add_for_whole_file(&mut self, message: Message) {
        self.listed_messages.insert(0, (None, message));
    }

    pub fn is_empty(&self) -> bool {
        self.listed_messages.is_empty()
    }

    /// Every message with the file's full path, in English, for a terminal.
    pub fn messages(&self) -> Vec<String> {
        let mut problems = self.listed_messages.clone();
        if self.unlisted_problem_count > 0 {
            problems.push((None, format!("{} more problems", self.unlisted_problem_count).into()));
        }
        let in_english = |problem| printable(&self.with_location(problem, false).to_string());
        problems.into_iter().map(in_english).collect()
    }

    /// Returns the first message and a count of the rest, for display in the game window.
    pub fn summary(&self) -> Option<Message> {
        let problem = self.with_location(self.listed_messages.first()?.clone(), true);
        Some(match self.listed_messages.len() + self.unlisted_problem_count - 1 {
            0 => problem,
            count => msg!("{problem} (+{count} more)", problem, count),
        })
    }

    fn with_location(
        &self,
        (line, problem): (Option<usize>, Message),
        omits_folder: bool,
    ) -> Message {
        let file = match &self.source {
            Source::File(path) if omits_folder => {
                Message::path(path.file_name().unwrap_or(path.as_os_str()))
            }
            Source::File(path) => Message::path(path),
            Source::Text(name) => Message::from(**name),
        };
        match line {
            Some(line) => {
                msg!("{file}, line {line}: {problem}", file, line = line.to_string(), problem)
            }
            None => msg!("{file}: {problem}", file, problem),
        }
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.messages().join("\n"))
    }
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
        assert_eq!(problems.summary().unwrap().to_string(), "a.txt, line 3: bad (+61 more)");
        assert_eq!(problems.messages()[MAX_LISTED_PROBLEMS..], ["home/a.txt: 12 more problems"]);
    }
}
