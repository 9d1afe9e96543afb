connect4_add_layer(session SOURCES session.cpp USES rules)
