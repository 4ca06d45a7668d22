"""Trains the network that reads pictures, measures it, and writes src/photo/network.bin. docs/network.md says more."""

import argparse
import copy
from pathlib import Path

import cv2
import numpy as np
import torch
from learning import Cells, fit, joined
from network import exported, new_network
from photographs import ROOT, Photograph, Result, cells_by_puzzle, photographs_in, results
from scenes import random_cell
from torch import nn

SEED = 1
DRAWN_CELLS = 400_000
FIRST_STEPS = 24_000
FURTHER_STEPS = 2_000
FOLDS = 3


def drawn_cells(work: Path) -> Cells:
    """The made-up cells. Each comes from its own number as a seed."""
    file = work / "drawn.pt"
    if not file.exists():
        pixels, labels = zip(*map(random_cell, range(DRAWN_CELLS)), strict=True)
        torch.save([torch.from_numpy(np.stack(pixels)), torch.tensor(labels, dtype=torch.int8)], file)
    return Cells(*torch.load(file))


def first_network(work: Path, drawn: Cells) -> nn.Sequential:
    """A network that has seen only made-up cells."""
    file = work / "first.pt"
    torch.manual_seed(SEED)
    network = new_network()
    if not file.exists():
        fit(network, [(drawn, 1)], FIRST_STEPS, 4e-3)
        torch.save(network.state_dict(), file)
    network.load_state_dict(torch.load(file))
    return network


def finished(first: nn.Sequential, drawn: Cells, puzzles: list[Cells]) -> bytes:
    """The file of the first network after it has also learnt from photographs."""
    torch.manual_seed(SEED)
    network, real = copy.deepcopy(first), joined(puzzles)
    # There are few handwritten digits among the cells, and most is to be learnt from them.
    is_written = real.labels[:, 1] == 1
    written = Cells(real.pixels[is_written], real.labels[is_written])
    fit(network, [(drawn, 0.6), (real, 0.33), (written, 0.07)], FURTHER_STEPS, 1e-3)
    return exported(network)


def report(heading: str, photographs: list[Photograph], found: list[Result]) -> None:
    """A line for the printed grids, and one for the half-solved."""
    for name, has_handwriting in [("printed", False), ("half-solved", True)]:
        own = [
            result for each, result in zip(photographs, found, strict=True) if each.has_handwriting == has_handwriting
        ]
        exact, silent, doubts = map(sum, zip(*own, strict=True))
        print(f"{heading}, {name}: {exact} of {len(own)} exact, {silent} silently wrong, {doubts} doubtful cells")


def main() -> None:
    """Each fold of puzzles is read by a network that has learnt from the others. The last one learns from all."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("printed", type=Path, help="a folder of photographs with print alone, and their labels.tsv")
    parser.add_argument("written", type=Path, help="the same for half-solved puzzles")
    parser.add_argument("--work", type=Path, default=ROOT / "target/training", help="where the slow steps are kept")
    arguments = parser.parse_args()
    # Sums that several threads share come out differently from run to run.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    arguments.work.mkdir(parents=True, exist_ok=True)

    drawn = drawn_cells(arguments.work)
    first = first_network(arguments.work, drawn)
    photographs = photographs_in(arguments.printed, False) + photographs_in(arguments.written, True)
    trial = arguments.work / "first.bin"
    trial.write_bytes(exported(first))
    report("Without photographs", photographs, results(trial, photographs))

    puzzles = cells_by_puzzle(photographs, first)
    tested: list[Photograph] = []
    found: list[Result] = []
    for fold in range(FOLDS):
        held_out = list(puzzles)[fold::FOLDS]
        trial = arguments.work / f"fold-{fold}.bin"
        trial.write_bytes(finished(first, drawn, [cells for text, cells in puzzles.items() if text not in held_out]))
        unseen = [photograph for photograph in photographs if photograph.digits in held_out]
        tested += unseen
        found += results(trial, unseen)
    report("On puzzles that were held out", tested, found)
    (ROOT / "src/photo/network.bin").write_bytes(finished(first, drawn, list(puzzles.values())))


if __name__ == "__main__":
    main()
