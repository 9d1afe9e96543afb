add_executable(ladder ladder.cpp)
connect4_set_options(ladder)
target_link_libraries(ladder PRIVATE connect4_bots connect4_formats)

add_executable(reasons reasons.cpp)
connect4_set_options(reasons)
target_link_libraries(reasons PRIVATE connect4_coach connect4_formats)

add_executable(tune_ordering EXCLUDE_FROM_ALL tune_ordering.cpp)
connect4_set_options(tune_ordering)
target_include_directories(tune_ordering PRIVATE ${PROJECT_SOURCE_DIR}/src/solver)
target_link_libraries(tune_ordering PRIVATE connect4_solver connect4_test_support)
