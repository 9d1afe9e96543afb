add_executable(ladder ladder.cpp)
connect4_set_options(ladder)
target_link_libraries(ladder PRIVATE connect4_bots connect4_formats)
