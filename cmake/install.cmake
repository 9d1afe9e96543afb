# The library with its CMake package, and the program with its docs. apps/cli/manual adds the man page.
include(CMakePackageConfigHelpers)

list(TRANSFORM layers PREPEND connect4_ OUTPUT_VARIABLE layer_targets)
set_target_properties(connect4_library PROPERTIES EXPORT_NAME connect4)
install(TARGETS connect4_library ${layer_targets} EXPORT connect4-targets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/connect4 TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/connect4)
install(EXPORT connect4-targets NAMESPACE connect4:: DESTINATION ${package_folder})
write_basic_package_version_file(connect4-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/connect4-config.cmake ${PROJECT_BINARY_DIR}/connect4-config-version.cmake
        DESTINATION ${package_folder})
install(FILES LICENSE TYPE DOC)

if(CONNECT4_BUILD_APP)
  install(TARGETS connect4)
  # The programs find these two by their place beside bin/. The browser app is there after `make site`.
  cmake_path(GET CMAKE_INSTALL_BINDIR PARENT_PATH root)
  cmake_path(APPEND root libexec OUTPUT_VARIABLE companion_folder)
  cmake_path(APPEND root share/connect4 OUTPUT_VARIABLE site_folder)
  if(CONNECT4_BUILD_LIVE)
    install(TARGETS connect4-live DESTINATION ${companion_folder})
  endif()
  install(DIRECTORY ${PROJECT_BINARY_DIR}/site DESTINATION ${site_folder} OPTIONAL)
  install(FILES deploy/connect4.service DESTINATION lib/systemd/system)
  install(DIRECTORY deploy TYPE DOC)
  install(FILES README.md CHANGELOG.md TYPE DOC)
  install(DIRECTORY docs TYPE DOC)
  if(PROJECT_IS_TOP_LEVEL)
    include(cmake/debian_package.cmake)
  endif()
endif()
