connect4_add_tests(readers USES formats SOURCES
  detection_test.cpp
  grid_test.cpp
  kaggle_test.cpp
  move_list_test.cpp
  reading.cpp
  uci_test.cpp)
