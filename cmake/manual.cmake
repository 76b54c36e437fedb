# Writes the manual page. The commands' part comes from the program, so it can't fall behind.
execute_process(COMMAND ${PROGRAM} help --roff OUTPUT_VARIABLE COMMANDS
                OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "${PROGRAM} could not list its commands")
endif()
configure_file(${TEMPLATE} swjudge.1 @ONLY)
execute_process(COMMAND gzip -9nf swjudge.1)
