"""Batches, and the tools for data sets."""

import pickle

import numpy as np
import pandas as pd
import pytest

import ninefold

SMALL = ".2.4...3....4..."
SEVERAL = "12343412........"


@pytest.fixture
def arrays(made):
    return ninefold.to_array(made.puzzles), ninefold.to_array(made.solutions)


@pytest.mark.parametrize("dtype", ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", ">i2", "q", "f8"])
@pytest.mark.parametrize(
    "view",
    [
        lambda grids: grids,
        lambda grids: grids.reshape(-1, 9, 9),
        lambda grids: grids.reshape(-1, 9, 9).transpose(0, 2, 1),
        lambda grids: grids[::-3, ::-1],
        np.asfortranarray,
        lambda grids: np.broadcast_to(grids[0], (5, 81)),
        lambda grids: grids[:0],
    ],
)
def test_arrays_of_any_type_and_strides(arrays, dtype, view):
    puzzles, solutions = arrays
    solved = ninefold.solve_batch(view(puzzles.astype(dtype)))
    np.testing.assert_array_equal(solved.solutions, view(solutions), strict=True)
    assert solved.ok.all()


@pytest.mark.parametrize(
    "container",
    [
        list,
        tuple,
        iter,
        pd.Series,
        lambda lines: pd.Series(lines, dtype=object),
        pd.DataFrame,
        lambda lines: lines.astype("S"),
    ],
)
def test_strings_in_any_container(made, container):
    assert ninefold.solve_batch(container(made.puzzles), threads=3).solutions.tolist() == made.solutions.tolist()


def test_a_frame_with_a_column_for_each_cell(arrays):
    np.testing.assert_array_equal(ninefold.solve_batch(pd.DataFrame(arrays[0])).solutions, arrays[1])


def test_a_bad_row_costs_no_other_its_answer(made, arrays):
    rows = [made.puzzles[0], None, SMALL, made.puzzles[1][1:], SEVERAL, "11" + "." * 79, 12345, "\ud800", [[1]]]
    solved = ninefold.solve_batch(rows)
    assert solved.status[[0, 2, 4, 5]].tolist() == ["unique", "unique", "multiple", "none"]
    assert sorted(solved.errors) == np.flatnonzero(solved.status == "unreadable").tolist() == [1, 3, 6, 7, 8]
    assert solved.errors[3] == "found 80 cells where 81 are needed"
    assert solved.solutions[:3].tolist() == [made.solutions[0], None, ninefold.solve(SMALL)]

    grids = arrays[0].astype(int)
    grids[[5, 6, 299], [10, 0, 80]] = 256, -1, 10
    solved = ninefold.solve_batch(grids, threads=4)
    assert list(solved.errors) == [5, 6, 299]
    assert solved.errors[5].startswith("found 256 at r2c2")
    np.testing.assert_array_equal(solved.solutions, np.where(solved.ok[:, None], arrays[1], 0))


@pytest.mark.parametrize(
    ("batch", "error"),
    [
        (SMALL, TypeError),
        (np.zeros((9, 9), int), TypeError),
        (np.zeros((2, 80), int), ninefold.UnreadableError),
        (np.zeros((2, 3, 27), int), ValueError),
    ],
)
def test_what_is_no_batch_is_refused(batch, error):
    with pytest.raises(error):
        ninefold.solve_batch(batch)


def test_other_sizes_and_variants():
    made = ninefold.generate_batch(5, size=6, variant="diagonal", seed=2)
    grids = ninefold.to_array(made.puzzles).reshape(-1, 6, 6)
    assert ninefold.to_strings(ninefold.solve_batch(grids, variant="diagonal").solutions).tolist() == list(
        made.solutions
    )
    assert ninefold.solve_batch(made.puzzles).solutions.tolist() == list(made.solutions)
    assert not ninefold.solve_batch(grids).ok.all()


def test_counts_and_ratings_agree_with_single_calls(made):
    counted = ninefold.count_batch([SMALL, SEVERAL, "." * 81, ""], limit=10)
    assert (counted.counts.tolist(), counted.exact.tolist()) == ([1, 4, 10, 0], [True, True, False, False])
    assert ninefold.count_batch(["." * 81], limit=None, timeout=0.02).status.tolist() == ["gave-up"]
    singly = [ninefold.rate(puzzle) for puzzle in made.puzzles[:40]]
    rated, capped = ninefold.rate_batch(made.puzzles[:40]), ninefold.rate_batch(made.puzzles[:40], cap=2.5)
    for name in ("er", "ep", "ed", "grade", "technique"):
        assert getattr(rated, name).tolist() == [getattr(rating, name) for rating in singly]
    assert np.isinf(capped.er).any()
    np.testing.assert_array_equal(capped.er, np.where(rated.er > 2.5, np.inf, rated.er))


def test_predictions_are_scored_by_the_rules(arrays):
    puzzles, predictions = arrays[0], arrays[1].astype(int)
    predictions[0, np.flatnonzero(puzzles[0] == 0)[:3]] = -1, 0, 10
    predictions[1, np.flatnonzero(puzzles[1])[0]] = 0
    scores = ninefold.score(puzzles.reshape(-1, 9, 9), predictions)
    assert np.flatnonzero(~scores.right).tolist() == [0, 1]
    assert (scores.blank_cells - scores.right_cells)[:3].tolist() == [3, 0, 0]
    assert (scores.accuracy, scores.cell_accuracy) == (298 / 300, pytest.approx(1 - 3 / np.sum(puzzles == 0)))

    scores = ninefold.score([SEVERAL] * 6, [*ninefold.solutions(SEVERAL), "123434122143432?", "I give up"])
    assert (scores.right.sum(), scores.right_cells[4:].tolist(), list(scores.errors)) == (4, [7, 0], [5])
    with pytest.raises(ValueError, match="300 puzzles, but 299 predictions"):
        ninefold.score(puzzles, predictions[1:])


def test_solutions_are_shuffled_with_their_puzzles(made, arrays):
    shuffled = ninefold.shuffle(made.puzzles, arrays[1], copies=3, seed=1)
    assert len(set(shuffled.puzzles) | set(made.puzzles)) == 1200
    np.testing.assert_array_equal(
        ninefold.to_array(ninefold.solve_batch(shuffled.puzzles).solutions), shuffled.solutions
    )
    np.testing.assert_array_equal(ninefold.find_equivalents(shuffled.puzzles, arrays[0]).match, shuffled.source)
    rest = ninefold.shuffle(made.puzzles[100:], copies=3, seed=1, start=100, threads=1)
    assert rest.puzzles.tolist() == shuffled.puzzles[300:].tolist()
    assert ninefold.shuffle(["." * 64, made.puzzles[0]], copies=2).ok.tolist() == [False, False, True, True]


def test_equivalents_are_found_between_sets_and_within_one(made):
    a, b, c = made.puzzles[:3]
    disguised = ninefold.shuffle([b], seed=3).puzzles[0]
    found = ninefold.find_equivalents([a, disguised, "oops", "." * 81], ["oops", c, b, b])
    assert (found.match.tolist(), list(found.errors), list(found.against_errors)) == ([-1, 2, -1, -1], [2], [0])
    assert ninefold.find_equivalents([b, a, disguised, b]).match.tolist() == [-1, -1, 0, 0]
    assert not ninefold.find_equivalents([a], []).found.any()
    assert ninefold.canonical_batch([b, disguised]).forms.tolist() == [ninefold.canonical(b)] * 2


def test_parts_of_a_sequence_add_up_to_the_whole():
    # So few clues on so small a grid make repeats certain.
    order = {"size": 4, "seed": 3, "clues": 4, "pattern": "1.....1..1.....1"}
    whole = ninefold.generate_batch(300, **order).puzzles.tolist()
    assert len(set(whole)) < 300
    assert [line for start in (0, 150) for line in ninefold.generate_batch(150, start=start, **order).puzzles] == whole


def test_results_pickle_and_become_frames(made, arrays):
    rows = [made.puzzles[0], "oops"]
    asks = [
        ninefold.solve_batch,
        ninefold.count_batch,
        ninefold.rate_batch,
        ninefold.canonical_batch,
        ninefold.find_equivalents,
    ]
    for result in [*(ask(rows) for ask in asks), ninefold.score(rows, rows), ninefold.shuffle(rows)]:
        frame = result.to_pandas(index=["a", "b"])
        pd.testing.assert_frame_equal(pickle.loads(pickle.dumps(result)).to_pandas(frame.index), frame)
        assert (frame.status["b"], frame.error.isna().tolist()) == ("unreadable", [True, False])
        assert "1 unreadable" in repr(result)
    np.testing.assert_array_equal(ninefold.solve_batch(arrays[0]).to_pandas().solution[7], arrays[1][7])


def test_what_is_past_a_limit_is_refused():
    with pytest.raises(ValueError, match="limit of 100,000,000"):
        ninefold.generate_batch(100_000_001)
    with pytest.raises(ValueError, match="from 1 to 1024"):
        ninefold.solve_batch([], threads=1025)


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64, ">f8"])
def test_a_float_that_is_no_digit_is_named_as_it_is(dtype):
    puzzles = np.zeros((4, 81), dtype)
    puzzles[:, 0] = [3.5, np.inf, np.nan, 3]
    result = ninefold.solve_batch(puzzles)
    assert [str(result.errors[row]).split(" at ")[0] for row in (0, 1)] == ["found 3.5", "found inf"]
    assert list(result.status[2:]) == ["multiple"] * 2


