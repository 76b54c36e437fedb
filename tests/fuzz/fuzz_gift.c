/* Questions in the GIFT format. */
#include "fuzz/importer.h"

static bool read_gift(Reading *reading, const char *text, Found *found)
{
    return gift_read(reading, text, &found->questions);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_importer(data, size, read_gift);
}
