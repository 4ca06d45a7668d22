"""The answers about one puzzle. Cells are named as `r3c5`, placements as `r3c5=4` and eliminations as `r1c2-3`."""

import inspect
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, Self, TypeVar, cast, final

Result = TypeVar("Result")


def built(kind: type[Result], reply: dict[str, Any], /, **changed: object) -> Result:
    """A result with those fields of a reply that it has, and tuples for their lists."""
    fields = {**reply, **changed}
    known = ((name, fields[name]) for name in _field_names(cast(type, kind)) if name in fields)
    return kind(**{name: tuple(value) if isinstance(value, list) else value for name, value in known})


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(inspect.signature(kind).parameters)


@final
class Count(int):
    """A number of solutions. Unless it is `exact`, counting stopped at the limit, and it prints as `1000+`."""

    exact: bool

    def __new__(cls, count: int, exact: bool = True) -> Self:
        self = super().__new__(cls, count)
        self.exact = exact
        return self

    def __repr__(self) -> str:
        return f"{int(self)}{'' if self.exact else '+'}"


@dataclass(frozen=True)
class Estimate:
    """About how many solutions a puzzle has. A number above 1e308 is infinite.

    Attributes:
        estimate: The likeliest number.
        low: With `high`, it makes an interval that has the true number in about 95 of 100 cases.
        high: The other end of that interval.
        exact: Whether the solutions were few enough to count, so that all three numbers are the true one.
    """

    estimate: float
    low: float
    high: float
    exact: bool

    def __float__(self) -> float:
        return self.estimate

    def __str__(self) -> str:
        return (
            f"{self.estimate:.0f}" if self.exact else f"about {self.estimate:.3g} ({self.low:.3g} to {self.high:.3g})"
        )


@dataclass(frozen=True)
class Suggestion:
    """Something to add to a draft.

    Attributes:
        clue: A clue, as `r3c5=4`, unless it is a constraint.
        constraint: A constraint, as the data that `Puzzle` takes, unless it is a clue.
        text: Either, in words.
        solutions: How many it leaves.
    """

    clue: str | None
    constraint: dict[str, Any] | None = field(hash=False)
    text: str
    solutions: Estimate

    def __str__(self) -> str:
        return f"Add {self.text}: {self.solutions} solution{'' if self.solutions.estimate == 1 else 's'}."


@dataclass(frozen=True)
class Assessment:
    """How hard a puzzle is, on the scale of Sudoku Explainer.

    Attributes:
        er: The rating, which is that of the hardest move. It is 20.0 if the scale's techniques cannot finish.
        ep: That of the hardest move up to the first placement.
        ed: That of the first move.
        grade: "easy", "medium", "hard", "expert" or "extreme".
        technique: That of the hardest move.
        comparable: Whether the layout is the classic one, for which the scale was made.
    """

    er: float
    ep: float
    ed: float
    grade: str
    technique: str | None
    comparable: bool

    def __float__(self) -> float:
        return self.er

    def __str__(self) -> str:
        return f"{self.er:.1f} {self.grade}" + (f" ({self.technique})" if self.technique else "")


@dataclass(frozen=True)
class AboveCap:
    """What `rate` gives for a puzzle that rates above its `cap`.

    Attributes:
        cap: The rating that it is above.
        comparable: As in `Assessment`.
    """

    cap: float
    comparable: bool

    @property
    def er(self) -> float:
        """Infinity, as from `rate_batch`, so that it compares as harder than any rating."""
        return math.inf

    def __float__(self) -> float:
        return self.er

    def __str__(self) -> str:
        return f"above {self.cap:.1f}"


