connect4_add_layer(rules SOURCES board.cpp game.cpp rules.cpp score.cpp version.cpp)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS CONNECT4_VERSION="${PROJECT_VERSION}")
