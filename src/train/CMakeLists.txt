connect4_add_layer(train USES coach formats SOURCES
  candidates.cpp
  dataset.cpp
  environments.cpp
  rating.cpp
  selection.cpp
  work_file.cpp)
