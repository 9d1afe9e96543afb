connect4_add_layer(live USES json link SOURCES client.cpp live_game.cpp protocol.cpp)
