#include "fuzz_files.h"

#include "base/files.h"
#include "support/scratch.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { SEED_SIZE_LIMIT = 1 << 20 };

static Path home;

// Waiting for the disk would be nearly all of a run's time.
int __wrap_fsync(int descriptor) // NOLINT(bugprone-reserved-identifier): the linker's name
{
    (void)descriptor;
    return 0;
}

static void remove_home(void)
{
    scratch_remove(&home);
}

Path fuzz_path(const char *name)
{
    if (!home.text[0]) {
        home = scratch_create_home();
        atexit(remove_home);
    }
    return path_player_data(name);
}

void fuzz_write(const char *path, const void *bytes, size_t size)
{
    folder_make(path_folder(path).text, &(Error){""});
    remove(path);
    FILE *file = fopen(path, "wb");
    assert(file);
    fwrite(bytes, 1, size, file);
    fclose(file);
}

void seeds_add_of_kind(Seeds *seeds, int kind, const void *bytes, size_t size)
{
    uint8_t *seed = malloc(1 + size);
    assert(seed);
    seed[0] = (uint8_t)kind;
    memcpy(seed + 1, bytes, size);
    seeds_add(seeds, seed, 1 + size);
    free(seed);
}

void seeds_add_file(Seeds *seeds, int kind, const char *path)
{
    Blob file;
    bool found = file_read(path, SEED_SIZE_LIMIT, &file, &(Error){""});
    assert(found);
    seeds_add_of_kind(seeds, kind, file.bytes, file.size);
    blob_free(&file);
}
