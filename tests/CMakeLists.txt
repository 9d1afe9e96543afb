find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

set(CONNECT4_DATA_DIR ${PROJECT_SOURCE_DIR}/../shared/data CACHE PATH
    "Outside test data; tests that need it are skipped where it is missing")

add_library(connect4_test_support STATIC support/minimax.cpp support/positions.cpp support/rule_sets.cpp)
connect4_set_options(connect4_test_support)
target_include_directories(connect4_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
set_source_files_properties(support/positions.cpp PROPERTIES
  COMPILE_DEFINITIONS CONNECT4_DATA_DIR="${CONNECT4_DATA_DIR}")
target_link_libraries(connect4_test_support PUBLIC connect4_rules)

# Adds the GoogleTest program test_<name>, linked with the layers in USES. Property tests get a fixed seed.
function(connect4_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(test_${name} ${arg_SOURCES})
  connect4_set_options(test_${name})
  set_target_properties(test_${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
  # Optimising test bodies doubles their build time and buys nothing.
  target_compile_options(test_${name} PRIVATE -O0)
  list(TRANSFORM arg_USES PREPEND connect4_)
  target_link_libraries(test_${name} PRIVATE ${arg_USES} connect4_test_support GTest::gmock GTest::gtest_main
                                             rapidcheck)
  connect4_precompile(test_${name} tests HEADERS gmock/gmock.h rapidcheck.h OPTIONS -O0 -fPIE
                      LIBRARIES GTest::gmock rapidcheck)
  gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${name}
                       ENVIRONMENT RC_PARAMS=seed=4)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
