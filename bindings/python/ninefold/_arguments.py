"""Arguments that many functions share, checked and put as the engine takes them."""

import json
import operator
import secrets
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeAlias

from . import _engine

Names: TypeAlias = str | Iterable[str]
"""Several names, or one string with commas between them."""

Constraints: TypeAlias = Iterable[Mapping[str, Any]]
"""Rules as data, such as `[{"type": "cage", "sum": 3, "cells": ["r1c1", "r1c2"]}]`."""

LARGEST = 2**64 - 1


def names(given: Names) -> list[str]:
    """Each name on its own."""
    return [name for name in given.split(",") if name.strip()] if isinstance(given, str) else list(given)


def request(**fields: object) -> str:
    """The fields of a job's request, as the engine takes them. `None` stands for the default."""
    return json.dumps(fields, default=_plain)


def _plain(value: Any) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, set | frozenset):
        raise TypeError("a set has no order, which a line of cells needs; give a list")
    if isinstance(value, Iterable):
        return list(value)
    raise TypeError(f"an argument cannot be of the type {type(value).__name__}")


def rules(variant: Names) -> _engine.Options:
    """Reading options that only add rules."""
    return _rules(tuple(names(variant)))


@lru_cache(maxsize=64)
def _rules(variants: tuple[str, ...]) -> _engine.Options:
    """Making the options takes about as long as solving an easy puzzle."""
    return _engine.Options(request(variants=variants))


def read_options(
    variant: Names = (),
    constraints: Constraints | None = None,
    symbols: str | None = None,
    box: tuple[int, int] | None = None,
    regions: str | None = None,
    format: str = "auto",
    skip_scripts: bool = False,
) -> _engine.Options:
    """All the reading options."""
    settings = {"variants": names(variant), "constraints": constraints, "boxes": box, "regions": regions}
    return _engine.Options(request(**settings, symbols=symbols, skip_scripts=skip_scripts, **{"from": format}))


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
