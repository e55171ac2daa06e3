// A short text that is passed by value, so that one can be made in the middle of an expression.
#pragma once

#include <stdint.h>

typedef struct {
    char text[640];
} Phrase;

// Too long a phrase is cut short.
Phrase phrase(const char *format, ...) __attribute__((format(printf, 1, 2)));
// 4,860
Phrase phrase_number(int32_t number);
// 12:05
Phrase phrase_time(int32_t ticks);
