#include "base/json_document.h"

#include "base/files.h"
#include "base/translation.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

json_t *document_parse(const char *name, const char *bytes, size_t size, Error *error)
{
    size_t mark = size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    json_error_t fault;
    json_t *root = json_loadb(bytes + mark, size - mark, JSON_REJECT_DUPLICATES, &fault);
    if (!root)
        error_set(error, "%s:%d:%d: %s", name, fault.line, fault.column, fault.text);
    return root;
}

json_t *document_load(const char *path, Error *error)
{
    Blob blob;
    if (!file_read(path, DOCUMENT_SIZE_LIMIT, &blob, error))
        return NULL;
    json_t *root = document_parse(path, blob.bytes, blob.size, error);
    blob_free(&blob);
    return root;
}

bool document_save(const char *path, const json_t *root, Error *error)
{
    char *text = json_dumps(root, JSON_INDENT(2) | JSON_REAL_PRECISION(10));
    if (!text)
        return error_set(error, TR("%s: out of memory"), path);
    size_t length = strlen(text);
    text[length] = '\n';
    bool saved = file_write(path, text, length + 1, error);
    free(text);
    return saved;
}

Fields fields_of(json_t *object, Error *error, const char *place_format, ...)
{
    Fields fields = {.object = object, .error = error};
    va_list arguments;
    va_start(arguments, place_format);
    vsnprintf(fields.place, sizeof fields.place, place_format, arguments);
    va_end(arguments);
    if (!json_is_object(object) && fields_ok(&fields))
        error_set(error, object ? TR("%s: must be an object") : TR("%s: is missing"), fields.place);
    return fields;
}

Fields fields_child(const Fields *fields, const char *key)
{
    return fields_of(json_object_get(fields->object, key), fields->error, "%s: %s", fields->place, key);
}

bool fields_ok(const Fields *fields)
{
    return fields->error->text[0] == '\0';
}

bool fields_has(const Fields *fields, const char *key)
{
    return json_object_get(fields->object, key) != NULL;
}

void fields_refuse(const Fields *fields, const char *key, const char *format, ...)
{
    if (!fields_ok(fields))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fields->error->text, sizeof fields->error->text, format, arguments);
    va_end(arguments);
    error_at(fields->error, "%s: %s", fields->place, key);
}

static json_t *required(const Fields *fields, const char *key)
{
    json_t *value = json_object_get(fields->object, key);
    if (!value)
        fields_refuse(fields, key, TR("is missing"));
    return value;
}

double fields_number(const Fields *fields, const char *key, double low, double high)
{
    json_t *value = required(fields, key);
    double number = json_number_value(value);
    if (json_is_number(value) && number >= low && number <= high)
        return number;
    fields_refuse(fields, key, TR("must be a number from %.10g to %.10g"), low, high);
    return low;
}

double fields_number_or(const Fields *fields, const char *key, double low, double high, double otherwise)
{
    return fields_has(fields, key) ? fields_number(fields, key, low, high) : otherwise;
}

int32_t fields_int(const Fields *fields, const char *key, int32_t low, int32_t high)
{
    double number = fields_number(fields, key, low, high);
    if (number != (int32_t)number)
        fields_refuse(fields, key, TR("must be a whole number"));
    return (int32_t)number;
}

int32_t fields_int_or(const Fields *fields, const char *key, int32_t low, int32_t high, int32_t otherwise)
{
    return fields_has(fields, key) ? fields_int(fields, key, low, high) : otherwise;
}

bool fields_flag_or(const Fields *fields, const char *key, bool otherwise)
{
    json_t *value = json_object_get(fields->object, key);
    if (value && !json_is_boolean(value))
        fields_refuse(fields, key, TR("must be true or false"));
    return value ? json_is_true(value) : otherwise;
}

const char *fields_text(const Fields *fields, const char *key)
{
    const char *text = json_string_value(required(fields, key));
    if (!text)
        fields_refuse(fields, key, TR("must be text"));
    return text ? text : "";
}

const char *fields_text_or(const Fields *fields, const char *key, const char *otherwise)
{
    return fields_has(fields, key) ? fields_text(fields, key) : otherwise;
}

bool name_is_plain(const char *name)
{
    static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    return name[0] != '\0' && name[strspn(name, allowed)] == '\0';
}

void fields_name(const Fields *fields, const char *key, char *name, size_t size)
{
    const char *text = fields_text(fields, key);
    bool fits = name_is_plain(text) && strlen(text) < size;
    if (!fits)
        fields_refuse(fields, key, TR("must be 1 to %zu letters, digits, '-' or '_'"), size - 1);
    snprintf(name, size, "%s", fits ? text : "");
}

int fields_choice(const Fields *fields, const char *key, const char *const *names, int count)
{
    const char *text = fields_text(fields, key);
    char listed[320] = "";
    for (int i = 0; i < count; i++) {
        if (strcmp(text, names[i]) == 0)
            return i;
        size_t used = strlen(listed);
        snprintf(listed + used, sizeof listed - used, "%s%s", i ? ", " : "", names[i]);
    }
    fields_refuse(fields, key, TR("\"%.40s\" is not one of: %s"), text, listed);
    return 0;
}

json_t *fields_array(const Fields *fields, const char *key)
{
    json_t *value = required(fields, key);
    if (!json_is_array(value))
        fields_refuse(fields, key, TR("must be a list"));
    return fields_ok(fields) ? value : NULL;
}

int32_t fields_version(const Fields *fields, int32_t newest)
{
    int32_t version = fields_int(fields, "version", 1, INT32_MAX);
    if (version > newest)
        fields_refuse(fields, "version", TR("is %d, but this game reads up to %d"), version, newest);
    return version;
}
