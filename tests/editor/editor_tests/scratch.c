#include "editor_tests/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

Path scratch_make(void)
{
    Path folder = path_format("%s/matinee-editor-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    assert_non_null(mkdtemp(folder.text));
    setenv("XDG_DATA_HOME", folder.text, 1);
    return folder;
}

static int scratch_remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int scratch_remove(const Path *folder)
{
    return nftw(folder->text, scratch_remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

void scratch_write(const char *path, const char *text)
{
    assert_true(file_write(path, text, strlen(text), &(Error){0}));
}

bool scratch_says(const char *path, const char *words)
{
    Blob text = {0};
    bool says = file_read(path, 1 << 24, &text, &(Error){0}) && strstr(text.bytes, words);
    blob_free(&text);
    return says;
}
