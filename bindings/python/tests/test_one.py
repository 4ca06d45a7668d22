"""The functions for one puzzle."""

import copy
import io
import itertools
import json
import os
import pickle
import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np
import pytest

import ninefold
from ninefold import Puzzle

PUZZLE = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
SOLUTION = "417369825632158947958724316825437169791586432346912758289643571573291684164875293"
SMALL = ".2.4...3....4..."
SEVERAL = "12343412........"


def rows(cells):
    return [cells[start : start + 9] for start in range(0, 81, 9)]


def numbers(line):
    return [int(cell) for cell in line.replace(".", "0")]


@pytest.mark.parametrize(
    "shape",
    [
        str,
        numbers,
        list,
        rows,
        lambda line: rows(numbers(line)),
        lambda line: rows(list(line)),
        lambda line: [" ".join(row) for row in rows(line)],
        lambda line: rows([cell or None for cell in numbers(line)]),
    ],
)
def test_text_and_lists_come_back_in_their_shape(shape):
    given = shape(PUZZLE)
    assert ninefold.solve(given) == shape(SOLUTION)
    assert given == shape(PUZZLE)


@pytest.mark.parametrize("dtype", ["u1", "i8", ">i4", "f4", "U1", object])
@pytest.mark.parametrize("shape", [(81,), (9, 9)])
def test_an_array_keeps_its_shape_and_type(dtype, shape):
    puzzle, solution = (np.array(numbers(line)).astype(dtype).reshape(shape) for line in (PUZZLE, SOLUTION))
    np.testing.assert_array_equal(ninefold.solve(puzzle), solution, strict=True)


def test_lines_with_a_frame_come_back_as_rows():
    rows = [PUZZLE[start : start + 9] for start in range(0, 81, 9)]
    framed = [*rows[:3], "---+---+---", *rows[3:6], "---+---+---", *rows[6:]]
    assert ninefold.solve(framed) == ninefold.solve(rows)


def test_a_masked_cell_is_a_blank():
    grid = np.ma.masked_where(np.array(numbers(PUZZLE)) == 0, np.where(numbers(PUZZLE), numbers(PUZZLE), 9))
    assert ninefold.solve(grid).tolist() == numbers(SOLUTION)


@pytest.mark.parametrize("name", ["drawn.txt", "16x16.txt", "samurai.txt", "killer.json", "lines.json"])
def test_every_sample_is_solved_and_survives_pickling(root, name):
    text = (root / "samples" / name).read_text()
    puzzle = Puzzle(text)
    solved = pickle.loads(pickle.dumps(ninefold.solve(pickle.loads(pickle.dumps(puzzle)))))
    assert str(solved) == ninefold.solve(text)
    assert ninefold.score([puzzle], [solved]).right.all()
    assert Puzzle(puzzle.write()) == puzzle == copy.deepcopy(puzzle)
    assert len(ET.fromstring(solved._repr_svg_()).findall("{*}text")) >= solved.clues.size


def test_variants_and_symbols_are_kept(root):
    diagonal = (root / "samples/diagonal.txt").read_text()
    assert ninefold.count(diagonal, limit=2) == 2
    assert len(set(np.diag(Puzzle(ninefold.solve(diagonal, variant="diagonal")).clues))) == 9
    assert ninefold.count(Puzzle(diagonal), variant=["diagonal"]) == 1
    assert ninefold.count(Puzzle((root / "samples/jigsaw.txt").read_text(), variant="jigsaw")) == 1
    assert ninefold.count(json.loads((root / "samples/killer.json").read_text())) == 1
    word = pickle.loads(pickle.dumps(Puzzle(".O.D...R....D...", symbols="WORD")))
    assert str(ninefold.solve(word)) == "ROWDWDORORDWDWRO"
    assert ninefold.hint(word, "WO.D...R....D...").wrong_entries == ("r1c1=1",)


