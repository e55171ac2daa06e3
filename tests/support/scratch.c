#include "support/scratch.h"

#include "base/files.h"

#include <assert.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE_LIMIT = 16 << 20, OPEN_FOLDERS = 8 };

Path scratch_create(void)
{
    const char *base = getenv("TMPDIR");
    Path folder = path_format("%s/matinee-test-XXXXXX", base ? base : "/tmp");
    const char *made = mkdtemp(folder.text);
    assert(made);
    return folder;
}

Path scratch_create_home(void)
{
    Path folder = scratch_create();
    setenv("XDG_DATA_HOME", folder.text, 1);
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void scratch_remove(const Path *folder)
{
    nftw(folder->text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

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
