"""For those who train models: prompts, scores, augmentation, leaks between sets, and conversion."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._arguments import Names, names, request, rules, seed_of, whole
from ._errors import UnreadableError
from ._jobs import run
from ._puzzle import PuzzleLike
from ._rows import BatchLike, Rows
from ._tables import Canonical, Equivalents, Scores, Shuffled


def score(
    puzzles: BatchLike,
    predictions: BatchLike,
    *,
    variant: Names = (),
    timeout: float | None = None,
    threads: int | None = None,
) -> Scores:
    """Judge predictions by the rules, so that no labels are needed and any solution of a puzzle with several is right.

    A prediction may be a model's whole reply. Its answer is then its last full grid, within any `<answer>` tags,
    and `answered` says which replies have none. A predicted cell that holds no digit is a wrong cell. The cells of a
    wrong prediction are held against the nearest of the first 1,000 solutions. The other arguments are those of
    `solve_batch`.

    >>> score([".2.4...3....4..."] * 2, ["3214142323414132", "3214142323414999"])
    <Scores: 50.00% of puzzles and 87.50% of cells right; 2 unique>
    """
    rows = Rows(puzzles, variant := names(variant))
    codes, errors, _, numbers = _engine.score(rows.source, Rows(predictions).source, rules(variant), timeout, threads)
    right, right_cells, blank_cells = np.nan_to_num(numbers).astype(np.int64).reshape(-1, 3).T.copy()
    return Scores(codes, dict(errors), right.astype(np.bool_), right_cells, blank_cells)


def prompt(puzzle: PuzzleLike, *, variant: Names = ()) -> str:
    """The puzzle for a language model: its grid, all its rules in words, and how to answer so that `score` finds it.

    >>> prompt(".2.4...3....4...").splitlines()[0]
    'Solve this 4x4 Sudoku. A dot is an empty cell.'
    """
    return str(run("prompt", puzzle, variant=variant)["prompt"])


def shuffle(
    puzzles: BatchLike,
    solutions: BatchLike | None = None,
    *,
    copies: int = 1,
    seed: int | None = None,
    start: int = 0,
    threads: int | None = None,
) -> Shuffled:
    """Random equivalents of plain 4x4, 6x6 and 9x9 puzzles, with their solutions moved along.

    A seed gives what the command does.

    Args:
        copies: So many for each puzzle.
        start: The position of the first row in a larger set, so that its parts are shuffled as the whole would be.
    """
    rows, answers = Rows(puzzles), None if solutions is None else Rows(solutions)
    seed, start, copies = seed_of(seed), whole("start", start), whole("copies", copies, least=1)
    sources = rows.source, None if answers is None else answers.source
    codes, errors, grids, _ = _engine.shuffle(*sources, rules(()), request(seed=seed, copies=copies), start, threads)
    moved = None if answers is None else answers.shaped(grids[1])
    return Shuffled(codes, dict(errors), np.arange(len(codes)) // copies, rows.shaped(grids[0]), moved, seed)


def canonical_batch(puzzles: BatchLike, *, threads: int | None = None) -> Canonical:
    """The minlex forms of plain 4x4, 6x6 and 9x9 puzzles. Any other row is "unreadable"."""
    rows = Rows(puzzles)
    codes, errors, (forms,), _ = _engine.canonical_batch(rows.source, rules(()), False, threads)
    return Canonical(codes, dict(errors), rows.shaped(forms))


def find_equivalents(
    puzzles: BatchLike, against: BatchLike | None = None, *, threads: int | None = None
) -> Equivalents:
    """For each plain 4x4, 6x6 or 9x9 puzzle, the first one in `against` that is the same in disguise.

    Without `against`, it is the first earlier one of `puzzles`, so that `~found` keeps one of each class.
    """
    own = _keys(puzzles, threads)
    other = own if against is None else _keys(against, threads)
    readable = np.flatnonzero(other.ok)
    classes, firsts = np.unique(other.forms[readable], return_index=True)
    match = np.full(len(own), -1, np.int64)
    if len(classes):
        places = np.searchsorted(classes, own.forms).clip(max=len(classes) - 1)
        match = np.where(own.ok & (classes[places] == own.forms), readable[firsts[places]], -1)
    if against is None:
        match[match == np.arange(len(own))] = -1
    return Equivalents(own._codes, own.errors, match >= 0, match, {} if against is None else other.errors)


def _keys(puzzles: BatchLike, threads: int | None) -> Canonical:
    """For each puzzle a key that its equivalents share, as one item of 81 bytes, which NumPy can sort."""
    codes, errors, (forms,), _ = _engine.canonical_batch(Rows(puzzles).source, rules(()), True, threads)
    return Canonical(codes, dict(errors), forms.view("S81"))


def to_array(puzzles: BatchLike) -> NDArray[np.uint8]:
    """The clues of puzzles of one size, with the shape (n, cells) and 0 for a blank. Their rules are left behind.

    >>> to_array([".2.4...3....4..."])
    array([[0, 2, 0, 4, 0, 0, 0, 3, 0, 0, 0, 0, 4, 0, 0, 0]], dtype=uint8)

    Raises:
        UnreadableError: It names the first row that is damaged, or of another size.
    """
    rows = Rows(puzzles)
    width = rows.cells_of_first()
    return _transcribed(rows, width).reshape(-1, width)


def to_strings(puzzles: BatchLike) -> NDArray[np.object_]:
    """The clues of each puzzle on one line, with `.` for a blank. Their rules are left behind.

    Raises:
        UnreadableError: It names the first row that is damaged.
    """
    return _transcribed(Rows(puzzles), None)


def _transcribed(rows: Rows, width: int | None) -> NDArray[Any]:
    _, errors, (grids,), _ = _engine.transcribe(rows.source, rules(()), width)
    if errors:
        row, cause = errors[0]
        raise UnreadableError(f"row {row}: {cause}" + (f" (and {len(errors) - 1:,} more rows)" if errors[1:] else ""))
    return grids
