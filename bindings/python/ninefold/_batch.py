"""Solving, counting, rating and explaining many puzzles at once."""

import json

import numpy as np

from . import _engine
from ._arguments import Names, limit_of, names, request, rules
from ._rows import BatchLike, Rows
from ._tables import Counted, Explained, Rated, Solved, StepRecord


def solve_batch(
    puzzles: BatchLike,
    *,
    variant: Names = (),
    first: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> Solved:
    """Solve many puzzles. A row that is damaged or improper gets that status, and raises nothing.

    >>> solve_batch([".2.4...3....4...", "11..............", "oops"])
    <Solved: 1 unique, 1 none, 1 unreadable>

    Args:
        puzzles: An array of shape (n, 81) or (n, 9, 9), or one for another size; or a list, column or iterator of
            whatever `solve` takes.
        variant: Further rules for all of them.
        first: Take the first solution of each, without proof that it is the only one.
        timeout: Give up on a puzzle after so many seconds.
        threads: One for each core by default. The results do not depend on it.
    """
    rows = Rows(puzzles, variant := names(variant))
    fields = request(first=first)
    codes, errors, (solutions,), _ = _engine.solve_batch(rows.source, rules(variant), fields, timeout, threads)
    return Solved(codes, dict(errors), rows.shaped(solutions))


def count_batch(
    puzzles: BatchLike,
    *,
    limit: int | None = 1_000_000,
    variant: Names = (),
    timeout: float | None = None,
    threads: int | None = None,
) -> Counted:
    """Count the solutions of many puzzles, up to `limit` for each. The other arguments are those of `solve_batch`.

    >>> count_batch(["12343412........", "................"], limit=100).counts
    array([  4, 100])
    """
    rows = Rows(puzzles, variant := names(variant))
    fields = request(limit=limit_of(limit))
    codes, errors, _, numbers = _engine.count_batch(rows.source, rules(variant), fields, timeout, threads)
    counts, exact = np.nan_to_num(numbers).reshape(-1, 2).T
    return Counted(codes, dict(errors), counts.astype(np.int64), exact.astype(np.bool_))


def rate_batch(
    puzzles: BatchLike,
    *,
    cap: float | None = None,
    variant: Names = (),
    timeout: float | None = None,
    threads: int | None = None,
) -> Rated:
    """Rate many puzzles. The other arguments are those of `solve_batch`.

    >>> rate_batch([".2.4...3....4...", "................"]).er
    array([1.2, nan])

    Args:
        cap: Stop as soon as a puzzle is known to rate above this. The hardest take seconds each without it.
    """
    rows = Rows(puzzles, variant := names(variant))
    fields = request(cap=cap)
    codes, errors, (grade, technique), numbers = _engine.rate_batch(
        rows.source, rules(variant), fields, timeout, threads
    )
    er, ep, ed = numbers.reshape(-1, 3).T.copy()
    return Rated(codes, dict(errors), er, ep, ed, grade, technique)


def explain_batch(
    puzzles: BatchLike,
    *,
    without: Names = (),
    draft: bool = False,
    variant: Names = (),
    timeout: float | None = None,
    threads: int | None = None,
) -> Explained:
    """The steps of many puzzles, as text that fits a table. The arguments are those of `explain` and `solve_batch`.

    >>> explain_batch([".2.4...3....4..."]).steps[0][0].placements
    'r1c1=3'
    """
    rows = Rows(puzzles, variant := names(variant))
    fields = request(without=names(without), draft=draft)
    codes, errors, (texts,), _ = _engine.explain_batch(rows.source, rules(variant), fields, timeout, threads)
    return Explained(codes, dict(errors), [list(map(StepRecord._make, json.loads(text or "[]"))) for text in texts])
