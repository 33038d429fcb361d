//! A temporary home folder for each test, and helpers that run the executable in it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub const GAME_EXECUTABLE: &str = env!("CARGO_BIN_EXE_brickout");

/// A temporary folder for the player's files, which also holds a stand-in for the user's home.
pub struct TempHome(TempDir);

/// The exit code and output of a finished command.
pub struct CommandOutput {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn read_sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)).unwrap()
}

impl TempHome {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with_file(name: &str, content: impl AsRef<[u8]>) -> Self {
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

    /// Builds a command that is isolated from the real user's files, display and sound.
    pub fn isolated_command(&self, program: impl AsRef<Path>) -> Command {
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
        let mut command = self.isolated_command(GAME_EXECUTABLE);
        command.args(arguments.split_whitespace()).arg("--home").arg(self.0.path());
        command
    }

    pub fn run(&self, arguments: &str) -> CommandOutput {
        run_to_completion(&mut self.command(arguments), b"")
    }
}

pub fn run_to_completion(command: &mut Command, input: &[u8]) -> CommandOutput {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // Ignore write errors, because the program may exit before it has read all of its input.
    _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    CommandOutput { code: output.status.code(), stdout, stderr }
}

/// Parses each line of a command's standard output as JSON.
pub fn json_lines(output: &CommandOutput) -> Vec<serde_json::Value> {
    output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
