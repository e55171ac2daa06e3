#include "support/scratch.h"

#include "base/files.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE_LIMIT = 16 << 20 };

void scratch_write(const char *path, const char *text)
{
    bool written = file_write(path, text, strlen(text), &(Error){""});
    assert(written);
}

bool scratch_says(const char *path, const char *words)
{
    Blob text;
    bool says = file_read(path, SIZE_LIMIT, &text, &(Error){""}) && strstr(text.bytes, words);
    blob_free(&text);
    return says;
}

int scratch_set_up(void **state)
{
    Path *folder = *state = malloc(sizeof *folder);
    if (folder)
        *folder = scratch_create();
    return !folder;
}

int scratch_tear_down(void **state)
{
    scratch_remove(*state);
    free(*state);
    return 0;
}

Path scratch_path(void **state, const char *name)
{
    return path_format("%s/%s", ((const Path *)*state)->text, name);
}
