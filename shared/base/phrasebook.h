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
} Phrasebook;

// On failure it is left empty.
bool phrasebook_open(Phrasebook *book, const char *path, Error *error);
void phrasebook_close(Phrasebook *book);
// `form` is 0 but for counted strings. NULL if there is no translation.
const char *phrasebook_find(const Phrasebook *book, const char *original, int form);
