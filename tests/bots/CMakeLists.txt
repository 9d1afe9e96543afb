connect4_add_tests(bots USES bots SOURCES levels_test.cpp match_test.cpp perfect_test.cpp search_test.cpp)
