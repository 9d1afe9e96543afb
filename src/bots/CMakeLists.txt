connect4_add_layer(bots SOURCES bots.cpp sight.cpp estimate.cpp field.cpp instinct.cpp levels.cpp match.cpp
                                meter.cpp oracle.cpp perfect.cpp search.cpp
                   USES solver)
