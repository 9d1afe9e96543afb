connect4_add_tests(import USES import SOURCES
  detection_test.cpp
  drawing_styles_test.cpp
  grid_test.cpp
  kaggle_test.cpp
  move_list_test.cpp
  pasted_boards_test.cpp
  pasted_moves_test.cpp
  pasted_samples_test.cpp
  reading.cpp
  turn_test.cpp
  uci_test.cpp
  unknown_parts_test.cpp)
target_compile_definitions(test_import PRIVATE CONNECT4_IMPORT_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
