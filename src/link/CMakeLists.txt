connect4_add_layer(link USES formats SOURCES
  fields.cpp
  link.cpp)
