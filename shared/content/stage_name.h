// A stage's name: its file's name without the ending, made to fit a packet.
#pragma once

#include "data/level.h"

// A shortened name keeps at least this many of its first bytes.
enum { STAGE_NAME_KEPT_BYTES = 11 };

typedef struct {
    char text[NAME_SIZE];
} StageName;

// `name`, with its accents composed (NFC), if it is printable UTF-8 of at most 31 bytes with no slash or
// backslash. Any other becomes START~CHECKSUM~END, so different names stay different. Shortening UTF-8
// twice changes nothing more.
StageName stage_name_shorten(const char *name);
// Sets both of the level's names. Anything up to the last '/' is dropped; an ending is not.
void level_set_name(Level *level, const char *name);
void level_name_after_file(Level *level, const char *path);