@pytest.mark.parametrize("puzzles", [["." * 81], np.zeros((1, 81), np.uint8)])
@pytest.mark.parametrize("copies", [10**15, 2**63])
def test_a_result_that_cannot_fit_is_a_memory_error(puzzles, copies):
    with pytest.raises(MemoryError):
        ninefold.shuffle(puzzles, copies=copies)


@pytest.mark.parametrize("threads", [1, 3])
def test_a_long_list_keeps_each_solution_in_its_row(threads):
    few = [*ninefold.generate_batch(5, seed=1, clues=40).puzzles, "oops", "11" + "." * 79]
    expected = [ninefold.solve_batch([puzzle]).solutions[0] for puzzle in few]
    solved = ninefold.solve_batch(few * 6000, threads=threads)
    assert expected.count(None) == 2
    assert solved.solutions.tolist() == expected * 6000
    assert list(solved.errors) == list(range(5, 42_000, 7))


def test_score_finds_the_answer_in_a_reply_and_says_when_there_is_none():
    puzzle, solution = ".2.4...3....4...", "3214142323414132"
    replies = [f"{puzzle}\n{solution}", f"Sure! <answer>{solution}</answer>", "I could not do it", f"Well: {puzzle}"]
    scores = ninefold.score([puzzle] * 6, [*replies, "No idea, I fear.", ninefold.prompt(puzzle)])
    assert scores.right.tolist() == scores.answered.tolist() == [True, True, False, False, False, False]
    assert "no full grid" in scores.errors[2]
    assert "4 with no answer" in repr(scores)


