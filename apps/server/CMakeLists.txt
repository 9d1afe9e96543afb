find_package(SQLiteCpp 3.2 REQUIRED)
find_package(ZLIB REQUIRED)

add_part(server USES net platform SOURCES
  hosted_games hub server site store)
target_link_libraries(connect4_app_server PRIVATE SQLiteCpp ZLIB::ZLIB)
