connect4_add_tests(solver USES solver SOURCES
  batch_test.cpp
  limits_test.cpp
  network_test.cpp
  pruning_rules_test.cpp
  published_test.cpp
  scores_test.cpp
  tables_test.cpp
  threads_test.cpp)
target_include_directories(test_solver PRIVATE ${PROJECT_SOURCE_DIR}/src/solver ${PROJECT_SOURCE_DIR}/benchmarks)
connect4_mark_search_paths(network_test.cpp pruning_rules_test.cpp)
