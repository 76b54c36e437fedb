/* Runs a fuzz target on every file in a directory: its seeds, and the inputs that once broke it. */
#include "base/file.h"
#include "fuzz/fuzz.h"

#include <stdio.h>

int main(int count, char **arguments)
{
    Arena arena = {0};
    Strings paths = {0};
    if (count == 2)
        list_files(arguments[1], "", &paths, &arena);
    bool replayed = paths.count > 0;
    for (size_t i = 0; replayed && i < paths.count; i++) {
        Text bytes = {0};
        fprintf(stderr, "%s\n", paths.items[i]);
        replayed = file_read(paths.items[i], &bytes, NULL);
        LLVMFuzzerTestOneInput((const uint8_t *)text_get(&bytes), bytes.length);
        text_free(&bytes);
    }
    arena_free(&arena);
    return !replayed;
}
