/* Questions in CSV or TSV. */
#include "fuzz/importer.h"

static bool read_question_table(Reading *reading, const char *text, Found *found)
{
    return table_read(reading, text, &found->questions);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_importer(data, size, read_question_table);
}
