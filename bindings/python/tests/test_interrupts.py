"""Endless work leaves Python free to run, and ends at Ctrl-C. Each call here would hang if it did not."""

import _thread
import signal
import threading

import numpy as np
import pytest

import ninefold

EMPTY = "." * 81


@pytest.fixture(autouse=True)
def ctrl_c_is_heard():
    """A shell starts its background jobs with Ctrl-C ignored, and Python leaves it so."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize(
    "endless",
    [
        lambda: ninefold.count(EMPTY, limit=None),
        lambda: ninefold.count_batch(np.zeros((10_000, 81), int), limit=None, threads=2),
        lambda: ninefold.generate(size=4, difficulty="extreme", timeout=None),
        lambda: sum(1 for _ in ninefold.solutions(EMPTY)),
    ],
)
def test_another_thread_runs_and_interrupts(endless):
    # The timer can fire only while the GIL is released.
    timer = threading.Timer(0.2, _thread.interrupt_main)
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        endless()
    assert ninefold.count("." * 16) == 288
