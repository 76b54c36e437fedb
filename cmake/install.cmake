# The layout is fixed, because the program finds its content at ../share/swjudge.
add_custom_command(OUTPUT swjudge.1.gz
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:swjudge> -DVERSION=${PROJECT_VERSION}
          -DTEMPLATE=${CMAKE_SOURCE_DIR}/packaging/swjudge.1.in
          -P ${CMAKE_SOURCE_DIR}/cmake/manual.cmake
  DEPENDS swjudge packaging/swjudge.1.in cmake/manual.cmake VERBATIM)
add_custom_target(manual ALL DEPENDS swjudge.1.gz)

install(TARGETS swjudge DESTINATION bin)
install(DIRECTORY rulings questions cards schema DESTINATION share/swjudge)
install(FILES ${CMAKE_BINARY_DIR}/swjudge.1.gz DESTINATION share/man/man1)
install(FILES packaging/swjudge.bash DESTINATION share/bash-completion/completions RENAME swjudge)
install(FILES README.md DESTINATION share/doc/swjudge)
install(FILES packaging/copyright DESTINATION share/doc/swjudge)
install(DIRECTORY docs DESTINATION share/doc/swjudge)
# The index records its files' sizes and times, so it is made from the installed ones.
install(CODE [[
  set(content "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/swjudge")
  execute_process(COMMAND ${CMAKE_COMMAND} -E env "SWJUDGE_CONTENT=${content}"
                          "$<TARGET_FILE:swjudge>" check --write-index "${content}/index.db"
                  RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "The search index could not be written")
  endif()
  execute_process(COMMAND chmod 644 "${content}/index.db")
  list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_PREFIX}/share/swjudge/index.db")
]])

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The swjudge authors <swjudge@example.org>")
set(CPACK_PACKAGE_DESCRIPTION
    "Looks up rulings, trains judges for certification and plays out situations\nwith the rule cited at every step. It is unofficial.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
    GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS poppler-utils)
include(CPack)
