"""The questions about one puzzle."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from . import _engine, _grids
from ._arguments import Names, limit_of, names
from ._errors import GaveUpError, NotUniqueError, raise_unless_proper
from ._puzzle import Puzzle, PuzzleLike, game_of, with_progress
from ._results import Assessment, Count, Diagnosis, Explanation, Hint, Step

Scalar = TypeVar("Scalar", bound=np.generic)
Text = str | bytes | Mapping[str, Any]
Lists = list[Any] | tuple[Any, ...]


def _solution_like(source: PuzzleLike, game: _engine.Game, values: bytes) -> Any:
    if isinstance(source, Puzzle):
        return Puzzle._of(game.with_clues(values), game)
    return _grids.shaped_like(source, game, values)


def _frozen(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()}


def _answer(reply: str) -> dict[str, Any]:
    """The fields of a reply about a proper puzzle, with its steps as objects."""
    fields = _frozen(json.loads(reply))
    raise_unless_proper(fields.pop("status"))
    if "steps" in fields:
        fields["steps"] = tuple(Step(**_frozen(step)) for step in fields["steps"])
    return fields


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
    found, exact = _engine.count(game_of(puzzle, variant), limit_of(limit), timeout)
    if exact is None:
        raise GaveUpError(f"the time ran out after {found} solutions")
    return Count(found, exact)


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


def check(
    puzzle: PuzzleLike,
    progress: PuzzleLike | None = None,
    *,
    minimal: bool = False,
    variant: Names = (),
    timeout: float | None = 10,
) -> Diagnosis:
    """Whether a puzzle is proper and, if not, which clue is likely misprinted; and the mistakes in a player's digits.

    >>> print(check(".2.4...3....4...", progress="12.4...3....4..."))
    One solution.
    Wrong entries: r1c1=1.

    Args:
        minimal: Also find the redundant clues.
        timeout: For the verdict, and again for the repairs. Trying every repair of a large grid can take hours.

    Raises:
        UnreadableError, GaveUpError
    """
    fields = json.loads(_engine.check(with_progress(game_of(puzzle, variant), progress), minimal, timeout))
    if fields["status"] == "gave-up":
        raise_unless_proper("gave-up")
    del fields["solution"]
    mistakes = fields.pop("mistakes")
    return Diagnosis(**_frozen({**fields, **mistakes}))


def hint(
    puzzle: PuzzleLike,
    progress: PuzzleLike | None = None,
    *,
    technique: str | None = None,
    without: Names = (),
    all: bool = False,
    variant: Names = (),
    timeout: float | None = None,
) -> Hint:
    """The next idea for a puzzle or for a player's `progress`, after any mistakes.

    >>> print(hint(".2.4...3....4..."))
    hidden-single: r1c1=3. r1c1 is the only place for 3 in box 1.

    Args:
        technique: Look only for this technique, or family of techniques.
        without: Techniques or families to switch off, such as "uniqueness".
        all: Give enough steps to cover every move that the technique offers.

    Raises:
        UnreadableError, NoSolutionError, NotUniqueError, GaveUpError
    """
    game = with_progress(game_of(puzzle, variant), progress)
    return Hint(**_answer(_engine.hint(game, technique, names(without), all, timeout)))


def explain(
    puzzle: PuzzleLike,
    progress: PuzzleLike | None = None,
    *,
    without: Names = (),
    variant: Names = (),
    timeout: float | None = None,
) -> Explanation:
    """The steps to the solution, as a person would take them. If they stop short, its `ending` says why.

    >>> explain(".2.4...3....4...")[0]
    Step(technique='hidden-single', placements=('r1c1=3',), eliminations=())

    Raises:
        UnreadableError, NoSolutionError, NotUniqueError, GaveUpError
    """
    fields = _answer(_engine.explain(with_progress(game_of(puzzle, variant), progress), names(without), timeout))
    fields["summary"] = {use["technique"]: use["count"] for use in fields["summary"]}
    return Explanation(**fields)


def rate(puzzle: PuzzleLike, *, variant: Names = (), timeout: float | None = None) -> Assessment:
    """How hard a puzzle is, as Sudoku Explainer 1.2.1 rates it.

    >>> print(rate("........5.9.........41.79....3.9.2.......1..42..5..7......89.61...41..8..5...2..."))
    4.6 expert (unique-loop)

    Raises:
        UnreadableError, NoSolutionError, NotUniqueError, GaveUpError
    """
    return Assessment(**_answer(_engine.rate(game_of(puzzle, variant), timeout)))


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
    """The minlex form of a classic 9x9, in the shape of `puzzle`. Equivalent puzzles, and no others, have the same.

    Raises:
        UnreadableError: The input is no puzzle.
        ValueError: It is not a classic 9x9.
    """
    game = game_of(puzzle)
    if isinstance(puzzle, Puzzle):
        return Puzzle._of(game.with_clues(game.canonical()))
    return _grids.shaped_like(puzzle, game, game.canonical())
