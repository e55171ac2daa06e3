// Names that players give to themselves and to rooms.
#pragma once

#include "base/text.h"

// With the NUL. Any 32 characters fit.
enum { DISPLAY_NAME_SIZE = 129 };

// Whether it is well-formed UTF-8 with no control characters.
static inline bool display_name_is_valid(const char *text)
{
    return text_is_printable(text);
}
