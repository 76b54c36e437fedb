pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Each test_NAME.c is a test program. Any other C file here is a helper that they all may use.
file(GLOB_RECURSE TEST_SOURCES CONFIGURE_DEPENDS *.c)
list(FILTER TEST_SOURCES EXCLUDE REGEX "/tests/fuzz/fuzz_[^/]*\\.c$")
set(HELPER_SOURCES ${TEST_SOURCES})
list(FILTER TEST_SOURCES INCLUDE REGEX "/test_[^/]*\\.c$")
list(FILTER HELPER_SOURCES EXCLUDE REGEX "/test_[^/]*\\.c$")

add_library(support STATIC ${HELPER_SOURCES})
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC judge PkgConfig::CMOCKA util)
set_source_files_properties(support/support.c PROPERTIES COMPILE_DEFINITIONS
  "SOURCE_DIRECTORY=\"${CMAKE_SOURCE_DIR}\";PROGRAM_PATH=\"${CMAKE_BINARY_DIR}/swjudge\"")

foreach(source ${TEST_SOURCES})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
  add_dependencies(${name} index)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
