connect4_add_tests(long_solve USES long_solve SOURCES long_solve_test.cpp)
target_compile_definitions(test_long_solve PRIVATE CONNECT4_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
