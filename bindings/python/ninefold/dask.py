"""Batches as lazy Dask dataframes, for work that outgrows one machine. It needs the extra `ninefold[dask]`.

Each partition is one call of a batch function on one thread, so Dask's own threads and workers fill the cores. A result
depends on neither the partitions nor the cluster, and a lost partition is simply computed again.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Unpack

try:
    import dask.dataframe as dd
    import pandas as pd
except ModuleNotFoundError:
    raise ImportError("ninefold.dask needs Dask: install the extra `ninefold[dask]`") from None

from ._arguments import Names, names, whole
from ._batch import explain_batch, rate_batch, solve_batch
from ._making import Order, generate_batch
from ._tables import Batch

__all__ = ["explain", "generate", "rate", "solve"]


def solve(
    frame: dd.DataFrame,
    column: str = "puzzle",
    *,
    variant: Names = (),
    first: bool = False,
    timeout: float | None = None,
) -> dd.DataFrame:
    """`frame` with the columns `solution`, `status` and `error`, from `solve_batch` on the text in `column`."""
    return _appended(
        frame, column, partial(solve_batch, variant=names(variant), first=first, timeout=timeout, threads=1)
    )


def rate(
    frame: dd.DataFrame,
    column: str = "puzzle",
    *,
    cap: float | None = None,
    variant: Names = (),
    timeout: float | None = None,
) -> dd.DataFrame:
    """`frame` with the columns `er`, `ep`, `ed`, `grade`, `technique`, `status` and `error`, from `rate_batch`."""
    return _appended(frame, column, partial(rate_batch, cap=cap, variant=names(variant), timeout=timeout, threads=1))


def explain(
    frame: dd.DataFrame,
    column: str = "puzzle",
    *,
    without: Names = (),
    draft: bool = False,
    variant: Names = (),
    timeout: float | None = None,
) -> dd.DataFrame:
    """Each row of `frame` once for each of its steps, with the columns of `explain_batch(...).to_pandas()`."""
    steps = partial(explain_batch, without=names(without), draft=draft, variant=names(variant), timeout=timeout)
    return _appended(frame, column, partial(steps, threads=1))


def _appended(frame: dd.DataFrame, column: str, answer: Callable[[Any], Batch]) -> dd.DataFrame:
    if column not in frame.columns:
        raise KeyError(f"there is no column {column!r}; the columns are {', '.join(map(str, frame.columns))}")
    if pd.api.types.is_numeric_dtype(frame.dtypes[column]):
        raise TypeError(f"the column {column!r} holds numbers, which lose digits; read it as text, with dtype=str")
    append = partial(_append, column=column, answer=answer)
    appended: dd.DataFrame = frame.map_partitions(append, meta=append(frame._meta))
    return appended


def _append(part: pd.DataFrame, column: str, answer: Callable[[Any], Batch]) -> pd.DataFrame:
    """A result whose name is taken gets `ninefold_` in front, as it does from the command."""
    table = answer(part[column]).to_pandas()
    # The index of the results gives the row that each belongs to.
    part = part.copy(deep=False) if len(table) == len(part) else part.take(table.index.to_numpy()).copy(deep=False)
    for name, results in table.items():
        while name in part.columns:
            name = f"ninefold_{name}"
        part[name] = results.array
    return part


def generate(
    count: int, *, seed: int, start: int = 0, partition_size: int = 100_000, rated: bool = False, **order: Unpack[Order]
) -> dd.DataFrame:
    """The puzzles of `generate_batch`, indexed by their place in the seed's sequence.

    The columns are `puzzle`, `solution`, `er`, `grade` and `status`.
    """
    end, size = whole("start", start) + whole("count", count), whole("partition_size", partition_size, least=1)
    spans = [(index, min(size, end - index)) for index in range(start, end, size)] or [(start, 0)]
    make = partial(_generate, seed=whole("seed", seed), rated=rated, order=order)
    divisions = [*(index for index, _ in spans), max(end - 1, start)]
    made: dd.DataFrame = dd.from_map(make, spans, meta=make((start, 0)), divisions=divisions, label="ninefold-generate")
    return made


def _generate(span: tuple[int, int], seed: int, rated: bool, order: Order) -> pd.DataFrame:
    start, count = span
    made = generate_batch(count, seed=seed, start=start, rated=rated, threads=1, **order)
    return made.to_pandas().set_index("index").drop(columns="error")
