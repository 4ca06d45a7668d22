"""The answers about a batch: an array for each result, with a status for each row."""

from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    import pandas as pd

# In the order of `STATUSES` in table.rs.
STATUSES = np.array(["unique", "solved", "multiple", "none", "gave-up", "unreadable", "read"])


@dataclass(frozen=True, repr=False, eq=False)
class Batch:
    """What all results of a batch have. Their arrays are in the order of the input.

    Grids come as `uint8` in the shape of the input if that was an array of numbers, and otherwise as strings. A row
    with no grid has zeros, or `None`.

    Attributes:
        errors: What is wrong with each row that could not be read, by its position.
    """

    _codes: NDArray[np.uint8]
    errors: dict[int, str]

    @cached_property
    def status(self) -> NDArray[np.str_]:
        """For each row: "unique", "multiple", "none", "gave-up" or "unreadable".

        It is "solved" where uniqueness was not asked for, and "read" where the function does not solve.
        """
        return STATUSES[self._codes]

    @cached_property
    def ok(self) -> NDArray[np.bool_]:
        """Which rows have the status "unique", "solved" or "read"."""
        return np.isin(STATUSES, ["unique", "solved", "read"])[self._codes]

    def to_pandas(self, index: Any = None) -> "pd.DataFrame":
        """A column for each array, then `status` and `error`. A grid of numbers is one array in its cell."""
        import pandas as pd

        arrays = {each.metadata.get("column", each.name): getattr(self, each.name) for each in fields(self)[2:]}
        errors = np.full(len(self), None)
        errors[list(self.errors)] = list(self.errors.values())
        columns = {
            name: list(array) if array.ndim > 1 else pd.array(array, "string") if array.dtype.kind in "OU" else array
            for name, array in {**arrays, "status": self.status, "error": errors}.items()
            if isinstance(array, np.ndarray)
        }
        return pd.DataFrame(columns, index=index)

    def __len__(self) -> int:
        return len(self._codes)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._summary()}>"

    def _summary(self) -> str:
        counts = np.bincount(self._codes, minlength=len(STATUSES))
        return (
            ", ".join(f"{count:,} {name}" for name, count in zip(STATUSES, counts, strict=True) if count) or "no rows"
        )


@dataclass(frozen=True, repr=False, eq=False)
class Solved(Batch):
    """The result of `solve_batch`.

    Attributes:
        solutions: For a puzzle with several, one of them.
    """

    solutions: NDArray[Any] = field(metadata={"column": "solution"})


@dataclass(frozen=True, repr=False, eq=False)
class Counted(Batch):
    """The result of `count_batch`.

    Attributes:
        counts: The number of solutions that were found.
        exact: Whether there are no more.
    """

    counts: NDArray[np.int64] = field(metadata={"column": "count"})
    exact: NDArray[np.bool_]


@dataclass(frozen=True, repr=False, eq=False)
class Rated(Batch):
    """The result of `rate_batch`, with the attributes of `Assessment` as arrays.

    A row with no rating has NaN and `None`, except that `er` is infinite above the cap.
    """

    er: NDArray[np.float64]
    ep: NDArray[np.float64]
    ed: NDArray[np.float64]
    grade: NDArray[np.object_]
    technique: NDArray[np.object_]


class StepRecord(NamedTuple):
    """A step of `explain_batch`. Its moves have spaces between them, and its reasons line breaks."""

    technique: str
    placements: str
    eliminations: str
    text: str
    reasons: str


@dataclass(frozen=True, repr=False, eq=False)
class Explained(Batch):
    """The result of `explain_batch`. The status is "gave-up" where the steps stop short of the solution.

    Attributes:
        steps: Those of each puzzle, and none for one that is improper or unreadable.
    """

    steps: list[list[StepRecord]]

    def to_pandas(self, index: Any = None) -> "pd.DataFrame":
        """A row for each step, under the index of its puzzle. A puzzle without steps has one row, with its status.

        The columns are `step`, counted from 1, the fields of `StepRecord`, `status` and `error`.
        """
        import pandas as pd

        no_step = [(None,) * (1 + len(StepRecord._fields))]
        rows = [[(number, *step) for number, step in enumerate(steps, 1)] or no_step for steps in self.steps]
        types = {"step": "Int64"} | dict.fromkeys(StepRecord._fields, "string")
        table = pd.DataFrame([row for own in rows for row in own], columns=list(types)).astype(types)
        puzzles = super().to_pandas(index).take(np.repeat(np.arange(len(self)), list(map(len, rows))))
        return table.set_axis(puzzles.index).assign(status=puzzles["status"].array, error=puzzles["error"].array)


