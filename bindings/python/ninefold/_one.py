"""The solutions of one puzzle, and its canonical form."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from . import _engine, _grids
from ._arguments import Names, limit_of
from ._errors import GaveUpError, NotUniqueError, raise_unless_proper
from ._jobs import ask
from ._puzzle import Puzzle, PuzzleLike, game_of
from ._results import Count

Scalar = TypeVar("Scalar", bound=np.generic)
Text = str | bytes | Mapping[str, Any]
Lists = list[Any] | tuple[Any, ...]


def _solution_like(source: PuzzleLike, game: _engine.Game, values: bytes) -> Any:
    if isinstance(source, Puzzle):
        return Puzzle._of(game.with_clues(values), game)
    return _grids.shaped_like(source, game, values)


@overload
def solve(puzzle: Puzzle, *, variant: Names = (), first: bool = False, timeout: float | None = None) -> Puzzle: ...
@overload
def solve(puzzle: Text, *, variant: Names = (), first: bool = False, timeout: float | None = None) -> str: ...
@overload
def solve(puzzle: Lists, *, variant: Names = (), first: bool = False, timeout: float | None = None) -> list[Any]: ...
@overload
def solve(
    puzzle: NDArray[Scalar], *, variant: Names = (), first: bool = False, timeout: float | None = None
) -> NDArray[Scalar]: ...
@overload
def solve(puzzle: PuzzleLike, *, variant: Names = (), first: bool = False, timeout: float | None = None) -> Any: ...
def solve(puzzle: PuzzleLike, *, variant: Names = (), first: bool = False, timeout: float | None = None) -> Any:
    """The one solution, in the shape of `puzzle`. Text in any format gives one line, in its own symbols.

    >>> solve(".2.4...3....4...")
    '3214142323414132'

    Args:
        variant: Further rules, such as "diagonal".
        first: Take the first solution, without proof that it is the only one.
        timeout: Give up after so many seconds.

    Raises:
        UnreadableError, NoSolutionError, NotUniqueError, GaveUpError
    """
    game = game_of(puzzle, variant)
    status, values = _engine.solve(game, first, timeout)
    solution = values and _solution_like(puzzle, game, values)
    if status == "multiple":
        error = NotUniqueError(
            "the puzzle has several solutions; first=True takes one, and check() looks for the cause"
        )
        error.solution = solution
        raise error
    raise_unless_proper(status)
    return solution


def count(
    puzzle: PuzzleLike, *, limit: int | None = 1_000_000, variant: Names = (), timeout: float | None = None
) -> Count:
    """The number of solutions, up to `limit`. `None` lifts that.

    >>> count("12343412........"), count("." * 81, limit=1000)
    (4, 1000+)

    Raises:
        UnreadableError, GaveUpError
    """
    reply = ask("count", game_of(puzzle, variant), timeout, limit=limit_of(limit))
    if reply["status"] == "gave-up":
        raise GaveUpError(f"the time ran out after {reply['count']} solutions")
    return Count(reply["count"], reply["exact"])


def solutions(
    puzzle: PuzzleLike, *, limit: int | None = None, variant: Names = (), timeout: float | None = None
) -> Iterator[Any]:
    """Iterate over the solutions as they are found, each in the shape of `puzzle`. `timeout` bounds the wait for each.

    >>> next(solutions([[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 0, 0], [4, 3, 2, 0]]))[2]
    [2, 1, 4, 3]

    Raises:
        UnreadableError, GaveUpError
    """
    game = game_of(puzzle, variant)

    def shaped(found: _engine.Solutions) -> Iterator[Any]:
        for values in found:
            if not values:
                raise_unless_proper("gave-up")
            yield _solution_like(puzzle, game, values)

    return shaped(_engine.Solutions(game, limit_of(limit), timeout))


def candidates(puzzle: PuzzleLike, *, variant: Names = (), timeout: float | None = None) -> dict[str, tuple[int, ...]]:
    """For each cell, the digits that it takes in at least one solution.

    >>> candidates("12343412........")["r3c1"]
    (2, 4)

    Raises:
        UnreadableError, NoSolutionError, GaveUpError
    """
    game = game_of(puzzle, variant)
    reply = ask("candidates", game, timeout)
    if reply["candidates"] is None:
        raise_unless_proper(reply["status"])
    # The engine writes the digits above 9 as letters, which makes them digits of base 36.
    digits = (tuple(int(digit, 36) for digit in group) for group in reply["candidates"])
    return dict(zip(game.cells(), digits, strict=True))


@overload
def canonical(puzzle: Puzzle) -> Puzzle: ...
@overload
def canonical(puzzle: Text) -> str: ...
@overload
def canonical(puzzle: Lists) -> list[Any]: ...
@overload
def canonical(puzzle: NDArray[Scalar]) -> NDArray[Scalar]: ...
@overload
def canonical(puzzle: PuzzleLike) -> Any: ...
def canonical(puzzle: PuzzleLike) -> Any:
    """The minlex form, in the shape of `puzzle`. Equivalent puzzles, and no others, have the same.

    Raises:
        UnreadableError: The input is no puzzle.
        ValueError: It is not a plain 4x4, 6x6 or 9x9.
    """
    game = game_of(puzzle)
    if isinstance(puzzle, Puzzle):
        return Puzzle._of(game.with_clues(game.canonical()))
    return _grids.shaped_like(puzzle, game, game.canonical())
