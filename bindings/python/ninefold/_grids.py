"""One grid in the shapes that people have it in: read into a game, and written back in the same shape."""

import json
import math
import numbers
import os
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._engine import Game, Options
from ._errors import UnreadableError


def to_numpy(source: Any) -> NDArray[Any]:
    """An array without a copy where that can be had. A masked cell is a blank."""
    return np.ma.filled(source, 0) if isinstance(source, np.ma.MaskedArray) else np.asarray(source)


def as_array(values: bytes) -> NDArray[np.uint8]:
    """A square, or for a samurai its 369 cells in a row."""
    size = math.isqrt(len(values))
    return np.frombuffer(values, np.uint8).reshape((size, size) if size * size == len(values) else -1).copy()


def parse(source: Any, options: Options) -> Game:
    """The game in text, bytes, a JSON object, lists or an array."""
    if isinstance(source, str):
        return _parse_text(source, options)
    if isinstance(source, bytes | bytearray):
        return Game.from_text(bytes(source), options)
    if isinstance(source, Mapping):
        return _parse_text(json.dumps(dict(source)), options)
    if isinstance(source, os.PathLike):
        raise TypeError("a path is no puzzle; read() reads files")
    rows = to_numpy(source).tolist() if hasattr(source, "__array__") else source
    if not isinstance(rows, list | tuple):
        raise TypeError(f"a puzzle is a string, nested lists or an array, not {_describe(rows)}")
    rows = [row.tolist() if isinstance(row, np.ndarray) else row for row in rows]
    cells = _cells(rows)
    if all(type(cell) is int and cell.bit_length() <= 64 for cell in cells):
        return Game.from_values(cells, options)
    if all(isinstance(row, str) and len(row) > 2 for row in rows):
        return _parse_text("\n".join(rows), options)
    if any(isinstance(cell, str) for cell in cells):
        texts = [cell if isinstance(cell, str) else str(_value(cell) or ".") for cell in cells]
        return _parse_text(json.dumps(texts, ensure_ascii=False), options)
    return Game.from_values([_value(cell) for cell in cells], options)


def _parse_text(text: str, options: Options) -> Game:
    try:
        return Game.from_text(text.encode(errors="replace"), options)
    except UnreadableError as error:
        if len(text) < 256 and "\n" not in text and os.path.isfile(text):
            error.add_note("This is the name of a file, and read() reads files.")
        raise


def _is_missing(value: Any) -> bool:
    """None, NaN, or the NA of pandas."""
    return value is None or type(value).__name__ == "NAType" or (isinstance(value, numbers.Real) and value != value)


def _describe(value: Any) -> str:
    if _is_missing(value):
        return "a missing value"
    if isinstance(value, numbers.Real):
        return "a number; a column of digits must be read as text, with dtype=str"
    return type(value).__name__


def _cells(rows: list[Any]) -> list[Any]:
    if not any(isinstance(row, list | tuple) for row in rows):
        return rows
    for number, row in enumerate(rows, 1):
        found = len(row) if isinstance(row, list | tuple) else 1
        if found != len(rows):
            raise UnreadableError(f"row {number} has {found} cells, but there are {len(rows)} rows")
    return [cell for row in rows for cell in row]


def _value(cell: Any) -> int:
    if _is_missing(cell):
        return 0
    is_number = isinstance(cell, int | float | np.integer | np.floating) and not isinstance(cell, bool)
    if not is_number or abs(int(cell) if isinstance(cell, np.integer) else cell) > 2**64 or cell % 1:
        raise UnreadableError(f"found {cell!r:.40} where a digit is needed")
    return int(cell)


def shaped_like(source: Any, game: Game, values: bytes) -> Any:
    """A grid in the shape of `source`, from which `game` was read. All text gives one line."""
    if isinstance(source, str | bytes | bytearray | Mapping):
        return game.line(values)
    if isinstance(source, list | tuple):
        return _lists_like(source, game, values)
    array = to_numpy(source)
    if array.dtype.kind in "iuf":
        return np.frombuffer(values, np.uint8).astype(array.dtype).reshape(array.shape)
    return np.array(_lists_like(array.tolist(), game, values), dtype=object if array.dtype == object else None)


def _lists_like(source: list[Any] | tuple[Any, ...], game: Game, values: bytes) -> list[Any]:
    is_nested = not isinstance(source[0], str) and hasattr(source[0], "__len__")
    given = [cell for row in source for cell in row] if is_nested else source
    symbols = game.symbols()
    is_text = not any(isinstance(cell, numbers.Integral) and cell for cell in given) and any(
        isinstance(cell, str) for cell in given
    )
    cells: list[Any] = [symbols[value] for value in values] if is_text else list(values)
    if len(source) == len(cells):
        return cells
    width = len(cells) // len(source)
    if len(cells) % len(source):
        # Some of the lines were a frame. Cells that make no square, as a samurai's, stay on one line.
        side = math.isqrt(len(cells))
        width = side if side * side == len(cells) else len(cells)
    rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    return rows if is_nested else [(" " if " " in source[0] else "").join(row) for row in rows]
