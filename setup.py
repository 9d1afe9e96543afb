"""Builds the Python package's extension and command with the project's CMake files. See also pyproject.toml.

CMAKE_ARGS in the environment is passed on to CMake.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
CMAKE_NEEDED = (3, 22)


def has_cmake() -> bool:
    try:
        version = subprocess.run(["cmake", "--version"], capture_output=True, text=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return False
    return tuple(map(int, re.findall(r"\d+", version)[:2])) >= CMAKE_NEEDED


def configure(build: Path, options: list[str]) -> list[str]:
    """Returns the programs whose libraries this machine has. The extension needs only nlohmann/json."""
    command = ["cmake", "-S", str(ROOT), "-B", str(build), *options]
    for programs, live in ((["connect4", "connect4-live"], "ON"), (["connect4"], "OFF")):
        if (
            subprocess.run([*command, "-DCONNECT4_BUILD_APP=ON", f"-DCONNECT4_BUILD_LIVE={live}"]).returncode
            == 0
        ):
            return programs
        print(f"The package is built without {programs[-1]}, for the reason above.", file=sys.stderr)
        # It holds defaults that followed from the options that failed.
        (build / "CMakeCache.txt").unlink(missing_ok=True)
    subprocess.run([*command, "-DCONNECT4_BUILD_APP=OFF"], check=True)
    return []


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Any) -> None:
        import pybind11

        # pip builds in folders with random names. With the build as deep in the tree as `make` has it, and
        # every header under the root, the compiler's cache still serves the objects of either.
        with tempfile.TemporaryDirectory(dir=ROOT, prefix="build-") as folder:
            build = Path(folder)
            headers = shutil.copytree(pybind11.get_include(), build / "pybind11-include")
            options = [
                "-DCMAKE_BUILD_TYPE=Release",
                f"-DCMAKE_CXX_COMPILER_LAUNCHER=sh;{ROOT / 'scripts' / 'cached'}",
                "-DCONNECT4_BUILD_PYTHON=ON",
                "-DCONNECT4_INSTALL=OFF",
                f"-DCONNECT4_PYBIND11_INCLUDE={headers}",
                f"-DPython_EXECUTABLE={sys.executable}",
                *shlex.split(os.environ.get("CMAKE_ARGS", "")),
            ]
            programs = configure(build, options)
            os.environ.setdefault("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count() or 1))
            subprocess.run(["cmake", "--build", build, "--target", "connect4_python", *programs], check=True)

            target = Path(self.get_ext_fullpath(extension.name))
            shutil.rmtree(target.parent / "bin", ignore_errors=True)
            (target.parent / "bin").mkdir(parents=True)
            shutil.copy(build / "python" / "connect4" / target.name, target)
            for program in programs:
                shutil.copy(build / program, target.parent / "bin")


setup(
    version=re.findall(r"project\(connect4 VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0],
    packages=["connect4"],
    package_dir={"connect4": "bindings/python/connect4"},
    package_data={"connect4": ["py.typed", "*.pyi"]},
    include_package_data=False,
    ext_modules=[Extension("connect4._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
    setup_requires=[] if has_cmake() else ["cmake>={}.{}".format(*CMAKE_NEEDED)],
    options={"build": {"build_base": "build/wheel"}},
)
