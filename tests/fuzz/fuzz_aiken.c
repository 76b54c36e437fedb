/* Questions in the Aiken format. */
#include "fuzz/importer.h"

static bool read_aiken(Reading *reading, const char *text, Found *found)
{
    return aiken_read(reading, text, &found->questions);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_importer(data, size, read_aiken);
}
