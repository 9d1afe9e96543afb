connect4_add_tests(link USES import SOURCES link_test.cpp)
