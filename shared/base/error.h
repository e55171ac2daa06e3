// Why something could not be done, in words for the person who can mend it.
#pragma once

#include <stdbool.h>

typedef struct {
    char text[512];
} Error;

// These return false, so that a failing function can end with `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Puts "PLACE: " before the cause already there.
bool error_at(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
// "NAME: " and the system's words for errno.
bool error_from_system(Error *error, const char *name);
