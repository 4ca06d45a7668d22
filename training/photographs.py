"""Labelled photographs: their cells for training, and how well the engine reads them."""

import subprocess
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from canvas import SIDE, UNIT
from learning import Cells
from network import WRITTEN
from scenes import UNKNOWN
from torch import nn

ROOT = Path(__file__).parent.parent


class Photograph(NamedTuple):
    """`digits` has a character for each cell, with a dot where it has no digit or only pencil marks."""

    path: Path
    digits: str
    has_handwriting: bool


class Result(NamedTuple):
    """How one photograph was read."""

    is_exact: bool
    is_silently_wrong: bool
    doubts: int


def photographs_in(folder: Path, has_handwriting: bool) -> list[Photograph]:
    """Each line of the folder's labels.tsv has the name of an upright picture, a tab, and its digits."""
    rows = [line.split("\t") for line in (folder / "labels.tsv").read_text().splitlines()]
    return [Photograph(folder.resolve() / name, digits, has_handwriting) for name, digits in rows]


def engine(*arguments: str | Path) -> bytes:
    """The output of examples/photos.rs."""
    command = ["cargo", "run", "--quiet", "--release", "--example", "photos", "--", *arguments]
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout


def cells_by_puzzle(photographs: list[Photograph], network: nn.Module) -> dict[str, Cells]:
    """The labels do not say which digits are handwritten, so the network does, from all pictures of a puzzle."""
    inputs = np.frombuffer(engine("cells", *(photograph.path for photograph in photographs)), np.int8)
    pictures = torch.tensor(inputs).view(len(photographs), 81, SIDE, SIDE)
    puzzles = {}
    for text, has_handwriting in sorted({photograph[1:] for photograph in photographs}):
        own = pictures[torch.tensor([photograph.digits == text for photograph in photographs])]
        pixels = own.flatten(0, 1)
        with torch.no_grad():
            written = network.eval()(pixels[:, None] / UNIT)[:, WRITTEN].view(-1, 81).mean(0)
        digits = torch.tensor([int(digit) for digit in text.replace(".", "0")])
        is_written = torch.where(digits == 0, UNKNOWN, (written > 0) * has_handwriting)
        labels = torch.stack([digits, is_written, torch.zeros_like(digits)], 1).to(torch.int8)
        puzzles[text] = Cells(pixels, labels.repeat(len(own), 1))
    return puzzles


def results(network: Path, photographs: list[Photograph]) -> list[Result]:
    """A printed grid is exact only if every digit is also taken for a clue."""
    lines = engine("read", network.resolve(), *(photograph.path for photograph in photographs)).decode().splitlines()
    found = []
    for photograph, line in zip(photographs, lines, strict=True):
        clues, digits, *doubtful = line.split() or ["", ""]
        read = digits if photograph.has_handwriting else clues
        wrong = {f"r{i // 9 + 1}c{i % 9 + 1}" for i, digit in enumerate(photograph.digits) if read[i : i + 1] != digit}
        found.append(Result(not wrong, bool(read and wrong and wrong.isdisjoint(doubtful)), len(doubtful)))
    return found
