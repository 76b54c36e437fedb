cmake_minimum_required(VERSION 3.18)
project(swjudge VERSION 1.1.0 LANGUAGES C
        DESCRIPTION "Rulings, training and rules cores for judges of Star Wars tabletop games")

find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA QUIET IMPORTED_TARGET cmocka)
option(SWJUDGE_TESTS "Build the tests; needs cmocka, and is on if that is there" ${CMOCKA_FOUND})
option(SWJUDGE_STRICT "Treat warnings as errors" OFF)
option(SWJUDGE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(SWJUDGE_FUZZ "Build the libFuzzer targets in place of the tests; needs clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The rules cores are many small functions in many files, and a search calls them millions of times.
include(CheckIPOSupported)
check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE)

add_compile_definitions(_GNU_SOURCE)
# Tables leave out the members that they don't need, and messages are cut to fit on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wformat=2 -Wstrict-prototypes
                    -Wmissing-prototypes -Wwrite-strings -Wvla -Wundef
                    -Wno-missing-field-initializers -Wno-format-zero-length -Wno-overlength-strings
                    $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>)
if(SWJUDGE_STRICT)
  add_compile_options(-Werror)
endif()
if(SWJUDGE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(SWJUDGE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()

find_package(Iconv REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET libxml-2.0 sqlite3 jansson libutf8proc)
pkg_check_modules(READLINE REQUIRED IMPORTED_TARGET readline)
find_library(CSV_LIBRARY csv REQUIRED)

file(GLOB_RECURSE SOURCES CONFIGURE_DEPENDS src/*.c)
list(FILTER SOURCES EXCLUDE REGEX "/src/(cli/([a-z]+/)?|web/)[^/]*$")
add_library(judge STATIC ${SOURCES})
target_include_directories(judge PUBLIC src)
target_compile_definitions(judge PUBLIC SWJUDGE_VERSION="${PROJECT_VERSION}")
target_link_libraries(judge PUBLIC PkgConfig::LIBRARIES Iconv::Iconv ${CSV_LIBRARY} m)

file(GLOB_RECURSE TERMINAL_SOURCES CONFIGURE_DEPENDS src/cli/*.c)
add_executable(swjudge ${TERMINAL_SOURCES})
target_link_libraries(swjudge PRIVATE judge PkgConfig::READLINE)
# Tells the program in the build tree where its content is; see src/base/places.c.
file(WRITE ${CMAKE_BINARY_DIR}/swjudge.content "${CMAKE_SOURCE_DIR}")

# An index beside the program spares its first run, and each test, the work of building one.
file(GLOB_RECURSE CONTENT CONFIGURE_DEPENDS rulings/*.xml questions/*.xml cards/*.xml)
add_custom_command(OUTPUT index.db
  COMMAND ${CMAKE_COMMAND} -E env --unset=SWJUDGE_CONTENT $<TARGET_FILE:swjudge>
          check --write-index index.db
  DEPENDS swjudge ${CONTENT} VERBATIM)
add_custom_target(index ALL DEPENDS index.db)

include(cmake/install.cmake)

if(SWJUDGE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