def test_small_puzzles_are_shuffled_and_found_again():
    for size in 4, 6:
        made = ninefold.generate_batch(3, size=size, seed=1)
        x, y = ninefold.to_array(made.puzzles), ninefold.to_array(made.solutions)
        more = ninefold.shuffle(x, y, copies=4, seed=1)
        assert ninefold.score(more.puzzles, more.solutions).accuracy == 1
        assert (more.puzzles != x[more.source]).any()
        assert ninefold.find_equivalents(more.puzzles, against=made.puzzles).found.all()
        assert (ninefold.canonical_batch(more.puzzles).forms == ninefold.canonical_batch(x).forms[more.source]).all()


def test_a_6x6_with_upright_boxes_is_not_shuffled_into_one_without():
    assert "would be lost" in ninefold.shuffle([ninefold.generate(size=6, box=(3, 2), seed=1)]).errors[0]


def test_explain_batch_has_the_steps_of_explain_and_a_row_for_a_puzzle_without_any():
    puzzle = "........5.9.........41.79....3.9.2.......1..42..5..7......89.61...41..8..5...2..."
    explained = ninefold.explain_batch([puzzle, "oops", "." * 16])
    steps = ninefold.explain(puzzle).steps
    assert [(step.technique, step.text) for step in steps] == [(own.technique, own.text) for own in explained.steps[0]]
    assert [list(step.eliminations) for step in steps] == [own.eliminations.split() for own in explained.steps[0]]
    table = explained.to_pandas(["a", "b", "c"])
    assert table.index.tolist() == ["a"] * len(steps) + ["b", "c"]
    assert table["status"].tolist()[-3:] == ["unique", "unreadable", "multiple"]
