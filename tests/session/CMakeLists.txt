connect4_add_tests(session SOURCES session_test.cpp USES session)
