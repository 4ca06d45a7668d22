"""A Sudoku engine: it solves, explains, rates and generates puzzles of any size and variant, very fast.

>>> import ninefold
>>> ninefold.solve("4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......")[:9]
'417369825'

The functions for one puzzle take text in any format, nested lists, an array or a `Puzzle`, and raise an exception
where there is no answer. Those for batches take arrays, lists and pandas columns, run on all cores, and give a status
for each row. All of them release the GIL, and Ctrl-C interrupts them. `ninefold.dask` spreads batches over a
cluster.
"""

from . import _engine
from ._advice import check, explain, hint, rate
from ._batch import count_batch, explain_batch, rate_batch, solve_batch
from ._datasets import canonical_batch, find_equivalents, prompt, score, shuffle, to_array, to_strings
from ._errors import GaveUpError, NinefoldError, NoSolutionError, NotUniqueError, UnreadableError
from ._jobs import run
from ._making import Order, generate, generate_batch
from ._one import candidates, canonical, count, solutions, solve
from ._puzzle import Puzzle, read
from ._results import AboveCap, Assessment, Count, Diagnosis, Estimate, Explanation, Hint, Step, Suggestion
from ._setting import estimate, minimize, suggest
from ._study import Event, Study, study
from ._tables import (
    Batch,
    Canonical,
    Counted,
    Equivalents,
    Explained,
    Generated,
    Rated,
    Scores,
    Shuffled,
    Solved,
    StepRecord,
)

__version__: str = _engine.VERSION

__all__ = [
    "AboveCap",
    "Assessment",
    "Batch",
    "Canonical",
    "Count",
    "Counted",
    "Diagnosis",
    "Equivalents",
    "Estimate",
    "Event",
    "Explained",
    "Explanation",
    "GaveUpError",
    "Generated",
    "Hint",
    "NinefoldError",
    "NoSolutionError",
    "NotUniqueError",
    "Order",
    "Puzzle",
    "Rated",
    "Scores",
    "Shuffled",
    "Solved",
    "Step",
    "StepRecord",
    "Study",
    "Suggestion",
    "UnreadableError",
    "candidates",
    "canonical",
    "canonical_batch",
    "check",
    "count",
    "count_batch",
    "estimate",
    "explain",
    "explain_batch",
    "find_equivalents",
    "generate",
    "generate_batch",
    "hint",
    "minimize",
    "prompt",
    "rate",
    "rate_batch",
    "read",
    "run",
    "score",
    "shuffle",
    "solutions",
    "solve",
    "solve_batch",
    "study",
    "suggest",
    "to_array",
    "to_strings",
]  # fmt: skip

# Tracebacks and pickles then name them as users do, wherever they are defined.
for _name in __all__:
    globals()[_name].__module__ = __name__
del _name
