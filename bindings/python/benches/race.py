"""Race the package against the command and against other Python solvers, on one thread.

    python bindings/python/benches/race.py target/release/ninefold [FILE]...

Each file holds proper classic puzzles; without one, it makes its own. They are enlarged with shuffled copies, the
runners take turns, the best round counts, and every answer is checked. rustoku and py-sudoku race if installed.
"""

import argparse
import importlib.util
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

import ninefold

ROUNDS = 5
SECONDS_FOR_A_BATCH = 0.4


@dataclass
class Runner:
    """`run` solves the first `count` puzzles, and `answers` turns its result into a batch of grids."""

    name: str
    count: int
    run: Callable[[], Any]
    answers: Callable[[Any], Any] = lambda result: result
    best: float = float("inf")


def seconds(work: Callable[[], Any]) -> tuple[float, Any]:
    """The time that `work` takes, and its result."""
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def runners(command: str, lines: list[str], folder: Path) -> Iterator[Runner]:
    """The command, the package in each way, and the peers."""
    source, target, count = folder / "puzzles.txt", folder / "solutions.txt", len(lines)
    source.write_text("\n".join(lines) + "\n")
    arguments = [command, "solve", "-j", "1", source, "-o", target]
    yield Runner(
        "the command", count, lambda: subprocess.run(arguments, check=True), lambda _: target.read_text().split()
    )

    grids = ninefold.to_array(lines)
    for name, batch in [("uint8 array", grids), ("int64 array", grids.astype(np.int64)), ("list of strings", lines)]:
        yield Runner(name, count, lambda batch=batch: ninefold.solve_batch(batch, threads=1).solutions)
    few = lines[:2000]
    yield Runner("one call each", len(few), lambda: [ninefold.solve(line) for line in few])

    if importlib.util.find_spec("rustoku"):
        import rustoku

        yield Runner("rustoku", 200, lambda: [rustoku.solve(line) for line in few[:200]])
    if importlib.util.find_spec("sudoku"):
        from sudoku import Sudoku

        boards = grids[:10].reshape(-1, 9, 9).tolist()
        yield Runner("py-sudoku", 10, lambda: [Sudoku(3, 3, board=board).solve().board for board in boards])


def race(command: str, name: str, puzzles: list[str]) -> None:
    """Print a row for each runner."""
    each = seconds(lambda: ninefold.solve_batch(puzzles, threads=1))[0] / len(puzzles)
    copies = max(1, round(SECONDS_FOR_A_BATCH / each / len(puzzles)))
    shuffled = ninefold.shuffle(puzzles, copies=copies, seed=1).puzzles
    lines = np.random.default_rng(1).permutation(shuffled).tolist()
    # New strings lie in memory in their order, as those of a file do.
    lines = "\n".join(lines).split()
    with tempfile.TemporaryDirectory() as folder:
        field = list(runners(command, lines, Path(folder)))
        for number in range(ROUNDS):
            for runner in field:
                took, result = seconds(runner.run)
                runner.best = min(runner.best, took / runner.count)
                if number == 0 and not ninefold.score(lines[: runner.count], runner.answers(result)).right.all():
                    raise SystemExit(f"{runner.name} gave a wrong answer")
                del result
    print(f"{name}: {len(lines):,} puzzles")
    for runner in field:
        share = field[0].best / runner.best
        print(f"  {runner.name:16} {runner.best * 1e6:12,.2f} µs {share:9.2%} of the command's speed")


def main() -> None:
    """Race on each set."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command")
    parser.add_argument("files", nargs="*", type=Path)
    arguments = parser.parse_args()
    for file in arguments.files:
        race(arguments.command, file.name, ninefold.to_strings(ninefold.read(file)).tolist())
    if not arguments.files:
        for name, order in [("easy", {"difficulty": "easy"}), ("expert", {"difficulty": "expert"})]:
            race(arguments.command, name, ninefold.generate_batch(2000, seed=1, **order).puzzles.tolist())


if __name__ == "__main__":
    main()
