from pathlib import Path

import pytest

import ninefold


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[3]


@pytest.fixture(scope="session")
def made():
    """Puzzles of all grades with their solutions, as strings."""
    return ninefold.generate_batch(300, seed=7, symmetry="none")
