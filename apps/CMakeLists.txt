find_package(fmt 8 REQUIRED)

# Adds the static library connect4_app_<name>, from the present folder or the one of that name in it.
# USES names the parts that it may call.
function(add_part name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    list(TRANSFORM arg_SOURCES PREPEND ${name}/)
  endif()
  list(TRANSFORM arg_SOURCES APPEND .cpp)
  list(TRANSFORM arg_USES PREPEND connect4_app_)
  add_library(connect4_app_${name} STATIC ${arg_SOURCES})
  connect4_set_options(connect4_app_${name})
  # These wait for people, sockets and the library, so more would only lengthen the build.
  target_compile_options(connect4_app_${name} PRIVATE $<$<CONFIG:Release>:-Og>)
  target_include_directories(connect4_app_${name} PUBLIC ${PROJECT_SOURCE_DIR}/apps)
  target_link_libraries(connect4_app_${name} PUBLIC ${arg_USES} connect4_report connect4_import connect4_long_solve fmt::fmt)
  # From fmt 12.2 on, its light header offers fmt::format only on request.
  target_compile_definitions(connect4_app_${name} PUBLIC FMT_DEPRECATED_HEAVY_CORE)
  connect4_precompile(connect4_app_${name} apps HEADERS fmt/format.h nlohmann/json.hpp
                      OPTIONS -DFMT_DEPRECATED_HEAVY_CORE LIBRARIES fmt::fmt nlohmann_json::nlohmann_json)
endfunction()

add_subdirectory(tui)
add_subdirectory(cli)
if(CONNECT4_BUILD_LIVE)
  add_subdirectory(net)
  add_subdirectory(server)
endif()
