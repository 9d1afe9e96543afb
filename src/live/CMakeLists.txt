connect4_add_layer(live USES formats SOURCES live_game.cpp protocol.cpp)
