add_library(connect4_variant_reference STATIC reference.cpp)
connect4_set_options(connect4_variant_reference)
target_compile_options(connect4_variant_reference PRIVATE $<$<CONFIG:Sanitize>:-O1>)
target_link_libraries(connect4_variant_reference PUBLIC connect4_test_support)

connect4_add_tests(variants USES coach import live session variant_reference SOURCES
  coach_test.cpp
  opening_test.cpp
  rules_test.cpp
  solver_test.cpp)
target_include_directories(test_variants PRIVATE ${PROJECT_SOURCE_DIR}/src/solver)
