connect4_add_tests(rules SOURCES board_test.cpp game_test.cpp score_test.cpp USES rules)
