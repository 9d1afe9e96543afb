find_package(nlohmann_json 3.10 REQUIRED)

connect4_add_layer(formats USES rules SOURCES
  arrangement.cpp
  describe.cpp
  move_list_reader.cpp
  notation.cpp
  position_reader.cpp
  saved_game.cpp
  saved_game_file.cpp
  text.cpp)
target_link_libraries(connect4_formats PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
