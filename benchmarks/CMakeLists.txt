add_executable(ladder ladder.cpp)
connect4_set_options(ladder)
target_link_libraries(ladder PRIVATE connect4_bots connect4_formats)

add_executable(reasons reasons.cpp)
connect4_set_options(reasons)
target_link_libraries(reasons PRIVATE connect4_coach connect4_formats)
