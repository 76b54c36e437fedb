/* A backup of progress. */
#include "exchange/backup.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *file = size > 0 ? fmemopen((void *)data, size, "r") : NULL;
    if (!file)
        return 0;
    Reading reading = {.file = "input"};
    backup_read(&reading, file, &(Backup){0});
    reading_free(&reading);
    (void)fclose(file);
    return 0;
}