@dataclass(frozen=True, repr=False, eq=False)
class Canonical(Batch):
    """The result of `canonical_batch`.

    Attributes:
        forms: The minlex form of each puzzle.
    """

    forms: NDArray[Any] = field(metadata={"column": "canonical"})


@dataclass(frozen=True, repr=False, eq=False)
class Generated(Batch):
    """The result of `generate_batch`.

    Attributes:
        index: The place of each puzzle in the seed's sequence.
        puzzles: Each as a line of digits, or as a line of JSON where that would lose a rule.
        solutions: Each as a line of digits.
        er: The rating, if one was asked for or `rated` was set.
        grade: The grade of that rating.
        seed: The seed that was given or drawn.
    """

    index: NDArray[np.uint64]
    puzzles: NDArray[np.object_] = field(metadata={"column": "puzzle"})
    solutions: NDArray[np.object_] = field(metadata={"column": "solution"})
    er: NDArray[np.float64]
    grade: NDArray[np.object_]
    seed: int


@dataclass(frozen=True, repr=False, eq=False)
class Scores(Batch):
    """The result of `score`. The status is that of the puzzle.

    Attributes:
        right: Whether the prediction is a solution.
        right_cells: How many of the puzzle's blanks it has right.
        blank_cells: How many blanks the puzzle has.
    """

    right: NDArray[np.bool_]
    right_cells: NDArray[np.int64]
    blank_cells: NDArray[np.int64]

    @property
    def answered(self) -> NDArray[np.bool_]:
        """Which predictions have a grid in them. `errors` says what the others lack."""
        return ~np.isin(np.arange(len(self)), list(self.errors))

    @property
    def accuracy(self) -> float:
        """The share of right predictions, among the puzzles that could be read."""
        return _share(self.right.sum(), np.sum(self.status != "unreadable"))

    @property
    def cell_accuracy(self) -> float:
        """The share of all blanks that were filled in right."""
        return _share(self.right_cells.sum(), self.blank_cells.sum())

    def _summary(self) -> str:
        missing = np.sum(~self.answered & (self.status != "unreadable"))
        right = f"{self.accuracy:.2%} of puzzles and {self.cell_accuracy:.2%} of cells right"
        return right + (f", {missing:,} with no answer" if missing else "") + f"; {super()._summary()}"


def _share(part: np.integer[Any], whole: np.integer[Any]) -> float:
    return float(part / whole) if whole else float("nan")


@dataclass(frozen=True, repr=False, eq=False)
class Shuffled(Batch):
    """The result of `shuffle`. The copies of one puzzle follow each other.

    Attributes:
        source: The row of the input that each is a copy of.
        puzzles: The puzzles in disguise.
        solutions: If they were given, in the same disguise.
        seed: The seed that was given or drawn.
    """

    source: NDArray[np.int64]
    puzzles: NDArray[Any] = field(metadata={"column": "puzzle"})
    solutions: NDArray[Any] | None = field(metadata={"column": "solution"})
    seed: int


@dataclass(frozen=True, repr=False, eq=False)
class Equivalents(Batch):
    """The result of `find_equivalents`.

    Attributes:
        found: Whether each puzzle has an equivalent.
        match: The position of its first equivalent, or -1.
        against_errors: What is wrong with each row of the other set that could not be read.
    """

    found: NDArray[np.bool_]
    match: NDArray[np.int64]
    against_errors: dict[int, str]

    def _summary(self) -> str:
        unread = f"; {len(self.against_errors):,} unreadable in the other set" if self.against_errors else ""
        return f"{self.found.sum():,} found; {super()._summary()}{unread}"
