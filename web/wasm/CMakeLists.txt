# The library as WebAssembly. scripts/web runs this under emcmake.
cmake_minimum_required(VERSION 3.18)
get_filename_component(ROOT ${CMAKE_CURRENT_SOURCE_DIR}/../.. ABSOLUTE)
file(STRINGS ${ROOT}/CMakeLists.txt declaration REGEX "^project\\(")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${declaration}")
project(swjudge-wasm VERSION ${version} LANGUAGES C)

include(libraries.cmake)

file(GLOB_RECURSE SOURCES CONFIGURE_DEPENDS ${ROOT}/src/*.c)
list(FILTER SOURCES EXCLUDE REGEX "/src/cli/|/pdftotext\\.c$")
add_executable(core ${SOURCES})
target_include_directories(core PRIVATE ${ROOT}/src)
target_compile_definitions(core PRIVATE _GNU_SOURCE SWJUDGE_VERSION="${PROJECT_VERSION}")
target_compile_options(core PRIVATE -std=c17 -Os)
# What runs at every key is built for speed, with the vector instructions that the gists need.
set(KEYED ${SOURCES})
list(FILTER KEYED INCLUDE REGEX "/src/corpus/(search/|index/gist\\.c$)")
set_source_files_properties(${KEYED} PROPERTIES COMPILE_OPTIONS "-O2;-msimd128")
target_link_libraries(core PRIVATE ${LIBRARIES})
# Linking at -Os takes minutes and saves little.
target_link_options(core PRIVATE -O1 --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0
  -sENVIRONMENT=worker -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sTOTAL_STACK=4MB
  -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM
  --js-library=${CMAKE_CURRENT_SOURCE_DIR}/page.js
  -sEXPORTED_FUNCTIONS=_malloc,_free,_web_open,_web_call,_web_close
  -sEXPORTED_RUNTIME_METHODS=FS,ENV,UTF8ToString,allocateUTF8)
set_target_properties(core PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/page.js)