@pytest.mark.parametrize(
    ("puzzle", "error", "message"),
    [
        (PUZZLE[1:], ninefold.UnreadableError, "line 1: found 80 cells where 81 are needed"),
        (f"{PUZZLE}\n{PUZZLE}", ninefold.UnreadableError, "line 2: found a second puzzle"),
        ([[1, 2], [3]], ninefold.UnreadableError, "row 2 has 1 cells"),
        ([-1] + [0] * 80, ninefold.UnreadableError, "found -1 at r1c1"),
        ([257] + [0] * 80, ninefold.UnreadableError, "found 257 at r1c1"),
        ([1.5] + [0] * 80, ninefold.UnreadableError, "found 1.5 where a digit"),
        ([10**400] + [0] * 80, ninefold.UnreadableError, "where a digit"),
        ([], ninefold.UnreadableError, "size 0"),
        (int(SOLUTION), TypeError, "dtype=str"),
        ("11" + "." * 79, ninefold.NoSolutionError, "no solution"),
        (SEVERAL, ninefold.NotUniqueError, "several solutions"),
    ],
)
@pytest.mark.parametrize("ask", [ninefold.solve, ninefold.hint, ninefold.explain, ninefold.rate])
def test_each_fault_has_its_exception(ask, puzzle, error, message):
    with pytest.raises(error, match=message):
        ask(puzzle)


def test_one_of_several_solutions_can_be_had():
    with pytest.raises(ninefold.NotUniqueError) as raised:
        ninefold.solve(SEVERAL)
    assert pickle.loads(pickle.dumps(raised.value)).solution == ninefold.solve(SEVERAL, first=True)


def test_running_out_of_time_is_its_own_exception():
    with pytest.raises(ninefold.GaveUpError):
        ninefold.count("." * 81, limit=None, timeout=0.05)
    with pytest.raises(TimeoutError):
        ninefold.generate(size=4, difficulty="extreme", timeout=0.05)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ninefold.solve(SMALL, variant="crooked"), "no variant is called `crooked`"),
        (lambda: ninefold.solve(SMALL, timeout=-1), "timeout is -1"),
        (lambda: ninefold.count(SMALL, limit=-1), "limit is -1"),
        (lambda: ninefold.hint(SMALL, without="magic"), "no technique of hints is called `magic`"),
        (lambda: ninefold.hint(SMALL, ".1.4...3....4..."), "in the place of a clue"),
        (lambda: ninefold.hint(SMALL, PUZZLE), "found 81 cells"),
        (lambda: ninefold.canonical("." * 25), "only 4x4, 6x6 and 9x9"),
        (lambda: ninefold.generate(clues=16), "at least 17 clues"),
        (lambda: Puzzle(SMALL).write("hodoku"), "cannot hold"),
    ],
)
def test_a_wrong_argument_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_solutions_are_counted_and_come_lazily():
    assert len(set(ninefold.solutions("." * 16))) == ninefold.count("." * 16) == 288
    assert len(list(ninefold.solutions("." * 16, limit=5))) == 5
    assert (ninefold.count(SEVERAL).exact, ninefold.count(SEVERAL, limit=3).exact) == (True, False)
    endless = list(itertools.islice(ninefold.solutions([0] * 81), 3000))
    assert ninefold.score([[0] * 81] * 3000, endless).right.all()


def test_a_misprint_is_found():
    diagnosis = ninefold.check(PUZZLE.replace("1.4", "1.1"))
    assert not diagnosis
    assert str(diagnosis) == "No solution.\nClashes: r9c1 and r9c3 both hold 1 in row 9.\nRepairs: r9c3=4."
    assert "r1c2" in ninefold.check("41" + PUZZLE[2:], minimal=True).redundant


def test_the_steps_of_an_explanation_fill_in_the_solution():
    explanation = ninefold.explain(PUZZLE)
    grid = list(PUZZLE)
    for move in (move for step in explanation for move in step.placements):
        grid[9 * int(move[1]) + int(move[3]) - 10] = move[-1]
    assert ("".join(grid), explanation.ending) == (SOLUTION, "solved")
    assert sum(explanation.summary.values()) == len(explanation)
    assert "pointing" in explanation.summary
    assert "pointing" not in ninefold.explain(PUZZLE, without="locked").summary
    assert ninefold.hint(PUZZLE, SOLUTION).finished
    assert len(ninefold.explain(PUZZLE, ".." + SOLUTION[2:])) == 1


def test_a_generated_puzzle_is_as_ordered():
    puzzle = ninefold.generate(difficulty="hard", clues=(24, 30), seed=5, index=3)
    assert ninefold.rate(puzzle).grade == "hard"
    assert 24 <= np.count_nonzero(puzzle) <= 30
    assert str(puzzle) == ninefold.generate_batch(4, difficulty="hard", clues=(24, 30), seed=5).puzzles[3]
    killer = ninefold.generate(variant="killer", size=6, seed=1)
    assert killer.rules
    assert ninefold.solve(killer) == killer.solution
    assert np.array_equal(ninefold.generate(pattern=puzzle, seed=1).clues > 0, puzzle.clues > 0)
    with pytest.raises(TypeError, match="'dificulty'"):
        ninefold.generate(dificulty="hard")


