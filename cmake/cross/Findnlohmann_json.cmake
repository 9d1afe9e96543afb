# nlohmann/json is only headers, so the host's copy serves. It is reached through a link, because putting the
# host's whole include folder on the path would hide the C library of the target.
if(NOT TARGET nlohmann_json::nlohmann_json)
  find_path(NLOHMANN_JSON_HOST_DIR nlohmann/json.hpp
            PATHS /usr/include /usr/local/include /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/host_include)
  file(CREATE_LINK ${NLOHMANN_JSON_HOST_DIR}/nlohmann ${CMAKE_BINARY_DIR}/host_include/nlohmann SYMBOLIC)
  add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED GLOBAL)
  target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${CMAKE_BINARY_DIR}/host_include)
endif()
set(nlohmann_json_FOUND TRUE)
