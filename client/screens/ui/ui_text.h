// A short formatted string that is passed by value, so that one can be made in the middle of an expression.
#pragma once

#include "base/printf_like.h"

#include <stdint.h>

typedef struct {
    char text[640];
} UiText;

// Text that is too long is cut short, between two characters.
UiText ui_format(const char *format, ...) PRINTF_LIKE(1, 2);
// "4,860", with the language's separator.
UiText ui_format_number(int32_t number);
// "12:05": minutes and seconds.
UiText ui_format_time(int32_t ticks);
