"""The examples of the manual and of the docstrings run as printed."""

import doctest
import re
import shutil
import subprocess
import sys

import pytest

import ninefold


@pytest.fixture
def manual(root, tmp_path, monkeypatch):
    shutil.copytree(root / "samples", tmp_path / "samples")
    monkeypatch.chdir(tmp_path)
    return (root / "docs/python.md").read_text()


def passes(test):
    return doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed == 0


def test_the_sessions_of_the_manual(manual):
    sessions = "\n".join(re.findall(r"```pycon\n(.*?)```", manual, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(sessions, {}, "python.md", None, 0)
    assert test.examples
    assert passes(test)


def test_the_dask_job_of_the_manual(manual, tmp_path):
    (job,) = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    (tmp_path / "job.py").write_text(job)
    subprocess.run([sys.executable, "job.py"], check=True)
    assert len(list((tmp_path / "rated").glob("*.parquet"))) == 4


def test_the_docstrings():
    public = [ninefold, *(getattr(ninefold, name) for name in ninefold.__all__)]
    assert all(thing.__doc__ for thing in public)
    parse = doctest.DocTestParser().get_doctest
    assert all(passes(parse(thing.__doc__, dict(vars(ninefold)), thing.__name__, None, 0)) for thing in public)
