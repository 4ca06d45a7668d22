"""The exceptions."""

from typing import Any


class NinefoldError(Exception):
    """A puzzle has no answer of the kind that was asked for."""


class UnreadableError(NinefoldError, ValueError):
    """The input is no puzzle. The message names the place and the cause."""


class NoSolutionError(NinefoldError):
    """The puzzle has no solution. `check` looks for a misprint."""


class NotUniqueError(NinefoldError):
    """The puzzle has several solutions. From `solve`, `solution` is one of them."""

    solution: Any = None


class GaveUpError(NinefoldError, TimeoutError):
    """The time ran out. It says nothing about the puzzle."""


def raise_unless_proper(status: str) -> None:
    """Raise the exception that stands for a status, if there is one."""
    if status == "none":
        raise NoSolutionError("the puzzle has no solution; check() looks for a misprint")
    if status == "multiple":
        raise NotUniqueError("the puzzle has several solutions; check() looks for a missing clue")
    if status == "gave-up":
        raise GaveUpError("the time ran out; a longer timeout allows more")
