connect4_add_layer(live USES link SOURCES client.cpp live_game.cpp protocol.cpp)
