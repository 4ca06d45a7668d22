"""New puzzles."""

import json
from typing import TypedDict, Unpack

import numpy as np

from . import _engine
from ._arguments import Names, names, request, seed_of, whole
from ._errors import GaveUpError
from ._puzzle import Puzzle, PuzzleLike, game_of
from ._tables import Generated

MOST_IN_A_BATCH = 100_000_000


class Order(TypedDict, total=False):
    """What can be asked of a new puzzle.

    Attributes:
        difficulty: "easy", "medium", "hard", "expert" or "extreme". Without it, a classic puzzle has any grade, and
            another kind any up to "hard".
        rating: The lowest and the highest rating, in place of a difficulty.
        technique: One that the explanation must use. Without a difficulty or rating, it is the hardest.
        size: The number of digits, from 4 to 25; 9 by default.
        variant: Further rules, such as "diagonal", "jigsaw", "killer", "thermometer" or "kropki".
        box: The rows and columns of a box.
        symmetry: Of the clues: "rotate180" by default, "none", "mirror", and the command's others.
        minimal: Whether every single clue must be needed.
        clues: Their number, or the least and the most.
        typical_clues: In place of that, as many as suit the difficulty, so that easier puzzles have more.
        pattern: A grid whose filled cells get the clues.
        timeout: Give up when so many seconds have brought no puzzle; 60 by default.
    """

    difficulty: str | None
    rating: tuple[float, float] | None
    technique: str | None
    size: int
    variant: Names
    box: tuple[int, int] | None
    symmetry: str
    minimal: bool
    clues: int | tuple[int, int] | None
    typical_clues: bool
    pattern: PuzzleLike | None
    timeout: float | None


def _request(order: Order, seed: int, start: int) -> str:
    if unknown := order.keys() - Order.__annotations__.keys():
        raise TypeError(
            f"unexpected keyword argument {min(unknown)!r}; the choices are {', '.join(Order.__annotations__)}"
        )
    clues, pattern = order.get("clues"), order.get("pattern")
    return request(
        size=whole("size", order.get("size", 9)),
        variants=names(order.get("variant", ())),
        boxes=order.get("box"),
        difficulty=order.get("difficulty"),
        rating=order.get("rating"),
        technique=order.get("technique"),
        symmetry=order.get("symmetry"),
        minimal=order.get("minimal"),
        clues=(clues, clues) if isinstance(clues, int) else clues,
        typical_clues=order.get("typical_clues"),
        pattern=None if pattern is None else "".join("#" if clue else "." for clue in game_of(pattern).clues()),
        seed=seed,
        start=start,
    )


def generate(*, seed: int | None = None, index: int = 0, **order: Unpack[Order]) -> Puzzle:
    """A new puzzle with exactly one solution, which is its `solution`. `Order` lists what can be asked of it.

    >>> generate(size=4, seed=1).size
    4

    Args:
        seed: It names the same puzzles as it does for the command, on any machine.
        index: The place in the seed's sequence.

    Raises:
        ValueError: The request contradicts itself.
        GaveUpError: No such puzzle turned up in time.
    """
    made = generate_batch(1, seed=seed, start=index, threads=1, **order)
    if not made.ok[0]:
        raise GaveUpError("no such puzzle turned up in time; ask for less, or raise the timeout")
    return Puzzle({**json.loads(Puzzle(made.puzzles[0]).write("json")), "solution": made.solutions[0]})


def generate_batch(
    count: int,
    *,
    seed: int | None = None,
    start: int = 0,
    rated: bool = False,
    threads: int | None = None,
    **order: Unpack[Order],
) -> Generated:
    """The puzzles at `count` places of a seed's sequence. `Order` lists what can be asked of them.

    Each depends only on the seed, the order and its own index, so batches with different `start` add up to one. For
    the same reason a repeat is not passed over, as it is by the command; those turn up only on small grids. Once the
    time has run out on one puzzle, it and the rest have the status "gave-up".

    >>> generate_batch(100, difficulty="hard", seed=1)
    <Generated: 100 unique>

    Args:
        start: The index of the first.
        rated: Rate them even if no difficulty is asked for.
    """
    seed, start = seed_of(seed), whole("start", start)
    if whole("count", count) > MOST_IN_A_BATCH:
        raise ValueError(f"count is over the limit of {MOST_IN_A_BATCH:,}; ninefold.dask.generate makes more, in parts")
    fields, timeout = _request(order, seed, start), order.get("timeout", 60)
    codes, _, (puzzles, solutions, grade), er = _engine.generate(fields, count, rated, timeout, threads)
    return Generated(
        codes, {}, np.uint64(start) + np.arange(count, dtype=np.uint64), puzzles, solutions, er, grade, seed
    )
