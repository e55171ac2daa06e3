// An error message for the person who can fix the cause. It may quote untrusted text, so it reaches a
// terminal or a log only through error_print or text_escape.
#pragma once

#include "base/printf_like.h"

#include <stdbool.h>

typedef struct {
    char text[512];
} Error;

// These return false, so that a failing function can end with `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
// Puts "PLACE: " before the cause already there.
bool error_at(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
// "NAME: " and the system's message for errno.
bool error_from_system(Error *error, const char *name);

// Writes "PROGRAM: message" to stderr as one line, escaped by text_escape. `format` has no newline.
void error_print(const char *program, const char *format, ...) PRINTF_LIKE(2, 3);
