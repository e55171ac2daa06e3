#include "support/scratch.h"

#include <assert.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

enum { OPEN_FOLDERS = 8 };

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
