"""What is wrong with one puzzle, how a person would solve it, and how hard that is."""

from typing import overload

from ._arguments import Names, names
from ._errors import raise_unless_proper
from ._jobs import run
from ._puzzle import PuzzleLike
from ._results import AboveCap, Assessment, Diagnosis, Explanation, Hint, Step, built


def check(
    puzzle: PuzzleLike,
    progress: PuzzleLike | None = None,
    *,
    minimal: bool = False,
    variant: Names = (),
    timeout: float | None = 10,
    conflict: bool = False,
) -> Diagnosis:
    """Whether a puzzle is proper and, if not, which clue is likely misprinted; and the mistakes in a player's digits.

    >>> print(check(".2.4...3....4...", progress="12.4...3....4..."))
    One solution.
    Wrong entries: r1c1=1.

    Args:
        minimal: Also find the redundant clues and constraints.
        conflict: For a puzzle with no solution, find what conflicts in place of repairs.
        timeout: The search for repairs ends with it too. Trying every repair of a large grid can take hours.

    Raises:
        UnreadableError, GaveUpError
    """
    reply = run("check", puzzle, progress, variant=variant, timeout=timeout, minimal=minimal, conflict=conflict)
    if reply["status"] == "gave-up":
        raise_unless_proper("gave-up")
    members = reply.get("conflict")
    return built(
        Diagnosis,
        {"wrong_entries": [], "wrongly_struck": [], "redundant": None, **reply},
        clashes=reply["clash_texts"],
        swaps=["/".join(cells) for cells in reply["swaps"]],
        suspect_constraints=[suspect["text"] for suspect in reply.get("suspect_constraints", ())],
        redundant_constraints=reply.get("redundant_constraint_texts"),
        corrections=[correction["text"] for correction in reply.get("corrections", ())],
        conflict=members and members["clues"] + members["constraint_texts"],
    )


def hint(
    puzzle: PuzzleLike,
    progress: PuzzleLike | None = None,
    *,
    technique: str | None = None,
    without: Names = (),
    all: bool = False,
    to_digit: bool = False,
    draft: bool = False,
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
        to_digit: Go on to a placement even if `progress` has struck candidates.
        draft: Also take a puzzle with several solutions, and give only steps that hold in all of them.

    Raises:
        UnreadableError, NoSolutionError, NotUniqueError, GaveUpError
    """
    choices = {"technique": technique, "without": names(without), "all": all, "to_digit": to_digit, "draft": draft}
    reply = run("hint", puzzle, progress, variant=variant, timeout=timeout, **choices)
    if "steps" not in reply:
        raise_unless_proper(reply["status"])
    return built(Hint, reply, steps=[built(Step, step) for step in reply["steps"]])


def explain(
    puzzle: PuzzleLike,
    progress: PuzzleLike | None = None,
    *,
    without: Names = (),
    draft: bool = False,
    variant: Names = (),
    timeout: float | None = None,
) -> Explanation:
    """The steps to the solution, as a person would take them. If they stop short, its `ending` says why.

    >>> explain(".2.4...3....4...")[0]
    Step(technique='hidden-single', placements=('r1c1=3',), eliminations=())

    Args:
        draft: Also take a puzzle with several solutions, and give only steps that hold in all of them.

    Raises:
        UnreadableError, NoSolutionError, NotUniqueError, GaveUpError
    """
    reply = run("explain", puzzle, progress, variant=variant, timeout=timeout, without=names(without), draft=draft)
    if "steps" not in reply:
        raise_unless_proper(reply["status"])
    summary = {use["technique"]: use["count"] for use in reply["summary"]}
    return built(Explanation, reply, steps=[built(Step, step) for step in reply["steps"]], summary=summary)


@overload
def rate(puzzle: PuzzleLike, *, cap: None = None, variant: Names = (), timeout: float | None = None) -> Assessment: ...
@overload
def rate(
    puzzle: PuzzleLike, *, cap: float, variant: Names = (), timeout: float | None = None
) -> Assessment | AboveCap: ...
def rate(
    puzzle: PuzzleLike, *, cap: float | None = None, variant: Names = (), timeout: float | None = None
) -> Assessment | AboveCap:
    """How hard a puzzle is, as Sudoku Explainer 1.2.1 rates it.

    >>> print(rate("........5.9.........41.79....3.9.2.......1..42..5..7......89.61...41..8..5...2..."))
    4.6 expert (unique-loop)

    Args:
        cap: Stop with an `AboveCap` as soon as the rating is known to be above this. The hardest take seconds without.

    Raises:
        UnreadableError, NoSolutionError, NotUniqueError, GaveUpError
    """
    reply = run("rate", puzzle, variant=variant, timeout=timeout, cap=cap)
    raise_unless_proper(reply["status"])
    return built(AboveCap, reply, cap=reply["above"]) if "above" in reply else built(Assessment, reply)
