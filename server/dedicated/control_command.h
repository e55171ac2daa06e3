// The operator's commands, as text: a verb, and then all the rest of the line as its argument.
#pragma once

#include "base/error.h"

#include <jansson.h>

enum { CONTROL_LINE_SIZE = 1024 };

typedef enum {
    VERB_ROOMS,
    VERB_KICK,
    VERB_BAN,
    VERB_UNBAN,
    VERB_BANS,
    VERB_SAY,
    VERB_RELOAD,
    VERB_DRAIN,
    VERB_HELP,
    VERB_COUNT
} Verb;

typedef struct {
    Verb verb;
    char argument[CONTROL_LINE_SIZE]; // printable UTF-8
    bool quoted;                      // it was in double quotes, which makes it a name whatever it looks like
} ControlCommand;

// The verb's letter case, and spaces and a line end around the text, make no difference.
bool control_command_parse(const char *line, size_t size, ControlCommand *command, Error *error);
// Each command's form, and what it does. The caller owns it.
json_t *control_command_help(void);
