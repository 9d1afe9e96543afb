connect4_add_layer(live USES formats SOURCES client.cpp live_game.cpp protocol.cpp)
