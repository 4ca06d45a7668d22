"""The one way to the engine's jobs on a puzzle."""

import json
from typing import Any

from . import _engine
from ._arguments import Names, request
from ._puzzle import PuzzleLike, game_of, with_progress


def ask(job: str, game: _engine.Game, timeout: float | None, /, **fields: object) -> dict[str, Any]:
    """The reply of a job."""
    reply: dict[str, Any] = json.loads(_engine.run(job, game, request(**fields), timeout))
    return reply


def run(
    job: str,
    puzzle: PuzzleLike,
    progress: PuzzleLike | None = None,
    *,
    variant: Names = (),
    timeout: float | None = None,
    **fields: Any,
) -> dict[str, Any]:
    """Run any job by its name, with the fields and the reply that the manual lists for it.

    An improper puzzle raises nothing here, and neither does running out of time: the reply has a `status`.

    >>> run("count", "12343412........", limit=3)
    {'count': 3, 'exact': False, 'status': 'multiple'}

    Raises:
        UnreadableError: The input is no puzzle.
        ValueError: There is no such job, or it cannot take these fields.
    """
    return ask(job, with_progress(game_of(puzzle, variant), progress), timeout, **fields)
