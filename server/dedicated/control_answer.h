// The answer to a command: one JSON object, with "ok", and with "error" if that is false.
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

// Any bytes as a JSON string, escaped by text_escape.
json_t *answer_text(const char *text);
// An answer that holds nothing more yet. `error` is NULL for success.
json_t *answer_create(const char *error);
// Takes over `value`, and writes it on one line with no line end.
void answer_write(FILE *out, json_t *value);
// Indented, with \uXXXX for each character that could disturb a terminal. False if it cannot be written.
bool answer_print(FILE *out, const json_t *answer);
