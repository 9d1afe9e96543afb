add_library(connect4_unpruned STATIC unpruned_solver.cpp)
connect4_set_options(connect4_unpruned)
target_link_libraries(connect4_unpruned PUBLIC connect4_test_support)
connect4_add_tests(unpruned USES unpruned SOURCES unpruned_solver_test.cpp)

add_executable(soak soak.cpp)
connect4_set_options(soak)
target_link_libraries(soak PRIVATE connect4_unpruned connect4_solver connect4_formats)
add_test(NAME SlowSoak.NoScoreDiffers COMMAND soak 10000 2)
