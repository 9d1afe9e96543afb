connect4_add_layer(rules SOURCES board.cpp game.cpp rules.cpp score.cpp)
