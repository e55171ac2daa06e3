// Reading JSON that people wrote. The first fault sticks, naming its field; later reads return harmless
// values, so a reader stays flat and is checked once.
#pragma once

#include "base/error.h"

#include <jansson.h>
#include <stdint.h>

enum { DOCUMENT_SIZE_LIMIT = 64 << 20 };

// Accept a byte-order mark and refuse duplicate keys. NULL comes with "NAME:LINE:COLUMN: cause".
json_t *document_parse(const char *name, const char *bytes, size_t size, Error *error);
json_t *document_load(const char *path, Error *error);
bool document_save(const char *path, const json_t *root, Error *error);

// One JSON object, and where it is. `error->text` must start empty.
typedef struct {
    json_t *object;
    Error *error;
    char place[320];
} Fields;

Fields fields_of(json_t *object, Error *error, const char *place_format, ...) PRINTF_LIKE(3, 4);
Fields fields_child(const Fields *fields, const char *key);
bool fields_ok(const Fields *fields);
bool fields_has(const Fields *fields, const char *key);
void fields_refuse(const Fields *fields, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);

// A missing field is a fault, except in the `_or` forms.
double fields_number(const Fields *fields, const char *key, double low, double high);
double fields_number_or(const Fields *fields, const char *key, double low, double high, double otherwise);
int32_t fields_int(const Fields *fields, const char *key, int32_t low, int32_t high);
int32_t fields_int_or(const Fields *fields, const char *key, int32_t low, int32_t high, int32_t otherwise);
bool fields_flag_or(const Fields *fields, const char *key, bool otherwise);
// The text belongs to the document.
const char *fields_text(const Fields *fields, const char *key);
const char *fields_text_or(const Fields *fields, const char *key, const char *otherwise);
// Letters, digits, '-' and '_' only, so that it is safe in a path.
void fields_name(const Fields *fields, const char *key, char *name, size_t size);
// The index of the field's text among `names`.
int fields_choice(const Fields *fields, const char *key, const char *const *names, int count);
// NULL after a fault, which json_array_foreach treats as empty.
json_t *fields_array(const Fields *fields, const char *key);
// Refuses a "version" newer than this program's.
int32_t fields_version(const Fields *fields, int32_t newest);

bool name_is_plain(const char *name);