@dataclass(frozen=True)
class Diagnosis:
    """What is right or wrong with a puzzle. It is true if the puzzle has exactly one solution.

    Attributes:
        status: The verdict.
        clashes: A sentence for each pair of clues that clash.
        repairs: Each change of one cell that leaves exactly one solution, the likeliest first; `r2c2=.` removes a clue.
        swaps: Likewise each two neighbours, or successive clues of a row, to exchange, as `r2c5/r2c7`.
        repairs_complete: Whether every change was tried in time.
        differing: Cells that are not the same in all solutions.
        suspect_constraints: In words, each constraint without which there would be a solution.
        wrong_entries: A player's digits that are wrong.
        wrongly_struck: Right digits that the player has struck.
        redundant: If it was asked for, the clues that the puzzle can each do without.
        redundant_constraints: Likewise its constraints, in words.
        corrections: In words, each change of a constraint's number that leaves exactly one solution.
        pair: Two of several solutions.
        conflict: If it was asked for, cells with clues and constraints in words that leave no solution between them.
    """

    status: Literal["unique", "multiple", "none"]
    clashes: tuple[str, ...]
    repairs: tuple[str, ...]
    swaps: tuple[str, ...]
    repairs_complete: bool
    differing: tuple[str, ...]
    suspect_constraints: tuple[str, ...]
    wrong_entries: tuple[str, ...]
    wrongly_struck: tuple[str, ...]
    redundant: tuple[str, ...] | None
    redundant_constraints: tuple[str, ...] | None = None
    corrections: tuple[str, ...] = ()
    pair: tuple[str, str] | None = None
    conflict: tuple[str, ...] | None = None

    def __bool__(self) -> bool:
        return self.status == "unique"

    def __str__(self) -> str:
        verdict = {"unique": "One solution.", "multiple": "Several solutions.", "none": "No solution."}[self.status]
        findings = {
            "Clashes": self.clashes,
            "Repairs" if self.repairs_complete else "Repairs found in time": self.repairs,
            "Swaps": self.swaps,
            "Corrections": self.corrections,
            "Solvable without": self.suspect_constraints,
            "Wrong entries": self.wrong_entries,
            "Wrongly struck": self.wrongly_struck,
            "Redundant clues": self.redundant or (),
            "Redundant constraints": self.redundant_constraints or (),
            "Conflict": self.conflict or (),
            "Two of them": self.pair or (),
        }
        is_minimal = self.redundant == () and not self.redundant_constraints
        return "\n".join([verdict, *_listed(findings), *(["It is minimal."] if is_minimal else [])])


def _listed(findings: dict[str, tuple[str, ...]]) -> list[str]:
    shown = 10
    return [
        f"{label}: {'; '.join(items[:shown])}{f' and {len(items) - shown} more' if len(items) > shown else ''}."
        for label, items in findings.items()
        if items
    ]


@dataclass(frozen=True)
class Step:
    """One deduction.

    Attributes:
        technique: Its name, such as "x-wing".
        placements: The digits that it places.
        eliminations: The candidates that it strikes.
        text: A sentence that says why.
        where: Where to look for it, which gives no more away.
        chains: A line for each of its chains.
        pattern: The houses, cells, candidates and links that it rests on, as in the command's JSON.
        reasons: Short sentences that lead to `text`, one deduction each. There are none where `text` says it all.
    """

    technique: str
    placements: tuple[str, ...]
    eliminations: tuple[str, ...]
    text: str = field(repr=False)
    where: str = field(repr=False)
    chains: tuple[str, ...] = field(repr=False)
    pattern: dict[str, Any] = field(repr=False, hash=False)
    reasons: tuple[str, ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        moves = ", ".join(self.placements + self.eliminations)
        chains = () if self.reasons else self.chains
        return " ".join([f"{self.technique}: {moves}.", *self.reasons, self.text, *chains])


@dataclass(frozen=True)
class Hint:
    """What to tell a player who is stuck.

    Attributes:
        steps: The easiest step. Without candidates to strike from, it is the steps up to the next placement.
        wrong_entries: The player's wrong digits. If there are mistakes, there are no steps.
        wrongly_struck: Right digits that the player has struck.
        finished: Whether the grid is full, and right.
    """

    steps: tuple[Step, ...] = ()
    wrong_entries: tuple[str, ...] = ()
    wrongly_struck: tuple[str, ...] = ()
    finished: bool = False

    def __str__(self) -> str:
        mistakes = _listed({"Wrong entries": self.wrong_entries, "Wrongly struck": self.wrongly_struck})
        nothing = "The puzzle is finished, and right." if self.finished else "None of the techniques applies here."
        return "\n".join([*map(str, self.steps), *mistakes]) or nothing


@dataclass(frozen=True, repr=False)
class Explanation:
    """The way to the solution. It can be indexed and iterated like its steps.

    Attributes:
        steps: Each holds once those before it are made.
        summary: How often each technique is used, the easiest first.
        start: Whether the steps start from the clues, as they do if the player has made a mistake.
        ending: Why there are no more steps.
    """

    steps: tuple[Step, ...]
    summary: dict[str, int] = field(hash=False)
    start: Literal["clues", "progress"]
    ending: Literal["solved", "no-step", "out-of-time"]

    def __len__(self) -> int:
        return len(self.steps)

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def __getitem__(self, index: int) -> Step:
        return self.steps[index]

    def __repr__(self) -> str:
        counts = ", ".join(f"{count} {technique}" for technique, count in self.summary.items())
        return f"<Explanation: {self.ending} after {len(self)} steps ({counts})>"

    def __str__(self) -> str:
        endings = {"solved": "Solved.", "no-step": "The techniques run out here.", "out-of-time": "The time ran out."}
        return "\n".join([*(f"{number}. {step}" for number, step in enumerate(self, 1)), endings[self.ending]])
