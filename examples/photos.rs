//! The engine's part in training the network that reads pictures. `training/train.py` runs it.
//!
//! - `photos cells PICTURE...` writes the network's input for each cell, as a signed byte for each pixel.
//! - `photos read NETWORK PICTURE...` writes a line for each picture: its clues, all its digits, and the doubtful cells.

use std::io::{self, Write};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use ninefold::probe::{photo_cells, read_photo_with};

/// The byte for a pixel of the usual ink.
const UNIT: f32 = 64.0;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let read = |path: &String| fs::read(path).with_context(|| path.clone());
    match &arguments[..] {
        [command, pictures @ ..] if command == "cells" => {
            for path in pictures {
                let inputs = photo_cells(&read(path)?).with_context(|| path.clone())?;
                let bytes = inputs.iter().flatten().map(|ink| (ink * UNIT).round() as i8 as u8);
                io::stdout().write_all(&Vec::from_iter(bytes))?;
            }
        }
        [command, network, pictures @ ..] if command == "read" => {
            let network = read(network)?;
            for path in pictures {
                let words = read_photo_with(&network, &read(path)?).map_or(Vec::new(), |record| {
                    let grids = [record.puzzle.to_string(), record.position().placed().to_string()];
                    grids.into_iter().chain(record.doubtful.iter().flatten().map(ToString::to_string)).collect()
                });
                println!("{}", words.join(" "));
            }
        }
        _ => bail!("`cells PICTURE...` or `read NETWORK PICTURE...` is needed"),
    }
    Ok(())
}
