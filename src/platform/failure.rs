//! Shows fatal errors in a message box, because a double-clicked program has no console.

use std::panic::{self, AssertUnwindSafe};

use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

use crate::gfx::Font;
use crate::i18n::{Message, msg, tr};

/// The width at which the message is wrapped, in game pixels. SDL does not wrap it on every
/// system.
const ERROR_BOX_WRAP_WIDTH: i32 = 420;

/// Why the window could not be opened or kept open.
#[derive(Debug)]
pub enum Error {
    NoDisplay(String),
    Window(String),
    Panic(String),
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        match error {
            // This one is never translated, as only the terminal can show it.
            Error::NoDisplay(cause) => format!(
                "there is no display to open a window on ({cause}). `brickout strikeout` plays in \
                 the terminal."
            )
            .into(),
            Error::Window(cause) => msg!("the window failed: {cause}", cause),
            Error::Panic(cause) => msg!("a fault in the game stopped it: {cause}", cause),
        }
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::Window(message)
    }
}

/// Turns a panic into an error. Unwinding closes all that `work` opened, which releases the mouse.
pub fn catch_panic(work: impl FnOnce() -> Result<(), Error>) -> Result<(), Error> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|cause| {
        let panic_message = cause
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(cause.downcast_ref::<&str>().copied());
        Err(Error::Panic(panic_message.unwrap_or("unknown").into()))
    })
}

/// Shows a message box and waits for it to be closed. Without a display it does nothing.
pub fn show_error(message: &str) {
    let wrapped_message = Font::BODY.wrap(message, ERROR_BOX_WRAP_WIDTH).join("\n");
    _ = show_simple_message_box(
        MessageBoxFlag::ERROR,
        tr!("Brickout cannot go on"),
        &wrapped_message,
        None,
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error_with_its_message() {
        let error =
            catch_panic(|| panic!("row {} is missing", std::hint::black_box(7))).unwrap_err();
        assert_eq!(
            Message::from(error).to_string(),
            "a fault in the game stopped it: row 7 is missing"
        );
    }
}
