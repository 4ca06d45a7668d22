"""A batch in the shapes that people have it in, put as the engine takes it."""

import math
import os
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _grids
from ._arguments import Names
from ._engine import Game
from ._errors import UnreadableError
from ._puzzle import Puzzle, game_of

BatchLike: TypeAlias = Iterable[Any] | ArrayLike
"""Many puzzles: an array of shape (n, 81) or (n, 9, 9), or a list, column or iterator of single ones."""


class Rows:
    """`shape` is that of one grid, if they are numbers in an array."""

    def __init__(self, puzzles: Any, variant: Names = ()) -> None:
        if isinstance(puzzles, str | bytes | Puzzle | Mapping | os.PathLike):
            raise TypeError(f"a batch is many puzzles, not one {type(puzzles).__name__}; read() reads a file's")
        self._variant = variant
        self.shape: tuple[int, ...] | None = None
        self._rows: NDArray[Any] | list[Any]
        array = _grids.to_numpy(puzzles) if hasattr(puzzles, "__array__") else None
        if array is None:
            self._rows = puzzles if type(puzzles) is list else list(puzzles)
        elif array.dtype.kind in "iu" and array.shape in ((81,), (9, 9)):
            raise TypeError(f"the shape {array.shape} is that of one puzzle; a batch has (n, 81) or (n, 9, 9)")
        elif array.shape[1:] == (1,):
            # A frame with one column.
            self._rows = array[:, 0].tolist()
        elif array.dtype.kind in "iuf" and array.ndim > 1:
            self.shape, self._rows = array.shape[1:], _matrix(array)
        else:
            self._rows = array.tolist()

    def __len__(self) -> int:
        return len(self._rows)

    @property
    def source(self) -> object:
        """A matrix of numbers, or a list with the function that reads those of its items that are not strings."""
        return (self._rows, self._convert) if isinstance(self._rows, list) else self._rows

    def cells_of_first(self) -> int:
        """The number of cells in the first grid, or 81 if there is none that can be read."""
        if self.shape:
            return math.prod(self.shape)
        first = self._convert(self._rows[0]) if len(self) else None
        return len(first.clues()) if isinstance(first, Game) else 81

    def _convert(self, item: Any) -> Game | Exception:
        try:
            return item if isinstance(item, UnreadableError) else game_of(item, self._variant)
        except (UnreadableError, TypeError) as error:
            return error

    def shaped(self, column: NDArray[Any]) -> NDArray[Any]:
        """A column of grids from the engine, in the shape of the input."""
        return column if self.shape is None else column.reshape(-1, *self.shape)


def _matrix(array: NDArray[Any]) -> NDArray[Any]:
    """A grid to a row. It is copied only where its strides or its type leave no other way."""
    if array.ndim > 3 or (array.ndim == 3 and array.shape[1] != array.shape[2]):
        raise UnreadableError(f"found the shape {array.shape}, where one such as (n, 81) or (n, 9, 9) is needed")
    matrix = array.reshape(len(array), math.prod(array.shape[1:]))
    if matrix.dtype.kind == "f" and matrix.itemsize not in (4, 8):
        return matrix.astype(np.float64)
    return np.require(matrix, matrix.dtype.newbyteorder("="), "A")
