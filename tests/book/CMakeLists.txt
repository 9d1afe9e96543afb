connect4_add_tests(book USES solver SOURCES book_test.cpp built_in_test.cpp)
target_include_directories(test_book PRIVATE ${PROJECT_SOURCE_DIR}/src/solver)
target_compile_definitions(test_book PRIVATE CONNECT4_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
