//! The network that reads one cell: a few convolutions, each but the last followed by a rectifier.
//!
//! training/ makes its file, `network.bin`. For each layer that has four bytes (kernel, stride, padding and outputs), a
//! scale and then a bias for each output as little-endian `f32`, and the weights as `i8` by row, column, input and output.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::cells::SIDE;

/// Every layer has a multiple of this many outputs.
const LANES: usize = 16;
/// So many sums grow side by side, since one alone would wait for each of its additions.
const SUMS: usize = 4;

pub static BUILT_IN: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("network.bin")).expect("the built-in network is whole"));

/// What the network makes of a cell, as probabilities.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    /// First that the cell has no digit, or only pencil marks. Then for each digit.
    pub digits: [f32; 10],
    /// That the cell is turned clockwise by so many quarters.
    pub turns: [f32; 4],
    /// That its digit is handwritten.
    pub written: f32,
    /// That it has part of a cage, a line or a dot.
    pub drawing: f32,
}

pub struct Network(Vec<Layer>);

struct Layer {
    kernel: usize,
    stride: usize,
    padding: usize,
    inputs: usize,
    biases: Vec<f32>,
    weights: Vec<f32>,
}

impl Network {
    /// `None` if the file ends early.
    pub fn new(mut file: &[u8]) -> Option<Self> {
        let mut layers: Vec<Layer> = Vec::new();
        while let Some((shape, rest)) = file.split_first_chunk::<4>() {
            let [kernel, stride, padding, outputs] = shape.map(usize::from);
            let inputs = layers.last().map_or(1, |last| last.biases.len());
            let (floats, rest) = rest.split_at_checked(8 * outputs)?;
            let (bytes, rest) = rest.split_at_checked(kernel * kernel * inputs * outputs)?;
            let mut scales = Vec::from_iter(floats.as_chunks().0.iter().copied().map(f32::from_le_bytes));
            let biases = scales.split_off(outputs);
            let weights = bytes.iter().zip(scales.iter().cycle()).map(|(&byte, scale)| f32::from(byte as i8) * scale);
            layers.push(Layer { kernel, stride, padding, inputs, biases, weights: weights.collect() });
            file = rest;
        }
        Some(Self(layers))
    }

    pub fn guess(&self, input: &[f32]) -> Guess {
        let (mut values, mut side) = (input.to_vec(), SIDE);
        for (depth, layer) in self.0.iter().enumerate() {
            if depth > 0 {
                values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            (values, side) = dispatch!(Level::new(), simd => layer.apply(simd, &values, side));
        }
        let sigmoid = |logit: f32| 1.0 / (1.0 + (-logit).exp());
        Guess {
            digits: softmax(&values[..10]),
            turns: softmax(&values[10..14]),
            written: sigmoid(values[14]),
            drawing: sigmoid(values[15]),
        }
    }
}

impl Layer {
    /// Takes and gives a square of pixels with its side. The channels of a pixel stand together.
    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, image: &[f32], side: usize) -> (Vec<f32>, usize) {
        let new_side = (side + 2 * self.padding - self.kernel) / self.stride + 1;
        let (biases, weights) = (self.biases.as_chunks::<LANES>().0, self.weights.as_chunks::<LANES>().0);
        let mut result = Vec::with_capacity(new_side * new_side * self.biases.len());
        let mut terms = vec![(0, 0.0); self.kernel * self.kernel * self.inputs + SUMS];
        for pixel in 0..new_side * new_side {
            let count = self.gather(image, side, (pixel / new_side, pixel % new_side), &mut terms);
            terms[count..count + SUMS].fill((0, 0.0));
            let rounds = &terms.as_chunks::<SUMS>().0[..count.div_ceil(SUMS)];
            for (group, bias) in biases.iter().enumerate() {
                let mut sums = [f32x16::splat(simd, 0.0); SUMS];
                for round in rounds {
                    for (sum, &(input, value)) in sums.iter_mut().zip(round) {
                        // A fused multiply-add would round differently on processors that have none.
                        *sum += f32x16::from_slice(simd, &weights[input * biases.len() + group]) * value;
                    }
                }
                let [a, b, c, d] = sums;
                result.extend_from_slice((a + b + c + d + f32x16::from_slice(simd, bias)).as_slice());
            }
        }
        (result, new_side)
    }

    /// Lists the values under the kernel with their places in it, and returns how many. Most are 0, and are left out.
    fn gather(&self, image: &[f32], side: usize, (row, column): (usize, usize), terms: &mut [(usize, f32)]) -> usize {
        let source =
            |place: usize, tap: usize| (place * self.stride + tap).checked_sub(self.padding).filter(|&at| at < side);
        let mut count = 0;
        for tap in 0..self.kernel * self.kernel {
            let Some((row, column)) = source(row, tap / self.kernel).zip(source(column, tap % self.kernel)) else {
                continue;
            };
            for (channel, &value) in image[(row * side + column) * self.inputs..][..self.inputs].iter().enumerate() {
                terms[count] = (tap * self.inputs + channel, value);
                count += usize::from(value != 0.0);
            }
        }
        count
    }
}

fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    let powers: [f32; N] = std::array::from_fn(|index| (logits[index] - highest).exp());
    let sum: f32 = powers.iter().sum();
    powers.map(|power| power / sum)
}
