//! What screens are made of: the `Screen` trait, its context, the theme and the widgets.

pub mod banner;
mod context;
mod dialog;
mod field_layout;
pub mod gallery;
mod list_screen;
mod menu;
pub mod notices;
pub mod page;
pub mod parts;
mod screen;
pub mod scroll;
mod spacing;
mod still_pictures;
mod tabs;
mod text_field;
mod theme;

pub use context::{Context, HelpPage, ModePages, PlatformRequest, Preview, RivalEntries, View};
pub use dialog::{Dialog, DialogPanel, DrawPicture};
pub use list_screen::{List, ListScreen};
pub use menu::{Menu, MenuEvent, cycle};
pub use screen::{BotAnswer, Callback, Music, Screen, ScreenFlags, Transition, WindowShape};
pub use spacing::{BUTTON_HEIGHT, GAP, LINE};
pub use still_pictures::StillPictures;
pub use tabs::{TABS_HEIGHT, Tabs};
pub use text_field::TextField;
pub use theme::Theme;
