"""What every later release must keep. `surface.txt` may gain lines and optional arguments, and lose nothing."""

import dataclasses
import inspect
import json
import pickle
from pathlib import Path

import pytest

import ninefold
import ninefold.dask

HERE = Path(__file__).parent
PUZZLE = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"


def arguments(function):
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return str(inspect.Signature(bare))


def described(name, thing):
    if not inspect.isclass(thing):
        return [name + arguments(thing)]
    if thing is ninefold.Order:
        return [f"{name}[{key}]" for key in thing.__annotations__]
    own = [base for base in thing.__mro__ if base.__module__.startswith("ninefold")]
    members = {member: value for base in own for member, value in vars(base).items()}
    fields = [field.name for field in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else []
    public = sorted(member for member in {*members, *fields} if not member.startswith("_"))
    if thing is ninefold.Puzzle:
        public.append("__init__")
    bases = ", ".join(base.__name__ for base in thing.__bases__)
    return [f"class {name}({bases})"] + [
        f"{name}.{member}{arguments(members[member]) if inspect.isfunction(members.get(member)) else ''}"
        for member in public
    ]


def surface():
    named = [(name, getattr(ninefold, name)) for name in ninefold.__all__]
    named += [(f"dask.{name}", getattr(ninefold.dask, name)) for name in ninefold.dask.__all__]
    return [line for name, thing in named for line in described(name, thing)]


def test_names_and_arguments():
    assert surface() == (HERE / "surface.txt").read_text().splitlines()


def test_a_seed_names_the_puzzles_that_it_does_for_the_command(root):
    seeds = (root / "tests/cli/snapshots/seeds.txt").read_text()
    made = ninefold.generate_batch(2, difficulty="hard", symmetry="diagonal", seed=1)
    assert "\n".join(["--difficulty hard --symmetry diagonal --seed 1", *made.puzzles]) in seeds


def test_pickles_of_the_first_release_open_whole(root):
    """The file was written by release 0.1, and is never to be made anew."""
    killer, played, rating, diagnosis, explanation, solved = pickle.loads((HERE / "stored-0.1.pickle").read_bytes())
    assert [killer] == list(ninefold.read(root / "samples/killer.json"))
    assert (str(played), played.progress[0, 1]) == ("W.....D......R..", 2)
    assert rating == ninefold.rate(PUZZLE)
    assert diagnosis.repairs == ("r9c3=4",)
    assert (len(explanation), explanation[0].placements, explanation.ending) == (12, ("r1c1=3",), "solved")
    assert (solved.status.tolist(), solved.solutions[0]) == (["unique", "unreadable"], ninefold.solve(PUZZLE))


def is_kept(old, new):
    if isinstance(old, dict):
        return isinstance(new, dict) and all(key in new and is_kept(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return isinstance(new, list) and len(old) == len(new) and all(map(is_kept, old, new))
    return old == new


@pytest.mark.parametrize("line", (HERE / "released-0.1.jsonl").read_text().splitlines(), ids=lambda line: line[:40])
def test_results_of_the_first_release(line):
    """The file was written by release 0.1, without the sentences, and is never to be made anew."""
    case = json.loads(line)
    result = getattr(ninefold, case["call"])(*case["arguments"], **case["options"])
    plain = json.loads(json.dumps(dataclasses.asdict(result) if dataclasses.is_dataclass(result) else str(result)))
    assert is_kept(case["result"], plain), plain
