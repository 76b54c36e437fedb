pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Each test_NAME.c is a test program. Any other C file here is a helper that they all may use.
file(GLOB_RECURSE TEST_SOURCES CONFIGURE_DEPENDS *.c)
list(FILTER TEST_SOURCES EXCLUDE REGEX "/tests/fuzz/(fuzz_[^/]*|replay)\\.c$")
set(HELPER_SOURCES ${TEST_SOURCES})
list(FILTER TEST_SOURCES INCLUDE REGEX "/test_[^/]*\\.c$")
list(FILTER HELPER_SOURCES EXCLUDE REGEX "/test_[^/]*\\.c$")

add_library(support STATIC ${HELPER_SOURCES} ../src/cli/terminal/wrap.c)
target_include_directories(support PUBLIC .)
# cmocka 2 has new names for some assertions, which cmocka 1 lacks.
if(CMOCKA_VERSION VERSION_GREATER_EQUAL 2)
  target_compile_options(support PUBLIC -Wno-deprecated-declarations)
endif()
target_link_libraries(support PUBLIC judge PkgConfig::CMOCKA util)
set_source_files_properties(support/support.c PROPERTIES COMPILE_DEFINITIONS
  "SOURCE_DIRECTORY=\"${CMAKE_SOURCE_DIR}\";PROGRAM_PATH=\"${CMAKE_BINARY_DIR}/swjudge\"")

file(GLOB FUZZ_SOURCES CONFIGURE_DEPENDS fuzz/fuzz_*.c)
foreach(source ${FUZZ_SOURCES})
  get_filename_component(name ${source} NAME_WE)
  string(REPLACE fuzz_ "" seeds ${name})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
  if(SWJUDGE_FUZZ)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(${name} PRIVATE fuzz/replay.c)
    add_test(NAME ${name} COMMAND ${name} ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/seeds/${seeds})
  endif()
endforeach()
if(SWJUDGE_FUZZ)
  return()
endif()

foreach(source ${TEST_SOURCES})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
  add_dependencies(${name} index)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# For scripts/fit-lookup. It is built with the tests so that it keeps up with the library.
add_executable(lookup_probe ../scripts/lookup/probe.c)
target_link_libraries(lookup_probe PRIVATE judge)
