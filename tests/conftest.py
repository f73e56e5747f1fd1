import gc
import json
import os
from dataclasses import dataclass

import pytest

# Before NumPy loads: the tests' matrices are small, and the workers already fill the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# The tests read English pages, whoever runs them.
os.environ["LC_ALL"] = "C.UTF-8"


def pytest_collection_finish():
    """Otherwise a tenth of the time goes on searching the tests themselves for garbage."""
    gc.freeze()
    gc.set_threshold(50_000)


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty folder, and checks its exit status."""
    from sprtprint.cli.app import run

    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, status=0):
        result = Run(run([str(argument) for argument in arguments]), *capsys.readouterr())
        assert result.status == status, result.out + result.err
        return result

    return invoke


@pytest.fixture
def bank(tmp_path):
    from support import write_bank

    return write_bank(tmp_path / "bank.csv")
