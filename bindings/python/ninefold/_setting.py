"""What a setter asks of a draft."""

from typing import Any, Literal

from ._arguments import Names, whole
from ._errors import raise_unless_proper
from ._jobs import run
from ._puzzle import Puzzle, PuzzleLike
from ._results import Estimate, Suggestion


def _estimate_of(fields: dict[str, Any]) -> Estimate:
    return Estimate(float(fields["estimate"]), float(fields["low"]), float(fields["high"]), fields["exact"])


def estimate(puzzle: PuzzleLike, *, seed: int = 0, variant: Names = (), timeout: float | None = 5) -> Estimate:
    """About how many solutions a puzzle has, with a 95% interval. If they are few, they are counted.

    >>> print(estimate("." * 16))
    288

    Args:
        seed: It fixes the sample.
        timeout: If it ends the sampling, the interval is wider.

    Raises:
        UnreadableError, GaveUpError
    """
    reply = run("estimate", puzzle, variant=variant, timeout=timeout, seed=whole("seed", seed))
    if "estimate" not in reply:
        raise_unless_proper(reply["status"])
    return _estimate_of(reply)


def suggest(puzzle: PuzzleLike, *, seed: int = 0, variant: Names = (), timeout: float | None = 10) -> list[Suggestion]:
    """The clue that would leave a draft the fewest solutions, and likewise a constraint of each kind that it has.

    A draft with no constraints is offered a cage and a dot. The best comes first, and a proper puzzle gets none.

    >>> print(suggest("12343412........")[0])
    Add the 2-cell cage of 7 at r3c3: 1 solution.

    Raises:
        UnreadableError, NoSolutionError, GaveUpError
    """
    reply = run("suggest", puzzle, variant=variant, timeout=timeout, seed=whole("seed", seed))
    if reply["status"] != "multiple":
        raise_unless_proper(reply["status"])
    return [Suggestion(**{**each, "solutions": _estimate_of(each["solutions"])}) for each in reply["suggestions"]]


def minimize(
    puzzle: PuzzleLike,
    *,
    seed: int = 0,
    symmetry: str = "none",
    keep: Literal["clues", "constraints"] | None = None,
    variant: Names = (),
    timeout: float | None = 60,
) -> Puzzle:
    """A proper puzzle with clues and constraints removed until each is needed.

    >>> str(minimize("3214142323414132")).count(".") >= 10
    True

    Args:
        seed: It fixes the order in which they are tried, as it does for the command.
        symmetry: Remove together whatever this maps onto one another, such as "rotate180".
        keep: What must all stay.
        timeout: `run` gives what is left when it runs out.

    Raises:
        UnreadableError, NoSolutionError, NotUniqueError, GaveUpError
    """
    reply = run(
        "minimize", puzzle, variant=variant, timeout=timeout, seed=whole("seed", seed), symmetry=symmetry, keep=keep
    )
    raise_unless_proper(reply["status"] if reply.get("complete", True) else "gave-up")
    return Puzzle(reply["minimized"])
