// Only the system layer's tests run on Windows, and they need no home.
#include "support/scratch.h"

#include "base/clock.h"
#include "base/disk.h"
#include "base/files.h"

#include <assert.h>
#include <stdlib.h>

Path scratch_create(void)
{
    Path folder = path_format("%s/matinee-test-%lld", getenv("TEMP"), (long long)clock_now());
    bool made = folder_make(folder.text, &(Error){""});
    assert(made);
    return folder;
}

static bool remove_tree(const char *path, const char *name, void *context)
{
    (void)name;
    folder_walk(path, remove_tree, context, &(Error){""});
    remove(path);
    return true;
}

void scratch_remove(const Path *folder)
{
    remove_tree(folder->text, "", NULL);
}
