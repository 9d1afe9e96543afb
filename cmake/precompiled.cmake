# Most of the time that a file takes to compile goes on other people's headers, so the builds that only serve
# the checks parse those once. The program that ships is built without: g++ 12 is slower with them.

set(connect4_standard_headers
  algorithm array atomic chrono cmath cstdint filesystem functional map memory mutex optional span stdexcept
  string string_view thread unordered_set utility variant vector)
if(CONNECT4_PRECOMPILE_HEADERS)
  add_custom_target(connect4_precompiled)
endif()

# Gives `target` the precompiled header of `group`: the standard headers above, and HEADERS. OPTIONS and
# LIBRARIES are those that all of the group compile with, since a compiler refuses a header made with others.
function(connect4_precompile target group)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "HEADERS;OPTIONS;LIBRARIES")
  if(NOT CONNECT4_PRECOMPILE_HEADERS OR NOT (group STREQUAL tests OR CMAKE_BUILD_TYPE STREQUAL Sanitize))
    return()
  endif()
  set(owner connect4_precompiled_${group})
  if(NOT TARGET ${owner})
    file(CONFIGURE OUTPUT ${owner}.cpp CONTENT "")
    add_library(${owner} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${owner}.cpp)
    connect4_set_options(${owner})
    target_compile_options(${owner} PRIVATE ${arg_OPTIONS})
    target_link_libraries(${owner} PRIVATE ${arg_LIBRARIES})
    set(headers ${connect4_standard_headers} ${arg_HEADERS})
    list(TRANSFORM headers REPLACE ".+" "<\\0>")
    target_precompile_headers(${owner} PRIVATE ${headers})
    add_dependencies(connect4_precompiled ${owner})
  endif()
  target_precompile_headers(${target} REUSE_FROM ${owner})
endfunction()
