connect4_add_layer(formats USES rules SOURCES
  arrangement.cpp
  describe.cpp
  notation.cpp
  text.cpp)

if(CONNECT4_WITH_FILES)
  find_package(nlohmann_json 3.10 REQUIRED)
  target_sources(connect4_formats PRIVATE
    grid_reader.cpp
    json_splitter.cpp
    kaggle_reader.cpp
    move_list_reader.cpp
    move_table_reader.cpp
    position_reader.cpp
    saved_game.cpp
    saved_game_file.cpp
    table_text.cpp
    uci_reader.cpp)
  target_link_libraries(connect4_formats PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
endif()
