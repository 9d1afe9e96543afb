"""Builds the Python package's extension with the project's own CMake files. The rest is in pyproject.toml.

CMAKE_ARGS in the environment is passed on to CMake.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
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


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Any) -> None:
        import pybind11

        build = Path(self.build_temp).resolve()
        # pip builds in folders with random names. With every header under one root, ccache can still help.
        headers = shutil.copytree(pybind11.get_include(), build / "pybind11-include", dirs_exist_ok=True)
        environment = {"CMAKE_BUILD_PARALLEL_LEVEL": str(os.cpu_count() or 1), **os.environ}
        options = [
            "-DCMAKE_BUILD_TYPE=Release",
            "-DCONNECT4_BUILD_APP=OFF",
            "-DCONNECT4_BUILD_PYTHON=ON",
            "-DCONNECT4_INSTALL=OFF",
            "-DCONNECT4_WITH_FILES=OFF",
            f"-DCONNECT4_PYBIND11_INCLUDE={headers}",
            f"-DPython_EXECUTABLE={sys.executable}",
        ]
        if shutil.which("ccache"):
            options.append("-DCMAKE_CXX_COMPILER_LAUNCHER=ccache")
            environment["CCACHE_BASEDIR"] = str(ROOT)
        options += shlex.split(os.environ.get("CMAKE_ARGS", ""))
        subprocess.run(["cmake", "-S", ROOT, "-B", build, *options], env=environment, check=True)
        subprocess.run(
            ["cmake", "--build", build, "--target", "connect4_python"], env=environment, check=True
        )

        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(build / "python" / "connect4" / target.name, target)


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
