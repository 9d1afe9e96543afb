find_package(OpenSSL REQUIRED)
find_library(WEBSOCKETS_LIBRARY websockets REQUIRED)
find_library(UV_LIBRARY uv REQUIRED)

add_part(net SOURCES
  address http network secret)
target_link_libraries(connect4_app_net PRIVATE ${WEBSOCKETS_LIBRARY} ${UV_LIBRARY} OpenSSL::SSL)
