// The shipped sound files. In a browser they are all Ogg Vorbis, and arrive after the game has started.
#pragma once

#include "base/page.h"

#define SAMPLE_EXTENSION (IN_BROWSER ? "ogg" : "wav")

// Whether a file, and any that is packed with it, can be loaded now. If not, ask again in a later frame.
static inline bool sound_file_is_ready(const char *name)
{
    return !IN_BROWSER || page_has_file(name);
}
