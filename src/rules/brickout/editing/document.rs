//! A level set as the editor holds it, including any text in the file that could not be parsed.

use std::sync::Arc;

use super::handles::shift_parts;
use super::{Handle, Part, PartKind, Property, Stroke};
use crate::i18n::Message;
use crate::rules::brickout::level::{Area, Cells, GRID, Level};
use crate::rules::brickout::{Slot, Vec2};

/// One level's part of a file. `unread_extras` holds the lines of the level's extras that are notes
/// or could not be used, which are written back unchanged.
#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    /// A parsed level and any lines after it. `level.number` stays 0, because the page's position
    /// determines the number.
    Whole { level: Box<Level>, notes: String, unread_extras: Vec<String> },
    /// A level that could not be parsed. The original text is written back unchanged.
    Damaged { text: String, fix: Message, unread_extras: Vec<String> },
}

impl Page {
    pub fn of(level: Level) -> Arc<Self> {
        Arc::new(Self::Whole {
            level: level.into(),
            notes: String::new(),
            unread_extras: Vec::new(),
        })
    }

    pub fn unread_extras(&self) -> &[String] {
        let (Self::Whole { unread_extras, .. } | Self::Damaged { unread_extras, .. }) = self;
        unread_extras
    }

    /// Whether the page is empty apart from its author.
    fn is_blank(&self) -> bool {
        let author = self.level().map(|level| level.author.clone()).unwrap_or_default();
        *self == *Self::of(Level { author, ..Level::default() })
    }

    pub fn level(&self) -> Option<&Level> {
        if let Self::Whole { level, .. } = self { Some(level) } else { None }
    }
}

/// A level set in the editor. Clones share unchanged pages, so a clone per undo step is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    /// The lines before the first level.
    pub preface: String,
    pub pages: Vec<Arc<Page>>,
    /// The lines of extras whose heading matches no level, which are written back unchanged.
    pub unplaced_extras: Vec<String>,
}

/// A change to one page, or to the list of pages.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Paint(Stroke),
    /// Adds a part for a drag from the first position to the second.
    Place(PartKind, Vec2, Vec2),
    /// Drags a handle by this offset.
    Drag(Handle, Vec2),
    Remove(Part),
    /// Changes a property of the level, or of the given part, by this many steps.
    Adjust(Property, Option<Part>, i32),
    /// Shifts the level by this many columns and rows. Bricks wrap around at the edges.
    Shift(i32, i32),
    Title(String),
    /// Sets the author of this level, and of every level that has none.
    Author(String),
    /// Copies the area `from` of another level to the area `to` of this one.
    Stamp {
        source: Box<Level>,
        from: Area,
        to: Area,
    },
    /// Inserts levels after the open level, or replaces the open level if it is blank.
    Insert(Vec<Level>),
    Add,
    Duplicate,
    Delete,
    MoveTo(usize),
}

impl Document {
    /// Creates a set with one empty level.
    pub fn new() -> Self {
        Self::of([Level::default()])
    }

    /// Creates a set from these levels, which lose their numbers.
    pub fn of(levels: impl IntoIterator<Item = Level>) -> Self {
        let pages = levels.into_iter().map(|level| Page::of(Level { number: 0, ..level }));
        Self {
            preface: "Version: 1.00\n".into(),
            pages: pages.collect(),
            unplaced_extras: Vec::new(),
        }
    }

    /// The undamaged levels, with their numbers.
    pub fn levels(&self) -> Vec<Level> {
        let numbered_pages = (1..).zip(&self.pages);
        numbered_pages
            .filter_map(|(number, page)| Some(Level { number, ..page.level()?.clone() }))
            .collect()
    }

    /// Applies the edit to the page at `page_index`, and returns the index of the page to show
    /// next.
    pub(super) fn apply(&mut self, edit: &Edit, page_index: usize) -> usize {
        let author =
            self.pages[page_index].level().map(|level| level.author.clone()).unwrap_or_default();
        let blank_page = Page::of(Level { author, ..Level::default() });
        match *edit {
            Edit::Paint(stroke) => self.change_level(page_index, |level| stroke.paint(level)),
            Edit::Shift(right, down) => self.change_level(page_index, |level| {
                level.bricks = shifted(&level.bricks, right, down);
                level.bonuses = shifted(&level.bonuses, right, down);
                let cell = GRID.bounds(Slot { row: 0, column: 0 });
                let offset =
                    Vec2::new(cell.right * f64::from(right), cell.bottom * f64::from(down));
                shift_parts(level, offset);
            }),
            Edit::Place(kind, from, to) => {
                self.change_level(page_index, |level| kind.place(from, to, level))
            }
            Edit::Drag(handle, offset) => {
                self.change_level(page_index, |level| handle.drag(offset, level))
            }
            Edit::Remove(part) => self.change_level(page_index, |level| part.remove(level)),
            Edit::Adjust(property, part, steps) => {
                self.change_level(page_index, |level| property.adjust(steps, part, level))
            }
            Edit::Title(ref title) => {
                self.change_level(page_index, |level| level.title.clone_from(title))
            }
            Edit::Author(ref author) => {
                for other_index in 0..self.pages.len() {
                    if other_index == page_index
                        || self.pages[other_index]
                            .level()
                            .is_some_and(|level| level.author.is_empty())
                    {
                        self.change_level(other_index, |level| level.author.clone_from(author));
                    }
                }
            }
            Edit::Stamp { ref source, from, to } => {
                self.change_level(page_index, |level| level.copy_area(source, from, to))
            }
            Edit::Insert(ref levels) => {
                let first_inserted_index =
                    if self.pages[page_index].is_blank() && !levels.is_empty() {
                        page_index
                    } else {
                        page_index + 1
                    };
                self.pages
                    .splice(first_inserted_index..page_index + 1, Self::of(levels.clone()).pages);
                return first_inserted_index.min(self.pages.len() - 1);
            }
            Edit::Add | Edit::Duplicate => {
                let duplicated_level = if *edit == Edit::Duplicate {
                    self.pages[page_index].level().cloned()
                } else {
                    None
                };
                self.pages.insert(page_index + 1, duplicated_level.map_or(blank_page, Page::of));
                return page_index + 1;
            }
            Edit::Delete if self.pages.len() == 1 => self.pages[0] = blank_page,
            Edit::Delete => _ = self.pages.remove(page_index),
            Edit::MoveTo(new_index) => {
                let page = self.pages.remove(page_index);
                let new_index = new_index.min(self.pages.len());
                self.pages.insert(new_index, page);
                return new_index;
            }
        }
        page_index.min(self.pages.len() - 1)
    }

    fn change_level(&mut self, index: usize, change: impl FnOnce(&mut Level)) {
        if let Page::Whole { level, .. } = Arc::make_mut(&mut self.pages[index]) {
            change(level);
        }
    }
}

fn shifted<T: Copy>(cells: &Cells<T>, right: i32, down: i32) -> Cells<T> {
    let wrapped_coordinate =
        |place: u32, by: i32, count: u32| (place as i32 + by).rem_euclid(count as i32) as u32;
    let mut shifted = Cells::default();
    for (Slot { row, column }, item) in cells.filled() {
        let row = wrapped_coordinate(row, down, GRID.rows);
        let column = wrapped_coordinate(column, right, GRID.columns);
        shifted.set(Slot { row, column }, Some(item));
    }
    shifted
}
