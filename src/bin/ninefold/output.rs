//! Where results go: standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use same_file::is_same_file;
use tempfile::TempPath;

use crate::file_kinds;

/// The exit status of a shell command that was interrupted.
const INTERRUPTED: i32 = 130;

/// The files being written, the latest last. They live here so that an interrupt can remove them.
static UNFINISHED: Mutex<Vec<TempPath>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<TempPath>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes to standard error, with styles if it shows them. Nothing can be done if that fails.
pub fn tell(message: &str) {
    _ = anstream::stderr().write_all(message.as_bytes());
}

pub struct Output {
    name: String,
    writer: Box<dyn Write + Send>,
    /// The file that the unfinished one will become.
    target: Option<PathBuf>,
    pub is_terminal: bool,
    pub has_colour: bool,
}

impl Output {
    /// `kinds` are the extensions that fit what will be written.
    pub fn open(path: Option<&Path>, kinds: &[&str]) -> Result<Self> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            let is_terminal = io::stdout().is_terminal();
            let has_colour = is_terminal && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
            let writer: Box<dyn Write + Send> =
                if has_colour { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
            return Ok(Self { name: "standard output".to_owned(), writer, target: None, is_terminal, has_colour });
        };
        file_kinds::check_name(path, kinds)?;
        let name = path.display().to_string();
        let (file, target) = create(path).with_context(|| format!("cannot write to {name}"))?;
        Ok(Self { name, writer: Box::new(file), target, is_terminal: false, has_colour: false })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let written = self.writer.write_all(bytes).and_then(|()| self.writer.flush());
        written.with_context(|| format!("cannot write to {}", self.name))
    }

    /// Puts the file in its place. Without this call, it is removed.
    pub fn keep(mut self) -> Result<()> {
        let mut unfinished = unfinished();
        let Some((target, file)) = self.target.take().and_then(|target| Some((target, unfinished.pop()?))) else {
            return Ok(());
        };
        file.persist(target).map_err(|failure| failure.error).with_context(|| format!("cannot write to {}", self.name))
    }

    /// The name and the place of the file, if it is one that is kept back until the end.
    pub fn unfinished(&self) -> Option<(&str, &Path)> {
        Some((&self.name, self.target.as_deref()?))
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        if self.target.is_some() {
            unfinished().pop();
        }
    }
}

/// Whether the reader of standard output has gone away, which is no fault of ours.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Opens a file beside `path` that can later replace it. Devices, pipes and descriptors that the shell has opened, such
/// as `/dev/stdout`, are written directly.
fn create(path: &Path) -> io::Result<(File, Option<PathBuf>)> {
    // Opening it also makes sure that a write-protected file is not replaced, and that its links end.
    let existing = match File::options().append(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        opened => Some(opened?),
    };
    let behind = |link: &PathBuf| Some(link.with_file_name(fs::read_link(link).ok()?));
    let mut links = Vec::from_iter(std::iter::successors(Some(std::path::absolute(path)?), behind));
    let is_descriptor =
        |link: &PathBuf| link.parent().is_some_and(|folder| is_same_file(folder, "/dev/fd").unwrap_or(false));
    let permissions = match existing {
        Some(file) if !file.metadata()?.is_file() || links.iter().any(is_descriptor) => return Ok((file, None)),
        file => file.map(|file| file.metadata()).transpose()?.map(|metadata| metadata.permissions()),
    };
    let target = links.pop().unwrap_or_default();
    let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::metadata(folder)?;

    // Setting the handler fails only if it is set already.
    _ = ctrlc::set_handler(|| {
        // The lock is held to the end, so that the file cannot be put in place meanwhile.
        let mut unfinished = unfinished();
        unfinished.clear();
        std::process::exit(INTERRUPTED);
    });
    let mut unfinished = unfinished();
    // Made by hand, since a temporary file would be readable by its owner only.
    let (file, temporary) =
        tempfile::Builder::new().prefix(".ninefold-").make_in(folder, |path| File::create_new(path))?.into_parts();
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    unfinished.push(temporary);
    Ok((file, Some(target)))
}
