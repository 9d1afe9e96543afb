connect4_add_layer(bots USES solver SOURCES
  bots.cpp
  counting_board.cpp
  drop_search.cpp
  estimate.cpp
  fair_opening.cpp
  level_results.cpp
  levels.cpp
  match.cpp
  oracle.cpp
  perfect.cpp
  random_opening.cpp
  search.cpp
  search_board.cpp
  sight.cpp
  styled_search.cpp
  survey.cpp
  variant_search.cpp)
