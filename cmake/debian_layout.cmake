# CPack runs this on the staged files, to put them where and how Debian expects them.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
execute_process(COMMAND gzip -9n ${share}/man/man1/connect4.1 COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(COPY_FILE ${share}/doc/connect4/LICENSE ${share}/doc/connect4/copyright)

# These libraries are compiled into the program, and their licences ask for their notices.
foreach(library IN ITEMS libcli11-dev libfmt-dev nlohmann-json3-dev)
  if(EXISTS /usr/share/doc/${library}/copyright)
    file(COPY_FILE /usr/share/doc/${library}/copyright ${share}/doc/connect4/copyright.${library})
  endif()
endforeach()
