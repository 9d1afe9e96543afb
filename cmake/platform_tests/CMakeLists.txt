# The tests of the solvers for a compiler or processor that the system's GoogleTest was not built for.
# scripts/check-platform configures this folder.
cmake_minimum_required(VERSION 3.22)
project(connect4_platform_tests CXX C)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
set(GTEST_SOURCE /usr/src/googletest CACHE PATH "The source of GoogleTest")
add_subdirectory(${GTEST_SOURCE} googletest EXCLUDE_FROM_ALL)
add_subdirectory(${root} library EXCLUDE_FROM_ALL)

file(GLOB sources CONFIGURE_DEPENDS ${root}/tests/solver/*.cpp ${root}/tests/support/*.cpp)
add_executable(solver_tests ${sources} ${root}/tests/variants/reference.cpp ${root}/tests/variants/solver_test.cpp)
connect4_set_options(solver_tests)
target_compile_options(solver_tests PRIVATE -O0)
connect4_mark_search_paths(${root}/tests/solver/network_test.cpp ${root}/tests/solver/pruning_rules_test.cpp)
target_include_directories(solver_tests PRIVATE ${root}/tests ${root}/src/solver ${root}/benchmarks)
set_source_files_properties(${root}/tests/support/positions.cpp PROPERTIES COMPILE_DEFINITIONS CONNECT4_DATA_DIR="")
target_link_libraries(solver_tests PRIVATE connect4_solver connect4_link gmock gtest_main)
