//! A folder of its own for each test, and the executable pointed at it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub const EXECUTABLE: &str = env!("CARGO_BIN_EXE_brickout");

/// The player's folder, which also stands in for the user's home.
pub struct Home(TempDir);

/// What a finished command left.
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub errors: String,
}

pub fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)).unwrap()
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        home.write(name, content);
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// A program that knows nothing of the real user's files, display or sound.
    pub fn isolated(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env_clear().envs(
            std::env::vars_os().filter(|(name, _)| name == "PATH" || name == "LD_LIBRARY_PATH"),
        );
        command
            .env("HOME", self.path("user"))
            .env("XDG_RUNTIME_DIR", self.path(""))
            .env("LANG", "C.UTF-8");
        command.env("SDL_AUDIODRIVER", "dummy").env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.isolated(EXECUTABLE);
        command.args(arguments.split_whitespace()).arg("--home").arg(self.0.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        finish(&mut self.command(arguments), b"")
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The program may be done before it has read everything.
    _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code(), out, errors }
}
