// What <string.h> lacks in C17.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// For free(); NULL if there is no memory.
char *text_copy(const char *text);
bool text_ends_with(const char *text, const char *ending);
// Whether the first `length` bytes of `text` are `word`, with A to Z taken as a to z.
bool text_equals_any_case(const char *text, size_t length, const char *word);
