// Hands a target to libFuzzer. Its seeds are written to the folder that FUZZ_CORPUS names, if any.
#include "fuzz.h"

#include "base/files.h"
#include "base/paths.h"

#include <stdio.h>
#include <stdlib.h>

struct Seeds {
    const char *folder;
    int count;
};

void seeds_add(Seeds *seeds, const void *bytes, size_t size)
{
    Error error = {""};
    if (seeds->folder &&
        !file_write(path_format("%s/seed-%d", seeds->folder, seeds->count++).text, bytes, size, &error)) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
}

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): as libFuzzer declares them.
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    fuzz_prepare(&(Seeds){.folder = getenv("FUZZ_CORPUS")});
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_one(bytes, size);
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
