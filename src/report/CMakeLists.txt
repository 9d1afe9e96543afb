connect4_add_layer(report USES json SOURCES
  solved_position.cpp
  tables.cpp)
