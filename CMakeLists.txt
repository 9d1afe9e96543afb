cmake_minimum_required(VERSION 3.22)
project(connect4 VERSION 1.0.0 DESCRIPTION "Connect Four: games, a coach and an exact solver" LANGUAGES CXX)

option(CONNECT4_BUILD_APP "Build the connect4 program" ${PROJECT_IS_TOP_LEVEL})
option(CONNECT4_BUILD_TESTS "Build the tests and the benchmarks" OFF)
option(CONNECT4_BUILD_FUZZERS "Build the fuzzers; the preset fuzz has their flags" OFF)
option(CONNECT4_BUILD_PYTHON "Build the Python package" OFF)
option(CONNECT4_INSTALL "Add the install rules and the Debian package" ${PROJECT_IS_TOP_LEVEL})

# Inside another project, the library builds with nothing but a compiler.
find_package(nlohmann_json 3.10 QUIET)
if(PROJECT_IS_TOP_LEVEL OR nlohmann_json_FOUND)
  set(with_files ON)
elseif(NOT DEFINED CONNECT4_WITH_FILES)
  message(STATUS "connect4: nlohmann/json was not found, so saved games and the position readers are left out")
  set(with_files OFF)
endif()
option(CONNECT4_WITH_FILES "Include saved games and the position readers, which need nlohmann/json" ${with_files})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/targets.cmake)
find_package(Threads REQUIRED)

# The whole library. Each folder below adds one layer to it and may link only the layers listed before it.
add_library(connect4_library INTERFACE)
add_library(connect4::connect4 ALIAS connect4_library)
set(layers rules formats session solver bots coach)
foreach(layer IN LISTS layers)
  add_subdirectory(src/${layer})
endforeach()

if(CONNECT4_BUILD_APP)
  add_subdirectory(apps/cli)
endif()

if(CONNECT4_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(benchmarks)
elseif(CONNECT4_BUILD_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()

if(CONNECT4_BUILD_PYTHON)
  add_subdirectory(bindings/python)
endif()

if(CONNECT4_INSTALL)
  include(cmake/install.cmake)
endif()
