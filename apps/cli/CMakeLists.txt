find_package(CLI11 2.1 REQUIRED)
find_package(fmt 8 REQUIRED)
set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)
list(REMOVE_ITEM CURSES_LIBRARIES "${CURSES_FORM_LIBRARY}")

add_executable(connect4
  main.cpp
  commands/bench.cpp
  commands/book.cpp
  commands/book_build.cpp
  commands/book_work.cpp
  commands/coach_text.cpp
  commands/games.cpp
  commands/grade.cpp
  commands/grade_output.cpp
  commands/match.cpp
  commands/match_side.cpp
  commands/move.cpp
  commands/play.cpp
  commands/puzzle.cpp
  commands/puzzle_dialogue.cpp
  commands/review.cpp
  commands/review_text.cpp
  commands/solve.cpp
  commands/solve_output.cpp
  commands/table.cpp
  commands/ugi.cpp
  play/context.cpp
  play/game_file.cpp
  play/game_store.cpp
  play/kept_game.cpp
  play/plain_game.cpp
  screen/advice.cpp
  screen/app.cpp
  screen/board_view.cpp
  screen/canvas.cpp
  screen/game_screen.cpp
  screen/games_screen.cpp
  screen/layout.cpp
  screen/menu_screen.cpp
  screen/puzzle_screen.cpp
  screen/review_screen.cpp
  screen/scoreboard.cpp
  screen/terminal.cpp
  screen/widgets.cpp
  support/command_line.cpp
  support/console.cpp
  support/interrupt.cpp
  support/level_option.cpp
  support/line_reader.cpp
  support/move_prompt.cpp
  support/options.cpp
  support/position_input.cpp
  support/shared_options.cpp
  ugi/child_process.cpp
  ugi/engine_flags.cpp
  ugi/go.cpp
  ugi/outside_engine.cpp
  ugi/server.cpp
  ugi/setup.cpp
  ugi/thinker.cpp
  ugi/words.cpp)
connect4_set_options(connect4)
set_target_properties(connect4 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(connect4 PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${CURSES_INCLUDE_DIRS})
target_link_libraries(connect4 PRIVATE connect4::connect4 CLI11::CLI11 fmt::fmt Threads::Threads ${CURSES_LIBRARIES})
# From fmt 12.2 on, its light header offers fmt::format only on request.
target_compile_definitions(connect4 PRIVATE FMT_DEPRECATED_HEAVY_CORE)

# The only file that includes CLI11. Optimising it fully would add half a minute to the first build.
set_source_files_properties(support/command_line.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CONFIG:Release>:-Og> COMPILE_DEFINITIONS CONNECT4_VERSION="${PROJECT_VERSION}")

set_source_files_properties(ugi/server.cpp PROPERTIES COMPILE_DEFINITIONS CONNECT4_VERSION="${PROJECT_VERSION}")

install(TARGETS connect4)
