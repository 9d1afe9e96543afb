find_package(SQLite3 3.27 REQUIRED)

add_part(server USES net options play SOURCES
  hub rooms server site store)
target_link_libraries(connect4_app_server PRIVATE SQLite::SQLite3)
