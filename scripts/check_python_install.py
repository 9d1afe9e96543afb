"""Installs the Python package as its users do, each time into a clean environment outside the checkout.

One install is from a wheel that is built from the source distribution, and one from a git URL. pip isolates
each build as usual. It needs no network: in place of an index it gets wheels that are packed from this
interpreter's own NumPy, pybind11, setuptools and wheel, so whatever else the package needed would be missed.
A third install is the guide's for a machine that is offline: with those four in place, and no index at all.
"""

import importlib.metadata
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from checkout import ROOT, copy_into_repository, run

DEPENDENCIES = ("numpy", "pybind11", "setuptools", "wheel")
SMOKE_TEST = """
import pathlib, sys
import numpy, connect4

package = pathlib.Path(connect4.__file__).parent
assert package.is_relative_to(sys.prefix), package
assert (package / "py.typed").is_file() and (package / "_core.pyi").is_file()
solver = connect4.Solver()
assert solver.solve_batch(numpy.array(["4455", "44553"])).tolist() == [18, -18]
extension = pathlib.Path(connect4._core.__file__).read_bytes()
for book in sys.argv[1:]:
    assert pathlib.Path(book).read_bytes() in extension, f"{book} is not built in"
report = connect4.grade(connect4.Bot("perfect"), count=3, rules=connect4.Rules(5, 4))
assert report.overall.keeps_outcome.hits == 3, report
try:
    import connect4.dask
except ModuleNotFoundError as error:
    assert "dask extra" in str(error)
else:
    raise AssertionError("the environment is not clean")
"""


def pack_installed(name: str, folder: Path) -> None:
    installed = importlib.metadata.distribution(name)
    site = Path(str(installed.locate_file("")))
    tops = {name, f"{name}.libs", *(installed.read_text("top_level.txt") or "").split()}
    stem = f"{name}-{installed.version}"
    with zipfile.ZipFile(folder / f"{stem}-py3-none-any.whl", "w", strict_timestamps=False) as wheel:
        for top in tops:
            for parent, _, files in os.walk(site / top, followlinks=True):
                for path in (Path(parent, file) for file in files if not file.endswith(".pyc")):
                    if path.exists():
                        wheel.write(path, path.relative_to(site))
        for file, text in {
            "METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {installed.version}\n",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "RECORD": "",
            "entry_points.txt": installed.read_text("entry_points.txt") or "",
        }.items():
            wheel.writestr(f"{stem}.dist-info/{file}", text)


def check_command(environment: Path) -> None:
    for command in ([f"{environment}/bin/connect4"], [f"{environment}/bin/python", "-m", "connect4"]):
        answer = subprocess.check_output([*command, "solve", "4455"], cwd=environment.parent)
        if answer != b"4455 18\n":
            raise SystemExit(f"{command} answered {answer!r}")


def check_install(requirement: str, environment: Path, *, offline: bool = False) -> None:
    scratch, python = environment.parent, environment / "bin" / "python"
    run(sys.executable, "-m", "venv", environment, cwd=scratch)
    install: list[str | Path] = [python, "-m", "pip", "install", "--no-compile"]
    if offline:
        run(*install, *DEPENDENCIES, cwd=scratch)
        install = ["env", "-u", "PIP_FIND_LINKS", *install, "--no-build-isolation"]
    run(*install, requirement, cwd=scratch)
    run(python, "-I", "-c", SMOKE_TEST, *ROOT.glob("data/*.book"), cwd=scratch)
    print(f"The package installs and works from {environment.name.replace('-', ' ')}.", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        index, repository = scratch / "index", scratch / "repository"
        index.mkdir()
        for dependency in DEPENDENCIES:
            pack_installed(dependency, index)
        copy_into_repository(repository)

        os.environ.pop("PYTHONPATH", None)
        os.environ.update(PIP_NO_INDEX="1", PIP_FIND_LINKS=str(index), PIP_NO_CACHE_DIR="1")
        run(sys.executable, "-m", "build", "--outdir", scratch / "dist", repository, cwd=scratch)
        (wheel,) = (scratch / "dist").glob("connect4_kit-*.whl")
        check_install(str(wheel), scratch / "a-wheel")
        check_command(scratch / "a-wheel")

        # Without the command's libraries, the rest of the package must still install.
        os.environ["CMAKE_ARGS"] = " ".join(
            f"-DCMAKE_DISABLE_FIND_PACKAGE_{package}=ON" for package in ("CLI11", "fmt", "Curses")
        )
        check_install(f"git+{repository.as_uri()}", scratch / "a-git-URL")
        check_install(str(repository), scratch / "an-offline-checkout", offline=True)


if __name__ == "__main__":
    main()
