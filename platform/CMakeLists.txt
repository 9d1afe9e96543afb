# Every system call is in this folder. The library needs only system.hpp, which builds everywhere.
connect4_add_layer(platform USES rules SOURCES system.cpp)
target_include_directories(connect4_platform PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)

if(CONNECT4_BUILD_APP)
  find_library(UV_LIBRARY uv REQUIRED)
  add_library(connect4_app_platform STATIC files.cpp process.cpp signals.cpp streams.cpp)
  connect4_set_options(connect4_app_platform)
  target_compile_options(connect4_app_platform PRIVATE $<$<CONFIG:Release>:-O1>)
  target_link_libraries(connect4_app_platform PUBLIC connect4_platform connect4_formats PRIVATE ${UV_LIBRARY})
endif()
