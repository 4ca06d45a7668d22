//! A command that takes a file of puzzles.

use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

pub struct Racer {
    pub name: String,
    words: Vec<String>,
}

impl Racer {
    pub fn ninefold(command: &str, threads: usize) -> Self {
        let arguments = format!("{command} -j {threads}");
        let words = [env!("CARGO_BIN_EXE_ninefold")].into_iter().chain(arguments.split(' ')).map(str::to_owned);
        Self { name: format!("ninefold -j {threads}"), words: words.collect() }
    }

    pub fn peer(command: &str, limit: Option<&str>) -> Self {
        let words: Vec<String> = command.split_whitespace().chain(limit).map(str::to_owned).collect();
        Self { name: Path::new(&words[0]).file_name().unwrap_or_default().display().to_string(), words }
    }

    /// Its output is thrown away, so that no pipe holds it up.
    pub fn time(&self, file: &Path) -> Result<Duration> {
        let started = Instant::now();
        self.run(file, Stdio::null()).map(|_| started.elapsed())
    }

    pub fn output(&self, file: &Path) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.run(file, Stdio::piped())?.stdout).into_owned())
    }

    fn run(&self, file: &Path, output: Stdio) -> Result<Output> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).arg(file).stdout(output).stderr(Stdio::null());
        command.output().with_context(|| format!("cannot run {}", self.name))
    }
}
