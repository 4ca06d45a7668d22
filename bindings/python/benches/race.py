"""Race the package against the command and against other Python solvers, on one thread.

    python bindings/python/benches/race.py target/release/ninefold [FILE]...

Each file holds proper classic puzzles; without one, it makes its own. They are enlarged with shuffled copies, the
runners take turns, the median round counts, and every answer is checked. rustoku and py-sudoku race if installed.
"""

import argparse
import importlib.util
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

import ninefold

ROUNDS = 7
SECONDS_FOR_A_BATCH = 0.4


@dataclass
class Runner:
    """`run` solves the first `count` puzzles, and `answers` turns its result into a batch of grids."""

    name: str
    count: int
    run: Callable[[], Any]
    answers: Callable[[Any], Any] = lambda result: result
    times: list[float] = field(default_factory=list)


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
    # No solver that returns a string for each puzzle can be faster than this.
    text = "\n".join(ninefold.solve_batch(lines).solutions)
    yield Runner("str.split alone", count, lambda: text.split("\n"))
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
        racers = list(runners(command, lines, Path(folder)))
        for number in range(ROUNDS):
            for runner in racers:
                took, result = seconds(runner.run)
                runner.times.append(took / runner.count * 1e6)
                if number == 0 and not ninefold.score(lines[: runner.count], runner.answers(result)).right.all():
                    raise SystemExit(f"{runner.name} gave a wrong answer")
                del result
    print(f"{name}: {len(lines):,} puzzles")
    for runner in racers:
        shares = [command / own for command, own in zip(racers[0].times, runner.times, strict=True)]
        share = f"{statistics.median(shares):.1%} ({min(shares):.1%} to {max(shares):.1%})"
        print(f"  {runner.name:16} {statistics.median(runner.times):12,.3f} µs  {share} of the command's speed")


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
