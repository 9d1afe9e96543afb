import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import connect4


@pytest.fixture(scope="session")
def solver():
    return connect4.Solver(threads=2, memory_mb=64)


@pytest.fixture
def outside_data():
    folder = Path(os.environ.get("CONNECT4_DATA_DIR", ""))
    if not (folder / "pons").is_dir():
        pytest.skip("no outside data")
    return folder


@pytest.fixture
def command():
    """Runs the connect4 command, and returns its lines of JSON."""
    program = os.environ.get("CONNECT4_PROGRAM") or pytest.skip("CONNECT4_PROGRAM is not set")

    def run(*arguments):
        output = subprocess.run([program, *arguments, "--json"], capture_output=True, check=True).stdout
        return [json.loads(line) for line in output.splitlines()]

    return run


@pytest.fixture
def script():
    """Starts Python on some code, and kills it at the end of the test if need be."""
    started = []

    def start(code):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        started.append(subprocess.Popen([sys.executable, "-u", "-c", code], **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()
