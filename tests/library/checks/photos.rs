use std::sync::LazyLock;

use image::GrayImage;
use ninefold::{Font, Picture, Puzzle, ReadOptions, Reader};

use super::Choices;

const PUZZLES: [&str; 3] = [
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......",
    "1...5..4...3..1..6.6..2..5..3.3....5",
    ".2.4...3....4...",
];

static PAGES: LazyLock<[GrayImage; 3]> = LazyLock::new(|| {
    PUZZLES.map(|line| {
        let file = Picture::new(&line.parse::<Puzzle>().unwrap()).to_png(40, &Font::default()).unwrap();
        image::load_from_memory(&file).unwrap().into_luma8()
    })
});

/// The bytes are the file of a picture, or else they say how a page is spoilt. Changes to a file rarely get past its
/// decoder, and the second way reaches the search for the grid.
pub fn photo(bytes: &[u8]) {
    let file = if image::guess_format(bytes).is_ok() { bytes.to_vec() } else { spoilt_page(&mut Choices(bytes)) };
    let options = if bytes.len() % 4 == 3 { ReadOptions::new().jigsaw() } else { ReadOptions::new() };
    let found = Vec::from_iter(Reader::with_options(&file[..], options.photos()));
    assert!(!found.is_empty(), "a picture without a puzzle is an error");
    for record in found.iter().flatten() {
        let layout = record.puzzle.layout();
        assert!(record.doubtful.iter().flatten().all(|&cell| layout.index_of(cell).is_some()));
    }
}

/// A PNG of a page that is repeated like tiles, seen from any side, cropped and blotted.
fn spoilt_page(choices: &mut Choices) -> Vec<u8> {
    let page = &PAGES[choices.below(PAGES.len())];
    let [width, height] = [(); 2].map(|()| 256 - choices.below(256));
    let view = [(); 8].map(|()| f32::from(choices.below(256) as u8 as i8) / 64.0);
    let shade_at = |index: usize| {
        let (x, y) = ((index % width) as f32 / 256.0, (index / width) as f32 / 256.0);
        let depth = 1.0 + view[0] * x + view[1] * y;
        let across = (x + view[2] * x + view[3] * y + view[4]) / depth;
        let down = (y + view[5] * x + view[6] * y + view[7]) / depth;
        let pixel = |share: f32, side: u32| (share.rem_euclid(1.0) * side as f32) as u32 % side;
        page[(pixel(across, page.width()), pixel(down, page.height()))].0[0]
    };
    let mut shades = Vec::from_iter((0..width * height).map(shade_at));
    while !choices.0.is_empty() {
        let [left, top, columns, rows, shade] = [width, height, 256, 256, 256].map(|bound| choices.below(bound));
        for row in shades.chunks_mut(width).skip(top).take(rows) {
            row[left..width.min(left + columns)].fill(shade as u8);
        }
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_compression(png::Compression::NoCompression);
    encoder.write_header().unwrap().write_image_data(&shades).unwrap();
    file
}