def test_results_pickle():
    for ask in (ninefold.count, ninefold.check, ninefold.hint, ninefold.explain, ninefold.rate):
        result = ask(PUZZLE)
        back = pickle.loads(pickle.dumps(result))
        assert (back, repr(back), str(back)) == (result, repr(result), str(result))
    assert repr(pickle.loads(pickle.dumps(ninefold.count(SEVERAL, limit=2)))) == "2+"


def test_a_file_is_read_with_its_damage_named(tmp_path):
    path = tmp_path / "set.csv"
    path.write_text(f"puzzle,solution\n{PUZZLE},{SOLUTION}\n{PUZZLE[1:]},\n{PUZZLE},\n")
    with pytest.raises(ninefold.UnreadableError, match=r"set\.csv:3: found 80 cells"):
        list(ninefold.read(path))
    first, damaged, last = ninefold.read(str(path), errors="keep")
    assert (str(first.solution), last.line, last.solution) == (SOLUTION, 4, None)
    assert ninefold.solve_batch([first, damaged, last]).errors == {1: str(damaged)}
    assert list(ninefold.read(io.StringIO(PUZZLE))) == [first]
    with pytest.raises(FileNotFoundError, match="absent"):
        ninefold.read(tmp_path / "absent")


CAGE = {"type": "cage", "sum": 5, "cells": ["r3c1", "r3c2"]}


def test_constraints_are_data():
    caged = Puzzle(SEVERAL, constraints=[CAGE])
    assert (ninefold.count(caged), caged.constraints, Puzzle(SEVERAL).constraints) == (2, [CAGE], [])
    table = {"type": "relation", "cells": ["r3c3", "r3c4"], "pairs": [[4, 1]]}
    both = pickle.loads(pickle.dumps(Puzzle(caged, constraints=[table])))
    assert sorted(both.constraints, key=lambda constraint: constraint["type"]) == [CAGE, table]
    assert str(ninefold.solve(both)) == "1234341223414123"
    assert ninefold.count({"puzzle": SEVERAL, "constraints": [CAGE]}) == 2
    with pytest.raises(ValueError, match=r"constraints\[0\]"):
        Puzzle(SEVERAL, constraints=[{**CAGE, "cells": ["nowhere"]}])
    with pytest.raises(TypeError, match="a set has no order"):
        Puzzle(SEVERAL, constraints=[{"type": "thermometer", "cells": {"r1c1", "r1c2"}}])


def test_candidates_are_the_digits_of_all_solutions():
    found = ninefold.candidates(SEVERAL)
    cells = zip(*ninefold.solutions(numbers(SEVERAL)), strict=True)
    assert list(found.values()) == [tuple(sorted(set(cell))) for cell in cells]
    assert ninefold.candidates("G1" + "." * 254)["r1c1"] == (16,)
    with pytest.raises(ninefold.NoSolutionError):
        ninefold.candidates("11" + "." * 14)


def test_a_cap_ends_a_rating():
    assert ninefold.rate(PUZZLE, cap=np.float32(3)) == ninefold.rate(PUZZLE)
    above = ninefold.rate(PUZZLE, cap=2)
    assert (above, str(above), above.er) == (ninefold.AboveCap(2.0, True), "above 2.0", float("inf"))


def test_a_study_has_its_trace():
    done = ninefold.study(PUZZLE)
    kinds = [event.event for event in done.trace]
    assert (done.status, done.solution, done.trace_length) == ("solved", SOLUTION, len(kinds))
    assert (kinds.count("clue"), kinds.count("guess"), kinds.count("backtrack")) == (17, done.guesses, done.backtracks)
    assert ninefold.study(PUZZLE, trace=False).trace == ()
    assert ninefold.study(PUZZLE, search=False).candidates[1] == "1679"
    with pytest.raises(ValueError, match="cell_order"):
        ninefold.study(PUZZLE, cell_order="last but one")


