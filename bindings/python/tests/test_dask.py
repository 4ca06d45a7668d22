"""Jobs on a real cluster of worker processes give what one process does."""

import contextlib
import os
import signal

import dask.dataframe as dd
import pandas as pd
import pytest
from distributed import Client, LocalCluster

import ninefold
import ninefold.dask


@pytest.fixture(scope="module")
def client():
    options = {"n_workers": 2, "threads_per_worker": 1, "processes": True, "dashboard_address": None}
    with LocalCluster(host="127.0.0.1", **options) as cluster, Client(cluster) as client:
        yield client


def assert_same(found, expected):
    pd.testing.assert_frame_equal(found[expected.columns], expected, check_dtype=False, check_index_type=False)


@pytest.mark.parametrize("kind", ["csv", "parquet"])
def test_partitioned_files_are_rated_and_solved(client, made, tmp_path, kind):
    table = pd.DataFrame({"id": range(300), "quiz": [line.replace(".", "0") for line in made.puzzles], "status": "new"})
    table.loc[[3, 200], "quiz"] = ["damaged", None]
    for start in range(0, 300, 50):
        getattr(table[start : start + 50], f"to_{kind}")(tmp_path / f"{start:03}.{kind}", index=False)
    frame = dd.read_csv(tmp_path / "*.csv", dtype={"quiz": str}) if kind == "csv" else dd.read_parquet(tmp_path)

    ninefold.dask.rate(frame, "quiz").to_parquet(tmp_path / "rated")
    rated = pd.read_parquet(tmp_path / "rated").sort_values("id", ignore_index=True)
    assert_same(rated, ninefold.rate_batch(table.quiz).to_pandas().rename(columns={"status": "ninefold_status"}))
    assert rated.status.eq("new").all()
    solved = ninefold.dask.solve(frame, "quiz").compute().reset_index()
    assert_same(solved, ninefold.solve_batch(table.quiz).to_pandas()[["solution"]])
    with pytest.raises(TypeError, match="dtype=str"):
        ninefold.dask.rate(frame, "id")


@pytest.mark.parametrize("partition_size", [17, 60])
def test_generating_survives_a_worker_that_is_ended_midway(client, tmp_path, partition_size):
    def end_the_worker_once(part):
        if part.index[0] >= 100:
            with contextlib.suppress(FileExistsError):
                (tmp_path / "ended").touch(exist_ok=False)
                os.kill(os.getpid(), signal.SIGKILL)
        return part

    made = ninefold.dask.generate(200, seed=9, start=5, difficulty="medium", partition_size=partition_size)
    made = made.map_partitions(end_the_worker_once, meta=made._meta)
    found = ninefold.dask.rate(made[["puzzle", "solution"]]).compute()

    assert (tmp_path / "ended").exists()
    alone = ninefold.generate_batch(200, seed=9, start=5, difficulty="medium").to_pandas().set_index("index")
    assert_same(found, alone.drop(columns="error"))


def test_steps_go_into_parquet_beside_their_puzzles(tmp_path):
    puzzles = [".2.4...3....4...", "oops", "1234341223414.2."]
    frame = dd.from_pandas(pd.DataFrame({"puzzle": puzzles}), npartitions=3)
    ninefold.dask.explain(frame).to_parquet(tmp_path)
    steps = pd.read_parquet(tmp_path)
    assert steps["puzzle"].tolist() == [puzzles[0]] * 12 + ["oops"] + [puzzles[2]] * 2
    assert steps["step"].fillna(0).tolist()[-4:] == [12, 0, 1, 2]
    assert steps["placements"].iloc[0] == "r1c1=3"
