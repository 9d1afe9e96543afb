# Short names for the usual jobs. The build itself is CMakeLists.txt and CMakePresets.json.

JOBS ?= $(or $(CMAKE_BUILD_PARALLEL_LEVEL),$(shell getconf _NPROCESSORS_ONLN))
PREFIX ?= /usr/local
MAKEFLAGS += --no-print-directory

.PHONY: all play test install format clean
.NOTPARALLEL:

# Builds build/connect4.
all:
	@scripts/setup play
	@test -f build/Makefile -o -f build/build.ninja || cmake --preset release
	@cmake --build build --target connect4 --parallel $(JOBS)

play: all
	@build/connect4

test:
	@scripts/setup play test
	cmake --preset test
	cmake --build --preset test --parallel $(JOBS)
	ctest --preset test --parallel $(JOBS)

install: all
	cmake --install build --prefix $(PREFIX)

format:
	git ls-files -z '*.cpp' '*.hpp' | xargs -0 clang-format-19 -i
	git ls-files -z '*.py' '*.pyi' | xargs -0 scripts/python -m black --quiet

clean:
	rm -rf build
