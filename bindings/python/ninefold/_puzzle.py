"""A puzzle as an object, and the puzzles of a file."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from typing import IO, Any, Literal, Self, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _grids
from ._arguments import Constraints, Names, read_options, rules
from ._engine import Game, Records
from ._errors import UnreadableError


class Puzzle:
    """A grid with its rules, which draws itself in Jupyter.

    Every function takes text, lists and arrays as well. This class is for rules and symbols that those cannot state.
    It never changes, `str` gives its digits on one line, and a format such as `f"{puzzle:grid}"` is that of `write`.

    Args:
        source: Text in any format that the command reads, the bytes of a photograph or a screenshot, an f-puzzles
            object, nested lists or an array.
        variant: Further rules, such as "diagonal", "windoku", "anti-knight", "non-consecutive" or "jigsaw".
        symbols: The symbols of text in order, such as "0-9A-F".
        box: The rows and columns of a box.
        regions: A jigsaw's map, with a letter for each cell.
        format: The format of text that leaves a doubt, such as "loose".
        progress: A player's digits, in any shape.
        constraints: Further rules as data, such as `[{"type": "cage", "sum": 3, "cells": ["r1c1", "r1c2"]}]`.
        skip_scripts: Read a SudokuMaker puzzle without those of its rules that are scripts. It is otherwise refused.
    """

    __slots__ = ("_game", "_solves")

    def __init__(
        self,
        source: "PuzzleLike",
        *,
        variant: Names = (),
        symbols: str | None = None,
        box: tuple[int, int] | None = None,
        regions: str | None = None,
        format: str = "auto",
        progress: "PuzzleLike | None" = None,
        constraints: Constraints | None = None,
        skip_scripts: bool = False,
    ) -> None:
        options = read_options(variant, constraints, symbols, box, regions, format, skip_scripts)
        if isinstance(source, Puzzle) and (variant or box or regions or constraints):
            source = source.write("json")
        game = source._game if isinstance(source, Puzzle) else _grids.parse(source, options)
        self._game: Game = with_progress(game, progress)
        self._solves: Game | None = None

    @classmethod
    def _of(cls, game: Game, solves: Game | None = None) -> Self:
        """`solves` is the puzzle of which this is a solution, whose clues are then drawn apart."""
        puzzle = cls.__new__(cls)
        puzzle._game, puzzle._solves = game, solves
        return puzzle

    @property
    def size(self) -> int:
        """The number of digits."""
        return self._game.size()

    @property
    def clues(self) -> NDArray[np.uint8]:
        """The given digits, with 0 for a blank. It is square, except that a samurai has its 369 cells in a row."""
        return _grids.as_array(self._game.clues())

    @property
    def progress(self) -> NDArray[np.uint8] | None:
        """The clues with a player's digits, if there are any."""
        values = self._game.progress()
        return None if values is None else _grids.as_array(values)

    @property
    def solution(self) -> "Puzzle | None":
        """The solution that came with it from a file or the generator. One from a file may be wrong."""
        values = self._game.solution()
        return None if values is None else self._of(self._game.with_clues(values), self._game)

    @property
    def rules(self) -> list[str]:
        """A sentence for each kind of rule beyond rows, columns and boxes."""
        return self._game.rules()

    @property
    def constraints(self) -> list[dict[str, Any]]:
        """Its cages, lines, dots and other such rules, as the data that `Puzzle` takes."""
        return list(json.loads(self.write("json")).get("constraints", ()))

    @property
    def inferred(self) -> list[str]:
        """The rules that a SudokuPad puzzle only draws, and that were read from its drawing and its words."""
        return self._game.inferred()

    @property
    def ignored(self) -> list[str]:
        """What came with it and may stand for a rule that was not understood, such as "3 cosmetic lines"."""
        return self._game.ignored()

    @property
    def doubtful(self) -> list[str]:
        """If it was read from a picture, the cells whose digits may be misread, such as "r3c5"."""
        return self._game.doubtful()

    @property
    def title(self) -> str | None:
        """Its title, or the remark on its line."""
        return self._game.title()

    @property
    def line(self) -> int | None:
        """The line of its file on which it starts."""
        return self._game.line_number() or None

    def write(self, format: str = "auto") -> str:
        """The puzzle as text, such as "grid", "json" or "sudokupad-link". "auto" is one line that keeps every rule.

        Raises:
            ValueError: The format cannot hold this puzzle.
        """
        return self._game.write(format)

    def to_svg(self) -> str:
        """A picture with all its rules."""
        return (self._solves.with_progress(self._game.clues()) if self._solves else self._game).svg()

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("the clues of a Puzzle are always copied")
        return np.asarray(self.clues, dtype)

    def __str__(self) -> str:
        return self._game.line(self._game.clues())

    def __format__(self, format: str) -> str:
        return self.write(format) if format else str(self)

    def __repr__(self) -> str:
        if self.write() == str(self) and self.progress is None:
            return f"Puzzle({str(self)!r})"
        further = "a player's digits" if self.progress is not None else "further rules"
        return f"<Puzzle {str(self)!r} with {further}>"

    def __eq__(self, other: object) -> bool:
        return self._game == other._game if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._game.clues())

    def __getstate__(self) -> dict[str, Any]:
        return {"game": self._game.state(), "solves": self._solves and self._solves.state()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._game = Game.from_state(*state["game"])
        self._solves = state["solves"] and Game.from_state(*state["solves"])


PuzzleLike: TypeAlias = Puzzle | str | bytes | Mapping[str, Any] | Sequence[Any] | ArrayLike
"""One puzzle: a `Puzzle`, text in any format, an f-puzzles object, nested lists or an array."""


def game_of(source: PuzzleLike, variant: Names = ()) -> Game:
    """The game that the engine works on."""
    if isinstance(source, Puzzle):
        return Puzzle(source, variant=variant)._game if variant else source._game
    return _grids.parse(source, rules(variant))


def with_progress(game: Game, progress: PuzzleLike | None) -> Game:
    """The game with a player's digits, which are written in its symbols."""
    if progress is None:
        return game
    options = read_options(symbols=game.symbols_name())
    values = (progress._game if isinstance(progress, Puzzle) else _grids.parse(progress, options)).clues()
    played = game.with_progress(values)
    if any(clue and value not in (0, clue) for clue, value in zip(game.clues(), values, strict=True)):
        raise ValueError("progress has another digit in the place of a clue")
    return played


Source: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str]


