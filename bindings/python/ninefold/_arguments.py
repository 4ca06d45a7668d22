"""Arguments that many functions share, checked and put as the engine takes them."""

import operator
import secrets
from collections.abc import Iterable
from typing import TypeAlias

from . import _engine

Names: TypeAlias = str | Iterable[str]
"""Several names, or one string with commas between them."""

LARGEST = 2**64 - 1


def names(given: Names) -> list[str]:
    """Each name on its own."""
    return [name for name in given.split(",") if name.strip()] if isinstance(given, str) else list(given)


def rules(variant: Names) -> _engine.Options:
    """Reading options that only add rules."""
    return _engine.Options(names(variant), "auto", None, None, None)


def whole(name: str, number: int, least: int = 0) -> int:
    """A whole number that the engine can hold."""
    if not least <= operator.index(number) <= LARGEST:
        raise ValueError(f"{name} is {number}, but must be from {least} to 2**64 - 1")
    return operator.index(number)


def limit_of(limit: int | None) -> int:
    """A limit on solutions. As for the command, 0 lifts it too."""
    return whole("limit", limit or LARGEST)


def seed_of(seed: int | None) -> int:
    """The seed that was asked for, or else a new one."""
    return secrets.randbits(63) if seed is None else whole("seed", seed)
