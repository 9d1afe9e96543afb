connect4_add_tests(formats USES link SOURCES
  arrangement_test.cpp
  notation_test.cpp
  saved_game_test.cpp
  text_test.cpp)
target_compile_definitions(test_formats PRIVATE CONNECT4_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
