//! What screens are made of: the `Screen` trait, its context, the theme, widgets and effects.

pub mod banner;
pub mod boss_art;
mod bot_wait;
mod context;
mod dialog;
pub mod effects;
pub mod gallery;
pub mod legend;
pub mod level_art;
pub mod medals;
mod menu;
pub mod notices;
pub mod page;
pub mod parts;
pub mod perk_art;
pub mod pieces;
mod screen;
pub mod scroll;
pub mod seats;
mod spacing;
pub mod surround;
mod text_field;
mod theme;
pub mod worlds;

pub use bot_wait::BotWait;
pub use context::{Context, HelpPage, ModePages, Output, Preview, View};
pub use dialog::{Dialog, Panel};
pub use menu::{Menu, MenuEvent, cycle};
pub use screen::{Callback, Music, Screen, ScreenFlags, Transition};
pub use spacing::{BUTTON_HEIGHT, GAP, LINE};
pub use text_field::TextField;
pub use theme::Theme;
