// A gettext catalogue, as msgfmt compiles it. It is read here because libintl translates nothing unless a
// locale is installed, and changes language only through the environment, which is unsafe beside threads.
#pragma once

#include "base/files.h"

#include <stdint.h>

// One that is all zeros is empty.
typedef struct {
    Blob file;
    uint32_t count;
    uint32_t originals, translations; // where their tables are in the file
} MoCatalogue;

// On failure it is left empty.
bool mo_catalogue_open(MoCatalogue *catalogue, const char *path, Error *error);
void mo_catalogue_close(MoCatalogue *catalogue);
// `form` is 0 but for counted strings. NULL if there is no translation.
const char *mo_catalogue_find(const MoCatalogue *catalogue, const char *original, int form);
