connect4_add_layer(train USES coach link SOURCES
  candidates.cpp
  dataset.cpp
  environments.cpp
  rating.cpp
  selection.cpp
  work_file.cpp)
