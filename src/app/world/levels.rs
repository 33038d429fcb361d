//! The requests that concern level sets: for playing them, and for editing them.

use super::World;
use crate::formats::Problems;
use crate::screens::{LevelRequest, Reply};
use crate::store;

impl World {
    pub(super) fn serve(&mut self, request: LevelRequest) -> Option<Reply> {
        match request {
            LevelRequest::ListSets => return Some(Reply::Sets(store::list_sets(&self.paths))),
            LevelRequest::OpenSet(path) => return Some(Reply::Opened(store::open_set(&path))),
            LevelRequest::NoteCleared(set, level, result) => {
                self.progress.progress.note(&set, level, result);
                if let Err(error) = self.progress.save() {
                    let problems =
                        Problems::of_file(format!("the result is not saved, as {error}"));
                    self.announce(&self.paths.progress(), &problems);
                }
            }
            LevelRequest::OpenForEditing(path) => match store::open_for_editing(&path) {
                Ok(draft) => return Some(Reply::Editable(draft)),
                Err(problems) => self.announce(&path, &problems),
            },
            LevelRequest::SaveSet(draft, name) => {
                let saved = store::save_set(&self.paths, &draft, &name);
                let explain = |error| self.report(&self.paths.levels(), &Problems::of_file(error));
                return Some(Reply::Saved(saved.map_err(explain)));
            }
            LevelRequest::KeepDraft(id, draft) => {
                let kept = match draft {
                    Some(draft) => self.drafts.keep(id, &draft),
                    None => self.drafts.delete(id),
                };
                if let Err(error) = kept {
                    let problems = Problems::of_file(format!("no draft can be kept, as {error}"));
                    return Some(Reply::NotWritten(self.report(&self.paths.saves(), &problems)));
                }
            }
            LevelRequest::FindDraft => match self.drafts.find()? {
                (id, Ok(draft)) => return Some(Reply::DraftFound(id, draft)),
                (id, Err(problems)) => self.announce(&self.drafts.path(id), &problems),
            },
        }
        None
    }
}
