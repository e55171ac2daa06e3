// INI files as people write them. Encoding, line ends, indents and the length of a line make no
// difference. A comment starts at ';' or '#', at the start of a line or value or after a space.
// A value in "double" or 'single' quotes is taken as it stands, with a doubled quote for one; backslashes
// mean nothing, except as \xNN within $'these quotes'.
#pragma once

#include "base/error.h"

#include <stdio.h>

// Sections and keys come in lower case, with '-' for '_' and ' '. The texts last only for the call.
typedef struct {
    const char *section; // "" before the first
    const char *key, *value;
    int line;
    const char *written_key; // as it was typed, for messages
} IniEntry;

// Returns false, with the cause, to refuse an entry.
typedef bool IniHandler(void *owner, const IniEntry *entry, Error *error);

// Every well-formed entry is handled, even after a fault. The error is the first: "PATH:LINE: cause".
bool ini_file_read(const char *path, IniHandler *handler, void *owner, Error *error);
// Writes "key = value", quoted if need be, so that any value reads back the same.
void ini_file_print(FILE *out, const char *key, const char *value);