def test_any_job_runs_by_its_name():
    assert ninefold.run("print", SMALL, to="pdf")["pdf"].startswith("JVBER")
    assert ninefold.run("solve", SEVERAL)["status"] == "multiple"
    with pytest.raises(ValueError, match="the choices are solve"):
        ninefold.run("resolve", SMALL)
    with pytest.raises(ValueError, match="limt"):
        ninefold.run("count", SMALL, limt=3)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning")
def test_solutions_go_on_in_a_forked_child():
    expected = list(ninefold.solutions("." * 81, limit=3000))
    found = ninefold.solutions("." * 81, limit=3000, timeout=60)
    assert next(found) == expected[0]
    child = os.fork()
    if child == 0:
        try:
            os._exit(0 if list(found) == expected[1:] else 1)
        finally:
            os._exit(2)
    assert os.waitpid(child, 0)[1] == 0
    assert list(found) == expected[1:]


def test_a_script_is_refused_unless_it_is_skipped_and_then_it_is_named():
    script = {"type": 1000, "definition": {"name": "Ghosts"}}
    text = json.dumps({"formatVersion": "1.5.0", "puzzle": {"size": 4, "constraints": [script]}})
    with pytest.raises(ninefold.UnreadableError, match="Ghosts"):
        ninefold.Puzzle(text)
    with pytest.warns(UserWarning, match="Ghosts"):
        [read] = ninefold.read(io.StringIO(text), skip_scripts=True)
    with pytest.warns(UserWarning, match="Ghosts"):
        made = ninefold.Puzzle(text, skip_scripts=True)
    for puzzle in [read, pickle.loads(pickle.dumps(made))]:
        assert puzzle.ignored == ['the script "Ghosts"']


def test_a_drawn_puzzle_says_which_rules_were_read():
    cage = {"cells": [[0, 0], [0, 1]], "value": 3}
    drawn = ninefold.Puzzle({"cells": [[{}] * 4] * 4, "cages": [cage], "metadata": {"solution": "1234341221434321"}})
    assert (drawn.inferred, drawn.ignored) == (["1 cage"], [])


def test_a_draft_has_steps_only_when_asked():
    draft = "123.3412........"
    with pytest.raises(ninefold.NotUniqueError):
        ninefold.hint(draft)
    assert ninefold.hint(draft, draft=True).steps[0].placements == ("r1c4=4",)
    assert ninefold.explain(draft, draft=True).ending == "no-step"


def test_a_forcing_chain_has_reasons():
    stuck = "3..8...16.......5.6.7..12.....9..8...9..4..3...5..7.....46..1.9.1.......82...5..4"
    step = ninefold.hint(stuck, technique="forcing").steps[0]
    assert step.reasons[0].startswith("Suppose")
    assert step.reasons[-1] in str(step)


def test_a_draft_is_counted_added_to_and_minimized():
    assert ninefold.estimate("." * 36, timeout=None).low < 28_200_960 * 1.01
    suggested = next(each for each in ninefold.suggest("." * 16) if each.constraint)
    draft = ninefold.Puzzle("." * 16, constraints=[suggested.constraint])
    assert ninefold.count(draft) == suggested.solutions.estimate
    assert len(set(ninefold.check(draft).pair)) == 2

    made = ninefold.generate(size=6, variant="greater-than", seed=1)
    assert ninefold.check(made, minimal=True).redundant_constraints
    least = ninefold.minimize(made, seed=1)
    assert str(ninefold.solve(least)) == str(made.solution)
    assert str(ninefold.check(least, minimal=True)).endswith("It is minimal.")
    assert ninefold.check("1..1.2..........", conflict=True).conflict == ("r1c1", "r1c4")
    with pytest.raises(ninefold.NotUniqueError):
        ninefold.minimize(draft)


def test_a_photograph_is_read_from_its_file_or_its_bytes():
    path = Path(__file__).parents[3] / "samples/photo.jpg"
    (puzzle,) = ninefold.read(path)
    assert puzzle == ninefold.Puzzle(path.read_bytes())
    assert str(puzzle).startswith("4.....8.5.3")
    assert (puzzle.progress[0, 1], puzzle.doubtful) == (1, [])


def test_doubtful_cells_are_warned_of_and_pickled():
    with pytest.warns(UserWarning, match="check r1c1"):
        puzzle = ninefold.Puzzle({"puzzle": ".2.4...3....4...", "doubtful": ["r1c1"]})
    assert pickle.loads(pickle.dumps(puzzle)).doubtful == ["r1c1"]
