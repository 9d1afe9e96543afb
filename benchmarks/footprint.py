#!/usr/bin/env python3
"""Shows how the time and peak memory of `connect4 solve` follow its input and its --memory.

    benchmarks/footprint.py [PROGRAM]

Needs GNU time. Exits with 1 if peak memory is ever more than 32 MB above --memory.
"""

import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

SPARE_MB = 32


def measure(program: str, arguments: list[str]) -> tuple[float, float]:
    """Seconds and peak megabytes. A child of this process would count Python's memory as its own."""
    command = ["time", "--format", "%e %M", program, "solve", "--no-book", *arguments]
    result = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    seconds, kilobytes = result.stderr.splitlines()[-1].split()
    return float(seconds), int(kilobytes) / 1024


def random_lines(program: str, count: int) -> list[str]:
    """Different unfinished positions with 26 discs."""
    chance = random.Random(1)
    lines: set[str] = set()
    while len(lines) < count:
        games = ("".join(chance.sample("1234567" * 6, 26)) + "\n" for _ in range(count))
        command = [program, "move", "--level", "beginner"]
        result = subprocess.run(command, input="".join(games), capture_output=True, text=True)
        lines.update(line.split()[0] + "\n" for line in result.stdout.splitlines())
    return chance.sample(sorted(lines), count)


def show_growth(program: str) -> None:
    lines = random_lines(program, 500_000)
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, "few"), Path(folder, "many")]
        paths[0].write_text("".join(lines[: len(lines) // 10]))
        paths[1].write_text("".join(lines))
        runs = [
            [measure(program, ["--memory", "2", "--file", str(path)]) for path in paths] for _ in range(5)
        ]
    time_ratio = statistics.median(many[0] / few[0] for few, many in runs)
    few_mb, many_mb = (statistics.median(run[size][1] for run in runs) for size in range(2))
    print(
        f"{len(lines):,} lines take {time_ratio:.1f} times as long as a tenth of them, "
        f"and {many_mb:.1f} MB against {few_mb:.1f} MB"
    )


def main() -> int:
    program = sys.argv[1] if len(sys.argv) > 1 else "build/connect4"
    show_growth(program)
    print(f"An easy position with --memory 4096: {measure(program, ['--memory', '4096', '4455'])[1]:.1f} MB")
    excess = 0.0
    for memory in (1, 64, 256):
        arguments = ["--memory", str(memory), "--threads", "8", "--size", "8x8", "--timeout", "5", "start"]
        peak = measure(program, arguments)[1]
        excess = max(excess, peak - memory)
        print(f"A hard position on 8 threads with --memory {memory}: {peak:.1f} MB")
    return 0 if excess <= SPARE_MB else 1


if __name__ == "__main__":
    sys.exit(main())
