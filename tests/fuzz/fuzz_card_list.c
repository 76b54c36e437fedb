/* Card lists in JSON or CSV, and telling any file by its content. */
#include "fuzz/importer.h"

#include <string.h>

static bool read_card_list(Reading *reading, const char *text, Found *found)
{
    return recognise(reading, text, strlen(text), found);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_importer(data, size, read_card_list);
}
