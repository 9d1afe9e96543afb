connect4_add_tests(json USES json SOURCES result_json_test.cpp)