@overload
def read(
    file: Source,
    *,
    errors: Literal["raise"] = "raise",
    variant: Names = (),
    symbols: str | None = None,
    box: tuple[int, int] | None = None,
    regions: str | None = None,
    format: str = "auto",
    skip_scripts: bool = False,
) -> Iterator[Puzzle]: ...
@overload
def read(
    file: Source,
    *,
    errors: Literal["keep"],
    variant: Names = (),
    symbols: str | None = None,
    box: tuple[int, int] | None = None,
    regions: str | None = None,
    format: str = "auto",
    skip_scripts: bool = False,
) -> Iterator[Puzzle | UnreadableError]: ...
def read(
    file: Source,
    *,
    errors: Literal["raise", "keep"] = "raise",
    variant: Names = (),
    symbols: str | None = None,
    box: tuple[int, int] | None = None,
    regions: str | None = None,
    format: str = "auto",
    skip_scripts: bool = False,
) -> Iterator[Puzzle | UnreadableError]:
    """Iterate over the puzzles of a file in any format that the command reads. The options are those of `Puzzle`.

    Args:
        file: A path, which is read bit by bit, or an open file, which is read whole.
        errors: With "keep", a damaged puzzle yields its `UnreadableError` and reading goes on. A batch gives that row
            the status "unreadable". Damage that ends the reading is always raised.
    """
    if errors not in ("raise", "keep"):
        raise ValueError(f"errors is {errors!r}, but must be 'raise' or 'keep'")
    options = read_options(variant, None, symbols, box, regions, format, skip_scripts)
    if isinstance(file, str | os.PathLike):
        name = os.fspath(file)
        # Python's own error has the name of the file in it.
        os.stat(name)
        return _puzzles(Records(name, options), name, errors)
    content = file.read()
    records = Records(content.encode() if isinstance(content, str) else content, options)
    return _puzzles(records, getattr(file, "name", "<file>"), errors)


def _puzzles(records: Records, name: str, errors: str) -> Iterator[Puzzle | UnreadableError]:
    for found in records:
        if isinstance(found, Game):
            yield Puzzle._of(found)
            continue
        line, cause, is_fatal = found
        error = UnreadableError(f"{name}:{line}: {cause}" if line else f"{name}: {cause}")
        if is_fatal or errors == "raise":
            raise error
        yield error
