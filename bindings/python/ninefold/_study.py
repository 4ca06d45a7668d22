"""The plain search of Norvig's essay, with its effort and its trace."""

from dataclasses import dataclass, field
from typing import Literal

from ._arguments import Names, names, whole
from ._jobs import ask
from ._puzzle import PuzzleLike, game_of
from ._results import built


@dataclass(frozen=True)
class Event:
    """One thing that the textbook solver did. Of the attributes from `cell` on, it has those that apply.

    Attributes:
        event: Its kind.
        depth: The number of guesses in force.
        text: The event and its reason, in one line.
        cell: Where it happened.
        digit: The digit that was placed or struck, as `1`-`9` or `A`-`P`.
        technique: The rule that brought it about.
        peer: The cell whose digit strikes this candidate.
        options: For a guess, the digits that there were to choose from.
        house: For a contradiction, the house that has no place for the digit.
        constraint: For a contradiction, the index of the constraint that is broken.
    """

    event: Literal["clue", "placement", "elimination", "guess", "contradiction", "backtrack"]
    depth: int
    text: str
    cell: str | None = field(default=None, repr=False)
    digit: str | None = field(default=None, repr=False)
    technique: str | None = field(default=None, repr=False)
    peer: str | None = field(default=None, repr=False)
    options: str | None = field(default=None, repr=False)
    house: str | None = field(default=None, repr=False)
    constraint: int | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return "  " * self.depth + self.text


@dataclass(frozen=True)
class Study:
    """What the textbook solver found, and the work that it took.

    Attributes:
        status: It is "open" if propagation alone did not decide the puzzle, and "gave-up" if the time ran out.
        solution: The first that was found, on one line.
        guesses: The number of digits that were tried.
        depth: One more than the most guesses that were in force at once.
        backtracks: The number of guesses that were taken back.
        eliminations: The number of candidates that each rule struck.
        trace: The first 100,000 events.
        trace_length: The number of all events.
        candidates: Without search, the digits that propagation left in each cell.
    """

    status: Literal["solved", "none", "open", "gave-up"]
    solution: str | None
    guesses: int
    depth: int
    backtracks: int
    eliminations: dict[str, int] = field(hash=False)
    trace: tuple[Event, ...] = field(default=(), repr=False)
    trace_length: int = field(default=0, repr=False)
    candidates: tuple[str, ...] | None = field(default=None, repr=False)


def study(
    puzzle: PuzzleLike,
    *,
    rules: Names = "singles",
    cell_order: str | None = None,
    value_order: str | None = None,
    seed: int = 0,
    search: bool = True,
    trace: bool = True,
    variant: Names = (),
    timeout: float | None = 10,
) -> Study:
    """Solve as the essay does, and count the effort. The defaults are the essay's, and the choices the command's.

    This solver can stall, which is part of the lesson. So running out of time is a `status` here, and raises nothing.

    >>> done = study("4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......")
    >>> done.guesses, next(event.cell for event in done.trace if event.event == "guess")
    (25, 'r7c2')

    Args:
        rules: What it propagates with: "singles", or techniques such as "naked-single,naked-pair".
        cell_order: Which cell it guesses in, such as "first". By default it is one with the fewest candidates.
        value_order: Which digit it tries first, such as "random". By default it is the lowest.
        seed: It fixes a random order of digits.
        search: Without it, it stops after propagation.
        trace: Keep the events. It is much faster without.

    Raises:
        UnreadableError
    """
    orders = {"cell_order": cell_order, "value_order": value_order, "seed": whole("seed", seed)}
    fields = {"rules": names(rules), "no_search": not search, "trace": trace, **orders}
    reply = ask("study", game_of(puzzle, variant), timeout, **fields)
    return built(Study, reply, trace=[built(Event, event) for event in reply.get("trace", ())])
