/* What the targets for the readers of imported files share. */
#ifndef TESTS_FUZZ_IMPORTER_H
#define TESTS_FUZZ_IMPORTER_H

#include "exchange/recognise.h"
#include "fuzz/fuzz.h"

/* Decodes the input and hands it to one reader. Aborts if what that finds, once written as an
 * import is stored, does not read back. */
int fuzz_importer(const uint8_t *data, size_t size, bool (*read)(Reading *, const char *, Found *));

#endif
