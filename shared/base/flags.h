// The command line, as every program reads it: --help, --version, "--flag value" and "--flag=value".
#pragma once

#include "base/error.h"

#include <stdbool.h>
#include <stdint.h>

enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE_ERROR = 2 };

// Set at most one of `text`, `integer`, `seed`, `seconds` and `choice`; with none, it is a switch.
// What they point to is left alone unless the flag is given, so it holds the default.
typedef struct {
    const char *name;       // without the dashes
    const char *value_name; // for --help; NULL for a switch or a choice
    const char *help;       // shown through TR
    bool *given;            // optional, except for a switch

    const char **text; // never empty
    int32_t *integer;  // from `low` to `high`
    int32_t low, high;
    uint32_t *seed;
    double *seconds; // not negative
    int *choice;     // an index into `choices`
    const char *const *choices;
    int choice_count;
} Flag;

typedef struct {
    const char *program;
    const char *summary; // shown through TR
    const Flag *flags;
    int flag_count;
} Usage;

// True if the program should go on. Otherwise help, the version or a complaint has been printed, and main
// returns `*status`.
bool flags_parse(const Usage *usage, int argc, char **argv, int *status);
// Gives a flag that takes a value that value, which it borrows. The error does not name the flag.
bool flag_set(const Flag *flag, const char *value, Error *error);
// Complains of flags that do not go together, and returns STATUS_USAGE_ERROR.
int flags_usage_error(const char *program, const char *format, ...) PRINTF_LIKE(2, 3);
