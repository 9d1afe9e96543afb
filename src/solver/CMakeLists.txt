connect4_add_layer(solver USES rules platform SOURCES
  batch.cpp
  bench.cpp
  book/book.cpp
  book/book_file.cpp
  book/builder.cpp
  book/built_in.cpp
  book/layer.cpp
  book/numbering.cpp
  budget.cpp
  dispatch.cpp
  lines.cpp
  network_weights.cpp
  request.cpp
  search/avx2.cpp
  search/avx512.cpp
  search/portable.cpp
  solver.cpp
  table_space.cpp
  tables.cpp
  thread_pool.cpp
  variants/bound_table.cpp
  variants/misere.cpp
  variants/popout.cpp
  variants/popout_hold.cpp
  variants/popout_search.cpp)
if(NOT EMSCRIPTEN)
  target_link_libraries(connect4_solver PUBLIC Threads::Threads)
endif()

connect4_mark_search_paths(search/avx2.cpp search/avx512.cpp search/portable.cpp)

# The browser fetches the book separately, behind its first screen.
set(book ${PROJECT_SOURCE_DIR}/data/7x6.book)
if(NOT EMSCRIPTEN)
  # The hash is in the command line so that compiler caches, which do not see the assembler's input, notice a change.
  file(SHA1 ${book} book_hash)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${book})
  set_source_files_properties(book/built_in.cpp PROPERTIES
    COMPILE_DEFINITIONS "CONNECT4_BOOK_FILE=\"${book}\";CONNECT4_BOOK_HASH=\"${book_hash}\"")
endif()
